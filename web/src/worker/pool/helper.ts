// A helper: a worker of the pool, with an engine and a memory of its own. It answers requests in order.
import { Engine, type InitOutput, initSync, type Workload } from "../../../generated/engine.js";
import { freeBytes } from "../../protocol/buffers.ts";
import { listenToPort, listTransferables } from "../../protocol/ports.ts";
import type { Settings } from "../../protocol/settings.ts";

/** All of an idle engine's state but the contents of its memory. */
export interface SnapshotHeader {
  /** wasm-bindgen's table of JavaScript values. Between calls a helper needs only its strings, which are field names. */
  references: (string | null)[];
  /** The own properties of the `Engine` object, which hold its address. */
  handle: object;
}

const PAGE_BYTES = 1 << 16;

let wasm: InitOutput;
let engine: Engine;

const HELPER_FUNCTIONS = {
  instantiate(module: WebAssembly.Module): true {
    wasm = initSync({ module });
    return true;
  },
  tokenize(settings: Settings, batch: Uint8Array): Uint8Array {
    engine ??= new Engine();
    engine.configure(settings);
    const tokens = engine.tokenizeBatch(batch);
    freeBytes(batch);
    return tokens;
  },
  writeMemory(offset: number, bytes: Uint8Array): void {
    const missingBytes = offset + bytes.length - wasm.memory.buffer.byteLength;
    if (missingBytes > 0) wasm.memory.grow(missingBytes / PAGE_BYTES);
    new Uint8Array(wasm.memory.buffer).set(bytes, offset);
    freeBytes(bytes);
  },
  /** Follows `writeMemory` for the whole of a snapshot. */
  restoreEngine({ references, handle }: SnapshotHeader): void {
    const table = wasm.__wbindgen_externrefs;
    table.grow(references.length - table.length);
    for (const [index, value] of references.entries()) if (value !== null) table.set(index, value);
    engine = Object.setPrototypeOf(handle, Engine.prototype);
    engine.onProgress(() => true);
  },
  score: (workload: Workload, items: Uint32Array) => engine.exportScores(workload, items),
};

export type HelperFunctions = typeof HELPER_FUNCTIONS;

/** A failure is uncaught, and so reaches the pool as the worker's `error` event. */
export function servePool(port: MessagePort): void {
  listenToPort(port, ([name, ...args]: [keyof HelperFunctions, ...unknown[]]) => {
    const result = Reflect.apply(HELPER_FUNCTIONS[name], undefined, args);
    if (result !== undefined) port.postMessage(result, listTransferables([result]));
  });
}
