// Quotation marks and quantities, for use inside this language's messages.
import type { Rate } from "../../protocol/types.ts";
import { formatInteger, formatPlural, formatProportion, isolateBidi } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";

export const quote = (text: string): string => `«${isolateBidi(text)}»`;

export const countTexts = (count: number): string =>
  formatPlural(count, { one: "# texto", other: "# textos" });

export const formatLength = (count: number, unit: LengthUnit): string =>
  unit === "characters"
    ? formatPlural(count, { one: "# carácter", other: "# caracteres" })
    : formatPlural(count, { one: "# palabra", other: "# palabras" });

export const formatFraction = ({ count, total }: Rate): string =>
  `${formatInteger(count)} de ${formatInteger(total)}`;

export const formatInterval = ({ count, total, low, high }: Rate): string =>
  count === total
    ? `${formatProportion(low)} o más`
    : count === 0
      ? `${formatProportion(high)} o menos`
      : `de ${formatProportion(low)} a ${formatProportion(high)}`;

export const formatEstimate = (rate: Rate): string =>
  rate.count % rate.total === 0
    ? formatInterval(rate)
    : `${formatProportion(rate.rate)} (${formatInterval(rate)})`;

export const UNIT_NAMES: Record<string, string> = {
  words: "palabras",
  lemmas: "lemas",
  stems: "raíces",
  nouns: "sustantivos",
};

export const nameUnits = (units: string): string =>
  UNIT_NAMES[units] ??
  `secuencias de ${units.split(":")[1]} ${units.startsWith("chars") ? "caracteres" : "palabras"}`;

export const VARIABLE_NAMES: Record<string, string> = {
  author: "Autor",
  length: "Longitud del texto",
  "quotation-marks": "Comillas",
  capitals: "Uso de mayúsculas",
  accents: "Acentos",
  "letter-forms": "Formas de las letras",
  spelling: "Grafía antigua o moderna",
  "regional-spelling": "Grafía regional",
  punctuation: "Puntuación",
  "script-variant": "Variante de la escritura",
  damage: "Errores de escaneo o codificación",
};

export const nameVariable = ({ kind, name }: { kind: string; name: string }): string =>
  kind === "column" ? name : (VARIABLE_NAMES[name] ?? name);
