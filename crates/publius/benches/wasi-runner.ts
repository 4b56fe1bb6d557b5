// Cargo's runner for wasm32-wasip1: node wasi-runner.ts MODULE.wasm [ARGUMENT...]
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const args: string[] = process.argv.slice(2);
// The root is preopened because a benchmark may take the absolute path of its input from the environment.
const wasi = new WASI({ version: "preview1", args, env: process.env, preopens: { "/": "/" } });
const module = new WebAssembly.Module(readFileSync(args[0]));
process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
