import { fstatSync } from "node:fs";
import type { Cell } from "../client/tables.ts";
import type { Progress } from "../protocol/types.ts";

/** Names and texts come from files, so their control characters must not reach the terminal. */
export function stripControlCharacters(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");
}

/** In terminal columns. */
function measureWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\u30fc\uff01-\uff60]/gu;
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")].length + (text.match(wide)?.length ?? 0);
}

function formatCell(cell: Cell): string {
  if (typeof cell === "number") return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(4)));
  return stripControlCharacters(String(cell ?? ""));
}

/** The first row is the header. Numeric columns are right-aligned. */
export function formatTable(rows: Cell[][]): string {
  const cells = rows.map((row) => row.map(formatCell));
  const columns = cells[0].map((_, column) => ({
    width: cells.reduce((width, row) => Math.max(width, measureWidth(row[column] ?? "")), 0),
    isNumeric: cells.every((row, index) => index === 0 || /^[<>+-]?[\d.e-]*%?$/.test(row[column] ?? "")),
  }));
  const padCell = (cell: string, column: number): string => {
    const padding = " ".repeat(columns[column].width - measureWidth(cell));
    return columns[column].isNumeric ? padding + cell : cell + padding;
  };
  return cells.map((row) => `${row.map(padCell).join("  ").trimEnd()}\n`).join("");
}

/** One line on standard error, on a terminal only. */
export class ProgressLine {
  // The first test avoids loading Node's TTY module where standard error is a pipe or a file.
  readonly #isVisible = fstatSync(2).isCharacterDevice() && process.stderr.isTTY;
  #line = "";

  readonly update = ({ stage, done }: Progress): void => this.#write(`${stage} ${Math.floor(done * 100)}%`);

  clear(): void {
    this.#write("");
  }

  #write(line: string): void {
    if (this.#isVisible && line !== this.#line) process.stderr.write(`\r\x1b[K${line}`);
    this.#line = line;
  }
}
