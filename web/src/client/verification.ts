// The points of a Tippett plot, for the chart's table and the command's.
import type { Verification } from "../protocol/types.ts";

/** The whole log10 ratios that span both classes, and at least −1 to 1. */
export function listRatioThresholds({ sameAuthor, differentAuthor }: Verification): number[] {
  const extremes = [sameAuthor, differentAuthor].flatMap((ratios) => [ratios[0], ratios[ratios.length - 1]]);
  const [min, max] = [Math.floor(Math.min(-1, ...extremes)), Math.ceil(Math.max(1, ...extremes))];
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function countAtLeast(ratios: number[], threshold: number): number {
  return ratios.filter((ratio) => ratio >= threshold).length;
}
