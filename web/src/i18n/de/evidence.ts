import { formatInteger, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const evidence: Translation["evidence"] = {
  notComparable:
    "Dieser Text lässt sich nicht mit den gesicherten Texten vergleichen; es gibt daher keine Indizien abzuwägen.",
  firstAuthorField: "Erster Autor",
  secondAuthorField: "Zweiter Autor",
  passages: {
    heading: "Wohin der Text neigt",
    introduction:
      "Je kräftiger die Farbe eines Satzes, desto stärker neigt sein Wortlaut zu einer Seite. In jedem Text neigen Sätze zu beiden Seiten, und kein einzelner beweist etwas.",
    singleCandidateNote: (author) =>
      `Bei nur einem Kandidaten zeigen die Markierungen, welche Sätze ${isolateBidi(author)} mehr ähneln als der übrige Text und welche weniger.`,
    viewerLabel: "Der fragliche Text, mit Markierung der Passagen, die zu einer Seite neigen",
    goToStrongest: "Zur stärksten Stelle",
    goToStrongestLabel: {
      toward: (author) => `Zur stärksten Stelle, die für ${isolateBidi(author)} spricht`,
      away: (author) => `Zur stärksten Stelle, die gegen ${isolateBidi(author)} spricht`,
    },
    none: "keine Passage",
  },
  features: {
    heading: "Was am schwersten wiegt",
    instructions:
      "In Klammern steht die Anzahl. Wählen Sie ein Merkmal, um es in den gesicherten Texten zu sehen.",
    none: "Kein Wort und kein Zeichen unterscheidet diese Autoren in diesem Text.",
  },
  concordance: {
    heading: (feature) => `${quote(feature)} in den gesicherten Texten`,
    unused: "kein Beleg",
    uses: (count) => formatPlural(count, { one: "# Beleg", other: "# Belege" }),
    sampledUses: (count, shownCount) =>
      `${formatPlural(count, { one: "# Beleg", other: "# Belege" })}, davon ${formatInteger(shownCount)} gezeigt`,
  },
};
