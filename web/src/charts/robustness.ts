import { deferredMessages } from "../i18n/deferred.ts";
import { formatInteger } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Robustness } from "../protocol/types.ts";
import { countOccurrences } from "./counting.ts";
import {
  drawBottomAxis,
  drawLegend,
  type LegendItem,
  layOutRows,
  limitWidth,
  measureLabels,
} from "./layout.ts";
import {
  type Box,
  type Chart,
  createRectPath,
  type Drawing,
  type Frame,
  type GetAuthorColor,
  type Mark,
} from "./marks.ts";
import { createTextColumn } from "./table.ts";

const { robustness: labels, columns } = deferredMessages.charts;

/** Each winning author with their number of cells, in descending order. */
export function countWins({ rows }: Robustness): [author: string, winCount: number][] {
  return countOccurrences(rows.flatMap(({ winners }) => winners));
}

/** The authors' initials if those are distinct, else their 1-based indices. */
function abbreviateAuthors(authors: string[]): string[] {
  const initials = authors.map(([initial]) => initial);
  return new Set(initials).size === authors.length ? initials : authors.map((_, index) => `${index + 1}`);
}

function drawGrid(
  robustness: Robustness,
  unit: LengthUnit,
  getAuthorColor: GetAuthorColor,
  frame: Frame,
): Drawing {
  const winCounts = countWins(robustness);
  const authors = winCounts.map(([author]) => author);
  const abbreviations = abbreviateAuthors(authors);
  const drawCell = (author: string, box: Box): Mark[] => [
    { d: createRectPath(box), fill: getAuthorColor(author), opacity: 0.4 },
    {
      text: abbreviations[authors.indexOf(author)],
      x: (box.left + box.right) / 2,
      y: (box.top + box.bottom) / 2,
      anchor: "middle",
    },
  ];
  const names = robustness.rows.map(({ method }) => messages.methods[method].name);
  const width = measureLabels(names, 0.34, frame);
  const rows = layOutRows(names, { top: 0, width, minHeight: 26 }, frame);
  const plot = { left: width + 10, right: frame.width, top: 0, bottom: (rows.at(-1)?.bottom ?? 0) + 2 };
  const x = (fraction: number): number => plot.left + fraction * (plot.right - plot.left);
  const ticks = robustness.features.map((count, index, counts) => ({
    position: x((index + 0.5) / counts.length),
    text: formatInteger(count),
  }));
  const legendItems = winCounts.map(
    ([author, winCount]): LegendItem => ({
      name: labels.legendItem(author, winCount),
      drawSymbol: (x, y) => drawCell(author, { left: x - 8, right: x + 8, top: y - 8, bottom: y + 8 }),
    }),
  );
  const legend = drawLegend(legendItems, plot.bottom + 52, frame);
  const marks = robustness.rows.flatMap(({ winners }, rowIndex) => {
    const { top, bottom, drawLabel } = rows[rowIndex];
    const cells = winners.flatMap((author, column) => {
      const [left, right] = [x(column / winners.length) + 1, x((column + 1) / winners.length) - 1];
      return drawCell(author, { left, right, top: top + 1, bottom: bottom - 1 });
    });
    return [...drawLabel({ x: 0 }), ...cells];
  });
  marks.push(...drawBottomAxis(plot, ticks, labels.axis[unit], frame), ...legend.marks);
  return { width: frame.width, height: legend.bottom + 2, marks };
}

export function createRobustnessChart(
  robustness: Robustness,
  { title, unit }: { title: string; unit: LengthUnit },
  getAuthorColor: GetAuthorColor,
): Chart {
  const { features, rows } = robustness;
  return {
    title: labels.title(title),
    caption: labels.caption,
    table: {
      caption: labels.tableCaption[unit],
      columns: [columns.method, ...features.map((count) => messages.counts.textLength(count, unit))].map(
        createTextColumn,
      ),
      rows: rows.map(({ method, winners }) => [
        messages.methods[method].name,
        ...features.map((_, column) => winners[column] ?? winners[0]),
      ]),
    },
    draw: (frame) => drawGrid(robustness, unit, getAuthorColor, limitWidth(frame, 680)),
  };
}
