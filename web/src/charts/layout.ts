import { formatPercent, isolateBidi } from "../i18n/format.ts";
import {
  type Box,
  createLinePath,
  createRectPath,
  FOREGROUND,
  type Frame,
  LINE_HEIGHT,
  type Mark,
  MUTED_OPACITY,
  type PathMark,
  type TextMark,
} from "./marks.ts";

/** Breaks `text` into lines without truncation. A word is split only if it alone exceeds `width`. */
export function wrapText(text: string, width: number, { measureText }: Frame): string[] {
  if (measureText(text) <= width) return [text];
  const segments = text
    .split(/(?<=[\s_/-])/)
    .flatMap((word) => (measureText(word) > width ? (word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) : [word]));
  const lines = [""];
  for (const segment of segments) {
    const line = lines[lines.length - 1];
    if (line && measureText((line + segment).trimEnd()) > width) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines.map((line) => line.trimEnd());
}

/** One mark for each line, the first at `style.y`. */
export function drawLines(lines: string[], style: Omit<TextMark, "text">): TextMark[] {
  return lines.map((text, index) => ({ ...style, text, y: style.y + index * LINE_HEIGHT }));
}

export interface LabeledRow {
  top: number;
  bottom: number;
  middle: number;
  /** The row's label, centered on `middle`. */
  drawLabel(style: Omit<TextMark, "text" | "y">): TextMark[];
}

/** Stacks rows from `top`, each tall enough for its label wrapped to `width`. */
export function layOutRows(
  labels: string[],
  { top, width, minHeight }: { top: number; width: number; minHeight: number },
  frame: Frame,
): LabeledRow[] {
  let bottom = top;
  return labels.map((text) => {
    const lines = wrapText(text, width, frame);
    const height = Math.max(minHeight, lines.length * LINE_HEIGHT + (lines.length > 1 ? 7 : 2));
    bottom += height;
    const middle = bottom - height / 2;
    const y = middle - ((lines.length - 1) * LINE_HEIGHT) / 2;
    return { top: bottom - height, bottom, middle, drawLabel: (style) => drawLines(lines, { ...style, y }) };
  });
}

/** The width of the widest label, capped at `maxFraction` of the frame. */
export function measureLabels(labels: string[], maxFraction: number, frame: Frame): number {
  const maxWidth = labels.reduce((max, label) => Math.max(max, frame.measureText(label)), 0);
  return Math.min(Math.ceil(maxWidth) + 1, frame.width * maxFraction);
}

export interface LegendItem {
  name: string;
  /** The item's symbol, centered on `(x, y)`. */
  drawSymbol(x: number, y: number): Mark[];
}

export function createPatchItem(name: string, style: Omit<PathMark, "d">): LegendItem {
  const drawSymbol = (x: number, y: number): Mark[] => [
    { ...style, d: createRectPath({ left: x - 6, top: y - 6, right: x + 6, bottom: y + 6 }) },
  ];
  return { name, drawSymbol };
}

/** A legend with more items is aligned in columns. */
const MAX_UNALIGNED_ITEMS = 12;

/** Lays the items out in a row that wraps. */
export function drawLegend(
  items: LegendItem[],
  top: number,
  frame: Frame,
): { marks: Mark[]; bottom: number } {
  const marks: Mark[] = [];
  let [x, y] = [0, top + LINE_HEIGHT / 2];
  let bottom = top;
  const names = items.map(({ name }) => name);
  const columnWidth = items.length > MAX_UNALIGNED_ITEMS ? 22 + measureLabels(names, 1, frame) : 0;
  // A single column would be much taller than wrapped rows.
  const minWidth = 2 * columnWidth + 16 <= frame.width ? columnWidth : 0;
  for (const { name, drawSymbol } of items) {
    const lines = wrapText(isolateBidi(name), frame.width - 22, frame);
    const width = lines.length > 1 ? frame.width : Math.max(minWidth, 22 + frame.measureText(lines[0]));
    if (x > 0 && x + width > frame.width) [x, y] = [0, bottom + 4 + LINE_HEIGHT / 2];
    marks.push(...drawSymbol(x + 8, y), ...drawLines(lines, { x: x + 21, y }));
    bottom = y + (lines.length - 0.5) * LINE_HEIGHT;
    x += width + 16;
  }
  return { marks, bottom };
}

export interface Tick {
  position: number;
  text: string;
}

/** The height that `drawBottomAxis` occupies below the plot. */
export const AXIS_HEIGHT = 44;

/** `ticks` run from left to right. A label that would overlap the previous one is omitted. */
export function drawBottomAxis(
  { left, right, bottom }: Box,
  ticks: Tick[],
  title: string,
  frame: Frame,
): Mark[] {
  const stroke = { stroke: FOREGROUND, opacity: MUTED_OPACITY };
  const marks: Mark[] = [{ d: createLinePath(left, bottom, right, bottom), ...stroke }];
  const centerWithinFrame = (text: string, x: number): number => {
    const halfWidth = frame.measureText(text) / 2;
    return Math.max(halfWidth, Math.min(x, frame.width - halfWidth));
  };
  let previousRight = Number.NEGATIVE_INFINITY;
  for (const { position, text } of ticks) {
    const [x, halfWidth] = [centerWithinFrame(text, position), frame.measureText(text) / 2];
    marks.push({ d: createLinePath(position, bottom, position, bottom + 4), ...stroke });
    if (x - halfWidth < previousRight + 6) continue;
    marks.push({ text, x, y: bottom + 15, anchor: "middle", opacity: MUTED_OPACITY });
    previousRight = x + halfWidth;
  }
  const x = centerWithinFrame(title, (left + right) / 2);
  return [...marks, { text: title, x, y: bottom + 34, anchor: "middle" }];
}

/** Grid lines with their values, and the axis title above them. */
export function drawLeftAxis({ left, right, top }: Box, ticks: Tick[], title: string): Mark[] {
  return [
    { text: title, x: 0, y: top - 18 },
    ...ticks.flatMap(({ position, text }): Mark[] => [
      { d: createLinePath(left, position, right, position), stroke: FOREGROUND, opacity: 0.12 },
      { text, x: left - 6, y: position, anchor: "end", opacity: MUTED_OPACITY },
    ]),
  ];
}

/** Ticks at each quarter of [0, 1]. The caller labels the ends, because 0% and 100% are never shown. */
export function createQuarterTicks(
  scale: (fraction: number) => number,
  minLabel: string,
  maxLabel: string,
): Tick[] {
  const labels = [minLabel, ...[0.25, 0.5, 0.75].map(formatPercent), maxLabel];
  return labels.map((text, index) => ({ position: scale(index / 4), text }));
}

const MIN_AXIS_WIDTH = 42;

/** The left margin that a plot needs for the labels of `createQuarterTicks`. */
export function measureQuarterAxis(minLabel: string, maxLabel: string, frame: Frame): number {
  return Math.max(MIN_AXIS_WIDTH, measureLabels([minLabel, formatPercent(0.75), maxLabel], 0.25, frame) + 8);
}

export function limitWidth(frame: Frame, maxWidth: number): Frame {
  return { ...frame, width: Math.min(frame.width, maxWidth) };
}
