import { messages } from "../i18n/index.ts";
import { runInLocale } from "../i18n/locale.ts";
import { type PubliusError, toPubliusError } from "../protocol/error.ts";
import { overrideSettings, type Settings } from "../protocol/settings.ts";
import type { AllSettings } from "../protocol/types.ts";
import { type DownloadProgress, fetchCorpus, type GivenCorpus, parseGivenCorpus } from "./corpus.ts";
import type { FileImporter } from "./importer.ts";
import { PageError } from "./page-error.ts";
import {
  createSettingsPatch,
  createStudyState,
  getExploreOptions,
  getSettings,
  getXmlSkip,
} from "./study-options.ts";
import { StudySession } from "./study-session.ts";
import { EMPTY_STATE, isEqual, PASTED_TEXT_ID, type StudyState, type TextRecord } from "./study-state.ts";
import type { StudyStore } from "./study-store.ts";

/** The element's attributes, other than `corpus`. */
export interface SiteOptions {
  mode: "full" | "ask";
  storeName?: string;
  /** Throws if an attribute is invalid. */
  parseSettings(): Settings;
}

/** A corpus and the state of its loading. Changing the mode or a setting reuses it. */
interface CorpusSource {
  url?: string;
  state?: StudyState;
  error?: PubliusError;
  request?: { controller: AbortController; done: Promise<void>; progress?: DownloadProgress };
}

/**
 * Decides which study the element displays, from what the host page has set. The decision is recomputed from the
 * current corpus and options after each change, so the order of changes during a load does not matter.
 */
export class SiteController {
  /** Why the site's corpus or attributes can't be used. */
  error?: PubliusError;
  /** In ask mode, the corpus's questioned texts. */
  samples: TextRecord[] = [];
  readonly #store: StudyStore;
  readonly #importer: FileImporter;
  readonly #onError: (error: PubliusError) => void;
  #options?: SiteOptions;
  #source?: CorpusSource;
  /** The corpus that the library has opened, or has passed over for a stored study. */
  #openedSource?: CorpusSource;
  /** The setting attributes as last applied in full mode. */
  #appliedSettings?: AllSettings;
  #askSession?: StudySession;
  #connection?: { done: Promise<void>; isPending: boolean };
  #pending?: Promise<void>;

  constructor(store: StudyStore, importer: FileImporter, onError: (error: PubliusError) => void) {
    this.#store = store;
    this.#importer = importer;
    this.#onError = onError;
  }

  get isLoading(): boolean {
    return this.#pending !== undefined;
  }

  get hasCorpus(): boolean {
    return this.#source !== undefined;
  }

  get corpusUrl(): string | undefined {
    return this.#source?.url;
  }

  get downloadProgress(): DownloadProgress | undefined {
    return this.#source?.request?.progress;
  }

  /** Takes effect at the next `update`. Removing the URL leaves a corpus from `setCorpus` in place. */
  setCorpusUrl(url: string | undefined): void {
    if (url || this.corpusUrl) this.#setSource(url ? { url } : undefined);
  }

  /** Takes effect at the next `update`. */
  setCorpus(corpus: GivenCorpus): void {
    try {
      this.#setSource({ state: parseGivenCorpus(corpus) });
    } catch (thrown) {
      this.#setSource({ error: toPubliusError(thrown) });
    }
  }

  update(options = this.#options): void {
    this.#options = options;
    if (!options) return;
    const previousError = this.error;
    this.error = undefined;
    this.#pending = undefined;
    try {
      const prerequisite = options.mode === "ask" ? this.#showAskMode(options) : this.#showFullMode(options);
      const pending = prerequisite?.then(() => {
        if (this.#pending === pending) runInLocale(this.#store.getLocale(), () => this.update());
      });
      this.#pending = pending;
    } catch (thrown) {
      this.error = toPubliusError(thrown);
      if (this.error.message !== previousError?.message) this.#onError(this.error);
    }
    this.#store.requestUpdate();
  }

  async waitUntilLoaded(): Promise<void> {
    while (this.#pending) await this.#pending;
  }

  /** Opens the corpus as a new study in full mode, and downloads it again if it has a URL. */
  reloadCorpus(): void {
    const { url, state, error } = this.#source ?? {};
    this.#setSource(url ? { url } : this.#source && { state, error });
    this.error = undefined;
    this.update();
  }

  cancelDownload(): void {
    if (!this.#source?.request) return;
    this.#setSource({
      url: this.#source.url,
      error: new PageError("cancelled", () => messages.status.downloadCancelled),
    });
    this.update();
  }

  /** Aborts a download. The next `update` restarts it. */
  suspend(): void {
    if (this.#source?.request) this.#setSource({ url: this.#source.url });
    this.#pending = undefined;
  }

  #setSource(source: CorpusSource | undefined): void {
    this.#source?.request?.controller.abort();
    this.#source = source;
  }

  /** Starts the download if it is needed, and returns it while it runs. */
  #requestCorpus(): Promise<void> | undefined {
    const source = this.#source;
    if (!source?.url || source.state || source.error) return undefined;
    if (source.request) return source.request.done;
    const controller = new AbortController();
    const onProgress = (progress: DownloadProgress): void => {
      if (source.request) source.request.progress = progress;
      this.#store.requestUpdate();
    };
    const done = fetchCorpus(source.url, this.#importer, controller.signal, onProgress).then(
      (state) => void Object.assign(source, { state, request: undefined }),
      (thrown) => void Object.assign(source, { error: toPubliusError(thrown), request: undefined }),
    );
    source.request = { controller, done, progress: { receivedBytes: 0 } };
    return done;
  }

