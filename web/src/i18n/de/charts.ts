import type { MixtureComponent } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  formatSignificant,
  formatSupport,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatFraction, quote } from "./phrases.ts";

const nameBeta = ({ a, b }: MixtureComponent): string =>
  `Beta(${formatSignificant(a)}; ${formatSignificant(b)})`;

const countDistances = (count: number): string =>
  formatPlural(count, { one: "# Distanz", other: "# Distanzen" });

export const charts: Translation["charts"] = {
  thisText: "Dieser Text",
  otherCandidates: "Andere Kandidaten",
  mixedNote: (authors) =>
    `Teile dieses Textes weisen auf verschiedene Autoren, ${formatConjunction(authors)}; keine einzelne Zahl gilt daher für das Ganze.`,
  columns: {
    text: "Text",
    texts: "Texte",
    author: "Autor",
    method: "Methode",
    verdict: "Urteil",
    probability: "Wahrscheinlichkeit",
    length: {
      words: "Wörter",
      characters: "Zeichen",
    },
  },
  ranking: {
    title: (title) => `Wer schrieb ${isolateBidi(title)}?`,
    caption: "Die Wahrscheinlichkeit, dass der jeweilige Kandidat den Text geschrieben hat.",
    truncatedNote: (shownCount, candidateCount) =>
      formatPlural(shownCount, {
        one: `Nur der erste von ${formatInteger(candidateCount)} Kandidaten wird gezeigt.`,
        other: `Nur die ersten # von ${formatInteger(candidateCount)} Kandidaten werden gezeigt.`,
      }),
    tableCaption: "Die wahrscheinlichsten Kandidaten",
    candidateColumn: "Kandidat",
  },
  parts: {
    title: (title) => `Wer schrieb die einzelnen Teile von ${isolateBidi(title)}?`,
    caption:
      "Jeder Balken ist eine Datei des Werks. Je länger die Farbe eines Autors, desto wahrscheinlicher ist er. Jede Datei wird beurteilt, als stünde sie allein.",
    partLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Die Wahrscheinlichkeiten in jedem Teil",
    rowColumn: "Teil",
  },
  band: {
    title: (title) => `Im Verlauf von ${isolateBidi(title)}`,
    caption:
      "Jede Säule ist ein Fenster: ein Abschnitt des Textes. Je höher die Farbe eines Autors, desto wahrscheinlicher ist er; die Farben sind von unten in der Reihenfolge der Legende gestapelt. Ein kurzer Wechsel kann Zufall oder ein Zitat sein, ein langer eine andere Hand. Jedes Fenster wird beurteilt, als stünde es allein.",
    skippedNote: "Ein Abschnitt, den kein Fenster abdeckt, bleibt leer.",
    leftOutNote:
      "Was nicht gezählt wurde, etwa eine Passage, die auch in einem gesicherten Text steht, bleibt leer.",
    boundaryNote: (positions) =>
      `Eine gestrichelte Linie markiert jeden Wechsel der Hand, nach etwa ${formatConjunction(positions.map(formatProbability))} des Textes.`,
    notComparableNote:
      "Ein Fenster, das sich nicht mit den gesicherten Texten vergleichen lässt, bleibt leer.",
    axis: "Stelle im Text",
    startTick: "Anfang",
    endTick: "Ende",
    windowTitle: (title, number) => `${isolateBidi(title)}, Fenster ${formatInteger(number)}`,
    windowLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Die Wahrscheinlichkeiten in jedem Fenster",
    rowColumn: "Fenster",
  },
  features: {
    title: (title) => `Die gewichtigsten Merkmale von ${isolateBidi(title)}`,
    caption:
      "Ein Merkmal ist ein gezähltes Wort, eine Wendung oder ein Zeichen. Je länger sein Balken, desto schwerer wiegt es; auch sein Fehlen kann ins Gewicht fallen.",
    rateNote: {
      words: "Die Zahlen sind Belege je 1.000 Wörter.",
      characters: "Die Zahlen sind Belege je 1.000 Zeichen.",
    },
    singleCandidateNote: (author) =>
      `Bei nur einem Kandidaten kann die Liste überwiegend aus Abweichungen von ${isolateBidi(author)} bestehen, selbst bei einem Text dieses Autors.`,
    wildcardNote: "„…“ steht für ein beliebiges selteneres Wort.",
    quotedFeature: quote,
    pull: {
      toward: (author) => `Spricht für ${isolateBidi(author)}`,
      away: (author) => `Spricht gegen ${isolateBidi(author)}`,
    },
    weight: {
      toward: (weight, author) => `${formatSignificant(weight)} für ${isolateBidi(author)}`,
      away: (weight, author) => `${formatSignificant(weight)} gegen ${isolateBidi(author)}`,
    },
    zeroRate: "nie",
    rateWithCount: (rate, count) => `${rate} (${formatInteger(count)})`,
    tableCaption: {
      words: "Die gewichtigsten Merkmale mit ihrer Häufigkeit je 1.000 Wörter",
      characters: "Die gewichtigsten Merkmale mit ihrer Häufigkeit je 1.000 Zeichen",
    },
    featureColumn: "Merkmal",
    weightColumn: "Gewicht",
  },
  mixture: {
    title: (title, author) => `Die skalierte Distanz von ${isolateBidi(title)} zu ${isolateBidi(author)}`,
    allHeldOut: (count) =>
      `Jeder der ${formatInteger(count)} testbaren gesicherten Texte wurde der Reihe nach verdeckt.`,
    sampleHeldOut: (heldOutCount, testableCount) =>
      `Von den ${formatInteger(testableCount)} testbaren gesicherten Texten wurde eine Stichprobe von ${formatInteger(heldOutCount)} der Reihe nach verdeckt.`,
    caption: (own, other, maximum) =>
      `Jeder wurde am eigenen Autor (${countDistances(own.count)}) und an den anderen (${countDistances(other.count)}) gemessen. Eine skalierte Distanz ist die Distanz der Methode, geteilt durch die größte davon, ${formatSignificant(maximum)}. Die Balken zeigen, wohin die skalierten Distanzen fielen. Die Kurven glätten die Balken; es sind ${nameBeta(own)} und ${nameBeta(other)}. Nach Savoys Abbildung 4.`,
    axis: "Skalierte Distanz: weiter links ist ähnlicher",
    offScaleMarker: (distance) => `Dieser Text, bei ${formatSignificant(distance)} →`,
    ownCurve: "Gesicherte Texte zum eigenen Autor",
    otherCurve: "Gesicherte Texte zu anderen Autoren",
    supportArea: (support) => `Stützung: ${formatSupport(support)}`,
    supportAgainstArea: (support) => `Gegenstützung: ${formatSupport(support)}`,
    tableCaption: "Wie dicht die skalierten Distanzen der gesicherten Texte in jeden Bereich fallen",
    binColumn: "Skalierte Distanz",
    ownColumn: "Zum eigenen Autor",
    otherColumn: "Zu anderen Autoren",
    bin: (low, high) => `${formatSignificant(low)} bis ${formatSignificant(high)}`,
    textBinNote: (distance) => `dieser Text liegt bei ${formatSignificant(distance)}`,
  },
  accuracy: {
    axis: "Richtige Antworten",
    minTick: "keine",
    maxTick: "alle",
    column: "Richtig",
    pointLabel: (rate) => `${formatFraction(rate)} richtig`,
    intervalNote:
      "Jede senkrechte Linie ist ein 95-%-Intervall: der Bereich, in dem die wahre Quote wahrscheinlich liegt.",
  },
  reliability: {
    title: "Treffen die Wahrscheinlichkeiten ein?",
    caption:
      "Die getesteten Texte sind nach der Wahrscheinlichkeit ihres ersten Kandidaten gruppiert, wobei „jemand anderes“ ausgeschlossen ist. Auf der gestrichelten Linie sind Antworten mit 80 % in 80 % der Fälle richtig.",
    axis: "Angegebene Wahrscheinlichkeit",
    underconfident: "zu bescheiden",
    overconfident: "zu sicher",
    tableCaption: "Richtige Antworten nach angegebener Wahrscheinlichkeit",
  },
  lengths: {
    title: "Trefferquote nach Textlänge",
    caption: "Aus den verdeckten Texten wurden Passagen jeder Länge geschnitten und zugeschrieben.",
    axis: {
      words: "Wörter in der Passage",
      characters: "Zeichen in der Passage",
    },
    tableCaption: "Richtige Antworten nach Länge der Passage",
  },
  confusion: {
    title: "Wer mit wem verwechselt wird",
    caption:
      "In dieser Konfusionsmatrix enthält jede Zeile die Texte eines Autors, unter dem Autor, dem sie zugeschrieben wurden. Richtige Antworten liegen auf der Diagonale; Fehler sind fett.",
    truncatedNote: (authorCount) =>
      `Sie zeigt die ${formatInteger(authorCount)} Autoren mit den häufigsten Fehlern; die Tabelle enthält alle.`,
    actualAxis: "Wahrer Autor",
    predictedAxis: "Zugeschrieben an",
    cell: ({ actual, guessed, count }) =>
      `${countTexts(count)} von ${isolateBidi(actual)}, zugeschrieben an ${isolateBidi(guessed)}`,
    tableCaption: "Die Texte jedes Autors nach dem Autor, dem sie zugeschrieben wurden, Fehler zuerst",
  },
  robustness: {
    title: (title) => `Der nächste Autor zu ${isolateBidi(title)} nach jeder Methode`,
    caption:
      "Jede Zelle nennt den nächsten Kandidaten, so schwach die Gründe auch sein mögen; „jemand anderes“ kann sie nicht nennen. Eine Methode, die ihre Wörter selbst wählt, hat nur eine Zelle. Die Methoden zählen weitgehend dieselben Wörter und sind daher keine unabhängigen Zeugen.",
    axis: {
      words: "Gezählte häufigste Wörter",
      characters: "Gezählte häufigste Zeichen",
    },
    legendItem: (author, cellCount) =>
      `${isolateBidi(author)}, ${formatPlural(cellCount, { one: "# Zelle", other: "# Zellen" })}`,
    tableCaption: {
      words: "Der nächste Autor nach Methode und Zahl der häufigsten Wörter",
      characters: "Der nächste Autor nach Methode und Zahl der häufigsten Zeichen",
    },
  },
};
