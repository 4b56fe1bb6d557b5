import { createError, type PubliusError, toPubliusError, WORKER_DIED } from "../protocol/error.ts";
import type { Settings } from "../protocol/settings.ts";
import type { CallOptions, Label, Progress, StudyText } from "../protocol/types.ts";
import { WorkerConnection, type WorkerRequest } from "./connection.ts";

/** Characters of text in one message, so that serialising it never blocks a page. */
const BATCH_LENGTH = 1_000_000;
/** Bounds on how long a cancelled call may ignore its cancel flag before its worker is terminated. */
const CANCEL_TIMEOUT_MS = { min: 400, max: 5_000 };

interface JobContext {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

interface Job<Result> {
  /** The module that the job needs first. */
  asset: "engine.wasm" | "read.wasm";
  run(connection: WorkerConnection, context: JobContext): Promise<Result>;
}

async function sendTexts(
  connection: WorkerConnection,
  texts: StudyText[],
  { signal, onProgress }: CallOptions,
): Promise<void> {
  const totalLength = texts.reduce((sum, { text }) => sum + text.length, 0);
  for (let end = 0, sentLength = 0; end < texts.length && !signal?.aborted;) {
    const start = end;
    const batchLimit = sentLength + BATCH_LENGTH;
    while (end < texts.length && sentLength < batchLimit) sentLength += texts[end++].text.length;
    await connection.call((api) => api.put(texts.slice(start, end)));
    onProgress?.({ stage: "reading", done: totalLength === 0 ? 1 : sentLength / totalLength });
  }
}

/**
 * Runs calls one at a time, and holds the committed texts and settings. The worker is a replica of them: before each
 * call, whatever is stale there is sent again. That one step covers a new worker, a failed edit and a cancelled one.
 */
export class Supervisor {
  readonly #texts = new Map<string, StudyText>();
  #settings: Settings = {};
  #connection?: WorkerConnection;
  /** The ids for which the worker may differ from `#texts`. */
  #staleIds = new Set<string>();
  /** Time spent in the current worker, as an estimate of the cost of replacing it. */
  #elapsedWorkMs = 0;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #pendingCalls = new Set<AbortController>();
  #closedError?: PubliusError;

