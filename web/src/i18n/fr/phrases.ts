// Quotation marks and quantities, for use inside this language's messages.
import type { Rate } from "../../protocol/types.ts";
import { formatInteger, formatPlural, formatProportion, isolateBidi } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";

export const quote = (text: string): string => `« ${isolateBidi(text)} »`;

export const countTexts = (count: number): string =>
  formatPlural(count, { one: "# texte", other: "# textes" });

export const formatLength = (count: number, unit: LengthUnit): string =>
  unit === "characters"
    ? formatPlural(count, { one: "# caractère", other: "# caractères" })
    : formatPlural(count, { one: "# mot", other: "# mots" });

export const formatFraction = ({ count, total }: Rate): string =>
  `${formatInteger(count)} sur ${formatInteger(total)}`;

export const formatInterval = ({ count, total, low, high }: Rate): string =>
  count === total
    ? `${formatProportion(low)} ou plus`
    : count === 0
      ? `${formatProportion(high)} ou moins`
      : `de ${formatProportion(low)} à ${formatProportion(high)}`;

export const formatEstimate = (rate: Rate): string =>
  rate.count % rate.total === 0
    ? formatInterval(rate)
    : `${formatProportion(rate.rate)} (${formatInterval(rate)})`;

export const UNIT_NAMES: Record<string, string> = {
  words: "mots",
  lemmas: "lemmes",
  stems: "radicaux",
  nouns: "noms",
};

export const nameUnits = (units: string): string =>
  UNIT_NAMES[units] ??
  `suites de ${units.split(":")[1]} ${units.startsWith("chars") ? "caractères" : "mots"}`;

export const VARIABLE_NAMES: Record<string, string> = {
  author: "Auteur",
  length: "Longueur du texte",
  "quotation-marks": "Guillemets",
  capitals: "Emploi des majuscules",
  accents: "Accents",
  "letter-forms": "Formes des lettres",
  spelling: "Orthographe ancienne ou moderne",
  "regional-spelling": "Orthographe régionale",
  punctuation: "Ponctuation",
  "script-variant": "Variante de l’écriture",
  damage: "Erreurs de numérisation ou d’encodage",
};

export const nameVariable = ({ kind, name }: { kind: string; name: string }): string =>
  kind === "column" ? name : (VARIABLE_NAMES[name] ?? name);
