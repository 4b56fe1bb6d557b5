import type { Translation } from "../translations.ts";
import { formatEstimate, formatFraction } from "./phrases.ts";

export const rates: Translation["rates"] = {
  noCases: "keine Fälle",
  fraction: formatFraction,
  estimate: formatEstimate,
};
