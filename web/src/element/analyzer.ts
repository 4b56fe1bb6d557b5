import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { messages } from "../i18n/index.ts";
import { activateLocale, ENGLISH, type Locale, runInLocale } from "../i18n/locale.ts";
import type { PubliusError } from "../protocol/error.ts";
import { parseSettingAttributes, SETTING_ATTRIBUTES } from "../protocol/settings.ts";
import type { AllSettings, Report } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import type { GivenCorpus } from "../state/corpus.ts";
import { FileImporter } from "../state/importer.ts";
import { PageError } from "../state/page-error.ts";
import type { AnalysisResult } from "../state/scheduler.ts";
import { SiteController } from "../state/site-controller.ts";
import { PASTED_TEXT_ID } from "../state/study-state.ts";
import { StudyStore } from "../state/study-store.ts";
import type { Markup } from "../ui/controls.ts";
import { LazyModule } from "../ui/lazy-module.ts";
import { LocalizedElement } from "../ui/localized-element.ts";
import { baseStyles, themeStyles } from "../ui/theme.ts";
import { summarizeVerdict } from "../ui/verdict-text.ts";
import { AskWidget } from "./ask-widget.ts";
import { createDoubleClickGuard } from "./double-click.ts";
import { createDropListener, DRAG_EVENTS } from "./drop-zone.ts";
import { LanguageController } from "./language-controller.ts";
import { MessageDock } from "./message-dock.ts";
import { isReportableError, renderSiteError } from "./status.ts";
import { styles } from "./styles.ts";
import type { TextDialog, TextRange } from "./text-dialog.ts";
import { Workbench } from "./workbench.ts";

