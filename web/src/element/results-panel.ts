import { html, nothing } from "lit";
import { cache } from "lit/directives/cache.js";
import { messages } from "../i18n/index.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import { type AppContext, focusAfterRender } from "../state/app-context.ts";
import { PASTED_TEXT_ID } from "../state/study-state.ts";
import { type Markup, renderCheckbox, renderLinkButton, renderSelect } from "../ui/controls.ts";
import type { LazyViews, ViewName } from "./lazy-views.ts";
import { renderTextNotices } from "./notices.ts";
import { getResultRows, type ResultRow, ResultsTable } from "./results-table.ts";
import { renderAnalysisError } from "./status.ts";
import { renderVerdictBody } from "./verdict-body.ts";

const TABS = ["verdict", "evidence", "record", "rolling", "explore", "tables", "export"] as const;
type Tab = (typeof TABS)[number];

const TABS_THAT_NEED_A_RESULT: Tab[] = ["verdict", "evidence", "rolling"];
const TABS_WITHOUT_CANDIDATES: Tab[] = ["verdict", "explore", "export"];
const MIN_EXPLORED_TEXTS = 3;
/** The text menu lists at most this many results; the table lists them all. */
const MAX_MENU_LENGTH = 300;

/** The verdict, and the tabs that explain and validate it. */
export class ResultsPanel {
  readonly #context: AppContext;
  readonly #views: LazyViews;
  readonly #table: ResultsTable;
  /** The tab that the user last chose. */
  #chosenTab?: Tab;
  #isCertaintyExpanded = false;
  #cachedRows?: { report: Report; rows: ResultRow[] };

  constructor(context: AppContext, views: LazyViews) {
    this.#context = context;
    this.#views = views;
    this.#table = new ResultsTable(context);
  }

