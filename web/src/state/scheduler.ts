import { Study } from "../client/study.ts";
import { messages } from "../i18n/index.ts";
import { bindToLocale, type Locale } from "../i18n/locale.ts";
import { type PubliusError, toPubliusError } from "../protocol/error.ts";
import type { Settings } from "../protocol/settings.ts";
import type { CallOptions, Inspection, Progress, Report } from "../protocol/types.ts";
import type { StudyText } from "./context.ts";
import { PageError } from "./page-error.ts";
import type { TextRecord } from "./study-state.ts";

/** Milliseconds without an edit that count as a pause in typing. */
const DEBOUNCE_MS = 250;
/** An analysis that takes longer than this is debounced; a faster one runs for each keystroke. */
const SLOW_ANALYSIS_MS = 120;

/** Compared by identity, as are its two fields. */
export interface AnalysisInput {
  texts: ReadonlyMap<string, TextRecord>;
  settings: Settings;
}

/** Has either `report` or `error`. */
export interface AnalysisResult {
  input: AnalysisInput;
  report?: Report;
  error?: PubliusError;
  /** Present if the texts were inspected before they were attributed. */
  inspection?: Inspection;
  /** The samples and parts, if the settings make any. */
  parts?: StudyText[];
}

interface SchedulerListener {
  getLocale(): Locale;
  onResult(result: AnalysisResult): void;
  onInspection(inspection: Inspection): void;
  onProgress(): void;
}

interface Job {
  input: AnalysisInput;
  controller: AbortController;
  needsInspection?: boolean;
  /** Present if a caller waits for exactly this input, in which case later requests don't supersede the job. */
  resolve?: (result: AnalysisResult) => void;
}

/** Syncs the store one way into a `Study`, and attributes. Requests made during an analysis are coalesced. */
export class AnalysisScheduler {
  progress?: Progress;
  readonly #listener: SchedulerListener;
  #study?: Study;
  /** What `#study` holds. */
  #synced: { texts: Map<string, TextRecord>; settings?: Settings } = { texts: new Map() };
  #queue: Job[] = [];
  #runningJob?: Job;
  #requestedAt = 0;
  #inspectionTimer?: ReturnType<typeof setTimeout>;

  constructor(listener: SchedulerListener) {
    this.#listener = listener;
  }

  get study(): Study {
    this.#study ??= bindToLocale(new Study(), this.#listener.getLocale);
    return this.#study;
  }

  get isBusy(): boolean {
    return this.#runningJob !== undefined;
  }

  /** Analyzes `input`, unless a later request supersedes it. */
  request(input: AnalysisInput): void {
    this.#enqueue({ input, controller: new AbortController() });
  }

  /** Analyzes `input`, whatever is requested later. */
  analyze(input: AnalysisInput, needsInspection = false): Promise<AnalysisResult> {
    return new Promise((resolve) => {
      const running = this.#runningJob;
      const isReusable = running?.input === input && !running.resolve && !running.controller.signal.aborted;
      if (isReusable && !needsInspection) running.resolve = resolve;
      else this.#enqueue({ input, controller: new AbortController(), needsInspection, resolve });
    });
  }

