import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { messages } from "../i18n/index.ts";
import type { Notice, Role } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import type { TextUpdate } from "../state/edits.ts";
import { compareNames, normalizeLabel, type TextRecord } from "../state/study-state.ts";
import { getInfoSummary, getInputValue, type Markup, Pager, renderCheckbox } from "../ui/controls.ts";
import { getTextNotices, renderTextNotices } from "./notices.ts";

interface TextGroup {
  heading: unknown;
  texts: TextRecord[];
  /** Controls for the whole group, rendered while it is expanded. */
  renderTools?: () => Markup;
}

/** A collapsible group of texts, with controls to relabel and remove them. */
export class TextList {
  isExpanded: boolean;
  readonly #context: AppContext;
  readonly #pager: Pager;
  readonly #selectedIds = new Set<string>();

  constructor(context: AppContext, isExpanded = false) {
    this.#context = context;
    this.isExpanded = isExpanded;
    this.#pager = new Pager(12, context.store.requestUpdate);
  }

  render({ heading, texts, renderTools }: TextGroup): Markup {
    const { store } = this.#context;
    const length = texts.reduce((sum, { id }) => sum + (store.inspectedTexts.get(id)?.words ?? 0), 0);
    const unit = store.getLengthUnit(texts.map(({ id }) => id));
    const rows = this.isExpanded ? this.#pager.slice(texts.toSorted(compareByWorkAndTitle)) : [];
    const notices = getTextNotices(store, texts);
    // A notice about one text is rendered in that text's row, if the row is.
    const groupNotices = notices
      .filter(({ ids }) => ids.length > 1 || !rows.some(({ id }) => id === ids[0]))
      .filter((notice) => this.isExpanded || !getInfoSummary(notice));
    const handleToggle = (event: Event): void => {
      this.isExpanded = (event.target as HTMLDetailsElement).open;
      store.requestUpdate();
    };
    return html`<div class="group">
      <details ?open=${this.isExpanded} @toggle=${handleToggle}>
        <summary>
          <span class="group-name">${heading}</span>
          <span class="note">${length > 0 ? messages.texts.list.size(texts.length, length, unit) : messages.counts.texts(texts.length)}</span>
        </summary>
        ${this.isExpanded ? html`<div class="group-body">${renderTools?.()}${this.#renderList(texts, rows, notices)}</div>` : nothing}
      </details>
      ${renderTextNotices(this.#context, groupNotices, 1)}
    </div>`;
  }

  #renderList(texts: TextRecord[], rows: TextRecord[], notices: Notice[]): Markup {
    const selected = texts.filter(({ id }) => this.#selectedIds.has(id));
    const selectAll = (isSelected: boolean): void => this.#setSelected(texts, isSelected);
    return html`
      <ul class="texts">
        ${repeat(
          rows,
          ({ id }) => id,
          (text) =>
            this.#renderRow(
              text,
              notices.filter(({ ids }) => ids.includes(text.id)),
            ),
        )}
      </ul>
      ${this.#pager.renderMoreButton(texts.length)}
      ${texts.length > 1 ? renderCheckbox(messages.texts.list.selectAll, selected.length === texts.length, selectAll) : nothing}
      ${selected.length > 0 ? this.#renderSelectionForm(selected) : nothing}`;
  }

  #renderRow(text: TextRecord, notices: Notice[]): Markup {
    const { store, openText } = this.#context;
    const { list } = messages.texts;
    const { id, title, work } = text;
    const inspected = store.inspectedTexts.get(id);
    const ownNotices = notices.filter(({ ids }) => ids.length === 1);
    const details = [
      work && list.inWork(work),
      inspected && messages.counts.textLength(inspected.words, store.getLengthUnit([id])),
      inspected && inspected.words > 0 && messages.common.languageName(inspected.language),
      inspected && inspected.leftOut.length > 0 && list.partLeftOut,
      notices.length > ownNotices.length && list.seeNotice,
    ];
    const assignAuthor = (event: Event): void => {
      const author = normalizeLabel(getInputValue(event));
      if (!author) return;
      store.session.edit({
        description: messages.history.assignedAuthor(title, author),
        update: [{ id, author }],
      });
    };
    return html`<li>
      <input
        type="checkbox"
        aria-label=${list.selectLabel(title)}
        .checked=${live(this.#selectedIds.has(id))}
        @change=${(event: Event) => this.#setSelected([text], (event.target as HTMLInputElement).checked)}
      />
      <div class="text-entry">
        <button type="button" class="link" @click=${() => openText(id)}><bdi>${title}</bdi></button>
        <span class="note">${details.filter(Boolean).join(" · ")}</span>
        <span class="preview" dir="auto">${inspected?.preview}</span>
        ${renderTextNotices(this.#context, ownNotices)}
      </div>
      ${
        text.role === "known" && !text.author
          ? html`<input class="label" list="authors" dir="auto" placeholder=${list.author} aria-label=${list.authorLabel(title)} @change=${assignAuthor} />`
          : nothing
      }
    </li>`;
  }

  #setSelected(texts: TextRecord[], isSelected: boolean): void {
    for (const { id } of texts) this.#selectedIds[isSelected ? "add" : "delete"](id);
    this.#context.store.requestUpdate();
  }

  #renderSelectionForm(selected: TextRecord[]): Markup {
    const { session } = this.#context.store;
    const { history } = messages;
    const { list, roles } = messages.texts;
    const ids = selected.map(({ id }) => id);
    const relabel = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = new FormData(event.target as HTMLFormElement);
      const role = form.get("role") as Role;
      const [author, work] = [form.get("author"), form.get("work")].map(normalizeLabel);
      const labels: Omit<TextUpdate, "id"> = {
        role,
        ...(work && { work }),
        ...(role === "questioned" ? { author: undefined } : author && { author }),
      };
      this.#selectedIds.clear();
      session.edit({
        description: history.relabeledTexts(ids.length),
        update: ids.map((id) => ({ id, ...labels })),
      });
    };
    const ungroup = (): void =>
      session.edit({
        description: history.ungroupedTexts(ids.length),
        update: ids.map((id) => ({ id, work: undefined })),
      });
    const remove = (): void => {
      this.#selectedIds.clear();
      session.edit({ description: history.removedTexts(ids.length), remove: ids, isDestructive: true });
    };
    return html`<form class="actions" aria-label=${list.selectionLabel(ids.length)} @submit=${relabel}>
      <div class="fields">
        <label class="field"><span>${list.author}</span><input name="author" list="authors" dir="auto" placeholder=${list.unchanged} /></label>
        <label class="field"><span>${list.work}</span><input name="work" dir="auto" placeholder=${list.unchanged} /></label>
        <label class="field"><span>${list.role}</span>
          <select name="role">
            ${Object.entries(roles).map(([role, name]) => html`<option value=${role} ?selected=${role === selected[0].role}>${name}</option>`)}
          </select>
        </label>
      </div>
      <p class="note">${list.workNote}</p>
      <div class="row">
        <button class="primary">${list.apply(ids.length)}</button>
        ${selected.some(({ work }) => work) ? html`<button type="button" @click=${ungroup}>${list.ungroup}</button>` : nothing}
        <button type="button" @click=${remove}>${list.remove}</button>
      </div>
    </form>`;
  }
}

function compareByWorkAndTitle(first: TextRecord, second: TextRecord): number {
  return compareNames(first.work ?? "", second.work ?? "") || compareNames(first.title, second.title);
}
