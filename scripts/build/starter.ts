// The starter engine: the engine with stubs in place of all that a first verdict and its evidence do not run.
// A stub traps, and the client then repeats the call in the full engine, so these lists never change a result.
import { runCargo } from "./rust.ts";

export const STARTER_FILE = "engine-starter.wasm";
/** The modules of a first verdict, compressed for the site. Only a release build has them. */
export const COMPRESSED_FILES = { engine: `${STARTER_FILE}.xz`, detect: "detect.wasm.xz" };

/** The methods of `Engine` that are kept. */
const KEPT_METHODS = [
  "new",
  "onProgress",
  "put",
  "relabel",
  "remove",
  "configure",
  "inspect",
  "attribute",
  "explain",
  "concordance",
];

/** Patterns of the panic handlers, and of the formatting that only their messages use. */
const PANIC_FUNCTIONS = [
  "core::panicking::",
  "console_error_panic_hook::hook",
  "^(core|alloc)::.*(_fail(ed|_rt)?|::capacity_overflow|::handle_alloc_error)$",
  "equator::",
  "core::fmt::Debug>::fmt$",
];

/** Patterns of the modules of other queries, methods and settings. */
const STUBBED_MODULES = [
  "kodama::",
  "publius::(exploration|report::(exploration|map|tables))::",
  "publius::tasks::(comparison|evaluation|explore|map|parts|rolling|sections|tables|track_record|verification|workload)::",
  "publius::tasks::arrangement::(derive_arranged_texts|Arranger)",
  "publius::models::(unigram|impostors)::",
  "publius::features::(turkish|lemmas)::",
];

/** Patterns of functions that those methods can reach, and don't call under the default settings. */
const STUBBED_FUNCTIONS = [
  ...PANIC_FUNCTIONS,
  // The messages for malformed settings.
  "serde_core::de::(Error|Expected|Unexpected)",
  "core::fmt::float",
  // Only other queries reach this, through a trait object.
  "::compute_pairwise_distances$",
  // Anchored, because a generic function that only names one of their types may be merged with one that is needed.
  ...STUBBED_MODULES.map((module) => `^<?${module}`),
];

/** `engine` must still have its function names. */
export function writeStarter(engine: string, output: string): void {
  // The exports that start with `__` are wasm-bindgen's own.
  const keptExports = `^__|^install_panic_hook$|^engine_(${KEPT_METHODS.join("|")})$`;
  runCargo("xtask", "starter", engine, output, keptExports, STUBBED_FUNCTIONS.join("|"));
}

/** Makes each panic in `module` a trap with no message. */
export function removePanicMessages(module: string): void {
  runCargo("xtask", "starter", module, module, ".", PANIC_FUNCTIONS.join("|"));
}
