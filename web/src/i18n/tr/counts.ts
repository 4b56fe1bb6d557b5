import { formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength } from "./phrases.ts";

export const counts: Translation["counts"] = {
  texts: countTexts,
  authors: (count) => `${formatInteger(count)} yazar`,
  textLength: formatLength,
};
