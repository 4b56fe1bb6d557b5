import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { messages } from "../i18n/index.ts";
import { type AppContext, focusAfterRender } from "../state/app-context.ts";
import { createTextInputEdit } from "../state/edits.ts";
import { createRandomId, getUniqueName, normalizeLabel } from "../state/study-state.ts";
import { getInputValue, type Markup, renderLinkButton } from "../ui/controls.ts";
import { renderSwatch } from "../ui/theme.ts";
import { getTextNotices, renderTextNotices } from "./notices.ts";
import { renderPasteBox } from "./paste-box.ts";

/** A name field and a paste box, bound to the known text with the same id. */
interface Card {
  id: string;
  typedName: string;
  /** The author while `typedName` is blank. */
  defaultAuthor: string;
}

function getAuthor({ typedName, defaultAuthor }: Card): string {
  return normalizeLabel(typedName) ?? defaultAuthor;
}

/** The cards in which known texts are pasted. Each keystroke edits the study. */
export class PasteCards {
  readonly #context: AppContext;
  #cards: Card[] = [];
  /** The cards are the two that an empty study starts with. */
  #areInitial = false;

  constructor(context: AppContext) {
    this.#context = context;
  }

  hasCard(textId: string): boolean {
    return this.#cards.some(({ id }) => id === textId);
  }

  /** Follows the study: an empty one gets two cards, and unused initial cards close when other texts arrive. */
  update(): void {
    const { state, groups } = this.#context.store;
    const hasListedTexts =
      groups.unlabeled.length > 0 ||
      groups.authors.values().some((texts) => texts.some(({ id }) => !this.hasCard(id)));
    this.#cards = this.#cards.filter((card) => {
      const text = state.texts.get(card.id);
      const name = normalizeLabel(card.typedName);
      if (!text)
        return !(hasListedTexts && this.#areInitial) || (name !== undefined && !groups.authors.has(name));
      if (text.role !== "known" || !text.author) return false;
      if (text.author !== getAuthor(card))
        card.typedName = text.author === card.defaultAuthor ? "" : text.author;
      return true;
    });
    if (hasListedTexts) this.#areInitial = false;
    if (hasListedTexts || this.#cards.length > 0) return;
    this.#areInitial = true;
    this.#cards.push(this.#createCard(""));
    this.#cards.push(this.#createCard(""));
  }

  /** Opens a card at the end, or in place of `replacedCard`. */
  open(author: string, replacedCard?: Card): void {
    const card = this.#createCard(author);
    this.#cards = replacedCard
      ? this.#cards.with(this.#cards.indexOf(replacedCard), card)
      : [...this.#cards, card];
    this.#areInitial = false;
    this.#context.store.requestUpdate();
    void focusAfterRender(this.#context, author ? `#${card.id}` : `#name-${card.id}`);
  }

  render(): Markup {
    return html`${repeat(
      this.#cards,
      ({ id }) => id,
      (card, index) => this.#renderCard(card, index + 1),
    )}`;
  }

  #createCard(typedName: string): Card {
    const { authors } = this.#context.store.groups;
    for (let number = 1; ; number++) {
      const defaultAuthor = messages.texts.card.defaultAuthor(number);
      const isTaken =
        authors.has(defaultAuthor) || this.#cards.some((card) => card.defaultAuthor === defaultAuthor);
      if (!isTaken) return { id: `pasted-${createRandomId()}`, typedName, defaultAuthor };
    }
  }

  #getLabels(card: Card): { author: string; title: string } {
    const author = getAuthor(card);
    const authorTexts = this.#context.store.groups.authors.get(author) ?? [];
    const isTaken = (title: string): boolean =>
      authorTexts.some((text) => text.title === title && text.id !== card.id);
    return { author, title: getUniqueName(messages.texts.generatedTitle(author), isTaken) };
  }

  #close(card: Card): void {
    this.#cards = this.#cards.filter((other) => other !== card);
    this.#areInitial = false;
    this.#context.store.requestUpdate();
    void focusAfterRender(this.#context, "#known > .links button");
  }

  #renderCard(card: Card, number: number): Markup {
    const { store } = this.#context;
    const { id } = card;
    const words = messages.texts.card;
    const text = store.state.texts.get(id);
    const setText = (body: string): void =>
      store.session.edit(
        createTextInputEdit(store.state, { id, role: "known", ...this.#getLabels(card), text: body }),
      );
    const setName = (event: Event): void => {
      card.typedName = getInputValue(event);
      const labels = this.#getLabels(card);
      const description = messages.history.namedAuthor(labels.author);
      store.session.edit({ description, update: [{ id, ...labels }], mergeKey: `author:${id}` });
    };
    const length = text && store.inspectedTexts.get(id)?.words;
    return html`<div class="card" data-drop="known" data-author=${text?.author ?? normalizeLabel(card.typedName) ?? nothing}>
      <div class="card-head">
        ${renderSwatch(store.colors.getColor(getAuthor(card)))}
        <input id="name-${id}" dir="auto" autocomplete="off" aria-label=${words.nameLabel(number)} placeholder=${words.namePlaceholder(card.defaultAuthor)} .value=${live(card.typedName)} @input=${setName} />
        <span class="note">${length ? messages.counts.textLength(length, store.getLengthUnit([id])) : nothing}</span>
        ${text || !this.#areInitial ? html`<span class="note">${renderLinkButton(text ? words.done : words.cancel, () => this.#close(card))}</span>` : nothing}
      </div>
      ${renderPasteBox({ id, label: words.textLabel(number), placeholder: words.textPlaceholder, text: text?.text ?? "", onInput: setText })}
      ${
        text
          ? html`<p class="note card-foot">${renderLinkButton(words.addAnother, () => this.open(getAuthor(card), card))}</p>
              ${renderTextNotices(this.#context, getTextNotices(store, [text]))}`
          : nothing
      }
    </div>`;
  }
}
