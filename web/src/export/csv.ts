import { type Cell, formatCsv } from "../client/tables.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { downloadFile } from "./download.ts";
import { TimeSlicer } from "./time-slice.ts";

/** Adds a byte-order mark, without which Excel does not decode the file as UTF-8. */
export function downloadCsv(name: string, content: BlobPart): void {
  downloadFile(name, "csv", new Blob(["\ufeff", content]));
}

/** Saves `rows`, with the header row translated by the catalogue. `dataHeaders` are user text, and stay as they are. */
export function downloadRows(name: string, [header, ...rows]: Cell[][], dataHeaders: string[] = []): void {
  const translate = (cell: Cell): Cell =>
    typeof cell === "string" && !dataHeaders.includes(cell)
      ? deferredMessages.downloads.csvHeader(cell)
      : cell;
  downloadCsv(name, formatCsv([header.map(translate), ...rows]));
}

/** Concatenates `lines` in time slices. */
export async function collectLines(lines: Iterable<string>, signal?: AbortSignal): Promise<Blob> {
  const chunks: Blob[] = [];
  const slicer = new TimeSlicer(signal);
  let buffer = "";
  for (const line of lines) {
    buffer += line;
    if (!slicer.isExpired) continue;
    chunks.push(new Blob([buffer]));
    buffer = "";
    await slicer.yieldToEventLoop();
  }
  return new Blob([...chunks, buffer]);
}