  cancel(): void {
    const error = new PageError("cancelled", () => messages.status.analysisCancelled);
    const jobs = [...(this.#runningJob ? [this.#runningJob] : []), ...this.#queue.splice(0)];
    for (const { input, controller, resolve } of jobs) {
      controller.abort();
      resolve?.({ input, error });
    }
    const lastJob = jobs.at(-1);
    if (lastJob) this.#listener.onResult({ input: lastJob.input, error });
  }

  /** Terminates the worker. The next request starts another. */
  close(): void {
    this.cancel();
    clearTimeout(this.#inspectionTimer);
    this.#study?.close();
    this.#study = undefined;
    this.#synced = { texts: new Map() };
  }

  #enqueue(job: Job): void {
    this.#queue = [...this.#queue.filter(({ resolve }) => resolve), job];
    this.#requestedAt = performance.now();
    clearTimeout(this.#inspectionTimer);
    const running = this.#runningJob;
    if (!running) void this.#runQueue();
    // A model that is being fitted stays valid if only questioned texts have changed.
    else if (!running.resolve && changesModel(running.input, job.input)) running.controller.abort();
  }

  async #runQueue(): Promise<void> {
    for (let job = this.#queue.shift(); job; job = this.#queue.shift()) {
      const startTime = performance.now();
      this.#runningJob = job;
      const result = await this.#runJob(job);
      if (performance.now() - startTime > SLOW_ANALYSIS_MS) await this.#waitForTypingPause();
      this.#runningJob = undefined;
      this.progress = undefined;
      job.resolve?.(result);
      if (job.controller.signal.aborted) this.#listener.onProgress();
      else this.#listener.onResult(result);
      // The listener may have made a request, and so started another loop.
      if (this.#runningJob) return;
    }
  }

  async #waitForTypingPause(): Promise<void> {
    const getRemainingMs = (): number =>
      this.#queue.length > 0 ? this.#requestedAt + DEBOUNCE_MS - performance.now() : 0;
    while (getRemainingMs() > 0) await new Promise((resolve) => setTimeout(resolve, getRemainingMs()));
  }

  async #runJob({ input, controller: { signal }, needsInspection }: Job): Promise<AnalysisResult> {
    const { study } = this;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.#listener.onProgress();
    };
    const options = { signal, onProgress };
    const hasParts = input.settings.split !== undefined || input.settings.sampleSize !== undefined;
    const inspectsFirst = needsInspection || hasParts || changesModel(this.#synced, input);
    const result: AnalysisResult = { input };
    try {
      await this.#sync(study, input, options);
      if (inspectsFirst) result.inspection = await study.inspect(options);
      if (result.inspection) this.#listener.onInspection(result.inspection);
      if (hasParts) result.parts = await study.parts(options);
      result.report = await study.attribute(options);
    } catch (thrown) {
      result.error = toPubliusError(thrown);
    }
    if (!inspectsFirst && this.#queue.length === 0 && !signal.aborted) this.#scheduleInspection(study);
    return result;
  }

  /** Each `Study` edit is atomic, so `#synced` is updated after each, and the next sync sends the remainder. */
  async #sync(study: Study, { texts, settings }: AnalysisInput, options: CallOptions): Promise<void> {
    const synced = this.#synced;
    const removedIds = [...synced.texts.keys()].filter((id) => !texts.has(id));
    const relabeled: TextRecord[] = [];
    const rewritten: TextRecord[] = [];
    for (const text of texts.values()) {
      const previous = synced.texts.get(text.id);
      if (previous !== text) (previous?.text === text.text ? relabeled : rewritten).push(text);
    }
    if (removedIds.length > 0) await study.remove(removedIds);
    for (const id of removedIds) synced.texts.delete(id);
    if (relabeled.length > 0) await study.relabel(relabeled);
    for (const text of relabeled) synced.texts.set(text.id, text);
    if (synced.settings !== settings) await study.configure(settings);
    synced.settings = settings;
    if (rewritten.length > 0) await study.put(rewritten, options);
    for (const text of rewritten) synced.texts.set(text.id, text);
  }

  #scheduleInspection(study: Study): void {
    this.#inspectionTimer = setTimeout(() => {
      // An error here has already failed the attribution, and is displayed.
      study.inspect().then(this.#listener.onInspection, () => {});
    }, DEBOUNCE_MS);
  }
}

/** Whether anything but questioned texts differs. */
function changesModel(
  previous: Partial<AnalysisInput> & Pick<AnalysisInput, "texts">,
  next: AnalysisInput,
): boolean {
  const hasChangedText = (from: AnalysisInput["texts"], to: AnalysisInput["texts"]): boolean =>
    from.values().some((text) => text.role !== "questioned" && to.get(text.id) !== text);
  return (
    previous.settings !== next.settings ||
    hasChangedText(previous.texts, next.texts) ||
    hasChangedText(next.texts, previous.texts)
  );
}
