import { html, nothing } from "lit";
import { getProbabilityHeading, getStatedProbability, isSomeoneElseFirst } from "../i18n/answers.ts";
import { formatProbability } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import { VERDICT_THRESHOLD } from "../protocol/limits.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import { compareNames } from "../state/study-state.ts";
import { type Markup, Pager } from "../ui/controls.ts";
import { renderSwatch } from "../ui/theme.ts";
import { describeVerdict } from "../ui/verdict-text.ts";

export interface ResultRow {
  result: TextResult;
  isPart: boolean;
}

/** The results by title, each work followed by its parts. */
export function getResultRows(results: TextResult[]): ResultRow[] {
  const compareTitles = (first: TextResult, second: TextResult): number =>
    compareNames(first.title, second.title);
  return results
    .toSorted(compareTitles)
    .flatMap((result) => [
      { result, isPart: false },
      ...(result.parts ?? []).toSorted(compareTitles).map((part) => ({ result: part, isPart: true })),
    ]);
}

/** One row for each questioned text, which selects its verdict. */
export class ResultsTable {
  readonly #context: AppContext;
  readonly #pager: Pager;

  constructor(context: AppContext) {
    this.#context = context;
    this.#pager = new Pager(16, context.store.requestUpdate);
  }

  render(report: Report, rows: ResultRow[], selected: TextResult): Markup {
    const { table } = messages.results;
    return html`<div class="overview">
      <table id="overview">
        <caption>${table.caption}</caption>
        <thead>
          <tr><th scope="col">${table.text}</th><th scope="col">${table.verdict}</th><th scope="col" class="number">${getProbabilityHeading(report, selected)}</th>${report.settings.outsiderPrior === 0 ? nothing : html`<th scope="col" class="number">${messages.verdict.someoneElse}</th>`}</tr>
        </thead>
        <tbody>${this.#pager.slice(rows).map((row) => this.#renderRow(report, row, row.result === selected))}</tbody>
      </table>
      ${this.#pager.renderMoreButton(rows.length)}
    </div>`;
  }

  #renderRow(report: Report, { result, isPart }: ResultRow, isSelected: boolean): Markup {
    const { store, waitForRender } = this.#context;
    const [first] = result.ranking;
    const hasFigures = result.verdict !== "not-comparable" && !result.mixed;
    const namesCandidate = hasFigures && !isSomeoneElseFirst(result);
    const probability = getStatedProbability(report, result, first);
    const isUndecided =
      result.verdict === "uncertain" && !(namesCandidate && probability >= VERDICT_THRESHOLD);
    const select = async (): Promise<void> => {
      store.selectResult(result.id);
      (await waitForRender()).querySelector("#verdict")?.scrollIntoView({ block: "nearest" });
    };
    return html`<tr class="${isPart ? "part" : ""} ${isSelected ? "selected" : ""}" @click=${select}>
      <th scope="row"><button type="button" class="link" aria-current=${isSelected ? "true" : nothing}><bdi>${result.title}</bdi></button></th>
      <td class=${isUndecided ? "uncertain" : ""}>${namesCandidate ? renderSwatch(store.colors.getColor(first.author)) : nothing}${describeVerdict(report, result).label}</td>
      <td class="number">${namesCandidate ? formatProbability(probability) : "—"}</td>
      ${report.settings.outsiderPrior === 0 ? nothing : html`<td class="number">${hasFigures ? formatProbability(result.someoneElse) : "—"}</td>`}
    </tr>`;
  }
}
