import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatEstimate, formatFraction, formatLength } from "./phrases.ts";

export const trackRecord: Translation["trackRecord"] = {
  heading: "Wie oft liegt es bei Ihren Texten richtig?",
  accuracy: (rate) =>
    `Bei ${formatFraction(rate)} gesicherten Texten stand der wahre Autor an erster Stelle: ${formatEstimate(rate)}.`,
  procedure:
    "Jeder gesicherte Text wurde der Reihe nach samt dem Rest seines Werks verdeckt und anhand der übrigen zugeschrieben. Das nennt man Leave-one-out. Ein Werk in mehreren Dateien oder ein Text mit seinen Kopien zählt einmal. In Klammern steht ein 95-%-Intervall: der Bereich, in dem die wahre Quote wahrscheinlich liegt. Ein fraglicher Text aus einer anderen Gattung oder Zeit kann schlechter abschneiden.",
  singleCandidate:
    "Bei nur einem Kandidaten gibt es niemanden zum Verwechseln; dieser Test bewiese also nichts. Fügen Sie Hintergrundtexte oder einen weiteren Autor hinzu.",
  untested: (count) =>
    `${formatPlural(count, { one: "# Text konnte", other: "# Texte konnten" })} mangels eines weiteren Werks desselben Autors nicht getestet werden.`,
  closedSetNote:
    "Sie haben „jemand anderes“ ausgeschlossen; die letzte Zeile zeigt, was folgte, wenn das ein Irrtum wäre.",
  summary: {
    caption: "Die Trefferbilanz in Kürze",
    measureColumn: "Wie oft",
    accuracy: "Der wahre Autor stand an erster Stelle",
    likelyRight: (threshold) => `Ein deutliches Urteil (${formatPercent(threshold)} oder mehr) war richtig`,
    framed: "Ohne den wahren Autor nannte ein deutliches Urteil einen anderen",
  },
  lengths: {
    heading: "Ist mein Text lang genug?",
    tooShort: "Die gesicherten Texte sind zu kurz, um Passagen daraus zu schneiden.",
    tested: (textLength, { words, right }, unit) =>
      `Dieser Text hat ${formatLength(textLength, unit)}. Bei Passagen, die ${formatLength(words, unit)} lang waren, waren ${formatFraction(right)} Antworten richtig: ${formatEstimate(right)}.`,
    shorterThanTested: (textLength, unit) =>
      `Dieser Text hat ${formatLength(textLength, unit)}, weniger als jede getestete Passage; rechnen Sie also mit Schlechterem, als das Diagramm zeigt.`,
  },
  confusion: {
    heading: "Wer wird mit wem verwechselt?",
    instructions: "Wählen Sie eine Zelle, um ihre Texte aufzulisten.",
  },
  authors: {
    heading: "Autor für Autor",
    introduction:
      "*Erkennungsquote*: wie viele der eigenen Texte des Autors erkannt wurden. *Präzision*: wie viele der ihm zugeschriebenen Texte wirklich von ihm stammen.",
    tableCaption: "Erkennungsquote und Präzision je Autor",
    recallColumn: "Erkennungsquote",
    precisionColumn: "Präzision",
  },
  robustness: {
    heading: (title) => `Hängt die Antwort für ${isolateBidi(title)} von der Methode ab?`,
    start: "Jede Methode an diesem Text erproben",
    unanimous: (author, trialCount) =>
      `${isolateBidi(author)} liegt in allen ${formatInteger(trialCount)} Versuchen am nächsten.`,
    divided: (author, winCount, trialCount) =>
      `${isolateBidi(author)} liegt in ${formatInteger(winCount)} von ${formatInteger(trialCount)} Versuchen am nächsten. Je mehr die Antwort schwankt, desto weniger Vertrauen verdient sie.`,
  },
  methods: {
    heading: "Alle Methoden im Vergleich",
    introduction:
      "Richtige Antworten im selben Test, wie in Savoys Tabellen 1 und 3. Seine beiden Regeln antworten nur bei einem Text, der seinem nächsten Autor so nahe ist, wie es bei einem wahren Autor üblich ist, und lassen den Rest unentschieden.",
    start: "Jede Methode testen",
    tableCaption: "Richtige Antworten je Methode",
    accuracyColumn: "Alle Texte",
    ruleNote: (rate, undecidedCount) =>
      `${formatEstimate(rate)}; ${formatInteger(undecidedCount)} unentschieden`,
    noneDecided: "keiner entschieden",
    summariesHeading: "Was jede Methode tut",
  },
};
