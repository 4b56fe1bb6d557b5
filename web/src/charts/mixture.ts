import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatSignificant, joinSentences } from "../i18n/format.ts";
import type { MixtureComponent, MixtureFigure } from "../protocol/types.ts";
import {
  AXIS_HEIGHT,
  createPatchItem,
  drawBottomAxis,
  drawLegend,
  type LegendItem,
  limitWidth,
} from "./layout.ts";
import {
  ACCENT,
  type Chart,
  createLinePath,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type Mark,
} from "./marks.ts";
import { createNumberColumn, createTextColumn, type Table } from "./table.ts";

const { mixture: labels } = deferredMessages.charts;

type CurvePoint = [distance: number, density: number];

/** A larger distance is drawn at the plot's edge, so that the curves keep a legible width. */
const MAX_PLOTTED_DISTANCE = 1.3;
const OTHER_CURVE_DASH = [5, 3];
const TAIL_OPACITY = 0.38;

/** Splits `curve` at `distance`. Both halves include the interpolated point there. */
function splitCurve(curve: CurvePoint[], distance: number): { below: CurvePoint[]; above: CurvePoint[] } {
  const index = curve.findIndex(([x]) => x >= distance);
  if (index <= 0) return index === 0 ? { below: [], above: curve } : { below: curve, above: [] };
  const [[x0, y0], [x1, y1]] = [curve[index - 1], curve[index]];
  const point: CurvePoint = [distance, scaleLinear([x0, x1], [y0, y1])(distance)];
  return { below: [...curve.slice(0, index), point], above: [point, ...curve.slice(index)] };
}

function createCurveItem(name: string, stroke: string, dash?: number[]): LegendItem {
  return {
    name,
    drawSymbol: (x, y) => [{ d: createLinePath(x - 8, y, x + 8, y), stroke, dash, width: 1.75 }],
  };
}

function drawMixture({ own, other, distance, savoy }: MixtureFigure, frame: Frame): Drawing {
  const binCount = own.histogram.length;
  const firstBin = own.histogram.findIndex((density, bin) => density > 0 || other.histogram[bin] > 0);
  const plottedDistance = Math.min(distance, MAX_PLOTTED_DISTANCE);
  const xMin = Math.max(0, Math.floor((Math.min(firstBin / binCount, plottedDistance) - 0.08) * 10) / 10);
  const plot = { left: 1, top: 26, right: frame.width - 1, bottom: 26 + Math.min(230, frame.width * 0.55) };
  const x = scaleLinear([xMin, Math.max(1, plottedDistance + 0.02)], [plot.left, plot.right]);
  const maxBarDensity = Math.max(...own.histogram, ...other.histogram);
  const maxCurveDensity = Math.max(...[...own.curve, ...other.curve].map(([, density]) => density));
  const yMax = Math.max(maxBarDensity, Math.min(maxCurveDensity, maxBarDensity * 1.6));
  const y = scaleLinear([0, yMax], [plot.bottom, plot.top + 4]).clamp(true);

  const projectCurve = (curve: CurvePoint[]): [number, number][] =>
    splitCurve(curve, xMin).above.map(([distance, density]) => [x(distance), y(density)]);
  const createBarsPath = ({ histogram }: MixtureComponent): string =>
    histogram
      .map((density, bin) => {
        const [left, right] = [x(bin / binCount) + 0.5, x((bin + 1) / binCount) - 0.5];
        return density > 0 ? createRectPath({ left, right, top: y(density), bottom: plot.bottom }) : "";
      })
      .join("");
  const createAreaPath = (curve: CurvePoint[]): string =>
    area()
      .y0(plot.bottom)
      .y1(([, top]) => top)(projectCurve(curve)) ?? "";

  const markerLabel =
    distance > MAX_PLOTTED_DISTANCE ? labels.offScaleMarker(distance) : deferredMessages.charts.thisText;
  const halfLabelWidth = frame.measureText(markerLabel) * 0.58;
  const markerX = x(plottedDistance);
  const legend = drawLegend(
    [
      createCurveItem(labels.ownCurve, ACCENT),
      createCurveItem(labels.otherCurve, FOREGROUND, OTHER_CURVE_DASH),
      createPatchItem(labels.supportArea(savoy.support), { fill: ACCENT, opacity: TAIL_OPACITY + 0.1 }),
      createPatchItem(labels.supportAgainstArea(savoy.supportAgainst), {
        fill: FOREGROUND,
        opacity: TAIL_OPACITY,
      }),
    ],
    plot.bottom + AXIS_HEIGHT + 8,
    frame,
  );
  const ticks = x
    .ticks(frame.width / 80)
    .map((value) => ({ position: x(value), text: formatSignificant(value) }));
  const marks: Mark[] = [
    { d: createBarsPath(other), fill: FOREGROUND, opacity: 0.13 },
    { d: createBarsPath(own), fill: ACCENT, opacity: 0.2 },
    { d: createAreaPath(splitCurve(other.curve, distance).below), fill: FOREGROUND, opacity: TAIL_OPACITY },
    { d: createAreaPath(splitCurve(own.curve, distance).above), fill: ACCENT, opacity: TAIL_OPACITY },
    { d: line()(projectCurve(other.curve)) ?? "", stroke: FOREGROUND, width: 1.5, dash: OTHER_CURVE_DASH },
    { d: line()(projectCurve(own.curve)) ?? "", stroke: ACCENT, width: 1.75 },
    { d: createLinePath(markerX, plot.top - 6, markerX, plot.bottom), stroke: FOREGROUND, width: 2 },
    {
      text: markerLabel,
      x: Math.max(halfLabelWidth, Math.min(markerX, frame.width - halfLabelWidth)),
      y: 9,
      anchor: "middle",
      bold: true,
    },
    ...drawBottomAxis(plot, ticks, labels.axis, frame),
    ...legend.marks,
  ];
  return { width: frame.width, height: legend.bottom + 2, marks };
}

function tabulateMixture({ own, other, distance }: MixtureFigure): Table {
  const binCount = own.histogram.length;
  const textBin = Math.min(Math.floor(distance * binCount), binCount - 1);
  return {
    caption: labels.tableCaption,
    columns: [
      createTextColumn(labels.binColumn),
      createNumberColumn(labels.ownColumn),
      createNumberColumn(labels.otherColumn),
    ],
    rows: own.histogram.flatMap((density, bin) => {
      if (density === 0 && other.histogram[bin] === 0 && bin !== textBin) return [];
      const note = bin === textBin ? labels.textBinNote(distance) : undefined;
      const text = labels.bin(bin / binCount, (bin + 1) / binCount);
      return [[{ text, note }, formatSignificant(density), formatSignificant(other.histogram[bin])]];
    }),
  };
}

/** Savoy's Figure 4. Its axis is the method's distance divided by `figure.maximum`, labeled "scaled distance". */
export function createMixtureChart(figure: MixtureFigure, title: string): Chart {
  const { own, other, author, heldOutCount, testableCount, maximum } = figure;
  return {
    title: labels.title(title, author),
    caption: joinSentences(
      heldOutCount < testableCount
        ? labels.sampleHeldOut(heldOutCount, testableCount)
        : labels.allHeldOut(heldOutCount),
      labels.caption(own, other, maximum),
    ),
    table: tabulateMixture(figure),
    draw: (frame) => drawMixture(figure, limitWidth(frame, 720)),
  };
}
