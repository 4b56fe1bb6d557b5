// Quotation marks and quantities, for use inside this language's messages.
import type { Rate } from "../../protocol/types.ts";
import { formatInteger, formatProportion, isolateBidi } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";

export const quote = (text: string): string => `“${isolateBidi(text)}”`;

export const countTexts = (count: number): string => `${formatInteger(count)} metin`;

export const formatLength = (count: number, unit: LengthUnit): string =>
  unit === "characters" ? `${formatInteger(count)} karakter` : `${formatInteger(count)} sözcük`;

export const formatFraction = ({ count, total }: Rate): string =>
  `${formatInteger(count)}/${formatInteger(total)}`;

export const formatInterval = ({ count, total, low, high }: Rate): string =>
  count === total
    ? `en az ${formatProportion(low)}`
    : count === 0
      ? `en çok ${formatProportion(high)}`
      : `${formatProportion(low)} – ${formatProportion(high)}`;

export const formatEstimate = (rate: Rate): string =>
  rate.count % rate.total === 0
    ? formatInterval(rate)
    : `${formatProportion(rate.rate)} (${formatInterval(rate)})`;

export const UNIT_NAMES: Record<string, string> = {
  words: "sözcükler",
  lemmas: "sözlük biçimleri",
  stems: "kökler",
  nouns: "adlar",
};

export const nameUnits = (units: string): string =>
  UNIT_NAMES[units] ??
  `${units.split(":")[1]} ${units.startsWith("chars") ? "karakterlik" : "sözcüklük"} diziler`;

export const VARIABLE_NAMES: Record<string, string> = {
  author: "Yazar",
  length: "Metnin uzunluğu",
  "quotation-marks": "Tırnak işaretleri",
  capitals: "Büyük harf kullanımı",
  accents: "Aksanlar",
  "letter-forms": "Harf biçimleri",
  spelling: "Eski ya da yeni yazım",
  "regional-spelling": "Bölgesel yazım",
  punctuation: "Noktalama",
  "script-variant": "Yazı türevi",
  damage: "Tarama ya da kodlama hataları",
};

export const nameVariable = ({ kind, name }: { kind: string; name: string }): string =>
  kind === "column" ? name : (VARIABLE_NAMES[name] ?? name);