  put(texts: StudyText[], options?: CallOptions): Promise<void> {
    return this.#runEngineJob(async (connection, context) => {
      this.#staleIds = new Set(texts.map(({ id }) => id));
      await sendTexts(connection, texts, context);
      context.signal.throwIfAborted();
      for (const text of texts) this.#texts.set(text.id, text);
      this.#staleIds.clear();
    }, options);
  }

  relabel(labels: Label[]): Promise<void> {
    return this.#runEngineJob(async (connection) => {
      this.#staleIds = new Set(labels.map(({ id }) => id));
      await connection.call((api) => api.relabel(labels));
      for (const label of labels) {
        const text = this.#texts.get(label.id);
        if (text) this.#texts.set(label.id, { ...text, ...label });
      }
      this.#staleIds.clear();
    });
  }

  remove(ids: string[]): Promise<void> {
    return this.#runEngineJob(async (connection) => {
      await connection.call((api) => api.remove(ids));
      for (const id of ids) this.#texts.delete(id);
    });
  }

  configure(settings: Settings): Promise<void> {
    return this.#runEngineJob(async (connection) => {
      await connection.call((api) => api.configure(settings));
      this.#settings = settings;
    });
  }

  callEngine<Result>(request: WorkerRequest<Result>, options?: CallOptions): Promise<Result> {
    return this.#runEngineJob((connection) => connection.call(request), options);
  }

  callReaders<Result>(request: WorkerRequest<Result>, options?: CallOptions): Promise<Result> {
    return this.#enqueue({ asset: "read.wasm", run: (connection) => connection.call(request) }, options);
  }

  /** Terminates the worker if the study has no texts. WebAssembly memory never shrinks otherwise. */
  releaseEmptyWorker(): void {
    this.#queue = this.#queue.then(() => {
      if (this.#texts.size === 0) this.#connection?.terminate(createError("closed"));
    });
  }

  close(): void {
    this.#closedError ??= createError("closed");
    for (const call of this.#pendingCalls) call.abort(this.#closedError);
    this.#connection?.terminate(this.#closedError);
    this.#texts.clear();
  }

  #runEngineJob<Result>(run: Job<Result>["run"], options?: CallOptions): Promise<Result> {
    return this.#enqueue({ asset: "engine.wasm", run }, options);
  }

  #enqueue<Result>(job: Job<Result>, { signal, onProgress }: CallOptions = {}): Promise<Result> {
    if (this.#closedError || signal?.aborted) return Promise.reject(this.#closedError ?? signal?.reason);
    const call = new AbortController();
    const cancelCall = (): void => call.abort(signal?.reason);
    const context: JobContext = {
      signal: call.signal,
      onProgress(progress): void {
        try {
          if (!call.signal.aborted) onProgress?.(progress);
        } catch (thrown) {
          call.abort(thrown);
        }
      },
    };
    const runJob = (): Promise<Result> => this.#runJob(job, context);
    signal?.addEventListener("abort", cancelCall);
    this.#pendingCalls.add(call);
    return new Promise<Result>((resolve, reject) => {
      call.signal.addEventListener("abort", () => reject(call.signal.reason));
      this.#queue = this.#queue
        .then(runJob)
        .catch((error) => (error?.code === WORKER_DIED ? runJob() : Promise.reject(error)))
        .then(resolve, reject);
    }).finally(() => {
      signal?.removeEventListener("abort", cancelCall);
      this.#pendingCalls.delete(call);
    });
  }

  async #runJob<Result>(job: Job<Result>, context: JobContext): Promise<Result> {
    context.signal.throwIfAborted();
    const liveConnection = this.#connection?.terminationError ? undefined : this.#connection;
    const connection = liveConnection ?? new WorkerConnection(job.asset);
    if (!liveConnection) {
      this.#connection = connection;
      this.#staleIds = new Set(this.#texts.keys());
      this.#elapsedWorkMs = 0;
    }
    connection.onProgress = context.onProgress;

    const startTime = performance.now();
    let cancelTimer: ReturnType<typeof setTimeout> | undefined;
    // A page's security policy can hide the flag from the worker. Then only `terminate()` stops the call, and it
    // discards the fitted models. Waiting first for as long as they took to fit costs at most twice the best choice.
    const cancelJob = (): void => {
      connection.cancel();
      const rebuildCostMs = this.#elapsedWorkMs + performance.now() - startTime;
      const timeoutMs = Math.min(Math.max(rebuildCostMs, CANCEL_TIMEOUT_MS.min), CANCEL_TIMEOUT_MS.max);
      cancelTimer = setTimeout(() => connection.terminate(createError("cancelled")), timeoutMs);
    };
    context.signal.addEventListener("abort", cancelJob);
    try {
      await this.#synchronizeWorker(connection, !liveConnection, context.onProgress);
      context.signal.throwIfAborted();
      return await job.run(connection, context);
    } finally {
      context.signal.removeEventListener("abort", cancelJob);
      clearTimeout(cancelTimer);
      this.#elapsedWorkMs += performance.now() - startTime;
    }
  }

  /** Not cancellable, as the next call needs it too. With no texts or settings it leaves the engine unloaded. */
  async #synchronizeWorker(
    connection: WorkerConnection,
    isNewWorker: boolean,
    onProgress: JobContext["onProgress"],
  ): Promise<void> {
    const ids = [...this.#staleIds];
    try {
      const needsSettings = isNewWorker && Object.keys(this.#settings).length > 0;
      // A frequency table changes the default method, by which the settings are checked.
      const isTable = this.#texts.values().next().value?.kind !== undefined;
      const configure = (): Promise<void> => connection.call((api) => api.configure(this.#settings));
      if (needsSettings && !isTable) await configure();
      if (!isNewWorker && ids.length > 0) await connection.call((api) => api.remove(ids));
      const texts = ids.flatMap((id) => this.#texts.get(id) ?? []);
      await sendTexts(connection, texts, { onProgress });
      if (needsSettings && isTable) await configure();
      this.#staleIds.clear();
    } catch (thrown) {
      connection.terminate(toPubliusError(thrown));
      throw thrown;
    }
  }
}
