import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import { SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";
import { createRenameEdit } from "../state/edits.ts";
import { createSettingsPatch } from "../state/study-options.ts";
import { normalizeLabel, type TextRecord } from "../state/study-state.ts";
import {
  getInfoSummary,
  type Markup,
  Pager,
  renderCheckbox,
  renderLinkButton,
  renderNotices,
} from "../ui/controls.ts";
import { renderSwatch } from "../ui/theme.ts";
import { renderConfirmDialog } from "./confirm-dialog.ts";
import { chooseFiles } from "./drop-zone.ts";
import { renderInferredAuthors } from "./inferred-authors.ts";
import { PasteCards } from "./paste-cards.ts";
import { TextList } from "./text-list.ts";

const MAX_SUGGESTED_AUTHORS = 200;

/** The candidates and their texts. */
export class KnownPanel {
  readonly #context: AppContext;
  readonly #authorPager: Pager;
  readonly #inferredPager: Pager;
  readonly #cards: PasteCards;
  /** A renamed author keeps the same list, and so its DOM and the focus. */
  readonly #authorLists = new Map<string, TextList>();
  readonly #unlabeledList: TextList;
  readonly #backgroundList: TextList;
  #pendingMerge?: { author: string; name: string };

  constructor(context: AppContext) {
    this.#context = context;
    this.#authorPager = new Pager(6, context.store.requestUpdate);
    this.#inferredPager = new Pager(12, context.store.requestUpdate);
    this.#cards = new PasteCards(context);
    this.#unlabeledList = new TextList(context, true);
    this.#backgroundList = new TextList(context);
  }

  render(): Markup {
    const { store, importer } = this.#context;
    const { known } = messages.texts;
    const { authors, unlabeled, background } = store.groups;
    this.#cards.update();
    // These often span several authors, so a collapsed author's list omits them and the panel has them once.
    const infoNotices = store.notices.filter(
      (notice) => getInfoSummary(notice) && store.state.texts.get(notice.ids[0])?.role !== "questioned",
    );
    return html`<section class="panel" id="known" data-drop="known" aria-labelledby="known-heading">
      <header>
        <h2 id="known-heading">${known.heading}</h2>
        <span class="note">${authors.size > 0 ? messages.counts.authors(authors.size) : known.hint}</span>
      </header>
      ${renderInferredAuthors(store, this.#inferredPager)}
      ${
        unlabeled.length > 0
          ? this.#unlabeledList.render({
              heading: html`<em class="attention">${known.unlabeled}</em>`,
              texts: unlabeled,
              renderTools: () => html`<p class="note">${known.unlabeledNote}</p>`,
            })
          : nothing
      }
      ${this.#renderAuthors()}
      ${this.#cards.render()}
      ${
        background.length > 0
          ? html`<div data-drop="background">${this.#backgroundList.render({
              heading: html`${renderSwatch(SOMEONE_ELSE_COLOR)}<em>${known.background}</em>`,
              texts: background,
              renderTools: () => html`<p class="note">${known.backgroundNote}</p>`,
            })}</div>`
          : nothing
      }
      ${renderNotices(infoNotices)}
      <div class="row links">
        ${renderLinkButton(known.addAuthor, () => this.#cards.open(""))}
        ${renderLinkButton(messages.texts.chooseFiles, () => chooseFiles(importer, { role: "known" }))}
        ${renderLinkButton(known.chooseDirectory, () => chooseFiles(importer, { role: "known" }, true))}
        ${renderLinkButton(known.chooseBackground, () => chooseFiles(importer, { role: "background" }))}
      </div>
      ${authors.size + unlabeled.length === 0 ? html`<p class="note">${known.dropHint}</p>` : nothing}
      <datalist id="authors">${[...authors.keys()].slice(0, MAX_SUGGESTED_AUTHORS).map((author) => html`<option value=${author}></option>`)}</datalist>
      ${this.#renderMergeDialog()}
    </section>`;
  }

  #getList(author: string): TextList {
    const list = this.#authorLists.get(author) ?? new TextList(this.#context);
    this.#authorLists.set(author, list);
    return list;
  }

  #renderAuthors(): Markup {
    const { store } = this.#context;
    const { authors } = store.groups;
    const candidates = new Set(store.candidates);
    for (const author of this.#authorLists.keys()) if (!authors.has(author)) this.#authorLists.delete(author);
    const listed = [...authors].filter(
      ([author, texts]) => !candidates.has(author) || texts.some(({ id }) => !this.#cards.hasCard(id)),
    );
    const pageLength = this.#authorPager.slice(listed).length;
    // An expanded author stays rendered when a new name sorts beyond the page.
    const rendered = listed.filter(
      ([author], index) => index < pageLength || this.#authorLists.get(author)?.isExpanded,
    );
    return html`${repeat(
      rendered,
      ([author]) => this.#getList(author),
      ([author, texts]) => this.#renderAuthor(author, texts, candidates.has(author)),
    )}
    ${this.#authorPager.renderMoreButton(listed.length)}`;
  }

  #renderAuthor(author: string, texts: TextRecord[], isCandidate: boolean): Markup {
    const color = this.#context.store.colors.getColor(author);
    return html`<div data-drop="known" data-author=${author}>${this.#getList(author).render({
      heading: html`${renderSwatch(color)}<bdi>${author}</bdi>${isCandidate ? nothing : html` <em class="note">${messages.texts.author.excluded}</em>`}`,
      texts,
      renderTools: () => this.#renderAuthorTools(author, texts, isCandidate),
    })}</div>`;
  }

  #renderAuthorTools(author: string, texts: TextRecord[], isCandidate: boolean): Markup {
    const { store, importer } = this.#context;
    const words = messages.texts.author;
    const remove = (): void =>
      store.session.edit({
        description: messages.history.removedAuthor(author),
        remove: texts.map(({ id }) => id),
        isDestructive: true,
      });
    return html`<div class="row author-tools">
        <input dir="auto" aria-label=${words.renameLabel(author)} .value=${author} @change=${(event: Event) => this.#rename(author, event.target as HTMLInputElement)} />
        ${store.groups.authors.size > 1 || !isCandidate ? renderCheckbox(words.isCandidate, isCandidate, (isChecked) => this.#setCandidate(author, isChecked)) : nothing}
      </div>
      <div class="row links">
        ${renderLinkButton(words.paste, () => this.#cards.open(author))}
        ${renderLinkButton(words.addFiles, () => chooseFiles(importer, { role: "known", author }))}
        ${renderLinkButton(words.remove, remove)}
      </div>`;
  }

  #rename(author: string, input: HTMLInputElement): void {
    const { store } = this.#context;
    const name = normalizeLabel(input.value) ?? author;
    const isTaken = store.groups.authors.has(name);
    input.value = isTaken ? author : name;
    if (name === author) return;
    if (isTaken) {
      this.#pendingMerge = { author, name };
      store.requestUpdate();
      return;
    }
    this.#authorLists.set(name, this.#getList(author));
    store.session.edit(createRenameEdit(store.state, author, name));
  }

  /** The last candidate can't be set aside. */
  #setCandidate(author: string, isCandidate: boolean): void {
    const { store } = this.#context;
    const others = store.candidates.filter((candidate) => candidate !== author);
    const authors = isCandidate ? [...others, author] : others;
    if (authors.length === 0) {
      store.requestUpdate();
      return;
    }
    const description = (isCandidate ? messages.history.includedAuthor : messages.history.excludedAuthor)(
      author,
    );
    store.session.edit({ description, options: createSettingsPatch(store.state, { authors }) });
  }

  #renderMergeDialog(): Markup {
    if (!this.#pendingMerge) return nothing;
    const { store } = this.#context;
    const { author, name } = this.#pendingMerge;
    const words = messages.texts.author;
    return renderConfirmDialog({
      question: words.mergeQuestion,
      warning: words.mergeWarning(author, name),
      confirmLabel: words.confirmMerge,
      onConfirm: () =>
        store.session.edit({ ...createRenameEdit(store.state, author, name), isDestructive: true }),
      alternativeLabel: words.declineMerge,
      onClose: (): void => {
        this.#pendingMerge = undefined;
        store.requestUpdate();
      },
    });
  }
}
