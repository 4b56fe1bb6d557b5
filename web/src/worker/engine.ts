import { Engine, initSync } from "../../generated/engine.js";
import * as stems from "../../generated/stems.js";
import { createError, FAULT, getErrorMessage, toPubliusError } from "../protocol/error.ts";
import type { Environment } from "../protocol/rpc.ts";
import type { MainEngine } from "./pool/helper-group.ts";

/** A failed allocation is a bare trap. It is told from a bug by the memory in use. */
const MIN_EXHAUSTED_BYTES = 1.5e9;

/** Instantiates the engine on first use, and loads each lexicon when a call needs it. Calls must not overlap. */
export class LazyEngine {
  readonly #environment: Environment;
  readonly #loadedLexicons = new Set<string>();
  #main?: MainEngine;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  async run<Result>(call: (engine: Engine, main: MainEngine) => Result | Promise<Result>): Promise<Result> {
    this.#main ??= await this.#instantiate();
    const { engine, exports } = this.#main;
    for (;;) {
      try {
        return await call(engine, this.#main);
      } catch (thrown) {
        const error = toPubliusError(thrown);
        if (error.code === FAULT && exports.memory.buffer.byteLength > MIN_EXHAUSTED_BYTES) {
          throw createError("fault/out-of-memory");
        }
        const lexicon = String(error.parameters.lexicon);
        if (error.code !== "needs-lexicon" || this.#loadedLexicons.has(lexicon)) throw error;
        await this.#loadLexicon(engine, lexicon);
        this.#loadedLexicons.add(lexicon);
      }
    }
  }

  async #instantiate(): Promise<MainEngine> {
    const environment = this.#environment;
    const bytes = await environment.loadAsset("engine.wasm");
    let main: MainEngine;
    try {
      const module = new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
      // The asynchronous initialiser reads the global `Request`, which makes Node load its HTTP client.
      main = { module, exports: initSync({ module }), engine: new Engine(), environment };
    } catch (cause) {
      throw createError("wasm-blocked", { cause: getErrorMessage(cause) });
    }
    main.engine.onProgress((stage, done) => {
      if (environment.isCancelled?.()) return false;
      environment.reportProgress(main.progressOverride ?? { stage, done });
      return true;
    });
    return main;
  }

  async #loadLexicon(engine: Engine, name: string): Promise<void> {
    if (name === "stems") {
      stems.initSync({ module: await this.#environment.loadAsset("stems.wasm") });
      engine.loadStemmer(stems.stem);
    } else {
      const bytes = await this.#environment.loadAsset(`lexicons/${name}.txt`);
      engine.loadLexicon(name, new TextDecoder().decode(bytes));
    }
  }
}
