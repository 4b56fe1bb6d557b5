// Shared by the site, bundler and offline platforms.
import { createError, getErrorMessage } from "../../protocol/error.ts";
import type { WorkerEvents, WorkerHandle } from "../../protocol/rpc.ts";

/** A blocked worker often fires no event, so one that has not started by then counts as blocked. */
const START_TIMEOUT_MS = 30_000;

export async function fetchAsset(url: URL): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw createError("missing-asset/download", { address: url.href, cause: getErrorMessage(cause) });
  }
}

/** Creates a worker, and reports every way in which it can fail to start or exit. */
export function watchWorker(createWorker: () => Worker, events: WorkerEvents): WorkerHandle {
  let worker: Worker;
  try {
    worker = createWorker();
  } catch {
    throw createError("worker-blocked");
  }
  let hasStarted = false;
  const reportExit = (cause = ""): void =>
    events.onExit(hasStarted ? createError("worker-died", { cause }) : createError("worker-blocked"));
  const startTimer = setTimeout(() => reportExit(), START_TIMEOUT_MS);
  worker.onerror = (event): void => {
    event.preventDefault();
    reportExit(event.message);
  };
  worker.onmessageerror = (event): void => reportExit(event.type);
  worker.onmessage = ({ data }: MessageEvent<{ started?: true; lock?: string }>): void => {
    if (data.started) {
      hasStarted = true;
      clearTimeout(startTimer);
    } else if (data.lock) {
      // The worker holds this lock until it exits.
      navigator.locks.request(data.lock, () => reportExit()).catch(() => {});
    } else {
      events.onMessage(data);
    }
  };
  return {
    postMessage: (message): void => worker.postMessage(message),
    terminate(): void {
      clearTimeout(startTimer);
      worker.terminate();
    },
  };
}

export function createScriptUrl(source: BlobPart): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
