import { deferredMessages } from "../i18n/deferred.ts";
import type { Rate } from "../protocol/types.ts";

export interface RichCell {
  text: string;
  /** A second, muted line. */
  note?: string;
  /** An author's color, rendered as a dot or, with `bar`, as the bar's fill. */
  color?: string;
  /** From -1 to 1: a bar to the left or right of the cell's center, rendered instead of `text`. */
  bar?: number;
  strong?: boolean;
  /** Makes the cell a button that reports this value. */
  pick?: string;
}
export type Cell = string | RichCell;

export interface Column {
  name: Cell;
  numeric?: boolean;
}

/** The first cell of each row is its header. */
export interface Table {
  caption: string;
  columns: Column[];
  rows: Cell[][];
}

export const EMPTY_CELL = "–";

export const createTextColumn = (name: Cell): Column => ({ name });
export const createNumberColumn = (name: Cell): Column => ({ name, numeric: true });

export function createRateCell(rate: Rate | null): Cell {
  const { rates } = deferredMessages;
  return rate?.total ? { text: rates.fraction(rate), note: rates.estimate(rate) } : rates.noCases;
}
