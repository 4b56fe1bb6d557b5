import type { Rate } from "../../protocol/types.ts";
import { formatInteger, formatProportion } from "../format.ts";

/** A rate's confidence interval. It is one-sided if the count is 0 or the total. */
function describeInterval({ count, total, low, high }: Rate): string {
  if (count === total) return `${formatProportion(low)} or more`;
  if (count === 0) return `${formatProportion(high)} or less`;
  return `${formatProportion(low)} to ${formatProportion(high)}`;
}

export const rates = {
  noCases: "no cases",
  fraction: ({ count, total }: Rate): string => `${formatInteger(count)} of ${formatInteger(total)}`,
  /** "96.9% (89.5% to 99.2%)", or the interval alone if the count is 0 or the total. */
  estimate: (rate: Rate): string =>
    rate.count % rate.total === 0
      ? describeInterval(rate)
      : `${formatProportion(rate.rate)} (${describeInterval(rate)})`,
};
