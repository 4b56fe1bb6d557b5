import { html, type TemplateResult } from "lit";
import { type Chart, type Drawing, FONT_SIZE, FOREGROUND, type Frame, type Mark } from "../charts/marks.ts";
import { createCanvasFrame, renderMarks } from "../charts/svg.ts";
import { BASELINE_OFFSET, HALO_WIDTH, resolveColor, sanitizeLabel } from "../charts/svg-attributes.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { downloadFile } from "./download.ts";
import { drawPanel, encodeSvg, FONT_FAMILY, MARGIN, PRINT_PALETTE, PRINT_WIDTH } from "./svg-file.ts";

export type ImageFormat = "SVG" | "PNG";

/** The largest canvas that every browser supports. */
const MAX_CANVAS = { side: 16_384, area: 16_777_216 };
const MAX_PNG_SCALE = 3;

const createPrintFrame = (): Frame => createCanvasFrame(PRINT_WIDTH, FONT_FAMILY);

export function drawForPrint(chart: Chart): Drawing {
  return chart.draw(createPrintFrame());
}

export function renderSvg({ width, height, marks }: Drawing, title: string): TemplateResult {
  return html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img"
    aria-label=${sanitizeLabel(title)} font-family=${FONT_FAMILY}>${renderMarks(marks, PRINT_PALETTE)}</svg>`;
}

function paintMark(mark: Mark, context: CanvasRenderingContext2D): void {
  context.setLineDash(("d" in mark && mark.dash) || []);
  context.globalAlpha = mark.opacity ?? 1;
  context.fillStyle = resolveColor(mark.fill ?? FOREGROUND, PRINT_PALETTE);
  if ("d" in mark) {
    const path = new Path2D(mark.d);
    context.strokeStyle = resolveColor(mark.stroke ?? FOREGROUND, PRINT_PALETTE);
    context.lineWidth = mark.width ?? 1;
    if (mark.fill) context.fill(path);
    if (mark.stroke) context.stroke(path);
    return;
  }
  const textArguments = [sanitizeLabel(mark.text), 0, BASELINE_OFFSET] as const;
  context.save();
  context.translate(mark.x, mark.y);
  if (mark.vertical) context.rotate(-Math.PI / 2);
  context.font = [mark.bold ? "bold" : "normal", `${FONT_SIZE}px`, FONT_FAMILY].join(" ");
  context.textAlign = ({ start: "left", middle: "center", end: "right" } as const)[mark.anchor ?? "start"];
  context.strokeStyle = PRINT_PALETTE.background;
  context.lineWidth = HALO_WIDTH;
  if (mark.halo) context.strokeText(...textArguments);
  context.fillText(...textArguments);
  context.restore();
}

/** Paints the marks on a canvas. Rasterizing the SVG would need a content security policy that allows `blob:` images. */
function encodePng(chart: Chart): Promise<Blob> {
  const { width, height, top, marks } = drawPanel(chart, createPrintFrame().measureText);
  const scale = Math.min(
    MAX_PNG_SCALE,
    MAX_CANVAS.side / Math.max(width, height),
    Math.sqrt(MAX_CANVAS.area / (width * height)),
  );
  const sizeError = new Error(deferredMessages.downloads.tooLargeForPng);
  if (scale < 1) throw sizeError;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = PRINT_PALETTE.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, top * scale);
  context.lineJoin = "round";
  context.direction = "ltr";
  for (const mark of marks) paintMark(mark, context);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(sizeError))),
  );
}

export async function downloadChart(chart: Chart, format: ImageFormat): Promise<void> {
  if (format === "SVG") downloadFile(chart.title, "svg", encodeSvg([chart], createPrintFrame().measureText));
  else downloadFile(chart.title, "png", await encodePng(chart));
}
