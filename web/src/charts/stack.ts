// The series of a stacked probability chart, shared by the rolling band and the chart of a work's parts.
import { deferredMessages } from "../i18n/deferred.ts";
import { formatInteger, formatProbability } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { TextResult } from "../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";
import { createPatchItem, type LegendItem } from "./layout.ts";
import { FOREGROUND, type GetAuthorColor } from "./marks.ts";
import { createNumberColumn, createTextColumn, EMPTY_CELL, type Table } from "./table.ts";

const { columns } = deferredMessages.charts;

const MIN_AUTHOR_SERIES = 3;
const MAX_AUTHOR_SERIES = 6;
/** Past `MIN_AUTHOR_SERIES`, an author needs this probability in some result to get a series. */
const MIN_SERIES_PROBABILITY = 0.1;
const MIN_VISIBLE_PROBABILITY = 0.005;

export interface Series {
  name: string;
  fill: string;
  opacity: number;
  getProbability(result: TextResult): number;
}

export const isComparable = ({ verdict }: TextResult): boolean => verdict !== "not-comparable";

/** The verdict as a label that names its author or authors. */
export function describeOutcome({ verdict, mixed, ranking }: TextResult): string {
  if (verdict === "not-comparable") return messages.verdict.notComparable.label;
  if (mixed) return messages.verdict.mixed.label(mixed);
  if (verdict === "likely") return messages.verdict.label.likely(ranking[0].author);
  return verdict === "uncertain" ? messages.verdict.label.uncertain : messages.verdict.someoneElse;
}

/** The leading authors, then someone else, then the remainder. Results that are not comparable are ignored. */
export function createSeries(allResults: TextResult[], getAuthorColor: GetAuthorColor): Series[] {
  const results = allResults.filter(isComparable);
  const totals = new Map<string, number>();
  const notableAuthors = new Set<string>();
  for (const { author, probability } of results.flatMap(({ ranking }) => ranking)) {
    totals.set(author, probability + (totals.get(author) ?? 0));
    if (probability >= MIN_SERIES_PROBABILITY) notableAuthors.add(author);
  }
  // An author whom any verdict names sorts first, however small their total.
  const namedAuthors = new Set(
    results.flatMap(
      ({ verdict, mixed, ranking }) => mixed ?? (verdict === "likely" ? [ranking[0].author] : []),
    ),
  );
  const series = [...totals]
    .sort(
      ([a, aTotal], [b, bTotal]) =>
        Number(namedAuthors.has(b)) - Number(namedAuthors.has(a)) || bTotal - aTotal,
    )
    .filter(([author], rank) => rank < MIN_AUTHOR_SERIES || notableAuthors.has(author))
    .slice(0, MAX_AUTHOR_SERIES)
    .map(([name], rank, included): Series => {
      const getProbability = ({ ranking }: TextResult): number =>
        ranking.find(({ author }) => author === name)?.probability ?? 0;
      const fill = getAuthorColor(name);
      const isDuplicateColor = included.slice(0, rank).some(([author]) => getAuthorColor(author) === fill);
      return { name, fill, opacity: isDuplicateColor ? 0.3 : 0.65, getProbability };
    });
  if (results.some(({ someoneElse }) => someoneElse > 0)) {
    series.push({
      name: messages.verdict.someoneElse,
      fill: SOMEONE_ELSE_COLOR,
      opacity: 0.45,
      getProbability: ({ someoneElse }) => someoneElse,
    });
  }
  const getRemainder = (result: TextResult): number =>
    series.reduce((remainder, { getProbability }) => remainder - getProbability(result), 1);
  if (!results.some((result) => getRemainder(result) > MIN_VISIBLE_PROBABILITY)) return series;
  return [
    ...series,
    {
      name: deferredMessages.charts.otherCandidates,
      fill: FOREGROUND,
      opacity: 0.1,
      getProbability: getRemainder,
    },
  ];
}

export function createSeriesLegend(series: Series[]): LegendItem[] {
  return series.map(({ name, fill, opacity }) => createPatchItem(name, { fill, opacity }));
}

/** A row for each result. A pick is an index into `results`. */
export function tabulateSeries(
  results: TextResult[],
  series: Series[],
  unit: LengthUnit,
  { tableCaption, rowColumn }: { tableCaption: string; rowColumn: string },
): Table {
  return {
    caption: tableCaption,
    columns: [
      createTextColumn(rowColumn),
      createNumberColumn(columns.length[unit]),
      createTextColumn(columns.verdict),
      ...series.map(({ name }) => createNumberColumn(name)),
    ],
    rows: results.map((result, index) => [
      { text: result.title, pick: `${index}` },
      formatInteger(result.words),
      describeOutcome(result),
      ...series.map(({ getProbability }) =>
        isComparable(result) ? formatProbability(getProbability(result)) : EMPTY_CELL,
      ),
    ]),
  };
}
