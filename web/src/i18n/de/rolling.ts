import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const rolling: Translation["rolling"] = {
  heading: "Wechselt unterwegs die Hand?",
  introduction:
    "Ein *Fenster* gleitet *Schritt* für Schritt durch den Text und wird bei jedem Halt zugeschrieben. Kurze Fenster finden kurze Einschübe, sind aber weniger sicher.",
  partField: "Datei",
  lengthFields: {
    window: {
      words: "Wörter je Fenster",
      characters: "Zeichen je Fenster",
    },
    step: {
      words: "Wörter je Schritt",
      characters: "Zeichen je Schritt",
    },
  },
  automaticLength: "autom.",
  sectionsField: "Den Kapiteln oder Szenen folgen",
  tooShort: "Dieser Text ist zu kurz, um ihn in Fenster zu teilen.",
  singleWindow: "Der Text füllt nur ein Fenster. Wählen Sie kürzere Fenster, um hineinzusehen.",
  noneComparable: "Kein Fenster lässt sich mit den gesicherten Texten vergleichen.",
  leaders: ([[name, leadCount], ...others], windowCount) =>
    `${isolateBidi(name)} führt in ${formatInteger(leadCount)} von ${formatPlural(windowCount, { one: "# Fenster", other: "# Fenstern" })}${others.map(([name, count]) => `, ${isolateBidi(name)} in ${formatInteger(count)}`).join("")}.`,
  strongLeads: (count, threshold) =>
    `In ${count === 0 ? "keinem" : formatInteger(count)} davon ist der Vorsprung deutlich (${formatPercent(threshold)} oder mehr).`,
  viewerLabel: "Der Text dieses Fensters",
  leftOutNote: "Die durchgestrichenen Wörter wurden nicht gezählt.",
  download: "Fenster als CSV speichern",
  fileName: (title) => `Fenster ${title}`,
};
