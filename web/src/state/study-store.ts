import { messages } from "../i18n/index.ts";
import { getLengthUnit, type LengthUnit } from "../i18n/length-unit.ts";
import type { Locale } from "../i18n/locale.ts";
import { type Settings, TABLE_METHOD } from "../protocol/settings.ts";
import type {
  AllSettings,
  InspectedText,
  Inspection,
  Notice,
  Report,
  TextResult,
} from "../protocol/types.ts";
import { getAnalyzedTexts } from "./analyzed-texts.ts";
import { AuthorColors } from "./author-colors.ts";
import type { StudyText, ViewContext } from "./context.ts";
import { type AnalysisInput, type AnalysisResult, AnalysisScheduler } from "./scheduler.ts";
import { StudyLibrary } from "./study-library.ts";
import {
  createExplorePatch,
  createResetPatch,
  createSettingsPatch,
  getExcludedAuthors,
  getExploreOptions,
  getSettings,
  getStoredSettingNames,
} from "./study-options.ts";
import type { StudySession } from "./study-session.ts";
import { EMPTY_STATE, groupTexts, isEqual, PASTED_TEXT_ID, type StudyState } from "./study-state.ts";

/** Notices that the page already presents as a group of texts or in the verdict. */
const REDUNDANT_NOTICE_CODES = ["no-author", "no-mixture", "mixed-authorship"];

interface StoreListener {
  getLocale(): Locale;
  requestUpdate(): void;
  /** The analysis of the current state has ended. */
  onResult(result: AnalysisResult): void;
}

/** The displayed study, and everything that is derived from it. */
export class StudyStore {
  readonly library: StudyLibrary;
  readonly scheduler: AnalysisScheduler;
  readonly colors = new AuthorColors();
  readonly requestUpdate: () => void;
  readonly getLocale: () => Locale;
  session: StudySession;
  state: StudyState = EMPTY_STATE;
  groups = groupTexts([]);
  /** The latest result. While the scheduler is busy, it belongs to an earlier state. */
  analysis?: AnalysisResult;
  /** The study's texts, and their samples and parts. */
  inspectedTexts = new Map<string, InspectedText>();
  /** The texts of `analysis`: samples and parts stand in for their sources, and a group for an author. */
  analyzedTexts: ReadonlyMap<string, StudyText> = new Map();
  /** The engine's notices, without duplicates. */
  notices: Notice[] = [];
  /** Counts resets of the settings, each of which also clears refused input. */
  resetCount = 0;
  #input: AnalysisInput = { texts: EMPTY_STATE.texts, settings: {} };
  /** Displayed instead of `library.current`. */
  #detachedSession?: StudySession;
  #selectedId?: string;
  #inspection: Inspection = { texts: [], notices: [] };
  #analyzedAuthorCount = 0;
  #revision = 0;
  #revisionController = new AbortController();
  #viewContext?: ViewContext;
  #resultWaiters: ((result: AnalysisResult) => void)[] = [];
  #isSuspended = true;