  /** The loaded corpus, under the setting attributes. */
  #buildCorpusState(
    attributes: Settings,
    includeText: (text: TextRecord) => boolean = () => true,
  ): StudyState {
    if (this.#source?.error) throw this.#source.error;
    const corpus = this.#source?.state ?? EMPTY_STATE;
    const settings = overrideSettings(getSettings(corpus), attributes);
    return createStudyState(
      [...corpus.texts.values()].filter(includeText),
      settings,
      getXmlSkip(corpus),
      getExploreOptions(corpus),
    );
  }

  /** Ask mode has a study of its own in memory, and never touches the library. */
  #showAskMode({ parseSettings }: SiteOptions): Promise<void> | undefined {
    const download = this.#requestCorpus();
    // While there is no usable corpus the study is empty, so that no verdict rests on an earlier one.
    let state = EMPTY_STATE;
    this.samples = [];
    try {
      if (download) return download;
      state = this.#buildCorpusState(parseSettings(), ({ role }) => role !== "questioned");
      this.samples = [...(this.#source?.state?.texts.values() ?? [])].filter(
        ({ role }) => role === "questioned",
      );
      return undefined;
    } finally {
      const typedText = this.#askSession?.state.texts.get(PASTED_TEXT_ID)?.text;
      const info = { id: "ask", name: "", isModified: false, textCount: 0, openedAt: 0 };
      this.#askSession = new StudySession(info, state, { onChange: () => this.#store.refresh() });
      if (typedText) this.#askSession.setPastedText(typedText);
      this.#store.setDetachedSession(this.#askSession);
    }
  }

  #showFullMode({ storeName, parseSettings }: SiteOptions): Promise<void> | undefined {
    const { library } = this.#store;
    this.#store.setDetachedSession(undefined);
    if (!this.#connection) {
      const connection = { done: Promise.resolve(), isPending: storeName !== undefined };
      this.#connection = connection;
      if (storeName !== undefined) connection.done = this.#restore(storeName, connection);
    }
    if (this.#connection.isPending) return this.#connection.done;

    if (this.#source && this.#source !== this.#openedSource) {
      const download = this.#requestCorpus();
      if (download) return download;
      const attributes = parseSettings();
      library.openTransient(messages.studies.siteCorpusName, this.#buildCorpusState(attributes));
      this.#openedSource = this.#source;
      this.#appliedSettings = attributes;
    } else this.#applyChangedSettings(parseSettings());
    return undefined;
  }

  /** A study that the visitor has edited opens instead of the site's corpus. */
  async #restore(storeName: string, connection: { isPending: boolean }): Promise<void> {
    const { library } = this.#store;
    await library.connect(storeName);
    const { info, isTransient } = library.current;
    if (!isTransient && (info.isModified || !info.example)) this.#openedSource = this.#source;
    connection.isPending = false;
  }

  /** Applies only the attributes that have changed, so that the visitor's other settings stay. */
  #applyChangedSettings(attributes: AllSettings): void {
    const session = this.#store.library.current;
    const previous = this.#appliedSettings ?? (session.isTransient ? {} : attributes);
    this.#appliedSettings = attributes;
    const names = (Object.keys({ ...previous, ...attributes }) as (keyof AllSettings)[]).filter(
      (name) => !isEqual(previous[name], attributes[name]),
    );
    if (names.length === 0) return;
    const corpusSettings = getSettings(this.#source?.state ?? EMPTY_STATE);
    const changes = Object.fromEntries(names.map((name) => [name, attributes[name] ?? corpusSettings[name]]));
    session.editAsHost({
      description: messages.history.changedSettings(names),
      options: createSettingsPatch(session.state, changes),
    });
  }
}
