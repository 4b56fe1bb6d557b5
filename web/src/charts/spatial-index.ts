import type { Box } from "./marks.ts";

const CELL_SIZE = 32;
const ROW_STRIDE = 4096;

export function inflateBox({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export const intersects = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const contains = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left &&
  inner.right <= outer.right &&
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom;

/** Calls `visit` with the key of each cell that `box` touches, until it returns true. */
function visitCells({ left, top, right, bottom }: Box, visit: (key: number) => boolean): boolean {
  for (let row = Math.floor(top / CELL_SIZE); row * CELL_SIZE <= bottom; row++) {
    for (let column = Math.floor(left / CELL_SIZE); column * CELL_SIZE <= right; column++) {
      if (visit(row * ROW_STRIDE + column)) return true;
    }
  }
  return false;
}

/** A uniform grid of boxes, for collision tests during label layout. */
export class SpatialIndex<Item extends Box> {
  readonly #cells = new Map<number, Item[]>();

  insert(item: Item): void {
    visitCells(item, (key) => {
      if (!this.#cells.get(key)?.push(item)) this.#cells.set(key, [item]);
      return false;
    });
  }

  /** Whether an item intersects `box` and satisfies `predicate`. */
  hasIntersection(box: Box, predicate?: (item: Item) => boolean): boolean {
    const matches = (item: Item): boolean => intersects(item, box) && (predicate?.(item) ?? true);
    return visitCells(box, (key) => this.#cells.get(key)?.some(matches) ?? false);
  }
}
