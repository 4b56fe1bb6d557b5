// `#platform` is this file in Node. The bundler swaps in another file of this directory for each kind of page.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createError, getErrorMessage } from "../../protocol/error.ts";
import type { WorkerEvents, WorkerHandle } from "../../protocol/rpc.ts";

/** Whether a worker should start with the smaller engine. That pays only where the engine is downloaded. */
export function hasStarterEngine(): boolean {
  return false;
}

/** The directory that holds `publius.js`, where there is one. */
export function getSiteUrl(): URL | undefined {
  return new URL("../site/", import.meta.url);
}

/** One of the site's files, by its path there. */
export async function loadAsset(name: string): Promise<Uint8Array> {
  const path = fileURLToPath(new URL(name, getSiteUrl()));
  try {
    return readFileSync(path);
  } catch {
    throw createError("missing-asset/installation", { address: path });
  }
}

export async function startWorker(events: WorkerEvents): Promise<WorkerHandle> {
  const { Worker } = await import("node:worker_threads");
  // The host's flags, such as --input-type, can stop a worker from starting.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", events.onMessage);
  worker.on("error", (error) => events.onExit(createError("worker-died", { cause: getErrorMessage(error) })));
  worker.on("exit", () => events.onExit(createError("worker-died", {})));
  // An idle study does not keep the process alive.
  worker.unref();
  return {
    postMessage: (message): void => worker.postMessage(message),
    setBusy: (isBusy): void => (isBusy ? worker.ref() : worker.unref()),
    terminate: (): void => void worker.terminate(),
  };
}
