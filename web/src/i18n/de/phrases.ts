// Quotation marks and quantities, for use inside this language's messages.
import type { Rate } from "../../protocol/types.ts";
import { formatInteger, formatPlural, formatProportion, isolateBidi } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";

export const quote = (text: string): string => `„${isolateBidi(text)}“`;

export const countTexts = (count: number): string => formatPlural(count, { one: "# Text", other: "# Texte" });

export const formatLength = (count: number, unit: LengthUnit): string =>
  unit === "characters"
    ? `${formatInteger(count)} Zeichen`
    : formatPlural(count, { one: "# Wort", other: "# Wörter" });

export const formatFraction = ({ count, total }: Rate): string =>
  `${formatInteger(count)} von ${formatInteger(total)}`;

export const formatInterval = ({ count, total, low, high }: Rate): string =>
  count === total
    ? `mindestens ${formatProportion(low)}`
    : count === 0
      ? `höchstens ${formatProportion(high)}`
      : `${formatProportion(low)} bis ${formatProportion(high)}`;

export const formatEstimate = (rate: Rate): string =>
  rate.count % rate.total === 0
    ? formatInterval(rate)
    : `${formatProportion(rate.rate)} (${formatInterval(rate)})`;

export const UNIT_NAMES: Record<string, string> = {
  words: "Wörter",
  lemmas: "Lemmata",
  stems: "Stämme",
  nouns: "Substantive",
};

export const nameUnits = (units: string): string =>
  UNIT_NAMES[units] ?? `${units.startsWith("chars") ? "Zeichen" : "Wort"}-${units.split(":")[1]}-Gramme`;

export const VARIABLE_NAMES: Record<string, string> = {
  author: "Autor",
  length: "Länge des Textes",
  "quotation-marks": "Anführungszeichen",
  capitals: "Großschreibung",
  accents: "Akzente",
  "letter-forms": "Buchstabenformen",
  spelling: "Alte oder moderne Schreibung",
  "regional-spelling": "Regionale Schreibung",
  punctuation: "Zeichensetzung",
  "script-variant": "Schriftvariante",
  damage: "Scan- oder Kodierungsfehler",
};

export const nameVariable = ({ kind, name }: { kind: string; name: string }): string =>
  kind === "column" ? name : (VARIABLE_NAMES[name] ?? name);