  constructor(listener: StoreListener) {
    this.requestUpdate = listener.requestUpdate;
    this.getLocale = listener.getLocale;
    this.library = new StudyLibrary(() => this.refresh());
    this.session = this.library.current;
    this.scheduler = new AnalysisScheduler({
      getLocale: this.getLocale,
      onProgress: this.requestUpdate,
      onInspection: (inspection): void => {
        const { texts, replaced = [] } = inspection;
        this.inspectedTexts = new Map([...replaced, ...texts].map((text) => [text.id, text]));
        this.#inspection = inspection;
        this.#collectNotices();
      },
      onResult: (result): void => {
        // After a switch `analysis` is undefined, and a stale result belongs to the other study.
        const isCurrent = result.input === this.#input;
        if (!isCurrent && !this.analysis) return;
        this.analysis = result;
        this.#updateAnalyzedTexts(result);
        this.#collectNotices();
        if (!isCurrent) return;
        for (const resolve of this.#resultWaiters.splice(0)) resolve(result);
        listener.onResult(result);
      },
    });
  }

  get settings(): Settings {
    return this.#input.settings;
  }

  /** The authors who are not set aside. */
  get candidates(): string[] {
    const excluded = new Set(getExcludedAuthors(this.state));
    const { authors, groupBy } = this.settings;
    return [...this.groups.authors.keys()].filter(
      (author) => !excluded.has(author) && (!!groupBy || (authors?.includes(author) ?? true)),
    );
  }

  /** The number of authors or groups among which the analysis decides. */
  get candidateCount(): number {
    const { groupBy, filter } = this.settings;
    return groupBy || filter ? this.#analyzedAuthorCount : this.candidates.length;
  }

  /** Whether the texts are the columns of a frequency table. */
  get isTable(): boolean {
    return this.state.texts.values().next().value?.kind !== undefined;
  }

  /** `settings`, with the method that a frequency table has by default. */
  get displayedSettings(): Settings {
    const { method, preset } = this.settings as AllSettings;
    return this.isTable && !method && !preset
      ? ({ ...this.settings, method: TABLE_METHOD } as Settings)
      : this.settings;
  }

  /** The settings that a reset would clear. */
  get changedSettingNames(): string[] {
    return getStoredSettingNames(this.state);
  }

  get report(): Report | undefined {
    return this.analysis?.report;
  }

  /** The selected result, else the pasted text's, else the first. */
  get selectedResult(): TextResult | undefined {
    const results = this.report?.texts.flatMap((result) => [result, ...(result.parts ?? [])]) ?? [];
    const findResult = (id?: string): TextResult | undefined => results.find((result) => result.id === id);
    return findResult(this.#selectedId) ?? findResult(PASTED_TEXT_ID) ?? results[0];
  }

  readonly getLengthUnit = (ids: Iterable<string>): LengthUnit =>
    getLengthUnit([...ids].map((id) => this.inspectedTexts.get(id)?.language));

  /** The previous context is returned until the analysis has caught up with the state. */
  getViewContext(openText: ViewContext["openText"]): ViewContext | undefined {
    const isSettled = this.analysis?.input === this.#input && !this.scheduler.isBusy;
    const result = this.selectedResult ?? null;
    if (
      isSettled &&
      (this.#viewContext?.revision !== this.#revision || this.#viewContext.result !== result)
    ) {
      this.#viewContext = {
        study: this.scheduler.study,
        candidateCount: this.candidateCount,
        report: this.report ?? null,
        result,
        texts: this.analyzedTexts,
        getAuthorColor: this.colors.getColor,
        getLengthUnit: this.getLengthUnit,
        openText,
        settings: this.settings,
        changeSettings: (changes) => this.changeSettings(changes),
        changeExploreOptions: (changes) => this.#changeExploreOptions(changes),
        revision: this.#revision,
        signal: this.#revisionController.signal,
      };
    }
    const exploreOptions = getExploreOptions(this.state);
    if (this.#viewContext && !isEqual(exploreOptions, this.#viewContext.exploreOptions))
      this.#viewContext = { ...this.#viewContext, exploreOptions };
    return this.#viewContext;
  }

  selectResult(id: string): void {
    this.#selectedId = id;
    this.requestUpdate();
  }

  setPastedText(text: string): void {
    this.session.setPastedText(text);
    this.selectResult(PASTED_TEXT_ID);
  }

  /** An undefined value in `changes` restores that setting's default. */
  changeSettings(changes: AllSettings): void {
    const description = messages.history.changedSettings(Object.keys(changes) as (keyof AllSettings)[]);
    // The engine checks the settings before it has the table, so the table's default method is made explicit.
    const { method } = this.displayedSettings;
    const options = createSettingsPatch(this.state, this.isTable ? { method, ...changes } : changes);
    this.session.edit({ description, options });
  }

  #changeExploreOptions(changes: object): void {
    const options = createExplorePatch(changes);
    const mergeKey = Object.keys(options).join();
    this.session.edit({ description: messages.history.changedExploreOptions, options, mergeKey });
  }

  resetSettings(): void {
    this.resetCount++;
    const options = createResetPatch(this.state);
    this.session.edit({ description: messages.history.resetSettings, options, isDestructive: true });
  }

  /** Displays a session that is outside the library, or with undefined the library's current one. */
  setDetachedSession(session: StudySession | undefined): void {
    this.#detachedSession = session;
    this.refresh();
  }

  /** Brings the derived state up to date with the displayed session. */
  refresh(): void {
    const session = this.#detachedSession ?? this.library.current;
    const isOtherStudy = session !== this.session;
    if (isOtherStudy) {
      // A deleted study's texts must also leave the worker's memory.
      if (this.session.isDisposed) this.scheduler.close();
      this.session = session;
      this.#clearResults();
    }
    if (isOtherStudy || session.state !== this.state) {
      this.state = session.state;
      const texts = this.state.texts;
      const settings = getSettings(this.state);
      const hasSameSettings = isEqual(settings, this.settings);
      if (isOtherStudy || !hasSameSettings || texts !== this.#input.texts) {
        this.#input = { texts, settings: hasSameSettings ? this.settings : settings };
        this.groups = groupTexts(this.state.texts.values());
        if (!settings.groupBy) this.colors.update(this.groups.authors);
        this.reanalyze();
      }
    }
    this.requestUpdate();
  }

  reanalyze(): void {
    this.#revisionController.abort();
    this.#revisionController = new AbortController();
    this.#revision++;
    if (!this.#isSuspended) this.scheduler.request(this.#input);
    this.requestUpdate();
  }

  /** The result for the state as it is now, whatever edits follow. */
  analyzeCurrentState(): Promise<AnalysisResult> {
    return this.scheduler.analyze(this.#input);
  }

  /** The inspection of the state as it is now, whatever edits follow. */
  async inspectCurrentState(): Promise<Inspection> {
    const { inspection, error } = await this.scheduler.analyze(this.#input, true);
    if (!inspection) throw error;
    return inspection;
  }

  /** Resolves once the analysis has caught up with the latest edit. */
  waitForResult(): Promise<AnalysisResult> {
    if (this.analysis?.input === this.#input && !this.scheduler.isBusy) return Promise.resolve(this.analysis);
    return new Promise((resolve) => this.#resultWaiters.push(resolve));
  }

  /** A suspended store holds no worker, channel or database connection. A new store is suspended. */
  setSuspended(isSuspended: boolean): void {
    if (isSuspended === this.#isSuspended) return;
    this.#isSuspended = isSuspended;
    if (isSuspended) {
      this.scheduler.close();
      void this.library.suspend();
    } else {
      this.library.resume();
      this.analysis = undefined;
      this.reanalyze();
    }
  }

  #clearResults(): void {
    this.analysis = undefined;
    this.#selectedId = undefined;
    this.#viewContext = undefined;
    this.inspectedTexts = new Map();
    this.analyzedTexts = new Map();
    this.#inspection = { texts: [], notices: [] };
    this.notices = [];
  }

  #updateAnalyzedTexts(result: AnalysisResult): void {
    this.analyzedTexts = getAnalyzedTexts(result, this.#inspection.texts);
    const { authors: selected, groupBy, filter } = result.input.settings;
    if (!groupBy && !filter) return;
    const { authors } = groupTexts(this.analyzedTexts.values());
    this.#analyzedAuthorCount = [...authors.keys()].filter(
      (author) => selected?.includes(author) ?? true,
    ).length;
    if (groupBy) this.colors.update(authors);
  }

  /** A notice about a sample or a part also concerns its source, under which the page lists it. */
  #collectNotices(): void {
    const notices = [...this.#inspection.notices, ...(this.report?.notices ?? [])].map((notice) => {
      const sourceIds = notice.ids.flatMap((id) => this.inspectedTexts.get(id)?.sourceId ?? []);
      return sourceIds.length > 0 ? { ...notice, ids: [...new Set(sourceIds), ...notice.ids] } : notice;
    });
    const uniqueNotices = new Map(notices.map((notice) => [`${notice.ids[0]} ${notice.message}`, notice]));
    this.notices = [...uniqueNotices.values()].filter(({ code }) => !REDUNDANT_NOTICE_CODES.includes(code));
    this.requestUpdate();
  }
}
