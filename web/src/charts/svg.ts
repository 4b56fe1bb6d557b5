import { nothing, type SVGTemplateResult, svg } from "lit";
import { FONT_SIZE, type Frame, type Mark, type PathMark, type TextMark } from "./marks.ts";
import { getPathAttributes, getTextAttributes, type Palette, sanitizeLabel } from "./svg-attributes.ts";

/** A frame that measures text with the browser's canvas. */
export function createCanvasFrame(width: number, fontFamily: string): Frame {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `${FONT_SIZE}px ${fontFamily}`;
  return { width, measureText: (text) => context.measureText(text).width };
}

function renderPath(mark: PathMark, palette: Palette): SVGTemplateResult {
  const attributes = getPathAttributes(mark, palette);
  const get = (name: string): unknown => attributes[name] ?? nothing;
  return svg`<path d=${get("d")} fill=${get("fill")} stroke=${get("stroke")} stroke-width=${get("stroke-width")}
    stroke-dasharray=${get("stroke-dasharray")} opacity=${get("opacity")} />`;
}

function renderText(mark: TextMark, palette: Palette): SVGTemplateResult {
  const attributes = getTextAttributes(mark, palette);
  const get = (name: string): unknown => attributes[name] ?? nothing;
  return svg`<text x=${get("x")} y=${get("y")} transform=${get("transform")} text-anchor=${get("text-anchor")}
    fill=${get("fill")} fill-opacity=${get("fill-opacity")} font-weight=${get("font-weight")} stroke=${get("stroke")}
    stroke-width=${get("stroke-width")} paint-order=${get("paint-order")}>${sanitizeLabel(mark.text)}</text>`;
}

export function renderMarks(marks: Mark[], palette: Palette): SVGTemplateResult {
  return svg`<g font-size=${FONT_SIZE} stroke-linejoin="round">${marks.map((mark) =>
    "d" in mark ? renderPath(mark, palette) : renderText(mark, palette),
  )}</g>`;
}
