// The one-file page. Each asset is embedded in it, gzipped, as base64.

import { createError } from "../../protocol/error.ts";
import type { WorkerEvents, WorkerHandle } from "../../protocol/rpc.ts";
import { createScriptUrl, watchWorker } from "./browser.ts";

let workerUrl: Promise<string> | undefined;

export function hasStarterEngine(): boolean {
  return false;
}

export function getSiteUrl(): undefined {
  return undefined;
}

export async function loadAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const base64 = document.querySelector(`script[data-asset="${name}"]`)?.textContent;
  if (!base64) throw createError("missing-asset/offline-file", { address: name });
  const binary = atob(base64);
  const gzipped = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function startWorker(events: WorkerEvents): Promise<WorkerHandle> {
  workerUrl ??= loadAsset("worker.js").then(createScriptUrl);
  const url = await workerUrl;
  // From file://, only a classic worker starts in every browser.
  return watchWorker(() => new Worker(url, { name: "publius" }), events);
}
