/** Converts a page's text content, as patched by `scripts/build/pdfjs-patches.ts`, to `PdfItem`s. */

import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PdfItem } from "../../../generated/read.js";

interface GlyphRun {
  /** In drawing order. */
  str: string;
  /** The text of each glyph, if any glyph has several characters. */
  glyphs?: string[];
  dir: "ltr" | "ttb";
  transform: number[];
  width: number;
  height: number;
}

interface ContentMarker {
  type: "beginMarkedContent" | "beginMarkedContentProps" | "endMarkedContent";
  /** The text that the enclosed glyphs stand for, in logical order. */
  actualText?: string;
  /** The producer marked the content as a running head, a footer or a watermark. */
  isPagination?: boolean;
}

interface OrientedItem extends PdfItem {
  /** The writing direction in degrees, counter-clockwise from the page's x axis. */
  angle: number;
}

const RTL_CHARACTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Ligatures and Arabic contextual forms. */
const PRESENTATION_FORM = /[\ufb00-\ufdff\ufe70-\ufefc]/;
const CJK_CHARACTER = /^[\u3000-\u9fff\uff00-\uffef]$/;
/** Text that is this skewed, as in the text layer of a scan, counts as horizontal. */
const MAX_SKEW_DEGREES = 10;
/** Less text than this, in a direction other than the page's main one, is a stamp or a watermark. */
const MIN_ROTATED_TEXT_LENGTH = 200;

/** Expands one glyph's text to plain letters in visual order. */
function expandGlyph(glyph: string): string {
  const letters = PRESENTATION_FORM.test(glyph) ? glyph.normalize("NFKC").trim() : glyph;
  return RTL_CHARACTER.test(letters) ? [...letters].reverse().join("") : letters;
}

function convertGlyphRun({ str, glyphs, dir, transform, width, height }: GlyphRun): OrientedItem {
  const requiresExpansion = PRESENTATION_FORM.test(str) || (glyphs && RTL_CHARACTER.test(str));
  const text = requiresExpansion ? (glyphs ?? [...str]).map(expandGlyph).join("") : str;
  const [a, b, , , pageX, pageY] = transform;
  const isVertical = dir === "ttb";
  const exactAngle = (Math.atan2(b, a) * 180) / Math.PI - (isVertical ? 90 : 0);
  const rightAngle = 90 * Math.round(exactAngle / 90);
  const angle =
    (Math.abs(exactAngle - rightAngle) <= MAX_SKEW_DEGREES ? rightAngle : Math.round(exactAngle)) + 360;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return {
    text,
    x: cos * pageX + sin * pageY,
    y: cos * pageY - sin * pageX,
    width: isVertical ? height : width,
    size: isVertical ? width : height,
    angle: angle % 360,
  };
}

/** Replaces `items` by one item with `actualText`, if they are on one line and its visual order is known. */
function applyActualText(items: OrientedItem[], actualText: string): OrientedItem[] {
  const [first] = items;
  // Layout programs also use ActualText for soft hyphens, tabs and leaders.
  const isText = /\S/.test(actualText) && !/[\p{Cc}\u00ad\ufffd]/u.test(actualText);
  const isMixedDirection = RTL_CHARACTER.test(actualText) && /[\p{N}\p{Script=Latin}]/u.test(actualText);
  if (
    !first ||
    !isText ||
    isMixedDirection ||
    items.some(({ y }) => Math.abs(y - first.y) > 0.8 * first.size)
  ) {
    return items;
  }
  const base = items.reduce((widest, item) => (item.width > widest.width ? item : widest));
  const x = items.reduce((left, item) => Math.min(left, item.x), first.x);
  const right = items.reduce((right, item) => Math.max(right, item.x + item.width), x);
  return [{ ...base, text: expandGlyph(actualText), x, width: right - x }];
}

/** Some producers set vertical Chinese or Japanese as horizontal glyphs, each below the last. */
function rotateStackedGlyphs(items: OrientedItem[]): OrientedItem[] {
  const isStacked = (item: OrientedItem, index: number): boolean =>
    index > 0 &&
    CJK_CHARACTER.test(item.text) &&
    Math.abs(item.x - items[index - 1].x) < 0.3 * item.size &&
    item.y < items[index - 1].y;
  if (2 * items.filter(isStacked).length <= items.length) return items;
  return items.map((item) =>
    item.angle === 0 ? { ...item, x: -item.y, y: item.x, width: item.size, angle: 270 } : item,
  );
}

/** Keeps the page's main direction, and places any long rotated text below it. */
function mergeDirections(items: OrientedItem[]): PdfItem[] {
  const BLOCK_DISTANCE = 100_000;
  return [...Map.groupBy(items, ({ angle }) => angle).values()]
    .map((group) => ({ group, length: group.reduce((sum, { text }) => sum + text.length, 0) }))
    .sort((a, b) => b.length - a.length)
    .filter(({ length }, index) => index === 0 || length >= MIN_ROTATED_TEXT_LENGTH)
    .flatMap(({ group }, index) => group.map((item) => ({ ...item, y: item.y - index * BLOCK_DISTANCE })));
}

export async function extractPageItems(page: PDFPageProxy): Promise<PdfItem[]> {
  const items: OrientedItem[] = [];
  const openMarkers: { marker: ContentMarker; startIndex: number }[] = [];
  // `getTextContent` iterates over this stream with `for await`, which WebKit does not support.
  const reader = page
    .streamTextContent({ includeMarkedContent: true, disableNormalization: true })
    .getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const entry of chunk.value.items as (GlyphRun | ContentMarker)[]) {
      if (!("type" in entry)) {
        if (entry.str.trim()) items.push(convertGlyphRun(entry));
      } else if (entry.type !== "endMarkedContent") {
        openMarkers.push({ marker: entry, startIndex: items.length });
      } else {
        const { marker, startIndex = 0 } = openMarkers.pop() ?? {};
        if (marker?.isPagination) items.length = startIndex;
        else if (marker?.actualText) {
          for (const item of applyActualText(items.splice(startIndex), marker.actualText)) items.push(item);
        }
      }
    }
  }
  page.cleanup();
  return mergeDirections(rotateStackedGlyphs(items));
}
