import { scaleLinear, scaleLog } from "d3-scale";
import { line } from "d3-shape";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatInteger, formatProbability, joinSentences } from "../i18n/format.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { LengthRecord, Rate, ReliabilityBin } from "../protocol/types.ts";
import {
  AXIS_HEIGHT,
  createQuarterTicks,
  drawBottomAxis,
  drawLeftAxis,
  limitWidth,
  measureQuarterAxis,
  type Tick,
} from "./layout.ts";
import {
  ACCENT,
  BACKGROUND,
  type Box,
  type Chart,
  createCirclePath,
  createLinePath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type Mark,
  MUTED_OPACITY,
} from "./marks.ts";
import { createNumberColumn, createRateCell } from "./table.ts";

const { accuracy, reliability, lengths, columns } = deferredMessages.charts;

const MAX_WIDTH = 560;

interface Plot extends Box {
  y(proportion: number): number;
}

interface RatePoint {
  x: number;
  rate: Rate;
}

function createPlot(frame: Frame): Plot {
  const { width } = frame;
  const [top, bottom] = [30, 30 + Math.min(230, width * 0.62)];
  return {
    left: measureQuarterAxis(accuracy.minTick, accuracy.maxTick, frame),
    right: width - 10,
    top,
    bottom,
    y: scaleLinear([bottom, top]),
  };
}

/** Rates with their confidence intervals, drawn over `guides`. */
function drawRates(
  points: RatePoint[],
  guides: Mark[],
  axis: { ticks: Tick[]; title: string },
  frame: Frame,
): Drawing {
  const plot = createPlot(frame);
  const { y } = plot;
  const marks: Mark[] = [
    ...drawLeftAxis(plot, createQuarterTicks(y, accuracy.minTick, accuracy.maxTick), accuracy.axis),
    ...drawBottomAxis(plot, axis.ticks, axis.title, frame),
    ...guides,
    ...points.flatMap(({ x, rate: { rate, low, high } }): Mark[] => [
      { d: createLinePath(x, y(low), x, y(high)), stroke: ACCENT, width: 1.5, opacity: 0.6 },
      { d: createCirclePath(x, y(rate), 4.5), fill: ACCENT, stroke: BACKGROUND },
    ]),
  ];
  const hitRegions = points.map(({ x, rate }) => ({
    left: x - 6,
    right: x + 6,
    top: y(rate.high) - 6,
    bottom: y(rate.low) + 6,
    label: accuracy.pointLabel(rate),
  }));
  return { width: frame.width, height: plot.bottom + AXIS_HEIGHT, marks, hitRegions };
}

function drawReliability(bins: ReliabilityBin[], frame: Frame): Drawing {
  const { left, right, y } = createPlot(frame);
  const x = scaleLinear([left, right]);
  const guides: Mark[] = [
    { d: createLinePath(x(0), y(0), x(1), y(1)), stroke: FOREGROUND, dash: [4, 4], opacity: 0.55 },
    { text: reliability.underconfident, x: x(0.04), y: y(0.875), opacity: MUTED_OPACITY, halo: true },
    { text: reliability.overconfident, x: x(0.96), y: y(0.125), anchor: "end", opacity: MUTED_OPACITY },
  ];
  const points = bins.map(({ stated, right: rate }) => ({ x: x(stated), rate }));
  const ticks = createQuarterTicks(x, formatProbability(0), formatProbability(1));
  return drawRates(points, guides, { ticks, title: reliability.axis }, frame);
}

export function createReliabilityChart(bins: ReliabilityBin[]): Chart {
  return {
    title: reliability.title,
    caption: joinSentences(reliability.caption, accuracy.intervalNote),
    table: {
      caption: reliability.tableCaption,
      columns: [createNumberColumn(reliability.axis), createNumberColumn(accuracy.column)],
      rows: bins.map(({ stated, right }) => [formatProbability(stated), createRateCell(right)]),
    },
    draw: (frame) => drawReliability(bins, limitWidth(frame, MAX_WIDTH)),
  };
}

function drawLengths(
  records: LengthRecord[],
  unit: LengthUnit,
  textLength: number | undefined,
  frame: Frame,
): Drawing {
  const { left, right, top, bottom, y } = createPlot(frame);
  const values = [...records.map(({ words }) => words), ...(textLength ? [textLength] : [])];
  const x = scaleLog([Math.min(...values) / 1.3, Math.max(...values) * 1.3], [left, right]);
  const points = records.map(({ words, right: rate }) => ({ x: x(words), rate }));
  const guides: Mark[] = [
    { d: line()(points.map(({ x, rate }) => [x, y(rate.rate)])) ?? "", stroke: ACCENT },
  ];
  if (textLength) {
    const markerX = x(textLength);
    const alignment =
      markerX > (left + right) / 2 ? ({ x: markerX - 6, anchor: "end" } as const) : { x: markerX + 6 };
    guides.push(
      { d: createLinePath(markerX, top, markerX, bottom), stroke: FOREGROUND, dash: [4, 4] },
      { text: deferredMessages.charts.thisText, y: y(0.125), bold: true, halo: true, ...alignment },
    );
  }
  const ticks = records.map(({ words }) => ({ position: x(words), text: formatInteger(words) }));
  return drawRates(points, guides, { ticks, title: lengths.axis[unit] }, frame);
}

/** `textLength` is the selected text's length in `unit`. */
export function createLengthChart(records: LengthRecord[], unit: LengthUnit, textLength?: number): Chart {
  return {
    title: lengths.title,
    caption: joinSentences(lengths.caption, accuracy.intervalNote),
    table: {
      caption: lengths.tableCaption,
      columns: [createNumberColumn(columns.length[unit]), createNumberColumn(accuracy.column)],
      rows: records.map(({ words, right }) => [formatInteger(words), createRateCell(right)]),
    },
    draw: (frame) => drawLengths(records, unit, textLength, limitWidth(frame, MAX_WIDTH)),
  };
}
