import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength } from "./phrases.ts";

export const counts: Translation["counts"] = {
  texts: countTexts,
  authors: (count) => formatPlural(count, { one: "# auteur", other: "# auteurs" }),
  textLength: formatLength,
};
