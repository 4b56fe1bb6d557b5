import type { Translation } from "../translations.ts";
import { formatEstimate, formatFraction } from "./phrases.ts";

export const rates: Translation["rates"] = {
  noCases: "sin casos",
  fraction: formatFraction,
  estimate: formatEstimate,
};
