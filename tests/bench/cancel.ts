import type { Study } from "../../web/src/index.ts";
import type { Sample } from "./measure.ts";

/**
 * Cancels `attribute` after ever longer delays until it completes, and returns the longest time until the worker was
 * free again. It also runs in a page, so it uses nothing from outside itself.
 */
export async function measureCancellation(study: Study): Promise<Sample> {
  let longestMs = 0;
  for (let delayMs = 50; ; delayMs *= 1.5) {
    const signal = AbortSignal.timeout(Math.round(delayMs));
    try {
      await study.attribute({ signal });
      return { seconds: longestMs / 1000 };
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    const start = performance.now();
    await study.remove([]);
    longestMs = Math.max(longestMs, performance.now() - start);
  }
}
