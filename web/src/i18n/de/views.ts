import { formatInteger, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const views: Translation["views"] = {
  stages: {
    reading: "Die Texte werden gelesen…",
    learning: "Die Gewohnheiten der Autoren werden gelernt…",
    testing: "Test an den gesicherten Texten…",
    attributing: "Die Texte werden verglichen…",
  },
  working: "In Arbeit…",
  progress: "Fortschritt",
  cancel: "Abbrechen",
  cancelled: "Abgebrochen.",
  restart: "Neu starten",
  needsQuestionedText: "Fügen Sie einen fraglichen Text hinzu, um dies zu sehen.",
  someoneElseCaveat:
    "Das Urteil lautet „jemand anderes“. Das Folgende zeigt nur, welcher Kandidat diesem Text am wenigsten unähnlich ist.",
  showAsTable: "Als Tabelle",
  showMore: "Mehr anzeigen",
  visibleRows: (visibleCount, rowCount) =>
    `${formatInteger(visibleCount)} von ${formatInteger(rowCount)} Zeilen.`,
  page: (number, count) => `Seite ${formatInteger(number)} von ${formatInteger(count)}`,
  filePage: (number, count, title) =>
    `Seite ${formatInteger(number)} von ${formatInteger(count)}: ${isolateBidi(title)}`,
  stepper: {
    previous: "Zurück",
    next: "Weiter",
    page: {
      previous: "Vorige Seite",
      next: "Nächste Seite",
      choose: "Seite wählen",
    },
    window: {
      previous: "Voriges Fenster",
      next: "Nächstes Fenster",
      choose: "Fenster wählen",
    },
  },
};
