// Marks as SVG presentation attributes, because a strict content security policy forbids inline styles.
import { isolateBidi } from "../i18n/format.ts";
import {
  FONT_SIZE,
  FOREGROUND,
  formatPoint,
  type PathMark,
  roundCoordinate,
  type TextMark,
} from "./marks.ts";

export interface Palette {
  foreground: string;
  background: string;
  accent: string;
}

/** An undefined attribute is omitted. */
export type Attributes = Record<string, string | number | undefined>;

export const HALO_WIDTH = 3.5;
/** From a line's vertical center to its baseline. Vector editors ignore `dominant-baseline`. */
export const BASELINE_OFFSET = FONT_SIZE * 0.35;

export function resolveColor(color: string, palette: Palette): string {
  return color.startsWith("#") ? color : palette[color as keyof Palette];
}

/** Replaces control characters and lone surrogates, which a file name may contain and XML may not. */
export function sanitizeLabel(text: string): string {
  return isolateBidi(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
}

export function getPathAttributes(
  { d, fill, stroke, width, dash, opacity }: PathMark,
  palette: Palette,
): Attributes {
  return {
    d,
    fill: fill ? resolveColor(fill, palette) : "none",
    stroke: stroke && resolveColor(stroke, palette),
    "stroke-width": width,
    "stroke-dasharray": dash?.join(" "),
    opacity,
  };
}

export function getTextAttributes(mark: TextMark, palette: Palette): Attributes {
  const { x, y, anchor, fill = FOREGROUND, opacity, bold, halo, vertical } = mark;
  return {
    x: roundCoordinate(x),
    y: roundCoordinate(y + BASELINE_OFFSET),
    transform: vertical ? `rotate(-90,${formatPoint(x, y)})` : undefined,
    "text-anchor": anchor,
    fill: resolveColor(fill, palette),
    "fill-opacity": opacity,
    "font-weight": bold ? "bold" : undefined,
    ...(halo && { stroke: palette.background, "stroke-width": HALO_WIDTH, "paint-order": "stroke" }),
  };
}
