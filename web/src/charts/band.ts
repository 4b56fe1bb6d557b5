import { scaleLinear } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatProbability, joinSentences } from "../i18n/format.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { RollingReport, TextResult, WindowResult } from "../protocol/types.ts";
import { describeAssumption } from "../ui/verdict-text.ts";
import {
  AXIS_HEIGHT,
  createQuarterTicks,
  drawBottomAxis,
  drawLeftAxis,
  drawLegend,
  measureQuarterAxis,
} from "./layout.ts";
import {
  BACKGROUND,
  type Box,
  type Chart,
  createLinePath,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type GetAuthorColor,
  LINE_HEIGHT,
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

const { band: labels, columns, mixedNote } = deferredMessages.charts;

/** UTF-16 offsets into the text. */
interface Extent {
  start: number;
  end: number;
}

/**
 * The part of `text` that each window's column covers. Overlapping windows split their overlap at its midpoint.
 * A column extends past its window only over a gap without letters or digits, so unscored text stays unpainted.
 */
function computeExtents(windows: WindowResult[], text: string): Extent[] {
  const isSkipped = (start: number, end: number): boolean => /[\p{L}\p{N}]/u.test(text.slice(start, end));
  return windows.map(({ start, end }, index) => {
    const [previous, next] = [windows[index - 1], windows[index + 1]];
    const joinedStart = previous ? (previous.end + start) / 2 : 0;
    const joinedEnd = next ? (end + next.start) / 2 : text.length;
    return {
      start: isSkipped(previous?.end ?? 0, start) ? start : joinedStart,
      end: isSkipped(end, next?.start ?? text.length) ? end : joinedEnd,
    };
  });
}

/** For each of `extents`, its parts outside `excluded`. Both lists are sorted by `start`. */
function subtractRanges(extents: Extent[], excluded: Extent[]): Extent[][] {
  let firstIndex = 0;
  return extents.map(({ start, end }) => {
    while (excluded[firstIndex]?.end <= start) firstIndex++;
    const parts: Extent[] = [];
    let offset = start;
    for (let index = firstIndex; excluded[index]?.start < end; index++) {
      if (excluded[index].start > offset) parts.push({ start: offset, end: excluded[index].start });
      offset = Math.max(offset, excluded[index].end);
    }
    return offset < end ? [...parts, { start: offset, end }] : parts;
  });
}

/** Positions in the text, as UTF-16 offsets. `extents` and `scoredParts` have one entry for each window. */
interface BandLayout {
  extents: Extent[];
  scoredParts: Extent[][];
  boundaries: number[];
  textLength: number;
}

/** Labels a series inside the tallest run of its adjacent `boxes` that is wide enough for `text`. */
function drawInlineLabel(boxes: Box[], text: string, frame: Frame): Mark[] {
  const width = frame.measureText(text) + 12;
  let best: Box | undefined;
  for (let first = 0; first < boxes.length; first += Math.ceil(boxes.length / 100)) {
    const run = { ...boxes[first] };
    for (let next = first + 1; run.right - run.left < width && boxes[next]?.left === run.right; next++) {
      const { right, top, bottom } = boxes[next];
      Object.assign(run, { right, top: Math.max(run.top, top), bottom: Math.min(run.bottom, bottom) });
    }
    const heightToBeat = best ? best.bottom - best.top : LINE_HEIGHT;
    if (run.right - run.left >= width && run.bottom - run.top > heightToBeat) best = run;
  }
  return best
    ? [{ text, x: (best.left + best.right) / 2, y: (best.top + best.bottom) / 2, anchor: "middle" }]
    : [];
}

function drawBand(
  windows: WindowResult[],
  { extents, scoredParts, boundaries, textLength }: BandLayout,
  series: Series[],
  frame: Frame,
): Drawing {
  const left = measureQuarterAxis(formatProbability(0), formatProbability(1), frame);
  const plot = { left, right: frame.width - 1, top: 30, bottom: 30 + Math.min(200, frame.width * 0.45) };
  const x = scaleLinear([0, textLength], [plot.left, plot.right]);
  const y = scaleLinear([plot.bottom, plot.top]);
  const toSpan = ({ start, end }: Extent): Pick<Box, "left" | "right"> => ({ left: x(start), right: x(end) });

  const cumulative = windows.map(() => 0);
  const separators: string[] = [];
  const inlineLabels: Mark[] = [];
  const areas = series.map(({ name, fill, opacity, getProbability }): Mark => {
    const boxes = windows.flatMap((window, index) => {
      if (!isComparable(window)) return [];
      const bottom = y(cumulative[index]);
      cumulative[index] += getProbability(window);
      return scoredParts[index].map(toSpan).map((span) => {
        separators.push(createLinePath(span.left, bottom, span.right, bottom));
        return { ...span, bottom, top: y(cumulative[index]) };
      });
    });
    inlineLabels.push(...drawInlineLabel(boxes, name, frame));
    return { d: boxes.map(createRectPath).join(""), fill, opacity };
  });
  const legend = drawLegend(createSeriesLegend(series), plot.bottom + AXIS_HEIGHT + 6, frame);
  const positionTicks = createQuarterTicks(scaleLinear(x.range()), labels.startTick, labels.endTick);
  const marks: Mark[] = [
    ...drawLeftAxis(
      plot,
      createQuarterTicks(y, formatProbability(0), formatProbability(1)),
      columns.probability,
    ),
    ...areas,
    { d: separators.join(""), stroke: BACKGROUND, width: 0.75 },
    ...boundaries.map((offset) => ({
      d: createLinePath(x(offset), plot.top - 6, x(offset), plot.bottom),
      stroke: FOREGROUND,
      width: 2,
      dash: [5, 3],
    })),
    ...inlineLabels,
    ...drawBottomAxis(plot, positionTicks, labels.axis, frame),
    ...legend.marks,
  ];
  const hitRegions = windows.map((window, index) => ({
    ...plot,
    ...toSpan(extents[index]),
    pick: `${index}`,
    label: labels.windowLabel(nameWindow(window), describeOutcome(window)),
  }));
  return { width: frame.width, height: legend.bottom + 2, marks, hitRegions };
}

/** One questioned file: its result, its text and the unit of its length. */
export interface BandSubject {
  result: Pick<TextResult, "title" | "mixed" | "boundaries">;
  text: string;
  unit: LengthUnit;
}

/** `report` must have at least one window. A pick is an index into `report.windows`. */
export function createBandChart(
  report: Pick<RollingReport, "settings" | "windows" | "leftOut">,
  { result, text, unit }: BandSubject,
  getAuthorColor: GetAuthorColor,
): Chart {
  const { windows, leftOut } = report;
  const { boundaries = [] } = result;
  const series = createSeries(windows, getAuthorColor);
  const extents = computeExtents(windows, text);
  const layout = {
    extents,
    scoredParts: subtractRanges(extents, leftOut),
    boundaries,
    textLength: text.length,
  };
  const hasSkippedText = [...extents, { start: text.length }].some(
    ({ start }, index) => start > (extents[index - 1]?.end ?? 0),
  );
  return {
    title: labels.title(result.title),
    caption: joinSentences(
      labels.caption,
      describeAssumption(report, windows[0]),
      hasSkippedText && labels.skippedNote,
      leftOut.length > 0 && labels.leftOutNote,
      !windows.every(isComparable) && labels.notComparableNote,
      result.mixed && mixedNote(result.mixed),
      boundaries.length > 0 && labels.boundaryNote(boundaries.map((offset) => offset / text.length)),
    ),
    table: tabulateSeries(
      windows.map((window) => ({ ...window, title: nameWindow(window) })),
      series,
      unit,
      labels,
    ),
    draw: (frame) => drawBand(windows, layout, series, frame),
  };
}

/** The engine's title of a window without a heading is English, as it is also data. */
export function nameWindow({ title }: { title: string }): string {
  const [, textTitle, number] = /^(.*), window (\d+)$/s.exec(title) ?? [];
  return number ? labels.windowTitle(textTitle, Number(number)) : title;
}
