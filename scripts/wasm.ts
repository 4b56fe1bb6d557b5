// npm run wasm -- [engine] [detect] [read] [formats] [sheets] [stems] [--quick] [--out DIRECTORY]
import { parseArgs } from "node:util";
import { runTask } from "./build/task.ts";
import { buildWasm, MODULES, type Module } from "./build/wasm.ts";

await runTask(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: "boolean" }, out: { type: "string" } },
  });
  const modules = positionals.length > 0 ? positionals : Object.keys(MODULES);
  for (const module of modules) await buildWasm(module as Module, values.quick, values.out);
});
