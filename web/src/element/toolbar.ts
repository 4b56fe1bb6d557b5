import { html, nothing } from "lit";
import { getSiteUrl } from "#platform";
import { EXAMPLES } from "../client/examples.ts";
import { downloadFile } from "../export/download.ts";
import { messages } from "../i18n/index.ts";
import { type AppContext, focusAfterRender } from "../state/app-context.ts";
import { saveStudy } from "../state/archive.ts";
import { pickFiles } from "../state/files.ts";
import { type Markup, renderLinkButton } from "../ui/controls.ts";
import { LazyModule } from "../ui/lazy-module.ts";
import { renderConfirmDialog } from "./confirm-dialog.ts";
import { StudiesDialog } from "./studies-dialog.ts";

/** The title of the questioned text whose verdict an example opens with. */
const FEATURED_TITLES: Record<string, string> = { federalist: "No. 51", sotu: "Address of 1862" };

function renderToolButton(label: string, onClick: () => unknown, isEnabled = true, title?: string): Markup {
  return html`<button type="button" class="tool" ?disabled=${!isEnabled} title=${title ?? nothing} @click=${onClick}>${label}</button>`;
}

/** The actions on a whole study. */
export class Toolbar {
  readonly #context: AppContext;
  #renderOpenDialog?: () => Markup;

  constructor(context: AppContext) {
    this.#context = context;
  }

  render(): Markup {
    const { session, state, candidates, library } = this.#context.store;
    const { studies, history } = messages;
    const { nextUndo, nextRedo } = session.history;
    const isLoaded = !this.#context.site.isLoading;
    const site = getSiteUrl();
    return html`<div class="masthead">
        <slot name="heading"></slot>
        <div class="tools">
          ${renderToolButton(history.undo, () => session.undo(), nextUndo !== undefined, nextUndo?.description)}
          ${renderToolButton(history.redo, () => session.redo(), nextRedo !== undefined, nextRedo?.description)}
          ${renderToolButton(studies.list, () => this.#showStudies(), isLoaded)}
          ${renderToolButton(studies.open, () => this.#openZip())}
          ${renderToolButton(studies.save, () => this.#save(), state.texts.size > 0)}
          ${renderToolButton(studies.embed, () => this.#showEmbedDialog(), candidates.length > 0)}
          ${renderToolButton(studies.forget, () => this.#confirmForget(), isLoaded && library.studies.length > 0)}
          ${site ? html`<a class="tool" href=${new URL("manual/index.html", site).href} target="_blank" rel="noreferrer">${studies.manual}</a>` : nothing}
        </div>
      </div>
      <div class="lede">
        <p>${studies.tagline} <span>${studies.privacy}</span></p>
        ${this.#renderExamples()}
      </div>
      ${this.#renderStudyLine()} ${this.#renderStorageError()} ${this.#renderOpenDialog?.()}`;
  }

  #renderExamples(): Markup {
    if (EXAMPLES.length === 0) return nothing;
    const currentExample = this.#context.store.session.info.example;
    const buttons = EXAMPLES.map(
      (example) =>
        html`<button type="button" aria-current=${example === currentExample} @click=${() => this.#openExample(example)}>${messages.studies.exampleName(example)}</button>`,
    );
    return html`<div class="row examples"><span class="note">${messages.studies.tryExample}</span>${buttons}</div>`;
  }

  /** Names the current study once there are several, with a link to the one that the user last worked on. */
  #renderStudyLine(): Markup {
    const { session, library } = this.#context.store;
    const { studies } = messages;
    const { id, name, example } = session.info;
    const introduction = example && studies.exampleIntroduction(example);
    const ownStudies = library.studies.filter((info) => info.id !== id && (info.isModified || !info.example));
    const previous = ownStudies.find((info) => !info.example) ?? ownStudies[0];
    if (this.#context.site.isLoading || (!introduction && !previous)) return nothing;
    const link = previous
      ? renderLinkButton(studies.backTo(previous.name), () => this.#openStudy(previous.id))
      : renderLinkButton(studies.startOwn, () => this.#createStudy());
    return html`<p class="study-line">${introduction || studies.current(name)} ${link}</p>`;
  }

  #renderStorageError(): Markup {
    const { library, state } = this.#context.store;
    if (!library.storageError) return nothing;
    const remedy =
      state.texts.size > 0 ? renderLinkButton(messages.studies.saveAsFile, () => this.#save()) : nothing;
    return html`<div class="problem" role="alert"><p>${messages.studies.storageError[library.storageError]} ${remedy}</p></div>`;
  }

  #setDialog(render?: () => Markup): void {
    this.#renderOpenDialog = render;
    this.#context.store.requestUpdate();
  }

  #save(): Promise<void> {
    const { importer } = this.#context;
    return importer.runJob(async (signal, session) => {
      const { state } = session;
      downloadFile(session.info.name, "zip", await saveStudy(state, importer.readers, signal));
      session.exportedState = state;
    });
  }

  async #openExample(example: string): Promise<void> {
    const { store, importer, waitForRender } = this.#context;
    await importer.openExample(example);
    if (store.session.info.example !== example) return;
    const featured = store.groups.questioned.find(({ title }) => title === FEATURED_TITLES[example]);
    if (featured) store.selectResult(featured.id);
    await store.waitForResult();
    // On a small screen the verdict is outside the viewport.
    (await waitForRender()).querySelector("#verdict")?.scrollIntoView({ block: "nearest" });
  }

  #openStudy(studyId: string): Promise<void> {
    this.#context.importer.dismissMessages();
    return this.#context.store.library.open(studyId);
  }

  #createStudy(): void {
    this.#context.importer.dismissMessages();
    this.#context.store.library.openTransient();
    void focusAfterRender(this.#context, ".card input");
  }

  async #openZip(): Promise<void> {
    const [file] = await pickFiles({ accept: ".zip" });
    if (file) await this.#context.importer.openZip(file);
  }

  #showStudies(): void {
    const dialog = new StudiesDialog(this.#context, {
      onCreate: () => this.#createStudy(),
      onOpen: (studyId) => this.#openStudy(studyId),
      onClose: () => this.#setDialog(),
    });
    this.#setDialog(() => dialog.render());
  }

  #confirmForget(): void {
    const { store, importer } = this.#context;
    const { studies } = messages;
    const forget = (): void => {
      void store.library.delete();
      importer.close();
      importer.dismissMessages();
    };
    this.#setDialog(() =>
      renderConfirmDialog({
        question: studies.forgetQuestion,
        warning: studies.forgetWarning,
        confirmLabel: studies.confirmForget,
        onConfirm: forget,
        alternativeLabel: studies.saveFirst,
        onAlternative: () => this.#save(),
        onClose: () => this.#setDialog(),
      }),
    );
  }

  #showEmbedDialog(): void {
    const module = new LazyModule(
      async () => new (await import("./embed-dialog.ts")).EmbedDialog(this.#context, () => this.#setDialog()),
      this.#context.store.requestUpdate,
    );
    this.#setDialog(() => module.render((dialog) => dialog.render()));
  }
}
