import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, joinSentences } from "../i18n/format.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Explanation, FeatureEvidence } from "../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";
import {
  createPatchItem,
  drawLegend,
  drawLines,
  layOutRows,
  limitWidth,
  measureLabels,
  wrapText,
} from "./layout.ts";
import {
  type Chart,
  createLinePath,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type GetAuthorColor,
  LINE_HEIGHT,
  type Mark,
  MUTED_OPACITY,
} from "./marks.ts";
import { type Cell, createNumberColumn, createTextColumn, type Table } from "./table.ts";

const { features: labels } = deferredMessages.charts;

const RATE_COLUMN_WIDTH = 76;
const DEFAULT_FEATURE_COUNT = 20;

/** What weights of one sign support. */
export interface Side {
  direction: "toward" | "away";
  author: string;
  color: string;
}

export function getSides(
  { first, second }: Explanation,
  getAuthorColor: GetAuthorColor,
): [positive: Side, negative: Side] {
  const positive: Side = { direction: "toward", author: first, color: getAuthorColor(first) };
  if (second === null) return [positive, { direction: "away", author: first, color: SOMEONE_ELSE_COLOR }];
  // The palette repeats among many authors, and the two sides must differ.
  const color = getAuthorColor(second) === positive.color ? SOMEONE_ELSE_COLOR : getAuthorColor(second);
  return [positive, { direction: "toward", author: second, color }];
}

export const describeSide = ({ direction, author }: Side): string => labels.pull[direction](author);

function formatRates({ rate, rateInFirst, rateInSecond }: FeatureEvidence): string[] {
  return [rate, rateInFirst, rateInSecond]
    .filter((value) => value !== null)
    .map((value) => (value === 0 ? labels.zeroRate : formatHundredths(value)));
}

/** Signed bar lengths in [-1, 1]. Positive weights extend to the left. */
function computeBarLengths(features: FeatureEvidence[]): number[] {
  const maxWeight = Math.max(Number.MIN_VALUE, ...features.map(({ weight }) => Math.abs(weight)));
  return features.map(({ weight }) => -weight / maxWeight);
}

function drawFeatures(features: FeatureEvidence[], headers: string[], sides: Side[], frame: Frame): Drawing {
  const legend = drawLegend(
    sides.map((side) => createPatchItem(describeSide(side), { fill: side.color })),
    0,
    frame,
  );
  const getColumnRight = (index: number): number =>
    frame.width - (headers.length - 1 - index) * RATE_COLUMN_WIDTH;
  const headerLines = headers.map((header) => wrapText(header, RATE_COLUMN_WIDTH - 8, frame));
  const top = legend.bottom + 14 + Math.max(...headerLines.map((lines) => lines.length)) * LINE_HEIGHT;
  const names = features.map(({ feature }) => labels.quotedFeature(feature));
  const width = measureLabels(names, 0.3, frame);
  const rows = layOutRows(names, { top: top + 4, width, minHeight: 21 }, frame);
  // Not d3-scale, which would add 12 kB to the download of ask mode. The domain is −1 to 1.
  const [rangeStart, rangeEnd] = [width + 14, getColumnRight(-1)];
  const x = (value: number): number => rangeStart + ((value + 1) / 2) * (rangeEnd - rangeStart);
  const bottom = rows.at(-1)?.bottom ?? top;
  const marks: Mark[] = [
    ...legend.marks,
    ...headerLines.flatMap((lines, index) =>
      drawLines(lines, {
        x: getColumnRight(index),
        y: top - lines.length * LINE_HEIGHT + 4,
        anchor: "end",
        opacity: MUTED_OPACITY,
      }),
    ),
    {
      d: createLinePath(0, top, frame.width, top) + createLinePath(x(0), top, x(0), bottom),
      stroke: FOREGROUND,
      opacity: 0.3,
    },
    ...computeBarLengths(features).flatMap((length, index): Mark[] => {
      const { middle: y, drawLabel } = rows[index];
      return [
        ...drawLabel({ x: 0 }),
        {
          d: createRectPath({ left: x(0), right: x(length), top: y - 6, bottom: y + 6 }),
          fill: sides[length > 0 ? 1 : 0].color,
        },
        ...formatRates(features[index]).map(
          (text, column): Mark => ({ text, x: getColumnRight(column), y, anchor: "end" }),
        ),
      ];
    }),
  ];
  return { width: frame.width, height: bottom + 2, marks };
}

function tabulateFeatures(
  features: FeatureEvidence[],
  headers: Cell[],
  sides: Side[],
  unit: LengthUnit,
): Table {
  return {
    caption: labels.tableCaption[unit],
    columns: [
      createTextColumn(labels.featureColumn),
      createTextColumn(labels.weightColumn),
      ...headers.map(createNumberColumn),
    ],
    rows: computeBarLengths(features).map((bar, index) => {
      const { feature, weight, count } = features[index];
      const { direction, author, color } = sides[bar > 0 ? 1 : 0];
      const [rate, ...authorRates] = formatRates(features[index]);
      return [
        { text: labels.quotedFeature(feature), pick: feature },
        { text: labels.weight[direction](Math.abs(weight), author), bar, color },
        count === 0 ? rate : labels.rateWithCount(rate, count),
        ...authorRates,
      ];
    }),
  };
}

/** A pick is a feature. */
export function createFeaturesChart(
  explanation: Explanation,
  { title, unit }: { title: string; unit: LengthUnit },
  getAuthorColor: GetAuthorColor,
  maxFeatures = DEFAULT_FEATURE_COUNT,
): Chart {
  const features = explanation.features.slice(0, maxFeatures);
  const sides = getSides(explanation, getAuthorColor);
  const authors = [explanation.first, explanation.second].filter((author) => author !== null);
  const authorHeaders = authors.map((text, index) => ({ text, color: sides[index].color }));
  const { thisText } = deferredMessages.charts;
  const hasWildcard = features.some(({ feature }) => feature.includes("…"));
  return {
    title: labels.title(title),
    caption: joinSentences(
      labels.caption,
      labels.rateNote[unit],
      hasWildcard && labels.wildcardNote,
      explanation.second === null && labels.singleCandidateNote(explanation.first),
    ),
    table: tabulateFeatures(features, [thisText, ...authorHeaders], sides, unit),
    draw: (frame) => drawFeatures(features, [thisText, ...authors], sides, limitWidth(frame, 720)),
  };
}
