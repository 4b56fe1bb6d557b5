import type { Translation } from "../translations.ts";

export const common: Translation["common"] = {};
