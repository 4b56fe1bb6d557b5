import { existsSync } from "node:fs";
import { BuildError, getCommandOutput, runCommand } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const INSTALL_TIMEOUT_MS = 180_000;

function hasWasmTarget(): boolean {
  const libraryDirectory = getCommandOutput("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraryDirectory !== undefined && existsSync(libraryDirectory);
}

/** Installs the WebAssembly target through rustup if it is missing. Cargo checks the Rust version. */
function ensureToolchain(): void {
  if (hasWasmTarget()) return;
  if (!getCommandOutput("rustc", ["--version"])) {
    throw new BuildError(
      "Publius requires Rust to build: install it from https://rustup.rs, and run this again.",
    );
  }
  console.error(`Installing Rust's ${WASM_TARGET} target…`);
  getCommandOutput("rustup", ["target", "add", WASM_TARGET], { timeout: INSTALL_TIMEOUT_MS });
  if (hasWasmTarget()) return;
  throw new BuildError(
    `Publius requires Rust's WebAssembly target: run "rustup target add ${WASM_TARGET}" (rustup is at https://rustup.rs).`,
  );
}

export function runCargo(...args: string[]): void {
  ensureToolchain();
  runCommand("cargo", args);
}
