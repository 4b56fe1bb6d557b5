/** The WebAssembly modules that hold the parsers. Each is downloaded when a file first needs it. */

import type { ParserModule, ReadOptions } from "../../generated/read.js";
import type { AssetLoader } from "./pdf/index.ts";

type FormatsModule = typeof import("../../generated/formats.js");
type SheetsModule = typeof import("../../generated/sheets.js");

/** Answers the `parse` steps of one reader. Requests and responses are opaque to TypeScript. */
export interface RequestParser {
  parse(request: object): object;
  free(): void;
}

export class ParserModules {
  readonly #loadAsset: AssetLoader;
  #formats?: FormatsModule;
  #sheets?: SheetsModule;

  constructor(loadAsset: AssetLoader) {
    this.#loadAsset = loadAsset;
  }

  async loadFormats(): Promise<FormatsModule> {
    this.#formats ??= await this.#instantiate("formats", import("../../generated/formats.js"));
    return this.#formats;
  }

  async createParser(module: ParserModule, options: ReadOptions): Promise<RequestParser> {
    if (module === "formats") return new (await this.loadFormats()).Parser(options);
    this.#sheets ??= await this.#instantiate("sheets", import("../../generated/sheets.js"));
    return createSpreadsheetParser(this.#sheets, options);
  }

  async #instantiate<Bindings extends { initSync(source: { module: Uint8Array }): unknown }>(
    name: ParserModule,
    imported: Promise<Bindings>,
  ): Promise<Bindings> {
    const [bindings, module] = await Promise.all([imported, this.#loadAsset(`${name}.wasm`)]);
    bindings.initSync({ module });
    return bindings;
  }
}

/** calamine panics on some workbooks, which traps. Such a file is reported as damaged, and the read continues. */
function createSpreadsheetParser(sheets: SheetsModule, options: ReadOptions): RequestParser {
  let parser = new sheets.Parser(options);
  return {
    parse(request) {
      try {
        return parser.parseSpreadsheet(request);
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) throw error;
        // The trapped parser stays borrowed. A new one answers an empty file with the error `damaged`.
        parser = new sheets.Parser(options);
        return parser.parseSpreadsheet({ ...request, bytes: new Uint8Array() });
      }
    },
    free: () => parser.free(),
  };
}
