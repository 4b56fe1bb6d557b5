import { BACKGROUND, createCirclePath, formatPoint, type PathMark, type Position } from "./marks.ts";

/** Returns path data for a shape of about `radius`, centered on `(x, y)`. */
type ShapePath = (x: number, y: number, radius: number) => string;

/** No shape extends further from its center than this multiple of its radius. */
export const MAX_SYMBOL_EXTENT = 1.5;

/** `radii` are the vertices' relative distances from the center, clockwise from `rotation` turns past the top. */
function createPolygon(radii: number[], rotation = 0): ShapePath {
  return (x, y, radius) => {
    const vertices = radii.map((scale, index) => {
      const angle = 2 * Math.PI * (rotation + index / radii.length);
      return formatPoint(x + scale * radius * Math.sin(angle), y - scale * radius * Math.cos(angle));
    });
    return `M${vertices.join("L")}Z`;
  };
}

const repeatRadii = (count: number, ...radii: number[]): number[] => Array(count).fill(radii).flat();

const SHAPES: ShapePath[] = [
  createCirclePath,
  createPolygon(repeatRadii(4, 1.25), 1 / 8),
  createPolygon(repeatRadii(3, 1.4)),
  createPolygon(repeatRadii(4, 1.5, 0.6), 1 / 8),
  createPolygon(repeatRadii(3, 1.4), 1 / 2),
  createPolygon(repeatRadii(5, 1.5, 0.68)),
  createPolygon(repeatRadii(3, 1.4), 1 / 4),
  createPolygon(repeatRadii(4, 1.5, 0.6)),
  createPolygon(repeatRadii(3, 1.4), 3 / 4),
  // A vertical and a horizontal hourglass.
  createPolygon(repeatRadii(2, 0.3, 1.35, 1.35), 1 / 4),
  createPolygon(repeatRadii(2, 0.3, 1.35, 1.35)),
];

const FILL_STYLES = ["solid", "hollow", "dotted", "tinted"] as const;

export interface SymbolStyle {
  createPath: ShapePath;
  fillStyle: (typeof FILL_STYLES)[number];
}

/** The number of styles that differ without color. */
export const SYMBOL_STYLE_COUNT = SHAPES.length * FILL_STYLES.length;

/** No other style uses the diamond. */
export const QUESTIONED_SYMBOL: SymbolStyle = {
  createPath: createPolygon(repeatRadii(4, 1.35)),
  fillStyle: "hollow",
};

/** Consecutive indexes differ in both shape and fill. Solid and hollow fills, the most distinct, are used first. */
export function getSymbolStyle(index: number): SymbolStyle {
  const fillPair = Math.floor((index % SYMBOL_STYLE_COUNT) / (2 * SHAPES.length));
  return { createPath: SHAPES[index % SHAPES.length], fillStyle: FILL_STYLES[2 * fillPair + (index % 2)] };
}

export function drawSymbols(
  { symbol, color }: { symbol: SymbolStyle; color: string },
  positions: Position[],
  radius: number,
): PathMark[] {
  const createPaths = (createPath: ShapePath, size: number): string =>
    positions.map(([x, y]) => createPath(x, y, size)).join("");
  if (symbol.fillStyle === "solid") {
    return [{ d: createPaths(symbol.createPath, radius), fill: color, stroke: BACKGROUND, width: 0.5 }];
  }
  const outline = { d: createPaths(symbol.createPath, radius * 0.9), stroke: color, width: radius / 3.6 };
  if (symbol.fillStyle === "hollow") return [outline];
  return symbol.fillStyle === "tinted"
    ? [{ d: outline.d, fill: color, opacity: 0.4 }, outline]
    : [
        { ...outline, width: radius / 6 },
        { d: createPaths(createCirclePath, radius * 0.3), fill: color },
      ];
}
