import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { BuildError } from "../build/shell.ts";

export interface ExampleText {
  /** Undefined for a questioned text. */
  author?: string;
  title: string;
  text: string;
}

export interface Example {
  credit: string;
  /** Downloads the package into an empty directory. Returns undefined if an optional download fails. */
  downloadTexts(tempDirectory: string): ExampleText[] | undefined;
}

/** Reads a downloaded package, and throws unless its SHA-256 is `sha256`. */
export function readVerifiedFile(path: string, sha256: string): Buffer {
  const bytes = readFileSync(path);
  if (createHash("sha256").update(bytes).digest("hex") !== sha256) {
    throw new BuildError(`${path} does not have the expected SHA-256 ${sha256}.`);
  }
  return bytes;
}

export function createStudyZip(texts: ExampleText[]): Uint8Array {
  const files = texts.map(({ author, title, text }) => [
    `${author ? `known/${author}` : "questioned"}/${title}.txt`,
    strToU8(`${text.trim()}\n`),
  ]);
  // A fixed date makes the zip reproducible.
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0, 1) });
}
