import { VERDICT_THRESHOLD } from "../protocol/limits.ts";

/** A percentage that never claims certainty, and never rounds up to the verdict threshold. */
export function formatProbability(probability: number): string {
  if (probability > 0.99) return ">99%";
  if (probability < 0.01) return "<1%";
  const maxPercent = probability < VERDICT_THRESHOLD ? Math.round(VERDICT_THRESHOLD * 100) - 1 : 100;
  return `${Math.min(Math.round(probability * 100), maxPercent)}%`;
}
