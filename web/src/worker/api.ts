// The WebAssembly modules as asynchronous functions. A worker serves them by RPC; the command calls them directly.
import { Engine } from "../../generated/engine.js";
import type { Environment } from "../protocol/rpc.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Label, StudyText } from "../protocol/types.ts";
import { LazyEngine } from "./engine.ts";
import { WorkerPool } from "./pool/index.ts";

type AsyncFunctions<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Readers = typeof import("../readers/index.ts");
const READER_FUNCTIONS = [
  "readFiles",
  "writeStudy",
  "readWordList",
  "readReplacements",
  "defaultXmlSkip",
] as const satisfies (keyof Readers)[];

interface OwnFunctions {
  put(texts: StudyText[]): Promise<void>;
  relabel(labels: Label[]): Promise<void>;
  remove(ids: string[]): Promise<void>;
  configure(settings: Settings): Promise<void>;
  /** Instantiates the readers, for a caller on this thread that imports them itself. */
  loadReaders(): Promise<void>;
}

/** Every method of the generated `Engine` is here, so a new query needs no edit to this file. */
export type WorkerApi = OwnFunctions &
  AsyncFunctions<Omit<Engine, keyof OwnFunctions | "free" | "onProgress" | "loadStemmer" | symbol>> &
  AsyncFunctions<Pick<Readers, (typeof READER_FUNCTIONS)[number]>>;

const MAX_UTF8_BYTES_PER_CODE_UNIT = 3;
const encoder = new TextEncoder();
const encodeBuffer = new Uint8Array(12 << 20);

/** The result is valid only until the next call: `encodeInto` a reused buffer is three times as fast as `encode`. */
function encodeUtf8(text: string): Uint8Array {
  if (MAX_UTF8_BYTES_PER_CODE_UNIT * text.length > encodeBuffer.length) return encoder.encode(text);
  return encodeBuffer.subarray(0, encoder.encodeInto(text, encodeBuffer).written);
}

/** Asynchronous versions of the methods `names`. `withTarget` supplies the object that has them. */
function forwardMethods<Target, Name extends keyof Target>(
  names: readonly Name[],
  withTarget: (call: (target: Target) => unknown, name: PropertyKey) => Promise<unknown>,
): AsyncFunctions<Pick<Target, Name>> {
  const entries = names.map((name) => [
    name,
    (...args: unknown[]) => withTarget((target) => Reflect.apply(Object(target[name]), target, args), name),
  ]);
  return Object.fromEntries(entries);
}

export function createWorkerApi(environment: Environment): WorkerApi {
  const lazyEngine = new LazyEngine(environment);
  const pool = new WorkerPool();
  let readers: Readers | undefined;
  const loadReaders = async (): Promise<Readers> => {
    if (readers) return readers;
    const [module, wasm] = await Promise.all([
      import("../readers/index.ts"),
      environment.loadAsset("read.wasm"),
    ]);
    await module.load(wasm, (name) => environment.loadAsset(name));
    readers = module;
    return module;
  };
  const engineMethods = Object.getOwnPropertyNames(Engine.prototype) as (keyof Engine)[];
  return {
    ...forwardMethods<Engine, keyof Engine>(engineMethods, (call: (engine: Engine) => unknown, name) =>
      lazyEngine.run(async (engine, main) => {
        await pool.prepareQuery(main, String(name));
        return call(engine);
      }),
    ),
    ...forwardMethods(READER_FUNCTIONS, (call: (readers: Readers) => unknown) => loadReaders().then(call)),
    loadReaders: async () => void (await loadReaders()),
    put: (texts) =>
      lazyEngine.run((engine, main) => {
        for (const { text, divisions = [], ...label } of texts)
          engine.put(label, typeof text === "string" ? encodeUtf8(text) : text, divisions);
        return pool.addTexts(main, texts);
      }),
    configure: (settings) =>
      lazyEngine.run((engine) => {
        engine.configure(settings);
        pool.settings = settings;
      }),
    relabel: (labels) =>
      lazyEngine.run((engine) => {
        for (const label of labels) engine.relabel(label);
      }),
    remove: (ids) =>
      lazyEngine.run((engine) => {
        for (const id of ids) engine.remove(id);
      }),
  };
}
