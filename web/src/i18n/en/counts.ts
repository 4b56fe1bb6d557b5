import { formatPlural } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";

/** Counts that stand alone as labels. A count inside a sentence belongs to that sentence's message. */
export const counts = {
  texts: (count: number): string => formatPlural(count, { one: "# text", other: "# texts" }),
  authors: (count: number): string => formatPlural(count, { one: "# author", other: "# authors" }),
  /** `unit` comes from `getLengthUnit`. */
  textLength: (count: number, unit: LengthUnit): string =>
    unit === "characters"
      ? formatPlural(count, { one: "# character", other: "# characters" })
      : formatPlural(count, { one: "# word", other: "# words" }),
};
