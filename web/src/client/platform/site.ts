// The static site, and any page that embeds its script.
import type { WorkerEvents, WorkerHandle } from "../../protocol/rpc.ts";
import { createScriptUrl, fetchAsset, watchWorker } from "./browser.ts";

/** Defined by the bundler: the assets that the site has as `NAME.xz`. */
declare const COMPRESSED_ASSETS: string[];

let workerUrl: string | undefined;

export function hasStarterEngine(): boolean {
  try {
    // The site's own service worker has the full engine in its cache.
    if (navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", getSiteUrl()).href)
      return false;
  } catch {
    // Plain HTTP and sandboxed frames have no service workers.
  }
  return COMPRESSED_ASSETS.includes("engine-starter.wasm.xz");
}

export function getSiteUrl(): URL {
  return new URL(".", import.meta.url);
}

/** Decompresses while it downloads. */
async function fetchCompressedAsset(url: URL): Promise<Uint8Array> {
  const [{ XzReadableStream }, { ok, body }] = await Promise.all([import("xz-decompress"), fetch(url)]);
  if (!ok || !body) throw new Error(`${url} could not be fetched`);
  return new Response(new XzReadableStream(body)).bytes();
}

export function loadAsset(name: string): Promise<Uint8Array> {
  // Some hosts serve only the file types that they know. The full engine can stand in for the starter.
  const fetchPlainAsset = (): Promise<Uint8Array> =>
    fetchAsset(new URL(name.replace("-starter", ""), getSiteUrl()));
  return COMPRESSED_ASSETS.includes(`${name}.xz`)
    ? fetchCompressedAsset(new URL(`${name}.xz`, getSiteUrl())).catch(fetchPlainAsset)
    : fetchPlainAsset();
}

export async function startWorker(events: WorkerEvents): Promise<WorkerHandle> {
  // A blob may import from another origin, and it inherits the page's security policy.
  const url = workerUrl ?? createScriptUrl(`import ${JSON.stringify(new URL("worker.js", getSiteUrl()))};`);
  workerUrl = url;
  return watchWorker(() => new Worker(url, { type: "module", name: "publius" }), events);
}
