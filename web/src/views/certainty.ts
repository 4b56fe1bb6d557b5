import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { createMixtureChart } from "../charts/mixture.ts";
import { type Cell, createTextColumn, type Table } from "../charts/table.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatSupport, isolateBidi } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import { SETTINGS } from "../protocol/settings.ts";
import type { MethodAnswer, MixtureFigure, SideBySide } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { renderDefinitions } from "./components/definitions.ts";
import "./components/figure.ts";
import { renderMissingResult, renderSomeoneElseCaveat, View } from "./view.ts";

const { certainty: labels } = deferredMessages;

function createSideBySideTable(texts: SideBySide[], { report, getAuthorColor }: ViewContext): Table {
  const notComparableIds = new Set(
    report?.texts.filter(({ verdict }) => verdict === "not-comparable").map(({ id }) => id),
  );
  const createCell = ({ author, savoy }: MethodAnswer): Cell => ({
    text: savoy
      ? `${isolateBidi(author)} ${formatSupport(savoy.support)}${savoy.supported ? "*" : ""}`
      : author,
    color: getAuthorColor(author),
    strong: savoy?.supported,
  });
  const methodNames = (texts[0]?.methods ?? []).map(({ method }) => messages.methods[method].name);
  return {
    caption: labels.sideBySide.tableCaption,
    columns: [deferredMessages.charts.columns.text, ...methodNames].map(createTextColumn),
    rows: texts.map(({ id, title, methods }) => [
      title,
      ...methods.map(notComparableIds.has(id) ? () => labels.sideBySide.notComparable : createCell),
    ]),
  };
}

function renderTerm(term: string, value: string, meaning: string): TemplateResult {
  return html`<dt><span>${term}</span> <strong>${value}</strong></dt><dd class="note">${meaning}</dd>`;
}

function renderMixture(figure: MixtureFigure | null, title: string, threshold: number): TemplateResult {
  if (!figure) return html`<p class="notice">${labels.tooFewTexts}</p>`;
  const { savoy, distance, own, author } = figure;
  const { support, supportAgainst, meanRule, supportRule, decided, undecided } = labels;
  return html`<div class="side-by-side">
    <publius-figure .chart=${guard([figure], () => createMixtureChart(figure, title))}></publius-figure>
    <dl>
      ${renderTerm(support.name, formatSupport(savoy.support), support.meaning)}
      ${renderTerm(supportAgainst.name, formatSupport(savoy.supportAgainst), supportAgainst.meaning)}
      ${
        savoy.belowMean
          ? renderTerm(meanRule.name, decided, meanRule.accepted(distance, own.mean, author))
          : renderTerm(meanRule.name, undecided, meanRule.rejected(distance, own.mean))
      }
      ${
        savoy.supported
          ? renderTerm(supportRule.name, decided, supportRule.accepted(threshold, author))
          : renderTerm(supportRule.name, undecided, supportRule.rejected(threshold))
      }
    </dl>
  </div>`;
}

/** Savoy's mixture, supports and rules for the selected result, and his four methods side by side. */
@customElement("publius-certainty")
export class CertaintyView extends View {
  static override styles = [
    View.styles,
    css`
      .side-by-side { display: flex; flex-wrap: wrap; gap: 0 3em; }
      .side-by-side > publius-figure { flex: 3 1 26em; min-width: 0; }
      dl { flex: 2 1 17em; min-width: 0; margin: 1em 0; }
      dt { display: flex; justify-content: space-between; gap: 1em; padding-top: 0.5em; border-top: 1px solid var(--border); font-family: var(--serif); }
      dd { margin: 0.1em 0 0.8em; overflow-wrap: anywhere; }
    `,
  ];

  readonly #mixture = this.createQuery(
    ({ study, result }) =>
      result && { key: [result.id], run: (options) => study.mixture(result.id, options) },
  );
  readonly #sideBySide = this.createExpensiveQuery(
    labels.sideBySide.start,
    ({ study, result, candidateCount }) =>
      result && candidateCount > 1 ? { key: [], run: (options) => study.sideBySide(options) } : null,
  );

  #handleThresholdChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (!input.reportValidity()) return;
    const detail = { supportThreshold: input.valueAsNumber };
    this.dispatchEvent(new CustomEvent("publius-settings", { detail, bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    const { report, result, candidateCount } = this.context;
    const threshold = report?.settings.supportThreshold;
    if (!result || threshold === undefined) return renderMissingResult();
    const { min, max } = SETTINGS.supportThreshold;
    const renderSideBySide = (texts: SideBySide[]): TemplateResult =>
      html`<publius-data-table .table=${guard([texts], () => createSideBySideTable(texts, this.context))}></publius-data-table>`;
    return html`<section>
        <h3>${labels.heading}</h3>
        ${result.verdict === "not-comparable" ? html`<p class="notice">${labels.notComparable}</p>` : nothing}
        ${renderSomeoneElseCaveat(result)}
        <p>${renderDefinitions(labels.introduction)}</p>
        ${this.#mixture.render((figure) => renderMixture(figure, result.title, threshold))}
        <div class="controls">
          <label>${labels.thresholdField}
            <input type="number" min=${min} max=${max} step="any" required .value=${`${threshold}`} @change=${this.#handleThresholdChange} />
          </label>
        </div>
      </section>
      <section>
        <h3>${labels.sideBySide.heading}</h3>
        <p class="note">${labels.sideBySide.introduction}</p>
        ${candidateCount > 1 ? this.#sideBySide.render(renderSideBySide) : html`<p class="notice">${labels.sideBySide.singleCandidate}</p>`}
      </section>`;
  }
}
