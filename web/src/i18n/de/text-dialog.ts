import type { Boilerplate } from "../../protocol/types.ts";
import { formatConjunction, formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

const EXCLUDED_KINDS: Record<Boilerplate, string> = {
  gutenberg: "Kopf und Lizenz von Project Gutenberg",
  "mail-headers": "E-Mail-Kopfzeilen",
  "quoted-reply": "zitierte Antworten",
  signature: "Signaturen",
  "line-template": "Zeitstempel und Zeilennummern",
};

export const textDialog: Translation["textDialog"] = {
  title: "Titel",
  work: "Teil des Werks",
  encoding: "Kodierung der Datei",
  encodingNeedsFile: "Um eine andere Kodierung zu wählen, fügen Sie die Datei dieser Studie erneut hinzu.",
  boilerplateCounted: "E-Mail-Kopfzeilen, zitierte Antworten, Signaturen und Lizenzen werden mitgezählt.",
  ignoreBoilerplate: "Auslassen",
  excluded: (kinds) =>
    `Durchgestrichen und nicht gezählt: ${formatConjunction(kinds.map((kind) => EXCLUDED_KINDS[kind]))}.`,
  countBoilerplate: "In jedem Text mitzählen",
  bodyLabel: "Der Text",
  firstPage: "Anfang",
  previousPage: "Zurück",
  nextPage: "Weiter",
  lastPage: "Ende",
  pagePosition: (number, count) => `Seite ${formatInteger(number)} von ${formatInteger(count)}`,
  startEditing: "Text bearbeiten",
  stopEditing: "Bearbeiten beenden",
  remove: "Diesen Text entfernen",
};
