import { isComparable } from "../charts/stack.ts";
import { createNumberColumn, createTextColumn, EMPTY_CELL, type Table } from "../charts/table.ts";
import { getProbabilityHeading, getStatedProbability } from "../i18n/answers.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, formatProbability, formatSupport } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { CallOptions, Report, TextResult } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { describeVerdict } from "../ui/verdict-text.ts";
import { computeChecksums } from "./checksums.ts";
import { getResultUnit, selectExploredTexts } from "./selectors.ts";

const { resultsTable, settingsTable, textsTable, partTitle } = deferredMessages.report;
const { columns } = deferredMessages.charts;

/** A row for each questioned text or work, followed by a row for each of a work's parts. */
export function createResultsTable(context: ViewContext, report: Report): Table {
  const createRow = (result: TextResult, title: string): string[] => {
    const { words, ranking, someoneElse, savoy } = result;
    const figures = [
      ranking[0].author,
      formatProbability(getStatedProbability(report, result, ranking[0])),
      someoneElse > 0 ? formatProbability(someoneElse) : EMPTY_CELL,
      formatHundredths(ranking[0].log10LikelihoodRatio),
      savoy ? formatSupport(savoy.support) : EMPTY_CELL,
    ];
    return [
      title,
      messages.counts.textLength(words, getResultUnit(context, result)),
      describeVerdict(report, result).label,
      ...figures.map((text) => (isComparable(result) ? text : EMPTY_CELL)),
    ];
  };
  return {
    caption: resultsTable.caption,
    columns: [
      createTextColumn(columns.text),
      createNumberColumn(resultsTable.lengthColumn),
      createTextColumn(columns.verdict),
      createTextColumn(resultsTable.firstColumn),
      createNumberColumn(getProbabilityHeading(report, report.texts[0])),
      createNumberColumn(messages.verdict.someoneElse),
      createNumberColumn(resultsTable.ratioColumn),
      createNumberColumn(deferredMessages.certainty.support.name),
    ],
    rows: report.texts.flatMap((result) => [
      createRow(result, result.title),
      ...(result.parts ?? []).map((part) => createRow(part, partTitle(result.title, part.title))),
    ]),
  };
}

/** Names and values are the API's, so that a reader can repeat the run. */
export function createSettingsTable({ settings, version }: Pick<Report, "settings" | "version">): Table {
  const formatValue = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value, null, 1);
  return {
    caption: settingsTable.caption,
    columns: [settingsTable.nameColumn, settingsTable.valueColumn].map(createTextColumn),
    rows: Object.entries({ version, ...settings }).map(([name, value]) => [name, formatValue(value)]),
  };
}

export async function createTextsTable(context: ViewContext, options: CallOptions): Promise<Table> {
  const usedTexts = selectExploredTexts(context);
  const checksums = await computeChecksums(
    usedTexts.map(({ text }) => text),
    options,
  );
  return {
    caption: textsTable.caption,
    columns: [columns.text, textsTable.authorColumn, textsTable.checksumColumn].map(createTextColumn),
    rows: usedTexts.map(({ title, work, role, author }, index) => [
      work ? partTitle(work, title) : title,
      role === "known" ? (author ?? "") : textsTable.role[role],
      checksums[index],
    ]),
  };
}
