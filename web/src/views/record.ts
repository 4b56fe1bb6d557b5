import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { createConfusionChart } from "../charts/confusion.ts";
import type { GetAuthorColor } from "../charts/marks.ts";
import { createLengthChart, createReliabilityChart } from "../charts/rates.ts";
import { countWins, createRobustnessChart } from "../charts/robustness.ts";
import {
  type Cell,
  createNumberColumn,
  createRateCell,
  createTextColumn,
  type Table,
} from "../charts/table.ts";
import { createTippettChart } from "../charts/tippett.ts";
import { getResultUnit, hasNearestCandidate } from "../export/selectors.ts";
import { loadTrackRecord, summarizeTrackRecord } from "../export/track-record.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { messages } from "../i18n/index.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type {
  ConfusionCell,
  LengthRecord,
  MethodRecord,
  Rate,
  Robustness,
  TextResult,
  TrackRecord,
} from "../protocol/types.ts";
import type { PickEvent } from "./components/data-table.ts";
import { renderDefinitions } from "./components/definitions.ts";
import "./components/figure.ts";
import { renderSomeoneElseCaveat, View } from "./view.ts";

const { trackRecord: labels, charts, certainty, rates } = deferredMessages;

/** A trial is quoted for a text if its passages are at most this many times as long. */
const MAX_QUOTED_LENGTH_RATIO = 1.1;
/** With more authors, the matrix and the per-author table each take the full width. */
const MAX_AUTHORS_IN_COLUMNS = 8;

function createAuthorsTable({ authors }: TrackRecord, getAuthorColor: GetAuthorColor): Table {
  const { tableCaption, recallColumn, precisionColumn } = labels.authors;
  return {
    caption: tableCaption,
    columns: [
      createTextColumn(charts.columns.author),
      createNumberColumn(recallColumn),
      createNumberColumn(precisionColumn),
    ],
    rows: authors.map(({ author, recall, precision }) => [
      { text: author, color: getAuthorColor(author) },
      createRateCell(recall),
      createRateCell(precision),
    ]),
  };
}

function createMethodsTable(records: MethodRecord[]): Table {
  const { tableCaption, accuracyColumn, ruleNote, noneDecided } = labels.methods;
  const createRuleCell = (rule: Rate | null, { total }: Rate): Cell =>
    rule?.total ? { text: rates.fraction(rule), note: ruleNote(rule, total - rule.total) } : noneDecided;
  return {
    caption: tableCaption,
    columns: [
      createTextColumn(charts.columns.method),
      ...[accuracyColumn, certainty.meanRule.name, certainty.supportRule.name].map(createNumberColumn),
    ],
    rows: records.map(({ method, accuracy, meanRule, supportRule }) => [
      messages.methods[method].name,
      createRateCell(accuracy),
      createRuleCell(meanRule, accuracy),
      createRuleCell(supportRule, accuracy),
    ]),
  };
}

function describeAgreement(robustness: Robustness): string {
  const winCounts = countWins(robustness);
  const [[author, winCount]] = winCounts;
  const trialCount = winCounts.reduce((sum, [, count]) => sum + count, 0);
  const { unanimous, divided } = labels.robustness;
  return winCount === trialCount ? unanimous(author, trialCount) : divided(author, winCount, trialCount);
}

/** Quotes the longest trial that is not materially longer than the text, so the estimate is conservative. */
function describeLength(records: LengthRecord[], textLength: number, unit: LengthUnit): string {
  const record = records.findLast(({ words }) => words <= textLength * MAX_QUOTED_LENGTH_RATIO);
  return record
    ? labels.lengths.tested(textLength, record, unit)
    : labels.lengths.shorterThanTested(textLength, unit);
}

/** The method's cross-validated performance on the known texts. */
@customElement("publius-record")
export class TrackRecordView extends View {
  static override styles = [View.styles, css`.cell-texts { margin-bottom: 1em; }`];

  @state() private selectedCell?: ConfusionCell;
  @query(".cell-texts h4") private cellHeading?: HTMLElement;

