import type { Engine, InitOutput } from "../../../generated/engine.js";
import { createError } from "../../protocol/error.ts";
import { listenToPort, listTransferables } from "../../protocol/ports.ts";
import type { Environment } from "../../protocol/rpc.ts";
import type { Progress } from "../../protocol/types.ts";
import type { HelperFunctions } from "./helper.ts";

/** A helper has its next batch in hand when it finishes one, although the main engine may then be busy. */
const MAX_REQUESTS_PER_HELPER = 2;
/** A worker can exit without any event, so its last batches are awaited for no longer than this. */
const DRAIN_TIMEOUT_MS = 3_000;
const DRAIN_POLL_MS = 25;

/** The engine whose work is shared. */
export interface MainEngine {
  readonly engine: Engine;
  readonly module: WebAssembly.Module;
  readonly exports: InitOutput;
  readonly environment: Environment;
  /** While it is set, it is reported instead of the engine's own progress. */
  progressOverride?: Progress;
}

export class Helper {
  isReady = false;
  /** The callback of each unanswered request, oldest first. */
  readonly callbacks: ((result: never) => void)[] = [];
  readonly #port: MessagePort;
  readonly #worker: { terminate(): unknown };

  constructor(environment: Environment, onChange: () => void) {
    const { port1, port2 } = new MessageChannel();
    const fail = (): void => {
      this.terminate();
      onChange();
    };
    this.#worker = environment.pool.startHelper(port2, fail);
    this.#port = port1;
    listenToPort(port1, (result: never) => {
      try {
        this.callbacks.shift()?.(result);
        onChange();
      } catch {
        fail();
      }
    });
  }

  request<Name extends keyof HelperFunctions>(
    name: Name,
    args: Parameters<HelperFunctions[Name]>,
    onResult: (result: ReturnType<HelperFunctions[Name]>) => void,
  ): void {
    this.callbacks.push(onResult);
    this.notify(name, args);
  }

  /** Calls a function that returns nothing, and so gets no reply. */
  notify<Name extends keyof HelperFunctions>(name: Name, args: Parameters<HelperFunctions[Name]>): void {
    this.#port.postMessage([name, ...args], listTransferables(args));
  }

  terminate(): void {
    this.isReady = false;
    this.callbacks.length = 0;
    this.#port.close();
    this.#worker.terminate();
  }
}

/**
 * The helpers for one stage of work. Their results only fill the main engine's caches, so a helper that fails or never
 * starts costs only time: the query does whatever is left, and reports any error itself.
 */
export class HelperGroup {
  readonly #main: MainEngine;
  readonly #sendBatch: (helper: Helper) => boolean;
  readonly #helpers: Helper[] = [];
  #onChange?: () => void;
  /** Includes those that failed. */
  helperCount = 0;

  /** `sendBatch` makes one request of a helper, or returns false if there is no work. */
  constructor(main: MainEngine, sendBatch: (helper: Helper) => boolean) {
    this.#main = main;
    this.#sendBatch = sendBatch;
  }

  /** `onStart` makes the requests that precede the helper's first batch. */
  addHelper(onStart?: (helper: Helper) => void): void {
    this.helperCount++;
    try {
      const helper = new Helper(this.#main.environment, () => this.dispatch());
      this.#helpers.push(helper);
      helper.request("instantiate", [this.#main.module], () => {
        helper.isReady = true;
        onStart?.(helper);
      });
    } catch {
      // The platform refused another worker.
    }
  }

  dispatch(): void {
    for (const helper of this.#helpers) {
      while (helper.isReady && helper.callbacks.length < MAX_REQUESTS_PER_HELPER && this.#sendBatch(helper));
    }
    this.#onChange?.();
  }

  throwIfCancelled(): void {
    if (this.#main.environment.isCancelled?.()) throw createError("cancelled");
  }

  /** Waits for the batches that were sent. */
  async drain(): Promise<void> {
    const deadline = performance.now() + DRAIN_TIMEOUT_MS;
    const isBusy = (helper: Helper): boolean => helper.isReady && helper.callbacks.length > 0;
    while (this.#helpers.some(isBusy) && performance.now() < deadline) {
      this.throwIfCancelled();
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, DRAIN_POLL_MS);
      this.#onChange = resolve;
      await promise;
      clearTimeout(timer);
    }
  }

  close(): void {
    for (const helper of this.#helpers.splice(0)) helper.terminate();
  }
}
