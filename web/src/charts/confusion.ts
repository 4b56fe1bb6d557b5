import { deferredMessages } from "../i18n/deferred.ts";
import { formatInteger, isolateBidi, joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { ConfusionCell, TrackRecord } from "../protocol/types.ts";
import { layOutRows, measureLabels } from "./layout.ts";
import {
  ACCENT,
  type Chart,
  createCirclePath,
  createLinePath,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type GetAuthorColor,
  type HitRegion,
  type Mark,
  MUTED_OPACITY,
} from "./marks.ts";
import { createNumberColumn, createTextColumn } from "./table.ts";

const { confusion: labels, columns } = deferredMessages.charts;

const MAX_AUTHORS = 50;
const HEADER_HEIGHT = 44;

const isError = ({ actual, guessed }: ConfusionCell): boolean => actual !== guessed;

/** All authors or, past `MAX_AUTHORS`, those of the most frequent errors. `sortedCells` lists errors first. */
function selectAuthors({ authors }: TrackRecord, sortedCells: ConfusionCell[]): string[] {
  const allAuthors = [
    ...new Set([...authors.map(({ author }) => author), ...sortedCells.map(({ guessed }) => guessed)]),
  ];
  if (allAuthors.length <= MAX_AUTHORS) return allAuthors;
  const byErrorCount = new Set(sortedCells.flatMap(({ actual, guessed }) => [actual, guessed]));
  const selected = new Set([...byErrorCount].slice(0, MAX_AUTHORS));
  return allAuthors.filter((author) => selected.has(author));
}

function drawMatrix(
  { confusion }: TrackRecord,
  authors: string[],
  getAuthorColor: GetAuthorColor,
  frame: Frame,
): Drawing {
  const nameWidth = measureLabels(authors, 1, frame);
  const namesFitColumns = (nameWidth + 12) * (authors.length + 1) + 20 <= frame.width;
  const rowLabels = namesFitColumns
    ? authors
    : authors.map((author, index) => `${index + 1}. ${isolateBidi(author)}`);
  const width = measureLabels(rowLabels, 0.35, frame);
  const left = Math.max(width + 22, frame.measureText(labels.actualAxis) + 8);
  const countWidth = measureLabels(
    [...confusion.map(({ count }) => formatInteger(count)), `${authors.length}`],
    1,
    frame,
  );
  const availableWidth = Math.min(44, (frame.width - left - 1) / authors.length);
  const cellWidth = Math.max(namesFitColumns ? nameWidth + 10 : Math.max(countWidth + 2, 18), availableWidth);
  const rows = layOutRows(
    rowLabels,
    { top: HEADER_HEIGHT, width, minHeight: Math.min(cellWidth, 36) },
    frame,
  );
  const getColumnLeft = (index: number): number => left + cellWidth * index;
  const [right, bottom] = [getColumnLeft(authors.length), rows.at(-1)?.bottom ?? HEADER_HEIGHT];

  const gridLines = [
    ...[HEADER_HEIGHT, ...rows.map((row) => row.bottom)].map((y) => createLinePath(left, y, right, y)),
    ...[...authors.keys(), authors.length]
      .map(getColumnLeft)
      .map((x) => createLinePath(x, HEADER_HEIGHT, x, bottom)),
  ];
  const marks: Mark[] = [
    { text: labels.predictedAxis, x: left, y: 9, opacity: MUTED_OPACITY },
    { text: labels.actualAxis, x: 0, y: HEADER_HEIGHT - 12, opacity: MUTED_OPACITY },
    ...authors.flatMap((author, index): Mark[] => [
      {
        text: namesFitColumns ? author : `${index + 1}`,
        x: getColumnLeft(index + 0.5),
        y: HEADER_HEIGHT - 12,
        anchor: "middle",
      },
      { d: createCirclePath(4, rows[index].middle, 4), fill: getAuthorColor(author) },
      ...rows[index].drawLabel({ x: 14 }),
    ]),
    { d: gridLines.join(""), stroke: FOREGROUND, opacity: 0.13 },
  ];
  const rowTotals = new Map<string, number>();
  for (const { actual, count } of confusion) rowTotals.set(actual, (rowTotals.get(actual) ?? 0) + count);
  const authorIndices = new Map(authors.map((author, index) => [author, index]));
  const hitRegions: HitRegion[] = [];
  for (const [index, cell] of confusion.entries()) {
    const [row, column] = [authorIndices.get(cell.actual), authorIndices.get(cell.guessed)];
    if (row === undefined || column === undefined) continue;
    const { top, bottom, middle } = rows[row];
    const box = { left: getColumnLeft(column), right: getColumnLeft(column + 1), top, bottom };
    const rowFraction = cell.count / (rowTotals.get(cell.actual) ?? 1);
    const shading = isError(cell)
      ? { fill: ACCENT, opacity: 0.22 + rowFraction * 0.25 }
      : { fill: FOREGROUND, opacity: 0.04 + rowFraction * 0.12 };
    marks.push(
      { d: createRectPath(box), ...shading },
      {
        text: formatInteger(cell.count),
        x: getColumnLeft(column + 0.5),
        y: middle,
        anchor: "middle",
        bold: isError(cell),
      },
    );
    hitRegions.push({ ...box, pick: `${index}`, label: labels.cell(cell) });
  }
  const drawingWidth = Math.max(right + 1, left + frame.measureText(labels.predictedAxis));
  return { width: drawingWidth, height: bottom + 1, marks, hitRegions };
}

/** A pick is an index into `record.confusion`. */
export function createConfusionChart(record: TrackRecord, getAuthorColor: GetAuthorColor): Chart {
  const sortedEntries = [...record.confusion.entries()].sort(
    ([, a], [, b]) => Number(isError(b)) - Number(isError(a)) || b.count - a.count,
  );
  const authors = selectAuthors(
    record,
    sortedEntries.map(([, cell]) => cell),
  );
  return {
    title: labels.title,
    caption: joinSentences(
      labels.caption,
      authors.length < record.authors.length && labels.truncatedNote(authors.length),
    ),
    table: {
      caption: labels.tableCaption,
      columns: [
        createTextColumn(labels.actualAxis),
        createTextColumn(labels.predictedAxis),
        createNumberColumn(columns.texts),
      ],
      rows: sortedEntries.map(([index, { actual, guessed, count }]) => [
        { text: actual, color: getAuthorColor(actual) },
        { text: guessed, color: getAuthorColor(guessed) },
        { text: messages.counts.texts(count), pick: `${index}` },
      ]),
    },
    draw: (frame) => drawMatrix(record, authors, getAuthorColor, frame),
  };
}
