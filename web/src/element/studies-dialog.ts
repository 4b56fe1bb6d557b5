import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { messages } from "../i18n/index.ts";
import { type AppContext, focusAfterRender } from "../state/app-context.ts";
import type { StudyInfo } from "../state/database.ts";
import { normalizeLabel } from "../state/study-state.ts";
import { getInputValue, type Markup, renderLinkButton } from "../ui/controls.ts";
import { closeDialog, renderDialog } from "../ui/dialog.ts";

interface StudiesDialogListener {
  onCreate(): void;
  onOpen(studyId: string): unknown;
  onClose(): void;
}

/** The list of studies, in which each can be opened, renamed, copied and deleted. */
export class StudiesDialog {
  readonly #context: AppContext;
  readonly #listener: StudiesDialogListener;
  #pendingAction?: { studyId: string; type: "rename" | "delete" };

  constructor(context: AppContext, listener: StudiesDialogListener) {
    this.#context = context;
    this.#listener = listener;
  }

  render(): Markup {
    const { store, site } = this.#context;
    const { studies } = messages;
    const infos = store.library.studies;
    const note = store.library.isPersistent ? studies.listStored : studies.listUnstored;
    const body = html`<p class="note">${infos.length > 0 ? note : studies.listEmpty}</p>
      <ul class="studies">${repeat(
        infos,
        ({ id }) => id,
        (info) => this.#renderStudy(info),
      )}</ul>
      <div class="row">
        <button type="button" class="primary" @click=${closeAndRun(this.#listener.onCreate)}>${studies.create}</button>
        ${site.hasCorpus ? html`<button type="button" @click=${closeAndRun(() => site.reloadCorpus())}>${studies.openSiteCorpus}</button>` : nothing}
      </div>`;
    return renderDialog(studies.listHeading, body, this.#listener.onClose);
  }

  #renderStudy({ id, name, textCount, openedAt }: StudyInfo): Markup {
    const { library } = this.#context.store;
    const { studies } = messages;
    const action = this.#pendingAction?.studyId === id ? this.#pendingAction.type : undefined;
    const rename = (event: Event): void => {
      const newName = normalizeLabel(getInputValue(event));
      if (newName) void library.rename(id, newName);
    };
    const title =
      action === "rename"
        ? html`<input class="pending" dir="auto" aria-label=${studies.nameLabel(name)} .value=${name} @change=${rename} />`
        : html`<button type="button" class="link study-name" aria-current=${id === library.current.info.id} @click=${closeAndRun(() => this.#listener.onOpen(id))}><bdi>${name}</bdi></button>`;
    const actions =
      action === "delete"
        ? html`<div class="row links" role="alert">
            <span>${studies.deleteWarning}</span>
            ${renderLinkButton(studies.confirmDelete, () => library.delete(id))}
            <button type="button" class="link pending" @click=${() => this.#setPendingAction()}>${studies.keep}</button>
          </div>`
        : html`<div class="row links">
            ${action === "rename" ? renderLinkButton(messages.texts.card.done, () => this.#setPendingAction()) : renderLinkButton(studies.rename, () => this.#setPendingAction({ studyId: id, type: "rename" }))}
            ${renderLinkButton(studies.copy, () => library.copy(id))}
            ${renderLinkButton(studies.delete, () => this.#setPendingAction({ studyId: id, type: "delete" }))}
          </div>`;
    return html`<li><div class="study-entry">${title}<span class="note">${studies.summary(textCount, openedAt)}</span></div>${actions}</li>`;
  }

  #setPendingAction(action?: { studyId: string; type: "rename" | "delete" }): void {
    this.#pendingAction = action;
    this.#context.store.requestUpdate();
    void focusAfterRender(this.#context, "dialog .pending");
  }
}

function closeAndRun(action: () => unknown): (event: Event) => void {
  return (event) => {
    closeDialog(event);
    action();
  };
}
