import assert from "node:assert/strict";
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { DIST, ROOT } from "./paths.ts";

export const COMMAND = process.env.PUBLIUS_DIST
  ? join(DIST, "node/command.cjs")
  : join(ROOT, "web/bin/publius.js");

export function runPublius(args: string[], options: SpawnSyncOptions = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    maxBuffer: 2 ** 30,
    ...options,
    encoding: "utf8",
  });
}

/** Runs the command with `--json`, asserts exit status 0, and returns the parsed output. */
export function runPubliusJson(args: string[], options?: SpawnSyncOptions) {
  const { status, stdout, stderr } = runPublius([...args, "--json"], options);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}
