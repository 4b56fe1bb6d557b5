import { html, nothing } from "lit";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import { compareNames, PASTED_TEXT_ID } from "../state/study-state.ts";
import { type Markup, Pager, renderLinkButton } from "../ui/controls.ts";
import { renderSwatch } from "../ui/theme.ts";
import { LazyViews } from "./lazy-views.ts";
import { renderQuestionBox } from "./questioned-panel.ts";
import { renderAnalysisError } from "./status.ts";
import { renderVerdictBody } from "./verdict-body.ts";

/** The element in `ask` mode: the site's authors, a paste box, the verdict and its evidence. */
export class AskWidget {
  readonly #context: AppContext;
  readonly #views: LazyViews;
  readonly #authorPager: Pager;
  readonly #samplePager: Pager;

  constructor(context: AppContext) {
    const { requestUpdate } = context.store;
    this.#context = context;
    this.#views = new LazyViews(requestUpdate);
    this.#authorPager = new Pager(12, requestUpdate);
    this.#samplePager = new Pager(15, requestUpdate);
  }

  render(): Markup {
    const { store } = this.#context;
    const { ask } = messages.results;
    const pastedText = store.state.texts.get(PASTED_TEXT_ID)?.text;
    return html`<div class="ask">
      <slot name="heading"><p class="title">${ask.heading}</p></slot>
      ${this.#renderCandidates()}
      ${renderQuestionBox(this.#context, ask.placeholder)}
      ${this.#renderSamples(pastedText)}
      <p class="note">${ask.privacy} ${pastedText ? renderLinkButton(messages.texts.clear, () => store.setPastedText("")) : nothing}</p>
      <div id="results" aria-busy=${store.scheduler.isBusy}><div id="view">${renderAnalysisError(this.#context) ?? this.#renderVerdict()}</div></div>
    </div>`;
  }

  #renderCandidates(): Markup {
    const { store, site } = this.#context;
    const { ask } = messages.results;
    const { candidates } = store;
    if (candidates.length === 0)
      return html`<p class="candidates note late">${site.isLoading ? ask.loading : ask.noCorpus}</p>`;
    return html`<ul class="candidates" aria-label=${ask.candidates}>
        ${this.#authorPager.slice(candidates).map((author) => html`<li>${renderSwatch(store.colors.getColor(author))}<bdi>${author}</bdi></li>`)}
      </ul>
      ${this.#authorPager.renderMoreButton(candidates.length)}`;
  }

  #renderSamples(pastedText?: string): Markup {
    const { store, site } = this.#context;
    if (site.samples.length === 0) return nothing;
    const samples = site.samples.toSorted((first, second) => compareNames(first.title, second.title));
    const buttons = this.#samplePager
      .slice(samples)
      .map(
        ({ title, text }) =>
          html`<button type="button" class="link" aria-current=${text === pastedText} @click=${() => store.setPastedText(text)}><bdi>${title}</bdi></button>`,
      );
    return html`<div class="row links"><span class="note">${messages.results.ask.trySample}</span>${buttons}</div>
      ${this.#samplePager.renderMoreButton(samples.length)}`;
  }

  #renderVerdict(): Markup {
    const { store, openText } = this.#context;
    const { report, selectedResult: result } = store;
    if (!report || !result) return nothing;
    return html`<div id="verdict">
        <h2 class="visually-hidden">${messages.results.ask.verdictHeading}</h2>
        ${renderVerdictBody(store, report, result, { allowedAdvice: ["longer-text"] })}
      </div>
      ${result.verdict === "not-comparable" ? nothing : this.#views.render("compactEvidence", store.getViewContext(openText))}`;
  }
}
