import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build, type OutputChunk, type OutputOptions } from "rolldown";
import { buildCMapArchive } from "./cmaps.ts";
import { pdfJsPatches } from "./pdfjs-patches.ts";
import { listFiles, ROOT } from "./shell.ts";
import { COMPRESSED_FILES } from "./starter.ts";
import { GENERATED, MODULES } from "./wasm.ts";

export const SOURCE = join(ROOT, "web/src");
const WWW = join(ROOT, "www");

const listCompressedFiles = (): string[] =>
  Object.values(COMPRESSED_FILES).filter((name) => existsSync(join(GENERATED, name)));

/** Directories of generated data that a bundle includes. */
export interface Assets {
  lexicons: string;
  examples: string;
}

interface BundleOptions extends OutputOptions {
  /** Entry paths relative to `web/src`, keyed by output name. */
  entries: Record<string, string>;
  /** A module of `web/src/client/platform`. */
  platform: "node" | "site" | "bundler" | "offline";
  examples?: string[];
}

/** Returns the chunks, and writes them to `dir` if it is set. */
export async function buildBundle({
  entries,
  platform,
  examples = [],
  ...output
}: BundleOptions): Promise<OutputChunk[]> {
  const result = await build({
    cwd: SOURCE,
    input: entries,
    plugins: [pdfJsPatches],
    platform: platform === "node" ? "node" : "browser",
    resolve: { alias: { "#platform": join(SOURCE, `client/platform/${platform}.ts`) } },
    transform: {
      target: platform === "node" ? "node26" : "es2025",
      define: {
        BUILT_EXAMPLES: JSON.stringify(examples),
        COMPRESSED_ASSETS: JSON.stringify(listCompressedFiles()),
        ...(output.format === "iife" && { "import.meta": "{}" }),
      },
    },
    // An app's bundler shares one copy of lit among its packages.
    external: platform === "bundler" ? [/^lit(\/|$)/] : [],
    checks: { ineffectiveDynamicImport: false, missingNameOptionForIifeExport: false },
    onLog(level, log, defaultHandler): void {
      defaultHandler(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
    },
    write: output.dir !== undefined,
    output: { minify: platform !== "node", ...output },
  });
  return result.output.filter((file) => file.type === "chunk");
}

export function listExampleNames({ examples }: Assets): string[] {
  const zips = existsSync(examples) ? readdirSync(examples).filter((name) => name.endsWith(".zip")) : [];
  return zips.sort().map((name) => basename(name, ".zip"));
}

/** Source paths of the files that the scripts fetch, keyed by path in the site. */
export function listAssetFiles(assets: Assets): Record<string, string> {
  const listDirectory = (name: keyof Assets): string[][] =>
    listFiles(assets[name])
      .filter((file) => !basename(file).startsWith("."))
      .map((file) => [`${name}/${basename(file)}`, file]);
  const modules = Object.keys(MODULES).map((name) => [`${name}.wasm`, join(GENERATED, `${name}_bg.wasm`)]);
  return Object.fromEntries([
    ...modules,
    ["cmaps.zip", buildCMapArchive()],
    ...listDirectory("lexicons"),
    ...listDirectory("examples"),
  ]);
}

export function copyAssets(site: string, assets: Assets): void {
  for (const [name, file] of Object.entries(listAssetFiles(assets))) cpSync(file, join(site, name));
  for (const name of Object.values(COMPRESSED_FILES)) rmSync(join(site, name), { force: true });
  for (const name of listCompressedFiles()) cpSync(join(GENERATED, name), join(site, name));
}

/** The site's pages and scripts. Chunks stay in the root, since each resolves assets against its own URL. */
export async function bundleSite(dir: string, assets: Assets): Promise<OutputChunk[]> {
  cpSync(WWW, dir, { recursive: true, filter: (path) => !path.endsWith(".ts") });
  const pageScripts = listFiles(WWW)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => ({ [relative(WWW, file).slice(0, -".ts".length)]: file }));
  const site = { platform: "site", examples: listExampleNames(assets), dir } as const;
  // One chunk for the first load is smaller than many. It is separate from the entry: a site may append
  // `?ver=` to the entry URL, and the lazy chunks would then import a second copy.
  const codeSplitting = { groups: [{ name: "element", tags: ["$initial" as const] }] };
  const bundles = await Promise.all([
    buildBundle({ ...site, entries: { publius: "publius.ts" }, codeSplitting }),
    ...[{ worker: "worker/browser.ts" }, ...pageScripts].map((entries) => buildBundle({ ...site, entries })),
  ]);
  return bundles.flat();
}

/** The API and the element, for apps that run a bundler of their own. */
export async function bundleBrowser(dir: string): Promise<void> {
  await buildBundle({ entries: { index: "index.ts", publius: "publius.ts" }, platform: "bundler", dir });
  await buildBundle({ entries: { worker: "worker/browser.ts" }, platform: "bundler", dir });
}

/** The API and the command. The command is a separate bundle, since each extra file adds start-up time. */
export async function bundleNode(dir: string): Promise<void> {
  await buildBundle({ entries: { index: "index.ts", worker: "worker/node.ts" }, platform: "node", dir });
  const commonJs = {
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
  } as const;
  await buildBundle({ entries: { command: "cli/main.ts" }, platform: "node", dir, ...commonJs });
}