  get #tabs(): readonly Tab[] {
    const { candidates, candidateCount, groups } = this.#context.store;
    if (candidates.length > 0 || candidateCount > 0) return TABS;
    const { unlabeled, questioned, background } = groups;
    return unlabeled.length + questioned.length + background.length >= MIN_EXPLORED_TEXTS
      ? TABS_WITHOUT_CANDIDATES
      : [];
  }

  /** A corpus with no authors and no questioned text opens in Explore, as it can have no verdict. */
  get #tab(): Tab {
    if (this.#chosenTab && this.#tabs.includes(this.#chosenTab)) return this.#chosenTab;
    const { questioned, authors, unlabeled } = this.#context.store.groups;
    if (questioned.length > 0 || authors.size > 1) return "verdict";
    // A lone directory's name is inferred to be an author, which it may not be.
    const [labeled = []] = authors.values();
    const isUnlabeled = labeled.every(({ isAuthorInferred }) => isAuthorInferred);
    return isUnlabeled && labeled.length + unlabeled.length >= MIN_EXPLORED_TEXTS && this.#tabs.length > 0
      ? "explore"
      : "verdict";
  }

  render(): Markup {
    const { scheduler } = this.#context.store;
    const hasTabs = this.#tabs.length > 0;
    if (!hasTabs) this.#chosenTab = undefined;
    // `cache` keeps the element of a view that is left, and so the choices made in it.
    return html`<section id="results" aria-labelledby="results-heading" aria-busy=${scheduler.isBusy}>
      <h2 id="results-heading" class="visually-hidden">${messages.results.heading}</h2>
      ${hasTabs ? this.#renderTabs() : nothing}
      <div id="view" role=${hasTabs ? "tabpanel" : nothing} aria-labelledby=${hasTabs ? `tab-${this.#tab}` : nothing}>${this.#renderTextMenu()}${cache(this.#renderTabPanel())}</div>
    </section>`;
  }

  #renderTabs(): Markup {
    const tabs = this.#tabs;
    const handleKey = (event: KeyboardEvent): void => {
      const index = tabs.indexOf(this.#tab);
      const nextIndex = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[
        event.key
      ];
      if (nextIndex === undefined) return;
      event.preventDefault();
      this.#selectTab(tabs.at(nextIndex) as Tab);
    };
    return html`<div role="tablist" aria-label=${messages.results.heading} @keydown=${handleKey}>
      ${tabs.map(
        (tab) =>
          html`<button type="button" role="tab" id="tab-${tab}" aria-controls="view" aria-selected=${tab === this.#tab} tabindex=${tab === this.#tab ? 0 : -1} @click=${() => this.#selectTab(tab)}>${messages.results.tabs[tab]}</button>`,
      )}
    </div>`;
  }

  #selectTab(tab: Tab): void {
    this.#chosenTab = tab;
    this.#context.store.requestUpdate();
    void focusAfterRender(this.#context, `#tab-${tab}`);
  }

  #getRows(report: Report): ResultRow[] {
    if (this.#cachedRows?.report !== report) this.#cachedRows = { report, rows: getResultRows(report.texts) };
    return this.#cachedRows.rows;
  }

  #renderTabPanel(): Markup {
    const { store } = this.#context;
    const { report, selectedResult: result } = store;
    const remedy =
      store.changedSettingNames.length > 0
        ? renderLinkButton(messages.results.resetSettings, () => store.resetSettings())
        : nothing;
    // Explore needs no attribution, reports its own errors, and holds the controls that undo them.
    if (this.#tab === "explore") return this.#renderView("explore");
    const error = renderAnalysisError(this.#context, remedy);
    if (error) return error;
    if (this.#tab === "verdict")
      return report && result ? this.#renderVerdict(report, result) : this.#renderNextStep();
    return result || !TABS_THAT_NEED_A_RESULT.includes(this.#tab)
      ? this.#renderView(this.#tab)
      : this.#renderNextStep();
  }

  #renderView(name: ViewName): Markup {
    const { store, openText } = this.#context;
    return this.#views.render(name, store.getViewContext(openText));
  }

  #renderTextMenu(): Markup {
    const { store } = this.#context;
    const { report, selectedResult } = store;
    if (!report || !selectedResult || this.#tab === "verdict" || this.#tab === "explore") return nothing;
    const options = this.#getRows(report)
      .filter(({ result }, index) => index < MAX_MENU_LENGTH || result === selectedResult)
      .map(({ result, isPart }) => [result.id, `${isPart ? "– " : ""}${result.title}`] as const);
    if (options.length < 2) return nothing;
    return html`<div class="text-menu">${renderSelect(messages.results.textMenu, options, selectedResult.id, (id) => store.selectResult(id))}</div>`;
  }

  #renderNextStep(): Markup {
    const { candidates, groups, scheduler } = this.#context.store;
    const { nextStep, primer } = messages.results;
    const [hasKnown, hasQuestioned] = [groups.authors.size > 0, groups.questioned.length > 0];
    const exploreLink =
      this.#tabs.length > 0
        ? html`<p class="note">${nextStep.exploreHint} ${renderLinkButton(nextStep.showExplore, () => this.#selectTab("explore"))}</p>`
        : nothing;
    if (hasKnown && candidates.length === 0) return html`<p class="next-step">${nextStep.includeAuthor}</p>`;
    if (hasKnown && hasQuestioned)
      return html`<p class="next-step late">${scheduler.isBusy ? nextStep.analyzing : nextStep.noWords}</p>`;
    if (hasKnown) {
      return html`<p class="next-step">${nextStep.addQuestioned}</p>
        <p class="note">${nextStep.trackRecordHint} ${renderLinkButton(nextStep.showTrackRecord, () => this.#selectTab("record"))}</p>
        ${exploreLink}`;
    }
    if (groups.unlabeled.length > 0)
      return html`<p class="next-step">${nextStep.labelTexts}</p>${exploreLink}`;
    if (hasQuestioned) return html`<p class="next-step">${nextStep.addKnown}</p>`;
    return html`<ol class="primer">${primer.map(({ heading, body }) => html`<li><h3>${heading}</h3><p>${body}</p></li>`)}</ol>`;
  }

  #renderVerdict(report: Report, result: TextResult): Markup {
    const { store, openText } = this.#context;
    const { results } = messages;
    const rows = this.#getRows(report);
    const isClosedSet = store.settings.outsiderPrior === 0;
    const setClosedSet = (isChecked: boolean): void =>
      store.changeSettings({ outsiderPrior: isChecked ? 0 : undefined });
    // `ranking` is cut to the `candidates` setting, so its length is not the number of candidates.
    const control =
      store.candidateCount > 1 || isClosedSet
        ? renderCheckbox(results.closedSet, isClosedSet, setClosedSet)
        : nothing;
    const isListedText = result.id !== PASTED_TEXT_ID && store.analyzedTexts.has(result.id);
    const notices = store.notices.filter(
      ({ ids }) => ids.length === 0 || (isListedText && ids.includes(result.id)),
    );
    const handleToggle = (event: Event): void => {
      this.#isCertaintyExpanded = (event.target as HTMLDetailsElement).open;
      store.requestUpdate();
    };
    return html`<div class="verdict-layout">
        <div id="verdict">
          ${renderVerdictBody(store, report, result, { control, onShowMixedPassages: () => this.#selectTab("rolling") })}
          ${renderTextNotices(this.#context, notices)}
          <div class="row links">
            ${result.verdict === "not-comparable" ? nothing : renderLinkButton(results.showEvidence, () => this.#selectTab("evidence"))}
            ${isListedText ? renderLinkButton(results.readText, () => openText(result.id)) : nothing}
          </div>
        </div>
        ${rows.length > 1 ? this.#table.render(report, rows, result) : nothing}
      </div>
      <details id="certainty" ?open=${this.#isCertaintyExpanded} @toggle=${handleToggle}>
        <summary>${results.secondOpinion}</summary>
        ${cache(this.#isCertaintyExpanded ? this.#renderView("certainty") : nothing)}
      </details>`;
  }
}
