import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { listFiles } from "../../scripts/build/shell.ts";
import type { InputFile } from "../../web/src/index.ts";
import type { Corpus } from "./corpora.ts";

/** A corpus's files, laid out as a saved study. */
export function readStudyFiles({ known, questioned }: Corpus): InputFile[] {
  return [
    ...listFiles(known).map((file) => [`known/${relative(known, file)}`, file]),
    ...listFiles(questioned).map((file) => [
      `questioned/${relative(questioned, file) || basename(file)}`,
      file,
    ]),
  ].map(([name, file]) => ({ name, bytes: readFileSync(file) }));
}

/** Returns a generator of 10,000-character texts, distinct for each `edit` index. */
export function createPastedTextGenerator({ longest }: Corpus): (edit: number) => string {
  const prefix = readFileSync(longest, "utf8").slice(0, 10_000);
  return (edit) => `${prefix.slice(edit)} And so on.`;
}
