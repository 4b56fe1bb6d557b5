// Scores texts in helpers. Each helper starts from a snapshot of the main engine's memory, taken between two calls once
// the model is fitted, so no model is fitted twice and none needs a serialised form.
import type { Workload } from "../../../generated/engine.js";
import { yieldToEventLoop } from "../../protocol/ports.ts";
import { type Helper, HelperGroup, type MainEngine } from "./helper-group.ts";

/** The main engine scores this many batches alone, which fills its lazy caches and measures the time for an item. */
const TRIAL_BATCH_COUNT = 3;
const MIN_BATCH_SIZE = 16;
/** Each batch is this fraction of a thread's share of the remaining items, so that all threads finish together. */
const BATCH_FRACTION = 1 / 4;
/** A helper must save more time than this: for its start, and for each megabyte of the snapshot. */
const HELPER_START_MS = 150;
const SNAPSHOT_MS_PER_MEGABYTE = 3;
/** A helper needs an item for each megabyte that it takes, and all of them together take at most this many. */
const MAX_SNAPSHOT_MEGABYTES = 1_000;
const SNAPSHOT_CHUNK_BYTES = 4 << 20;

function chooseHelperCount(main: MainEngine, itemCount: number, remainingMs: number): number {
  const megabytes = main.exports.memory.buffer.byteLength / 1e6;
  const maxCount = Math.min(
    main.environment.pool.getThreadCount() - 1,
    Math.min(itemCount, MAX_SNAPSHOT_MEGABYTES) / megabytes,
  );
  const costMs = HELPER_START_MS + SNAPSHOT_MS_PER_MEGABYTE * megabytes;
  let count = 0;
  while (count + 1 <= maxCount && remainingMs / (count + 1) - remainingMs / (count + 2) > costMs) count++;
  return count;
}

function sendSnapshot({ engine, exports }: MainEngine, helper: Helper, group: HelperGroup): void {
  const [memory, table] = [new Uint8Array(exports.memory.buffer), exports.__wbindgen_externrefs];
  for (let offset = 0; offset < memory.length; offset += SNAPSHOT_CHUNK_BYTES) {
    if (offset % (8 * SNAPSHOT_CHUNK_BYTES) === 0) group.throwIfCancelled();
    helper.notify("writeMemory", [offset, memory.slice(offset, offset + SNAPSHOT_CHUNK_BYTES)]);
  }
  const values = Array.from({ length: table.length }, (_, index): unknown => table.get(index));
  const references = values.map((value) => (typeof value === "string" ? value : null));
  helper.notify("restoreEngine", [{ references, handle: { ...engine } }]);
}

/** Scores the pending items of `workload`, if they are worth sharing, so that its query finds them in the cache. */
export async function shareScoring(
  main: MainEngine,
  workload: Workload,
  minItemCount: number,
): Promise<void> {
  const { engine } = main;
  const items = engine.listPending(workload);
  if (items.length < minItemCount) return;
  let takenCount = 0;
  const takeBatch = (size: number): Uint32Array => {
    const batch = items.slice(takenCount, takenCount + Math.max(Math.ceil(size), MIN_BATCH_SIZE));
    takenCount += batch.length;
    return batch;
  };
  let itemMs = Number.POSITIVE_INFINITY;
  for (let trial = 0; trial < TRIAL_BATCH_COUNT; trial++) {
    const [batch, startTime] = [takeBatch(0), performance.now()];
    engine.scoreItems(workload, batch);
    itemMs = Math.min(itemMs, (performance.now() - startTime) / batch.length);
  }
  const helperCount = chooseHelperCount(main, items.length, itemMs * (items.length - takenCount));
  if (helperCount === 0) return;

  const takeShare = (): Uint32Array =>
    takeBatch((BATCH_FRACTION * (items.length - takenCount)) / (helperCount + 1));
  const group = new HelperGroup(main, (helper) => {
    if (takenCount === items.length) return false;
    helper.request("score", [workload, takeShare()], (scored) => engine.importScores(workload, scored));
    return true;
  });
  let startingCount = helperCount;
  try {
    while (group.helperCount < helperCount) {
      group.addHelper((helper) => {
        if (takenCount === items.length) return;
        sendSnapshot(main, helper, group);
        startingCount--;
      });
    }
    while (takenCount < items.length) {
      main.progressOverride = { stage: "attributing", done: takenCount / items.length };
      // A helper that is starting needs this thread soon, to get its snapshot.
      engine.scoreItems(workload, startingCount > 0 ? takeBatch(0) : takeShare());
      await yieldToEventLoop();
    }
    await group.drain();
  } finally {
    main.progressOverride = undefined;
    group.close();
  }
}
