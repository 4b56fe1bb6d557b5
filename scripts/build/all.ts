import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildLexicons } from "../lexicons.ts";
import { bundleBrowser, bundleNode, bundleSite, copyAssets } from "./bundle.ts";
import { buildIfStale } from "./cache.ts";
import { formatCredits } from "./credits.ts";
import { ASSETS, buildExamples } from "./data.ts";
import { writeManual } from "./manual.ts";
import { writeOfflinePage } from "./offline.ts";
import { writeServiceWorker } from "./service-worker.ts";
import { ROOT } from "./shell.ts";
import { BUDGETS, checkSize, listBudgetFiles } from "./size.ts";
import { writeTypes } from "./types.ts";
import { buildWasm, MODULES, type Module } from "./wasm.ts";

const INPUTS = [
  "web",
  "www",
  "docs",
  "scripts",
  "README.md",
  "CHANGELOG.md",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];
/** File in `dist` that lists the files that each of `BUDGETS` counts. */
export const BUDGET_FILES = "budget-files.json";

/** The parts of `dist`, each written from the most recently built WebAssembly and data. */
export const PARTS: Record<string, (dist: string) => void | Promise<void>> = {
  assets: (dist) => copyAssets(join(dist, "site"), ASSETS),
  node: (dist) => bundleNode(join(dist, "node")),
  async site(dist): Promise<void> {
    const chunks = await bundleSite(join(dist, "site"), ASSETS);
    writeFileSync(join(dist, "site/credits.txt"), formatCredits(chunks));
    writeManual(join(dist, "site/manual"));
    await writeServiceWorker(join(dist, "site"));
    writeFileSync(join(dist, BUDGET_FILES), JSON.stringify(listBudgetFiles(join(dist, "site"), chunks)));
  },
  browser: (dist) => bundleBrowser(join(dist, "browser")),
  async offline(dist): Promise<void> {
    await writeOfflinePage(join(dist, "publius.html"), ASSETS);
    // The manual links to this copy.
    cpSync(join(dist, "publius.html"), join(dist, "site/publius.html"));
  },
  types: (dist) => writeTypes(join(dist, "types")),
};

/** Builds every stale output. */
export async function buildAll(): Promise<void> {
  // Cargo runs synchronously, one module at a time; each module's wasm-opt overlaps the next compilation.
  await Promise.all((Object.keys(MODULES) as Module[]).map((module) => buildWasm(module)));
  await buildIfStale(ASSETS.lexicons, ["scripts/lexicons.ts", "package-lock.json"], buildLexicons);
  await buildExamples();
  const dist = await buildIfStale(join(ROOT, "dist"), [...INPUTS, ...Object.values(ASSETS)], async (dist) => {
    for (const write of Object.values(PARTS)) await write(dist);
  });
  checkBudgets(dist);
}

export function checkBudgets(dist: string): void {
  const files = JSON.parse(readFileSync(join(dist, BUDGET_FILES), "utf8"));
  for (const [name, budget] of Object.entries(BUDGETS)) checkSize(join(dist, "site"), files[name], budget);
}
