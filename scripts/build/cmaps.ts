import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { CACHE } from "./cache.ts";
import { listFiles, ROOT } from "./shell.ts";

const PACKAGE_DIRECTORY = join(ROOT, "node_modules/pdfjs-dist");

/** Returns the path of a zip of pdf.js's CMaps and their licence, and creates it if it is not cached. */
export function buildCMapArchive(): string {
  const { version } = JSON.parse(readFileSync(join(PACKAGE_DIRECTORY, "package.json"), "utf8"));
  const path = join(CACHE, `cmaps-${version}.zip`);
  if (existsSync(path)) return path;
  const files = listFiles(join(PACKAGE_DIRECTORY, "cmaps")).map((file) => [
    basename(file),
    readFileSync(file),
  ]);
  mkdirSync(CACHE, { recursive: true });
  // A fixed date makes the zip reproducible.
  writeFileSync(path, zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0, 1) }));
  return path;
}
