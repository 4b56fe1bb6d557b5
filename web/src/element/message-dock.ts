import { html, nothing } from "lit";
import { joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import type { HistoryEvent } from "../state/history.ts";
import { normalizeLabel } from "../state/study-state.ts";
import { type Markup, renderLinkButton, renderNotices } from "../ui/controls.ts";
import { renderProgress } from "./status.ts";

const MAX_EXPANDED_NOTICES = 3;

function describeHistoryEvent({ action, entry, hasConflict }: HistoryEvent): string {
  const { history } = messages;
  const sentence = { edit: history.done, undo: history.undone, redo: history.redone }[action](
    entry.description,
  );
  return joinSentences(sentence, hasConflict && history.conflict);
}

/** Progress and the latest messages. The dock stays in the viewport at any scroll position. */
export class MessageDock {
  readonly #context: AppContext;
  #dismissedEvent?: HistoryEvent;

  constructor(context: AppContext) {
    this.#context = context;
  }

  render(isAskMode: boolean): Markup {
    return html`<div class="dock">
      ${renderProgress(this.#context)}
      <div aria-live="polite">${this.#renderImportMessages(isAskMode)}</div>
      ${isAskMode ? nothing : this.#renderHistoryEvent()}
    </div>`;
  }

  /** In ask mode the notices are about the site's corpus, which the visitor can't change. Only damage is shown. */
  #renderImportMessages(isAskMode: boolean): Markup {
    const { importer } = this.#context;
    const fileNotices = importer.notices.filter(
      ({ parameters }) => !isAskMode || parameters?.reason === "damaged",
    );
    const notices = [...(importer.error ? [importer.error] : []), ...fileNotices];
    if (notices.length === 0 && (!importer.tableImport || importer.isBusy)) return nothing;
    return html`<div class="toast" id="file-notices">
      <div>
        ${notices.length > MAX_EXPANDED_NOTICES ? html`<p>${messages.status.someFilesSkipped}</p>` : nothing}
        ${renderNotices(notices, MAX_EXPANDED_NOTICES)}
        ${this.#renderColumnsForm()}
      </div>
      ${renderLinkButton(messages.status.dismiss, () => importer.dismissMessages())}
    </div>`;
  }

  #renderColumnsForm(): Markup {
    const { importer } = this.#context;
    if (!importer.tableImport) return nothing;
    const { options, foundColumns } = importer.tableImport;
    const { columns } = messages.status;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = new FormData(event.target as HTMLFormElement);
      void importer.setTableColumns({
        authorColumn: normalizeLabel(form.get("authorColumn")),
        textColumn: normalizeLabel(form.get("textColumn")),
      });
    };
    const renderField = (label: string, name: "authorColumn" | "textColumn"): Markup =>
      html`<label class="field"><span>${label}</span><input name=${name} list="columns" dir="auto" autocomplete="off" placeholder=${columns.automatic} value=${options[name] ?? ""} /></label>`;
    return html`<details ?open=${importer.error !== undefined}>
      <summary>${columns.open}</summary>
      <form @submit=${submit}>
        <div class="fields">${renderField(columns.author, "authorColumn")}${renderField(columns.text, "textColumn")}</div>
        <datalist id="columns">${foundColumns.map((name) => html`<option value=${name}></option>`)}</datalist>
        <button>${columns.submit}</button>
      </form>
    </details>`;
  }

  /** An undo, a redo and a destructive edit are shown. Other edits are only announced, and typing not at all. */
  #renderHistoryEvent(): Markup {
    const { session, requestUpdate } = this.#context.store;
    const event = session.history.lastEvent;
    const isEdit = event?.action === "edit";
    const description = event && !(isEdit && event.entry.mergeKey) ? describeHistoryEvent(event) : undefined;
    const isShown = event && event !== this.#dismissedEvent && (!isEdit || event.entry.isDestructive);
    const dismiss = (): void => {
      this.#dismissedEvent = event;
      requestUpdate();
    };
    const reversal =
      event?.action === "undo"
        ? html`<button type="button" class="link" id="redo" @click=${() => session.redo()}>${messages.history.redo}</button>`
        : html`<button type="button" class="link" id="undo" @click=${() => session.undo()}>${messages.history.undo}</button>`;
    return html`<p class="visually-hidden" role="status">${description}</p>
      ${isShown ? html`<div class="toast" id="history-message"><span>${description}</span>${reversal}${renderLinkButton(messages.status.dismiss, dismiss)}</div>` : nothing}`;
  }
}
