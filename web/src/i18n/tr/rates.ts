import type { Translation } from "../translations.ts";
import { formatEstimate, formatFraction } from "./phrases.ts";

export const rates: Translation["rates"] = {
  noCases: "örnek yok",
  fraction: formatFraction,
  estimate: formatEstimate,
};
