// node tests/bench/tiering.ts ARGUMENT...
// The processor time of one command line, with the command's WebAssembly tiering budget and with V8's default.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { COMMAND } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";
import { measureMedians, type Sample } from "./measure.ts";

const RUN_COUNT = 11;
const REPORT_CPU_TIME = `process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  require("node:fs").writeSync(3, String((user + system) / 1e6));
});`;
const preload = join(createTempDirectory({ "preload.cjs": REPORT_CPU_TIME }), "preload.cjs");

function measureCpuTime(nodeFlags: string[]): Sample {
  const args = [...nodeFlags, "--require", preload, COMMAND, ...process.argv.slice(2)];
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  assert.equal(status, 0, String(output[2]));
  return { seconds: Number(output[3]) };
}

const samples = await measureMedians(RUN_COUNT, () => ({
  "The command's budget": measureCpuTime([]),
  "V8's default": measureCpuTime(["--wasm-tiering-budget=13000000"]),
}));
for (const [name, { seconds }] of Object.entries(samples)) console.log(`${name}: ${seconds.toFixed(3)} s`);