/** `<publius-analyzer>`, as documented in docs/embedding.md. */
export class PubliusAnalyzer extends LocalizedElement {
  static override styles = [themeStyles, baseStyles, styles];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: lit's getter must run with this class as `this`.
    return [...super.observedAttributes, ...SETTING_ATTRIBUTES];
  }

  @property() mode: "full" | "ask" = "full";
  /** In `full` mode, a name under which the browser stores the studies. Without it nothing is stored. */
  @property() store?: string;
  /** Accepts files that are dropped anywhere in the document. */
  @property({ type: Boolean, attribute: "page-drop" }) pageDrop = false;

  protected override locale: Locale = ENGLISH;
  readonly #language = new LanguageController(this, (locale) => {
    this.locale = locale;
    runInLocale(locale, () => this.#studyStore.library.translateDefaultName());
    this.requestUpdate();
  });
  readonly #studyStore = new StudyStore({
    getLocale: () => this.locale,
    requestUpdate: () => this.requestUpdate(),
    onResult: (result) => this.#dispatchResult(result),
  });
  readonly #importer: FileImporter = new FileImporter(this.#studyStore, () => this.#site.waitUntilLoaded());
  readonly #site = new SiteController(this.#studyStore, this.#importer, (error) =>
    this.#dispatchResult({ error }),
  );
  readonly #context: AppContext = {
    store: this.#studyStore,
    importer: this.#importer,
    site: this.#site,
    waitForRender: () => this.updateComplete.then(() => this.renderRoot),
    openText: (id, range) => this.#openText(id, range),
  };
  readonly #workbench = new Workbench(this.#context);
  readonly #askWidget = new AskWidget(this.#context);
  readonly #dock = new MessageDock(this.#context);
  readonly #dropListener = createDropListener(this.#importer, () => this.mode);
  readonly #doubleClickGuard = createDoubleClickGuard();

  #corpusUrl?: string;
  #textDialog?: { id: string; module: LazyModule<TextDialog> };
  /** Something has changed that `SiteController.update` depends on. */
  #isSiteStale = true;
  #isSuspended = true;
  #pendingCallCount = 0;
  #connection?: AbortController;

  /** The URL of a corpus zip. The setter acts synchronously, so that a `load()` right after it wins. */
  @property()
  set corpus(url: string | undefined) {
    if (url === this.#corpusUrl) return;
    this.#corpusUrl = url;
    this.#site.setCorpusUrl(url);
    this.#isSiteStale = true;
  }
  get corpus(): string | undefined {
    return this.#corpusUrl;
  }

  /** Shows the verdict on a text, and returns its report. It waits for the corpus. */
  ask(text: string): Promise<Report> {
    return this.#runWhenLoaded(async () => {
      if (typeof text !== "string") throw new PageError("malformed", () => messages.status.askNeedsString);
      this.#studyStore.setPastedText(text);
      const { report, error } = await this.#studyStore.analyzeCurrentState();
      const texts = report?.texts.filter(({ id }) => id === PASTED_TEXT_ID) ?? [];
      if (report && texts.length > 0) return { ...report, texts };
      throw error ?? new PageError("no-questioned-texts", () => messages.status.askNeedsWords);
    });
  }

  /** Takes the texts from JavaScript, instead of from `corpus`. */
  load(corpus: GivenCorpus): Promise<void> {
    this.#site.setCorpus(corpus);
    this.#invalidateSite();
    return this.#runWhenLoaded(async () => {});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener("beforeunload", (event) => this.#guardUnstoredChanges(event), { signal });
    const handlePageDrag = (event: DragEvent): void => {
      activateLocale(this.locale);
      if (this.pageDrop && !event.defaultPrevented) this.#dropListener(event);
    };
    for (const type of DRAG_EVENTS) addEventListener(type, handlePageDrag, { signal });
    this.#updateSuspension();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    // Deferred, so that an element that is only being moved keeps its workers.
    setTimeout(() => this.#updateSuspension());
  }

  override attributeChangedCallback(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangedCallback(name, oldValue, value);
    if (SETTING_ATTRIBUTES.includes(name) && oldValue !== value) this.#invalidateSite();
  }

  /** The first render waits for the translation, so that the visitor never sees English first. */
  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const update = (): undefined => void super.scheduleUpdate();
    return this.#language.firstLoad?.then(update) ?? update();
  }

  protected override willUpdate(changes: Map<string, unknown>): void {
    this.#isSiteStale ||= changes.has("mode");
    if (!this.#isSiteStale || this.#isSuspended) return;
    this.#isSiteStale = false;
    this.#site.update({
      mode: this.mode === "ask" ? "ask" : "full",
      storeName: this.store ?? undefined,
      parseSettings: () => parseSettingAttributes(this),
    });
  }

  /** Restores the focus if the render moved or removed the focused control. */
  protected override update(changes: Map<string, unknown>): void {
    const focused = this.shadowRoot?.activeElement as HTMLElement | null;
    const section = focused?.closest("section, dialog");
    super.update(changes);
    if (!focused || this.shadowRoot?.activeElement === focused) return;
    const dialog = this.renderRoot.querySelector("dialog[open]");
    const fallback =
      (dialog ? undefined : this.renderRoot.querySelector<HTMLElement>("#undo, #redo")) ??
      section?.querySelector<HTMLElement>("summary, button");
    (focused.isConnected ? focused : fallback)?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`${keyed(this.locale, this.#renderContent())}`;
  }

  #renderContent(): TemplateResult {
    const { report, selectedResult, scheduler } = this.#studyStore;
    const isAskMode = this.mode === "ask";
    const changeSettings = ({ detail }: CustomEvent<AllSettings>): void =>
      this.#studyStore.changeSettings(detail);
    return html`<div
      class="publius"
      lang=${this.locale.language}
      @publius-settings=${changeSettings}
      @keydown=${(event: KeyboardEvent) => (isAskMode ? undefined : this.#workbench.handleKey(event))}
      @click=${this.#doubleClickGuard}
      @dragover=${this.#dropListener}
      @dragleave=${this.#dropListener}
      @drop=${this.#dropListener}
    >
      ${renderSiteError(this.#context)}
      ${isAskMode ? this.#askWidget.render() : this.#workbench.render()}
      ${this.#dock.render(isAskMode)}
      <p class="visually-hidden" role="status" aria-busy=${scheduler.isBusy}>${report && selectedResult && summarizeVerdict(report, selectedResult)}</p>
      ${this.#renderTextDialog()}
    </div>`;
  }

  #invalidateSite(): void {
    this.#isSiteStale = true;
    this.requestUpdate();
  }

  /** Runs `action` once the corpus has loaded, with no await between that check and its start. */
  async #runWhenLoaded<Result>(action: () => Promise<Result>): Promise<Result> {
    this.#pendingCallCount++;
    try {
      this.#updateSuspension();
      do {
        await this.updateComplete;
        await this.#site.waitUntilLoaded();
      } while (this.#isSiteStale || this.#site.isLoading);
      if (this.#site.error) throw this.#site.error;
      activateLocale(this.locale);
      return await action();
    } finally {
      this.#pendingCallCount--;
      setTimeout(() => this.#updateSuspension());
    }
  }

  /** A disconnected element holds workers, a channel and a database connection only during `ask` or `load`. */
  #updateSuspension(): void {
    const isSuspended = !this.isConnected && this.#pendingCallCount === 0;
    if (isSuspended === this.#isSuspended) return;
    this.#isSuspended = isSuspended;
    this.#studyStore.setSuspended(isSuspended);
    if (isSuspended) {
      this.#site.suspend();
      this.#importer.close();
    } else this.#invalidateSite();
  }

  #openText(id: string, range?: TextRange): void {
    const close = (): void => {
      this.#textDialog = undefined;
      this.requestUpdate();
    };
    const importDialog = async (): Promise<TextDialog> =>
      new (await import("./text-dialog.ts")).TextDialog(this.#context, close, range);
    this.#textDialog = { id, module: new LazyModule(importDialog, this.#studyStore.requestUpdate) };
    this.requestUpdate();
  }

  #renderTextDialog(): Markup {
    const { state, analyzedTexts } = this.#studyStore;
    const id = this.#textDialog?.id ?? "";
    const part = analyzedTexts.get(id)?.sourceId === undefined ? undefined : analyzedTexts.get(id);
    const text = state.texts.get(id) ?? part;
    if (!text || !this.#textDialog) {
      this.#textDialog = undefined;
      return nothing;
    }
    return this.#textDialog.module.render((dialog) =>
      dialog.render(text, this.mode === "ask" || text === part),
    );
  }

  #dispatchResult({ report, error }: Partial<AnalysisResult>): void {
    if (error && !isReportableError(error.code)) return;
    const type = report ? "publius-result" : "publius-error";
    this.dispatchEvent(new CustomEvent(type, { detail: report ?? error, bubbles: true, composed: true }));
  }

  #guardUnstoredChanges(event: Event): void {
    const { library } = this.#studyStore;
    if (!library.isPersistent && !library.hasUnstoredChanges) return;
    const wasBusy = this.#importer.isBusy;
    // Some fields commit on `change`, which unloading does not dispatch. A list is then parsed in a job.
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    if (library.hasUnstoredChanges || (this.#importer.isBusy && !wasBusy)) event.preventDefault();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "publius-analyzer": PubliusAnalyzer;
  }
  interface GlobalEventHandlersEventMap {
    "publius-result": CustomEvent<Report>;
    "publius-error": CustomEvent<PubliusError>;
  }
}
