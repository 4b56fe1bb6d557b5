import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatInteger, formatSignificant, joinSentences } from "../i18n/format.ts";
import type { Segmentation } from "../protocol/types.ts";
import { AUTHOR_COLORS } from "../state/author-colors.ts";
import {
  AXIS_HEIGHT,
  drawBottomAxis,
  drawLeftAxis,
  drawLegend,
  type LegendItem,
  limitWidth,
  measureLabels,
} from "./layout.ts";
import {
  ACCENT,
  type Chart,
  createLinePath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type PathMark,
} from "./marks.ts";
import { createNumberColumn } from "./table.ts";

const { segmentation: labels } = deferredMessages.figures;

const CURVE_STYLE = { stroke: AUTHOR_COLORS[0], width: 1.75 };
const THRESHOLD_STYLE = { stroke: FOREGROUND, dash: [1.5, 3.5], width: 1.25 };
const BOUNDARY_STYLE = { stroke: ACCENT, dash: [7, 4], width: 1.5 };

function drawSegmentation({ curve, boundaries, threshold, words }: Segmentation, frame: Frame): Drawing {
  const scores = [0, threshold * 1.15, ...curve.map(({ score }) => score)];
  const y = scaleLinear([Math.min(...scores), Math.max(...scores)], [250, 28]).nice(5);
  const yTicks = y.ticks(5).map((score) => ({ position: y(score), text: formatSignificant(score) }));
  const left =
    measureLabels(
      yTicks.map(({ text }) => text),
      0.2,
      frame,
    ) + 8;
  const plot = { left, right: frame.width - 2, top: 28, bottom: 250 };
  const x = scaleLinear([0, words], [plot.left, plot.right]);
  const xTicks = x.ticks(frame.width / 90).map((word) => ({ position: x(word), text: formatInteger(word) }));
  const createLineItem = (name: string, style: Omit<PathMark, "d">): LegendItem => ({
    name,
    drawSymbol: (centerX, centerY) => [
      { d: createLinePath(centerX - 8, centerY, centerX + 10, centerY), ...style },
    ],
  });
  const legend = drawLegend(
    [
      createLineItem(labels.curve, CURVE_STYLE),
      createLineItem(labels.threshold, THRESHOLD_STYLE),
      ...(boundaries.length > 0 ? [createLineItem(labels.boundary, BOUNDARY_STYLE)] : []),
    ],
    plot.bottom + AXIS_HEIGHT + 6,
    frame,
  );
  const positions = curve.map(({ word }) => x(word));
  return {
    width: frame.width,
    height: legend.bottom + 2,
    marks: [
      ...drawLeftAxis(plot, yTicks, labels.scoreAxis),
      ...drawBottomAxis(plot, xTicks, labels.positionAxis, frame),
      { d: createLinePath(plot.left, y(threshold), plot.right, y(threshold)), ...THRESHOLD_STYLE },
      {
        d: line().digits(2)(curve.map(({ score }, index) => [positions[index], y(score)])) ?? "",
        ...CURVE_STYLE,
      },
      {
        d: boundaries.map(({ word }) => createLinePath(x(word), plot.top, x(word), plot.bottom)).join(""),
        ...BOUNDARY_STYLE,
      },
      ...legend.marks,
    ],
    hitRegions: curve.map(({ word, score }, index) => ({
      ...plot,
      left: (positions[index] + (positions[index - 1] ?? positions[index])) / 2,
      right: (positions[index] + (positions[index + 1] ?? positions[index])) / 2,
      label: labels.pointLabel(word, score),
      pick: `${index}`,
    })),
  };
}

/** A pick is an index into `segmentation.curve`. */
export function createSegmentationChart(segmentation: Segmentation): Chart {
  const { title, curve, boundaries } = segmentation;
  return {
    title: labels.title(title),
    caption: joinSentences(
      labels.caption,
      boundaries.length > 0 ? labels.boundaryNote(boundaries) : labels.noBoundaryNote,
    ),
    table: {
      caption: labels.tableCaption,
      columns: [labels.positionAxis, labels.scoreAxis].map(createNumberColumn),
      rows: curve.map(({ word, score }, index) => [
        { text: formatInteger(word), pick: `${index}` },
        formatSignificant(score),
      ]),
    },
    draw: (frame) => drawSegmentation(segmentation, limitWidth(frame, 900)),
  };
}
