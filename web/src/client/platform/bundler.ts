// An app that bundles the npm package. Bundlers find files only by these literal `new URL` forms.
import type { WorkerEvents, WorkerHandle } from "../../protocol/rpc.ts";
import { fetchAsset, watchWorker } from "./browser.ts";

export function hasStarterEngine(): boolean {
  return false;
}

export function getSiteUrl(): undefined {
  return undefined;
}

export function loadAsset(name: string): Promise<Uint8Array> {
  const assets: Record<string, URL> = {
    "engine.wasm": new URL("../site/engine.wasm", import.meta.url),
    "detect.wasm": new URL("../site/detect.wasm", import.meta.url),
    "read.wasm": new URL("../site/read.wasm", import.meta.url),
    "formats.wasm": new URL("../site/formats.wasm", import.meta.url),
    "sheets.wasm": new URL("../site/sheets.wasm", import.meta.url),
    "stems.wasm": new URL("../site/stems.wasm", import.meta.url),
    "cmaps.zip": new URL("../site/cmaps.zip", import.meta.url),
    "lexicons/en.txt": new URL("../site/lexicons/en.txt", import.meta.url),
    "lexicons/tr.txt": new URL("../site/lexicons/tr.txt", import.meta.url),
  };
  return fetchAsset(assets[name]);
}

export async function startWorker(events: WorkerEvents): Promise<WorkerHandle> {
  return watchWorker(() => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), events);
}
