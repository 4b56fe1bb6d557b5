// npm run bundle -- [node] [site] [browser] [offline] [types] [--out DIRECTORY]
// Bundles the TypeScript with the most recently built WebAssembly and data.
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { PARTS } from "./build/all.ts";
import { STAMP_FILE } from "./build/cache.ts";
import { BuildError } from "./build/shell.ts";
import { runTask } from "./build/task.ts";

await runTask(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { out: { type: "string" } } });
  const dist = resolve(values.out ?? "dist");
  // Invalidate the cache stamp, so that the next full build rewrites `dist`.
  rmSync(join(dist, STAMP_FILE), { force: true });
  for (const part of ["assets", ...(positionals.length > 0 ? positionals : ["node", "site"])]) {
    if (!Object.hasOwn(PARTS, part))
      throw new BuildError(`Unknown part "${part}". Expected one of: ${Object.keys(PARTS).join(", ")}.`);
    await PARTS[part](dist);
  }
});
