import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { buildBundle } from "./bundle.ts";
import { listFiles } from "./shell.ts";

/** The service worker itself, and the one-file page, which repeats all the others. */
const UNCACHED_FILES = ["service-worker.js", "publius.html"];

const computeHash = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("base64");

/** Writes `service-worker.js` with the hash of every file in `site`, so it must be the last step that changes one. */
export async function writeServiceWorker(site: string): Promise<void> {
  const entries = listFiles(site)
    .map((file) => [relative(site, file).replaceAll(sep, "/"), `sha256-${computeHash(readFileSync(file))}`])
    .filter(([path]) => !UNCACHED_FILES.includes(path));
  const release = { id: computeHash(JSON.stringify(entries)), files: Object.fromEntries(entries) };
  await buildBundle({
    entries: { "service-worker": "offline/service-worker.ts" },
    platform: "site",
    format: "iife",
    intro: `const RELEASE = ${JSON.stringify(release)};`,
    dir: site,
  });
}
