import { formatDate, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const report: Translation["report"] = {
  documentTitle: (title) => `${title}: Bericht zur Autorschaft`,
  corpusTitle: "Ein Korpus, erkundet",
  corpusByline: (version, date) => `Stilometrischer Bericht · Publius ${version} · ${formatDate(date)}`,
  byline: (version, date) => `Bericht zur Autorschaft · Publius ${version} · ${formatDate(date)}`,
  headings: {
    verdict: "Urteil",
    results: "Alle fraglichen Texte",
    evidence: "Indizien",
    trackRecord: "Trefferbilanz",
    explore: "Erkundung",
    method: "Methode",
    settings: "Einstellungen",
    texts: "Texte",
  },
  testName: "Der Test",
  omitted: (name, reason) => `${name}: entfällt. ${reason}`,
  partTitle: (work, title) => `${isolateBidi(work)}: ${isolateBidi(title)}`,
  checksumNote:
    "Eine Prüfsumme ist ein Fingerabdruck, der sich mit jeder Änderung eines Textes ändert. Diese gelten für jeden Text, wie Publius ihn gelesen hat, in UTF-8: Das entspricht seiner Datei in der gespeicherten Studie.",
  resultsTable: {
    caption: "Alle fraglichen Texte",
    lengthColumn: "Länge",
    firstColumn: "Erster Kandidat",
    ratioColumn: "Log₁₀-Quotient",
  },
  settingsTable: {
    caption: "Die verwendeten Einstellungen",
    nameColumn: "Einstellung",
    valueColumn: "Wert",
  },
  textsTable: {
    caption: "Jeder verwendete Text mit seiner Prüfsumme",
    authorColumn: "Autor oder Rolle",
    checksumColumn: "SHA-256",
    role: {
      questioned: "(fraglich)",
      background: "(Hintergrund)",
    },
  },
};
