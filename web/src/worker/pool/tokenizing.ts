import { freeBytes } from "../../protocol/buffers.ts";
import { yieldToEventLoop } from "../../protocol/ports.ts";
import type { Settings } from "../../protocol/settings.ts";
import { type Helper, HelperGroup, type MainEngine } from "./helper-group.ts";

/** A helper's batch takes about 10 ms. The main engine's is shorter, as it also has to supply the helpers. */
const HELPER_BATCH_BYTES = 1 << 20;
const MAIN_BATCH_BYTES = 1 << 19;
/** Each helper takes about 30 MB of memory, and the main engine can supply only a few. */
const BYTES_PER_HELPER = 40 << 20;
const MAX_HELPERS = 4;
/** If no text and no query arrives for this long, the helpers exit. */
const IDLE_TIMEOUT_MS = 1_000;

/** Tokenizes texts in helpers, starting while later texts are still being read. */
export class TokenizingPool {
  readonly #main: MainEngine;
  readonly #getSettings: () => Settings;
  #group?: HelperGroup;
  /** While texts arrive, a helper waits for a full batch. */
  #minBatchBytes = HELPER_BATCH_BYTES;
  #idleTimer?: ReturnType<typeof setTimeout>;

  constructor(main: MainEngine, getSettings: () => Settings) {
    this.#main = main;
    this.#getSettings = getSettings;
  }

  /** Passes new texts to the helpers. `totalBytes` is the size of the work so far. */
  async lendTexts(totalBytes: number): Promise<void> {
    // The starter engine traps here, and so is replaced before it receives the remaining texts.
    if (this.#main.engine.countAvailableBytes() < HELPER_BATCH_BYTES) return;
    this.#minBatchBytes = HELPER_BATCH_BYTES;
    this.#startHelpers(totalBytes);
    this.#idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS);
    await yieldToEventLoop();
  }

  /** Tokenizes the remaining texts on every thread. Unless helpers are running, it needs `minBytes` of them. */
  async finish(minBytes: number): Promise<void> {
    const { engine } = this.#main;
    const availableBytes = engine.countAvailableBytes();
    if (!this.#group && availableBytes < minBytes) return;
    this.#minBatchBytes = 1;
    try {
      const group = this.#startHelpers(availableBytes);
      while (engine.countAvailableBytes() > 0) {
        engine.tokenizeAvailable(MAIN_BATCH_BYTES);
        await yieldToEventLoop();
      }
      await group.drain();
    } finally {
      this.close();
    }
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#group?.close();
    this.#group = undefined;
  }

  #startHelpers(totalBytes: number): HelperGroup {
    clearTimeout(this.#idleTimer);
    this.#group ??= new HelperGroup(this.#main, (helper) => this.#sendBatch(helper));
    const spareThreads = this.#main.environment.pool.getThreadCount() - 1;
    const helperCount = Math.min(Math.ceil(totalBytes / BYTES_PER_HELPER), spareThreads, MAX_HELPERS);
    while (this.#group.helperCount < helperCount) this.#group.addHelper();
    this.#group.dispatch();
    return this.#group;
  }

  #sendBatch(helper: Helper): boolean {
    const { engine } = this.#main;
    const batch =
      engine.countAvailableBytes() >= this.#minBatchBytes && engine.leaseTexts(HELPER_BATCH_BYTES);
    if (!batch) return false;
    helper.request("tokenize", [this.#getSettings(), batch], (tokens) => {
      engine.importTokens(tokens);
      freeBytes(tokens);
    });
    return true;
  }
}
