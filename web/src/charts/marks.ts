import { joinSentences } from "../i18n/format.ts";
import type { Table } from "./table.ts";

/** Keys into the theme's palette. Any other color is `#rrggbb`. */
export const FOREGROUND = "foreground";
export const BACKGROUND = "background";
export const ACCENT = "accent";

export const FONT_SIZE = 12.5;
export const LINE_HEIGHT = 16;
export const MUTED_OPACITY = 0.72;
/** `Frame.measureText` measures the regular weight. This bounds the bold weight's relative width. */
export const BOLD_WIDTH_FACTOR = 1.14;

export interface PathMark {
  /** SVG path data. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  opacity?: number;
}

/** One line of text, vertically centered on `y`. */
export interface TextMark {
  text: string;
  x: number;
  y: number;
  anchor?: "start" | "middle" | "end";
  fill?: string;
  opacity?: number;
  bold?: boolean;
  /** Adds an outline in the background color, for text that overlaps other marks. */
  halo?: boolean;
  /** Rotates the text a quarter turn counterclockwise about `(x, y)`. */
  vertical?: boolean;
}

export type Mark = PathMark | TextMark;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An area that responds to the pointer. The chart's table offers the same picks to the keyboard. */
export interface HitRegion extends Box {
  label: string;
  /** The value that a click reports. */
  pick?: string;
}

export interface Drawing {
  width: number;
  height: number;
  marks: Mark[];
  hitRegions?: HitRegion[];
  /** The area that zooms and pans. Present only if the chart supports `Frame.viewport`. */
  zoomArea?: Box;
}

/** Maps a fraction `f` of `Drawing.zoomArea` to `f * scale + x` horizontally, and `f * scale + y` vertically. */
export interface Viewport {
  scale: number;
  x: number;
  y: number;
}

export const IDENTITY_VIEWPORT: Viewport = { scale: 1, x: 0, y: 0 };

export interface Frame {
  /** The available width. A drawing may be narrower, or wider where it would otherwise be illegible. */
  width: number;
  measureText(text: string): number;
  viewport?: Viewport;
}

/** A chart needs no DOM, so the page, the SVG and PNG files and the report all render the same marks. */
export interface Chart {
  title: string;
  /** How to read the chart, with the assumptions behind its numbers. */
  caption: string;
  table: Table;
  draw(frame: Frame): Drawing;
}

export function appendCaption(chart: Chart, sentence: string | undefined): Chart {
  return { ...chart, caption: joinSentences(chart.caption, sentence) };
}

export type Position = [x: number, y: number];

export type GetAuthorColor = (author: string) => string;

export const roundCoordinate = (value: number): number => Math.round(value * 100) / 100;

export const formatPoint = (x: number, y: number): string => `${roundCoordinate(x)},${roundCoordinate(y)}`;

export function createRectPath({ left, top, right, bottom }: Box): string {
  return `M${formatPoint(left, top)}H${roundCoordinate(right)}V${roundCoordinate(bottom)}H${roundCoordinate(left)}Z`;
}

export function createLinePath(x1: number, y1: number, x2: number, y2: number): string {
  return `M${formatPoint(x1, y1)}L${formatPoint(x2, y2)}`;
}

export function createCirclePath(x: number, y: number, radius: number): string {
  const arc = `a${radius},${radius} 0 1 0`;
  return `M${formatPoint(x - radius, y)}${arc} ${2 * radius},0${arc} ${-2 * radius},0`;
}
