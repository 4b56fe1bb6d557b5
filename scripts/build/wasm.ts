import { cpSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { buildIfStale, CACHE } from "./cache.ts";
import { runCargo, WASM_TARGET } from "./rust.ts";
import { writeSchema } from "./schema.ts";
import { ROOT, runToolAsync } from "./shell.ts";
import { COMPRESSED_FILES, removePanicMessages, STARTER_FILE, writeStarter } from "./starter.ts";

export const GENERATED = join(ROOT, "web/generated");

/** Each module is a feature of `publius-wasm`, on top of one crate. */
export const MODULES = {
  engine: "crates/publius",
  detect: "crates/publius-read",
  read: "crates/publius-read",
  formats: "crates/publius-read",
  sheets: "crates/publius-read",
  stems: "crates/publius-wasm",
};
export type Module = keyof typeof MODULES;

const SHARED_INPUTS = [
  ".cargo",
  "Cargo.lock",
  "Cargo.toml",
  "crates/publius-common",
  "crates/publius-wasm",
  "crates/xtask",
  "scripts/build/schema.ts",
  "scripts/build/starter.ts",
  "scripts/build/wasm.ts",
];

/** The opt-level of the crates that are not at 3. */
const OPT_LEVELS: Partial<Record<Module, Record<string, "s" | "z">>> = {
  // A sixth smaller, quicker to start, and at most a tenth slower.
  engine: { publius: "s", "publius-wasm": "s" },
  detect: { "publius-read": "z", "publius-wasm": "z" },
};
const WASM_OPT = [
  "-O3",
  // V8 optimises a function only between calls, so a function with one caller must not be inlined.
  "--one-caller-inline-max-function-size=0",
  "--always-inline-max-function-size=12",
  // For gzip: split data compresses worse, and functions with similar names have similar code.
  "--skip-pass=memory-packing",
  "--reorder-functions-by-name",
];

async function compileModule(module: Module, profile: string, directory: string): Promise<void> {
  console.error(`Compiling the ${module} module…`);
  // Keeps the builder's home directory out of panic messages. Unlike RUSTFLAGS, this adds to .cargo/config.toml.
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;
  const build = `build -p publius-wasm --no-default-features --features ${module} --profile ${profile}`;
  const optLevels = Object.entries((profile === "release" && OPT_LEVELS[module]) || {});
  const config = [
    flags,
    ...optLevels.map(([crate, level]) => `profile.release.package.${crate}.opt-level="${level}"`),
  ];
  runCargo(...build.split(" "), "--target", WASM_TARGET, ...config.map((line) => `--config=${line}`));
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  runCargo("xtask", "bindings", join(target, WASM_TARGET, profile, "publius_wasm.wasm"), directory, module);
  if (module === "engine") await writeSchema(directory);
  if (profile !== "release") return;
  const files = [join(directory, `${module}_bg.wasm`)];
  if (module === "engine") {
    files.push(join(directory, STARTER_FILE));
    writeStarter(files[0], files[1]);
  }
  // After a trap in this module, the reader opens the zip.
  if (module === "detect") removePanicMessages(files[0]);
  await Promise.all(
    files.map((file) => runToolAsync("binaryen/bin/wasm-opt", [file, ...WASM_OPT, "-o", file])),
  );
  if (module === "engine") runCargo("xtask", "xz", files[1], join(directory, COMPRESSED_FILES.engine));
  if (module === "detect") runCargo("xtask", "xz", files[0], join(directory, COMPRESSED_FILES.detect));
}

/**
 * Writes `MODULE.js`, `MODULE.d.ts` and `MODULE_bg.wasm`, and with the engine `schema.ts` and `limits.ts`.
 * A quick build is larger and slower, keeps names, and has no starter engine and no compressed copy.
 */
export async function buildWasm(module: Module, quick = false, outputDirectory = GENERATED): Promise<void> {
  const profile = quick ? "quick" : "release";
  const cacheDirectory = await buildIfStale(
    join(CACHE, `${module}-${profile}`),
    [...SHARED_INPUTS, MODULES[module]],
    (directory) => compileModule(module, profile, directory),
  );
  if (module === "engine" || module === "detect")
    rmSync(join(outputDirectory, COMPRESSED_FILES[module]), { force: true });
  cpSync(cacheDirectory, outputDirectory, {
    recursive: true,
    filter: (path) => !basename(path).startsWith("."),
  });
}
