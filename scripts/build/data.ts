import { cpSync, existsSync, mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { federalist } from "../examples/federalist.ts";
import { sotu } from "../examples/sotu.ts";
import { createStudyZip, type Example } from "../examples/study-zip.ts";
import type { Assets } from "./bundle.ts";
import { buildIfStale, CACHE } from "./cache.ts";
import { BuildError, ROOT } from "./shell.ts";

export const ASSETS: Assets = {
  lexicons: join(ROOT, "build/lexicons"),
  examples: join(ROOT, "build/examples"),
};
export const EXAMPLES: Record<string, Example> = { federalist, sotu };

function writeExampleZip(example: Example, zipPath: string): void {
  using temp = mkdtempDisposableSync(join(tmpdir(), "publius-example-"));
  const texts = example.downloadTexts(temp.path);
  if (texts) writeFileSync(zipPath, createStudyZip(texts));
}

/**
 * Writes `NAME.zip` to `outputDirectory`. A failed download is a warning, or an error if `CI` is set, since CI
 * publishes the site and the example's tests would be skipped.
 */
export async function buildExample(name: string, cacheRoot: string, outputDirectory: string): Promise<void> {
  const cacheDirectory = join(cacheRoot, name);
  const zipPath = join(cacheDirectory, `${name}.zip`);
  await buildIfStale(cacheDirectory, ["scripts/examples"], () => writeExampleZip(EXAMPLES[name], zipPath));
  if (existsSync(zipPath)) return cpSync(zipPath, join(outputDirectory, `${name}.zip`));
  // Remove the stamp, so that the next build retries the download.
  rmSync(cacheDirectory, { recursive: true });
  const message = `pip could not download the ${name} example. Install Python with pip, and check the network.`;
  if (process.env.CI) throw new BuildError(message);
  console.error(`${message} This build omits the example.`);
}

export async function buildExamples(): Promise<void> {
  for (const name of Object.keys(EXAMPLES)) await buildExample(name, CACHE, ASSETS.examples);
}
