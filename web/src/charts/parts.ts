import { scaleLinear } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatProbability, joinSentences } from "../i18n/format.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import { describeAssumption } from "../ui/verdict-text.ts";
import {
  AXIS_HEIGHT,
  createQuarterTicks,
  drawBottomAxis,
  drawLegend,
  layOutRows,
  limitWidth,
  measureLabels,
} from "./layout.ts";
import {
  type Chart,
  createRectPath,
  type Drawing,
  type Frame,
  type GetAuthorColor,
  type Mark,
} from "./marks.ts";
import {
  createSeries,
  createSeriesLegend,
  describeOutcome,
  isComparable,
  type Series,
  tabulateSeries,
} from "./stack.ts";

const { parts: labels, columns } = deferredMessages.charts;

function drawParts(parts: TextResult[], series: Series[], frame: Frame): Drawing {
  const rowLabels = parts.map((part) => labels.partLabel(part.title, describeOutcome(part)));
  const width = measureLabels(rowLabels, 0.45, frame);
  const rows = layOutRows(rowLabels, { top: 0, width, minHeight: 22 }, frame);
  const plot = { left: width + 12, right: frame.width - 1, top: 0, bottom: (rows.at(-1)?.bottom ?? 0) + 4 };
  const x = scaleLinear([plot.left, plot.right]);
  const rowMarks = parts.flatMap((part, index): Mark[] => {
    const { middle, drawLabel } = rows[index];
    let cumulative = 0;
    const bars = (isComparable(part) ? series : []).map(({ fill, opacity, getProbability }): Mark => {
      const left = x(cumulative);
      cumulative += getProbability(part);
      return {
        d: createRectPath({ left, right: x(cumulative), top: middle - 7, bottom: middle + 7 }),
        fill,
        opacity,
      };
    });
    return [...drawLabel({ x: 0 }), ...bars];
  });
  const ticks = createQuarterTicks(x, formatProbability(0), formatProbability(1));
  const legend = drawLegend(createSeriesLegend(series), plot.bottom + AXIS_HEIGHT + 6, frame);
  const marks = [...rowMarks, ...drawBottomAxis(plot, ticks, columns.probability, frame), ...legend.marks];
  return { width: frame.width, height: legend.bottom + 2, marks };
}

/** A stacked bar for each file of a work. `work.parts` must not be empty. */
export function createPartsChart(
  report: Pick<Report, "settings">,
  { title, parts }: { title: string; parts: TextResult[] },
  unit: LengthUnit,
  getAuthorColor: GetAuthorColor,
): Chart {
  const series = createSeries(parts, getAuthorColor);
  return {
    title: labels.title(title),
    caption: joinSentences(labels.caption, describeAssumption(report, parts[0])),
    table: tabulateSeries(parts, series, unit, labels),
    draw: (frame) => drawParts(parts, series, limitWidth(frame, 720)),
  };
}
