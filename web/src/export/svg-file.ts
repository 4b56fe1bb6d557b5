// Figures for print. It uses no DOM, so the page and the command write their files with the same code.
import { drawLines, wrapText } from "../charts/layout.ts";
import {
  BOLD_WIDTH_FACTOR,
  type Chart,
  type Drawing,
  FONT_SIZE,
  type Frame,
  LINE_HEIGHT,
  type Mark,
  MUTED_OPACITY,
} from "../charts/marks.ts";
import {
  type Attributes,
  getPathAttributes,
  getTextAttributes,
  type Palette,
  sanitizeLabel,
} from "../charts/svg-attributes.ts";

/** Exports use a light palette, whatever the page's theme. */
export const PRINT_PALETTE: Palette = { foreground: "#23201c", background: "#ffffff", accent: "#8a2b22" };
/** Metric-compatible fonts, so that a file keeps its layout on another computer. */
export const FONT_FAMILY = "Arial, Helvetica, 'Liberation Sans', Arimo, 'Nimbus Sans', sans-serif";
export const PRINT_WIDTH = 720;
export const MARGIN = 20;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** A chart with its title, caption and margin. The origin of its marks is at `(MARGIN, top)`. */
export type Panel = Drawing & { top: number };

export function drawPanel(chart: Chart, measureText: Frame["measureText"]): Panel {
  const { width, height, marks } = chart.draw({ width: PRINT_WIDTH, measureText });
  const frame = { width: Math.max(width, PRINT_WIDTH / 2), measureText };
  const titleLines = wrapText(chart.title, frame.width / BOLD_WIDTH_FACTOR, frame);
  const captionLines = wrapText(chart.caption, frame.width, frame);
  const top = MARGIN + titleLines.length * LINE_HEIGHT + 14;
  return {
    top,
    width: Math.ceil(frame.width + 2 * MARGIN),
    height: Math.ceil(top + height + 12 + captionLines.length * LINE_HEIGHT + MARGIN),
    marks: [
      ...drawLines(titleLines, { x: 0, y: MARGIN - top + LINE_HEIGHT / 2, bold: true }),
      ...marks,
      ...drawLines(captionLines, { x: 0, y: height + 20, opacity: MUTED_OPACITY }),
    ],
  };
}

const XML_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (character) => XML_ENTITIES[character]);

/** `content` is markup. */
function formatElement(name: string, attributes: Attributes, content = ""): string {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}="${escapeXml(`${value}`)}"`);
  return `<${[name, ...pairs].join(" ")}>${content}</${name}>`;
}

function formatMark(mark: Mark): string {
  return "d" in mark
    ? formatElement("path", getPathAttributes(mark, PRINT_PALETTE))
    : formatElement("text", getTextAttributes(mark, PRINT_PALETTE), escapeXml(sanitizeLabel(mark.text)));
}

/** An SVG document with a panel for each chart, from top to bottom. */
export function encodeSvg(charts: Chart[], measureText: Frame["measureText"]): string {
  let [width, height] = [0, 0];
  const groups = charts.map((chart) => {
    const panel = drawPanel(chart, measureText);
    const transform = `translate(${MARGIN},${height + panel.top})`;
    [width, height] = [Math.max(width, panel.width), height + panel.height];
    return formatElement("g", { transform }, panel.marks.map(formatMark).join("\n"));
  });
  const attributes = {
    xmlns: SVG_NAMESPACE,
    width,
    height,
    viewBox: [0, 0, width, height].join(" "),
    role: "img",
    "aria-label": sanitizeLabel(charts[0].title),
    "font-family": FONT_FAMILY,
    "font-size": FONT_SIZE,
    "stroke-linejoin": "round",
  };
  const background = formatElement("rect", { width, height, fill: PRINT_PALETTE.background });
  return `${formatElement("svg", attributes, [background, ...groups].join("\n"))}\n`;
}
