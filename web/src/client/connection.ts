import { type BirpcReturn, createBirpc } from "birpc";
import { loadAsset, startWorker } from "#platform";
import { CancelFlag } from "../protocol/cancellation.ts";
import { type Chunk, joinChunks } from "../protocol/chunks.ts";
import { createError, FAULT, type PubliusError, serializeError, toPubliusError } from "../protocol/error.ts";
import type { ClientApi, WorkerHandle } from "../protocol/rpc.ts";
import type { Progress } from "../protocol/types.ts";
import type { WorkerApi } from "../worker/api.ts";
import type { ServerApi } from "../worker/server.ts";
import { FULL_ENGINE, requireFullEngine, STARTER_ENGINE, selectEngineAsset } from "./engine-asset.ts";

/** One call of the worker's API, which returns that call's result unchanged. */
export type WorkerRequest<Result> = (api: WorkerApi) => Promise<Result>;

/** One worker, from its start to its termination. Calls must not overlap. */
export class WorkerConnection {
  /** Set once the worker has exited or been terminated. */
  terminationError?: PubliusError;
  onProgress?: (progress: Progress) => void;

  readonly #rpc: BirpcReturn<ServerApi, ClientApi>;
  readonly #startup: Promise<void>;
  readonly #prefetchedAssets = new Map<string, Promise<Uint8Array>>();
  #hasStarterEngine = false;
  #worker?: WorkerHandle;
  #chunks: Chunk[] = [];
  #cancelFlag?: CancelFlag;

  /** `firstAsset` loads in parallel with the worker's script, before the worker can request it. */
  constructor(firstAsset: string) {
    const prefetched = this.#fetchAsset(firstAsset);
    // A failure is reported when the worker requests the asset.
    prefetched.catch(() => {});
    this.#prefetchedAssets.set(firstAsset, prefetched);

    const clientApi: ClientApi = {
      loadAsset: (name) => this.#loadAsset(name),
      reportProgress: (progress) => this.onProgress?.(progress),
      receiveChunk: (chunk) => void this.#chunks.push(chunk),
    };
    let handleMessage: (message: unknown) => void;
    this.#rpc = createBirpc<ServerApi, ClientApi>(clientApi, {
      post: (message) => this.#worker?.postMessage(message),
      on(listener): void {
        handleMessage = listener;
      },
      timeout: -1,
      eventNames: ["setCancelToken"],
    });
    this.#startup = startWorker({
      onMessage: (message) => this.terminationError || handleMessage(message),
      onExit: (cause) => this.terminate(cause),
    }).then(
      (worker) => {
        if (this.terminationError) worker.terminate();
        else this.#worker = worker;
      },
      (thrown) => this.terminate(toPubliusError(thrown)),
    );
  }

  async call<Result>(request: WorkerRequest<Result>): Promise<Result> {
    await this.#startup;
    if (this.terminationError) throw this.terminationError;
    this.#worker?.setBusy?.(true);
    try {
      if (!this.#cancelFlag) {
        this.#cancelFlag = new CancelFlag();
        void this.#rpc.setCancelToken(this.#cancelFlag.token);
      }
      const remainder = await request(this.#rpc);
      return joinChunks(this.#chunks, remainder);
    } catch (thrown) {
      const error = toPubliusError(thrown);
      if (error.code !== FAULT) throw error;
      // After `worker-died` the supervisor repeats the call in a new worker, which then has the full engine.
      if (this.#hasStarterEngine) requireFullEngine();
      const cause = this.#hasStarterEngine ? createError("worker-died", {}) : error;
      this.terminate(cause);
      throw cause;
    } finally {
      this.#chunks = [];
      this.#worker?.setBusy?.(false);
    }
  }

  /** Asks the running call to stop at its next check, with the error `cancelled`. Later calls are unaffected. */
  cancel(): void {
    this.#cancelFlag?.set();
    this.#cancelFlag = undefined;
  }

  /** Rejects the running call, and every later one, with `cause`. */
  terminate(cause: PubliusError): void {
    if (this.terminationError) return;
    this.terminationError = cause;
    this.cancel();
    this.#rpc.$close(cause);
    this.#worker?.terminate();
  }

  #fetchAsset(name: string): Promise<Uint8Array> {
    const asset = name === FULL_ENGINE ? selectEngineAsset() : name;
    this.#hasStarterEngine ||= asset === STARTER_ENGINE;
    return loadAsset(asset);
  }

  async #loadAsset(name: string): Promise<Uint8Array> {
    const prefetched = this.#prefetchedAssets.get(name);
    this.#prefetchedAssets.delete(name);
    try {
      return await (prefetched ?? this.#fetchAsset(name));
    } catch (thrown) {
      throw serializeError(thrown);
    }
  }
}
