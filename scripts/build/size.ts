import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { OutputChunk } from "rolldown";
import { BuildError } from "./shell.ts";
import { COMPRESSED_FILES } from "./starter.ts";

/** What a page downloads from a cold cache to a verdict. A browser test checks each list against the requests. */
interface Budget {
  description: string;
  maxGzippedBytes: number;
  /** Entries and dynamic imports. Their static imports count too. */
  modules: string[];
  wasmModules: (keyof typeof COMPRESSED_FILES)[];
  files: string[];
  /** Whether the largest translation counts. */
  isTranslated: boolean;
}

export const BUDGETS = {
  paste: {
    description: "a first verdict on pasted text",
    maxGzippedBytes: 500_000,
    modules: ["www/site.ts", "web/src/publius.ts", "web/src/worker/browser.ts"],
    wasmModules: ["engine"],
    isTranslated: false,
    files: ["index.html", "site.css", "favicon.svg"],
  },
  ask: {
    description: "a verdict and its evidence in ask mode, without the corpus",
    maxGzippedBytes: 600_000,
    modules: [
      "www/embed.ts",
      "web/src/publius.ts",
      "web/src/worker/browser.ts",
      "web/src/readers/plain-zip.ts",
      "web/generated/detect.js",
      "web/src/views/evidence.ts",
    ],
    files: ["embed.html", "embed.css", "favicon.svg"],
    wasmModules: ["engine", "detect"],
    isTranslated: true,
  },
} satisfies Record<string, Budget>;

export type BudgetName = keyof typeof BUDGETS;

const XZ_DECODER = "xz-decompress/dist/package/xz-decompress.js";

function findLargestTranslation(chunks: OutputChunk[]): string {
  const translations = chunks.filter(({ facadeModuleId }) =>
    /i18n[\\/]\w\w[\\/]index\.ts$/.test(facadeModuleId ?? ""),
  );
  const [largest] = translations.sort(
    (first, second) => gzipSync(second.code).length - gzipSync(first.code).length,
  );
  return largest.fileName;
}

function listFiles(
  { modules, wasmModules, files, isTranslated }: Budget,
  site: string,
  chunks: OutputChunk[],
): string[] {
  const wasmFiles = wasmModules.map((module) =>
    existsSync(join(site, COMPRESSED_FILES[module])) ? COMPRESSED_FILES[module] : `${module}.wasm`,
  );
  const decoders = wasmFiles.some((name) => name.endsWith(".xz")) ? [XZ_DECODER] : [];
  const names = new Set(
    [...modules, ...decoders].map((module) => {
      const isModule = (id: string | null): boolean => Boolean(id?.replaceAll("\\", "/").endsWith(module));
      const chunk =
        chunks.find(({ facadeModuleId }) => isModule(facadeModuleId)) ??
        chunks.find(({ moduleIds }) => moduleIds.some(isModule));
      if (!chunk) throw new BuildError(`${module} is in no bundle, so the size can't be checked.`);
      return chunk.fileName;
    }),
  );
  if (isTranslated) names.add(findLargestTranslation(chunks));
  for (const name of names) {
    for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
      names.add(imported);
  }
  return [...files, ...wasmFiles, ...names];
}

/** The files of `site` that each budget counts. */
export function listBudgetFiles(site: string, chunks: OutputChunk[]): Record<BudgetName, string[]> {
  return { paste: listFiles(BUDGETS.paste, site, chunks), ask: listFiles(BUDGETS.ask, site, chunks) };
}

/** Prints the gzipped sizes of a site's files, and fails if they sum to more than the budget. */
export function checkSize(site: string, names: string[], { description, maxGzippedBytes }: Budget): void {
  const sizes = names.map((name) => gzipSync(readFileSync(join(site, name))).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const formatRow = (size: number, name: string): string =>
    `${(size / 1000).toFixed(1).padStart(8)} kB  ${name}`;
  const rows = names.map((name, index) => formatRow(sizes[index], name));
  const summary = formatRow(total, `gzipped, to ${description} (limit ${maxGzippedBytes / 1000} kB)`);
  console.error([...rows, summary, ""].join("\n"));
  if (total > maxGzippedBytes)
    throw new BuildError(
      `The download to ${description} is ${total} gzipped bytes, over the limit of ${maxGzippedBytes}. Move code to dynamic imports, or stub it in scripts/build/starter.ts.`,
    );
}
