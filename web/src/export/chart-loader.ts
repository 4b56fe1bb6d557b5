import type { Chart } from "../charts/marks.ts";
import type { CallOptions } from "../protocol/types.ts";

export type ReportSection = "verdict" | "evidence" | "record" | "explore";

export interface ChartSource {
  name: string;
  section: ReportSection;
  /** Set if loading runs every method. */
  isExpensive?: boolean;
  load(options: CallOptions): Promise<Chart>;
}

/** Caches the first successful value, for the several charts that one query feeds. */
export function memoizeLoad<Value>(load: (options: CallOptions) => Promise<Value>): typeof load {
  let value: Value | undefined;
  return async (options) => {
    value ??= await load(options);
    return value;
  };
}