  readonly #record = this.createQuery(({ study }) => ({
    key: [],
    run: (options) => loadTrackRecord(study, options),
  }));
  readonly #robustness = this.createExpensiveQuery(labels.robustness.start, (context) => {
    const { study, result } = context;
    if (!result || !hasNearestCandidate(context) || this.#record.isPending) return null;
    return { key: [result.id], run: (options) => study.robustness(result.id, options) };
  });
  readonly #methods = this.createExpensiveQuery(labels.methods.start, ({ study }) =>
    this.#ranksCandidates ? { key: [], run: (options) => study.compareMethods(options) } : null,
  );

  /** With one candidate, every method ranks that candidate first. */
  get #ranksCandidates(): boolean {
    return (this.#record.value?.authors.length ?? 0) > 1;
  }

  #renderCellTexts(cell: ConfusionCell): TemplateResult {
    const { texts, openText } = this.context;
    const table: Table = {
      caption: charts.confusion.cell(cell),
      columns: [createTextColumn(charts.columns.text)],
      rows: cell.ids.map((id) => [{ text: texts.get(id)?.title ?? id, pick: id }]),
    };
    return html`<div class="cell-texts">
      <h4 tabindex="-1">${table.caption}</h4>
      <publius-data-table .table=${table} @pick=${({ detail }: PickEvent): void => openText(detail)}></publius-data-table>
    </div>`;
  }

  #renderConfusion(record: TrackRecord): TemplateResult {
    const { getAuthorColor } = this.context;
    const index = this.selectedCell ? record.confusion.indexOf(this.selectedCell) : -1;
    const handlePick = async ({ detail }: PickEvent): Promise<void> => {
      this.selectedCell = record.confusion[Number(detail)];
      await this.updateComplete;
      this.cellHeading?.focus();
    };
    const matrix = html`<section>
      <h3>${labels.confusion.heading}</h3>
      <p class="note">${labels.confusion.instructions}</p>
      <publius-figure .chart=${guard([record], () => createConfusionChart(record, getAuthorColor))} .picked=${`${index}`} @pick=${handlePick}></publius-figure>
      ${index < 0 ? nothing : this.#renderCellTexts(record.confusion[index])}
    </section>`;
    const authors = html`<section>
      <h3>${labels.authors.heading}</h3>
      <p class="note">${renderDefinitions(labels.authors.introduction)}</p>
      <publius-data-table .table=${guard([record], () => createAuthorsTable(record, getAuthorColor))}></publius-data-table>
    </section>`;
    return record.authors.length <= MAX_AUTHORS_IN_COLUMNS
      ? html`<div class="columns">${matrix}${authors}</div>`
      : html`${matrix}${authors}`;
  }

  #renderLengths({ byLength }: TrackRecord): TemplateResult {
    const [textLength, unit] = [this.context.result?.words, getResultUnit(this.context)];
    const renderChart = (): TemplateResult =>
      html`<publius-figure .chart=${guard([byLength, textLength, unit], () => createLengthChart(byLength, unit, textLength))}>
        ${textLength ? html`<p>${describeLength(byLength, textLength, unit)}</p>` : nothing}
      </publius-figure>`;
    return html`<section>
      <h3>${labels.lengths.heading}</h3>
      ${byLength.length > 0 ? renderChart() : html`<p class="note">${labels.lengths.tooShort}</p>`}
    </section>`;
  }

  #renderRecord(record: TrackRecord): TemplateResult {
    const { untested, reliability, verification, authors } = record;
    const { lead, table, procedure, caveat } = summarizeTrackRecord(record);
    const isClosedSet = this.context.report?.settings.outsiderPrior === 0;
    const summary = html`<section>
      <h3>${labels.heading}</h3>
      <p class="lead">${lead}</p>
      ${caveat ? html`<p class="notice">${caveat}</p>` : nothing}
      <p class="note">${procedure}</p>
      ${untested.length > 0 ? html`<p class="notice">${labels.untested(untested.length)}</p>` : nothing}
      <publius-data-table .table=${guard([record], () => table)}></publius-data-table>
      ${isClosedSet && !verification ? html`<p class="note">${labels.closedSetNote}</p>` : nothing}
    </section>`;
    if (verification) {
      return html`${summary}
        <section>
          <h3>${deferredMessages.verification.chartTitle}</h3>
          <publius-figure .chart=${guard([record], () => createTippettChart(verification, authors[0].author))}></publius-figure>
        </section>`;
    }
    return html`${summary}
      <div class="columns">
        ${this.#renderLengths(record)}
        <section>
          <h3>${charts.reliability.title}</h3>
          <publius-figure .chart=${guard([record], () => createReliabilityChart(reliability))}></publius-figure>
        </section>
      </div>
      ${this.#renderConfusion(record)}`;
  }

  #renderRobustness(result: TextResult): TemplateResult {
    const subject = { title: result.title, unit: getResultUnit(this.context) };
    const renderGrid = (robustness: Robustness): TemplateResult =>
      html`<p>${describeAgreement(robustness)}</p>
        <publius-figure .chart=${guard([robustness], () => createRobustnessChart(robustness, subject, this.context.getAuthorColor))}></publius-figure>`;
    return html`<section>
      <h3>${labels.robustness.heading(result.title)}</h3>
      ${renderSomeoneElseCaveat(result)} ${this.#robustness.render(renderGrid)}
    </section>`;
  }

  #renderMethods(): TemplateResult {
    const renderRecords = (records: MethodRecord[]): TemplateResult =>
      html`<publius-data-table .table=${guard([records], () => createMethodsTable(records))}></publius-data-table>`;
    return html`<section>
      <h3>${labels.methods.heading}</h3>
      <p class="note">${labels.methods.introduction}</p>
      ${this.#methods.render(renderRecords)}
      <details>
        <summary class="note">${labels.methods.summariesHeading}</summary>
        ${Object.values(messages.methods).map(({ name, summary }) => html`<p class="note"><strong>${name}.</strong> ${summary}</p>`)}
      </details>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { result } = this.context;
    const showsRobustness = result && hasNearestCandidate(this.context) && !this.#record.isPending;
    return html`${this.#record.render((record) => this.#renderRecord(record))}
      ${showsRobustness ? this.#renderRobustness(result) : nothing}
      ${this.#ranksCandidates ? this.#renderMethods() : nothing}`;
  }
}
