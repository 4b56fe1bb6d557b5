// What the two ends of the birpc channel share. The worker's functions are in `worker/api.ts`.
import type { Chunk } from "./chunks.ts";
import type { PubliusError } from "./error.ts";
import type { Progress } from "./types.ts";

/** The functions that the client exposes to its worker. */
export interface ClientApi {
  /** `name` is a path in the site. The worker fetches nothing, as only the caller knows where the files are. */
  loadAsset(name: string): Promise<Uint8Array>;
  reportProgress(progress: Progress): void;
  receiveChunk(chunk: Chunk): void;
}

/** How the thread that runs the engine starts more workers. */
export interface PoolPlatform {
  /** It includes the calling thread. */
  getThreadCount(): number;
  /** Starts the worker's script, and sends it `{ helperPort }`. */
  startHelper(helperPort: MessagePort, onError: () => void): { terminate(): unknown };
}

/** What the WebAssembly modules need from their caller. */
export interface Environment extends Omit<ClientApi, "receiveChunk"> {
  /** Whether the running call should stop. It can change while WebAssembly blocks the thread. */
  isCancelled?(): boolean;
  pool: PoolPlatform;
}

export interface WorkerEvents {
  onMessage(message: unknown): void;
  onExit(cause: PubliusError): void;
}

/** A worker on any platform. */
export interface WorkerHandle {
  postMessage(message: unknown): void;
  /** In Node, only a busy worker keeps the process alive. */
  setBusy?(isBusy: boolean): void;
  terminate(): void;
}
