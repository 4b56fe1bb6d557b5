import { scaleLinear } from "d3-scale";
import { curveStepAfter, line } from "d3-shape";
import { countAtLeast, listRatioThresholds } from "../client/verification.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { Verification } from "../protocol/types.ts";
import {
  AXIS_HEIGHT,
  createQuarterTicks,
  drawBottomAxis,
  drawLeftAxis,
  drawLegend,
  limitWidth,
  measureQuarterAxis,
} from "./layout.ts";
import {
  ACCENT,
  type Chart,
  createLinePath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type Mark,
  MUTED_OPACITY,
} from "./marks.ts";
import { createNumberColumn } from "./table.ts";

const { verification: labels, charts } = deferredMessages;

const MAX_WIDTH = 640;

function drawTippett(verification: Verification, author: string, frame: Frame): Drawing {
  const curves = [
    {
      name: labels.sameAuthor(author),
      ratios: verification.sameAuthor,
      style: { stroke: ACCENT, width: 2.5 },
    },
    {
      name: labels.differentAuthor,
      ratios: verification.differentAuthor,
      style: { stroke: FOREGROUND, width: 1.5, dash: [5, 3] },
    },
  ];
  const legend = drawLegend(
    curves.map(({ name, style }) => ({
      name,
      drawSymbol: (x: number, y: number): Mark[] => [{ d: createLinePath(x - 8, y, x + 8, y), ...style }],
    })),
    0,
    frame,
  );
  const top = legend.bottom + 38;
  const left = measureQuarterAxis(charts.accuracy.minTick, charts.accuracy.maxTick, frame);
  const plot = { left, right: frame.width - 10, top, bottom: top + Math.min(240, frame.width * 0.62) };
  const thresholds = listRatioThresholds(verification);
  const [min, max] = [thresholds[0], thresholds[thresholds.length - 1]];
  const [x, y] = [scaleLinear([min, max], [plot.left, plot.right]), scaleLinear([plot.bottom, plot.top])];
  const drawCurve = ({ ratios, style }: (typeof curves)[number]): Mark => {
    const steps = ratios.map((ratio, index): [number, number] => [
      x(ratio),
      y(1 - (index + 1) / ratios.length),
    ]);
    return { d: line().curve(curveStepAfter)([[x(min), y(1)], ...steps, [x(max), y(0)]]) ?? "", ...style };
  };
  const ticks = thresholds.map((threshold) => ({ position: x(threshold), text: labels.ratio(threshold) }));
  const marks: Mark[] = [
    ...legend.marks,
    ...drawLeftAxis(
      plot,
      createQuarterTicks(y, charts.accuracy.minTick, charts.accuracy.maxTick),
      labels.shareAxis,
    ),
    ...drawBottomAxis(plot, ticks, labels.ratioAxis, frame),
    { d: createLinePath(x(0), plot.top, x(0), plot.bottom), stroke: FOREGROUND, opacity: MUTED_OPACITY },
    ...curves.map(drawCurve),
  ];
  return { width: frame.width, height: plot.bottom + AXIS_HEIGHT, marks };
}

/** The fraction of each class whose likelihood ratio is at least each value. `author` is the single candidate. */
export function createTippettChart(verification: Verification, author: string): Chart {
  const classes = [verification.sameAuthor, verification.differentAuthor];
  return {
    title: labels.chartTitle,
    caption: labels.chartCaption(author),
    table: {
      caption: labels.shareAxis,
      columns: [labels.ratioAxis, labels.sameAuthor(author), labels.differentAuthor].map(createNumberColumn),
      rows: listRatioThresholds(verification).map((threshold) => [
        labels.ratio(threshold),
        ...classes.map((ratios) => labels.fraction(countAtLeast(ratios, threshold), ratios.length)),
      ]),
    },
    draw: (frame) => drawTippett(verification, author, limitWidth(frame, MAX_WIDTH)),
  };
}
