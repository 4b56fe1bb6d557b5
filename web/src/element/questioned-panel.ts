import { html, nothing } from "lit";
import { messages } from "../i18n/index.ts";
import { type AppContext, focusAfterRender } from "../state/app-context.ts";
import { toListedText } from "../state/edits.ts";
import { PASTED_TEXT_ID } from "../state/study-state.ts";
import { type Markup, renderLinkButton } from "../ui/controls.ts";
import { chooseFiles } from "./drop-zone.ts";
import { getTextNotices, renderTextNotices } from "./notices.ts";
import { renderPasteBox } from "./paste-box.ts";
import { TextList } from "./text-list.ts";

/** The paste box for the questioned text, with its notices. */
export function renderQuestionBox(context: AppContext, placeholder: string): Markup {
  const { store, openText } = context;
  const { questioned } = messages.texts;
  const pasted = store.state.texts.get(PASTED_TEXT_ID);
  const hasExcludedRanges = pasted && store.inspectedTexts.get(PASTED_TEXT_ID)?.leftOut.length;
  return html`${renderPasteBox({
    id: "question",
    label: questioned.boxLabel,
    placeholder,
    text: pasted?.text ?? "",
    onInput: (text) => store.setPastedText(text),
  })}
  ${hasExcludedRanges ? html`<p class="notice">${questioned.partLeftOut} ${renderLinkButton(questioned.showLeftOut, () => openText(PASTED_TEXT_ID))}</p>` : nothing}
  ${pasted ? renderTextNotices(context, getTextNotices(store, [pasted])) : nothing}`;
}

export class QuestionedPanel {
  readonly #context: AppContext;
  readonly #list: TextList;

  constructor(context: AppContext) {
    this.#context = context;
    this.#list = new TextList(context);
  }

  render(): Markup {
    const { store, importer } = this.#context;
    const { questioned } = messages.texts;
    const texts = store.groups.questioned.filter(({ id }) => id !== PASTED_TEXT_ID);
    const hasPastedText = store.state.texts.has(PASTED_TEXT_ID);
    const length = hasPastedText && store.inspectedTexts.get(PASTED_TEXT_ID)?.words;
    const heading = texts.length === 1 ? html`<bdi>${texts[0].title}</bdi>` : questioned.group;
    return html`<section class="panel" id="questioned" data-drop="questioned" aria-labelledby="questioned-heading">
      <header>
        <h2 id="questioned-heading">${questioned.heading}</h2>
        <span class="note">${length ? questioned.pastedLength(length, store.getLengthUnit([PASTED_TEXT_ID])) : questioned.hint}</span>
      </header>
      ${texts.length > 0 ? this.#list.render({ heading, texts }) : nothing}
      ${renderQuestionBox(this.#context, texts.length > 0 ? questioned.placeholderAnother : questioned.placeholder)}
      <div class="row links">
        ${renderLinkButton(messages.texts.chooseFiles, () => chooseFiles(importer, { role: "questioned" }))}
        ${hasPastedText ? renderLinkButton(questioned.keep, () => this.#keepPastedText()) : nothing}
        ${hasPastedText && store.report ? html`<span class="row-end">${renderLinkButton(questioned.toVerdict, () => this.#showVerdict())}</span>` : nothing}
      </div>
    </section>`;
  }

  async #showVerdict(): Promise<void> {
    this.#context.store.selectResult(PASTED_TEXT_ID);
    const tab = (await this.#context.waitForRender()).querySelector<HTMLElement>("#tab-verdict");
    tab?.click();
    tab?.focus();
    tab?.closest("#results")?.scrollIntoView();
  }

  #keepPastedText(): void {
    const { store } = this.#context;
    const pasted = store.state.texts.get(PASTED_TEXT_ID);
    if (!pasted) return;
    const listed = toListedText(store.state, pasted);
    store.session.edit({
      description: messages.history.keptPastedText,
      remove: [PASTED_TEXT_ID],
      add: [listed],
    });
    store.selectResult(listed.id);
    void focusAfterRender(this.#context, "#question");
  }
}
