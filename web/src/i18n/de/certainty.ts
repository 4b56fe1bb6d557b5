import { formatExact, formatSignificant, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

const RULES_CAVEAT = "Beide Regeln sind vorsichtig und lassen viele richtige Antworten unentschieden.";

export const certainty: Translation["certainty"] = {
  heading: "Ist die Ähnlichkeit so groß wie üblich?",
  introduction:
    "Eine *Distanz* drückt in einer Zahl aus, wie unähnlich ein Text den Schriften eines Autors ist. Jacques Savoys Test fragt, ob dieser Text seinem nächsten Autor so nahe ist wie die gesicherten Texte ihrem eigenen. Er verwendet eine *skalierte Distanz*, bei der die größte unter den gesicherten Texten 1 beträgt.",
  notComparable:
    "Dieser Text lässt sich nicht mit den gesicherten Texten vergleichen; nichts im Folgenden nennt daher seinen Autor.",
  tooFewTexts:
    "Es gibt zu wenige gesicherte Texte, um zu zeigen, was üblich ist. Fügen Sie weitere hinzu, von mindestens zwei Autoren.",
  support: {
    name: "Stützung",
    meaning:
      "Der Anteil der Texte, die mindestens so weit von ihrem wahren Autor entfernt liegen. Höher ist besser. Es ist nicht die Wahrscheinlichkeit, richtig zu liegen: Etwa die Hälfte aller richtigen Zuschreibungen erhält weniger als 0,5.",
  },
  supportAgainst: {
    name: "Gegenstützung",
    meaning:
      "Der Anteil der Distanzen zu einem falschen Autor, die mindestens so kurz sind. Niedriger ist besser.",
  },
  decided: "Entschieden",
  undecided: "Unentschieden",
  meanRule: {
    name: "Mittelwertregel",
    accepted: (distance, mean, author) =>
      `Die skalierte Distanz dieses Textes, ${formatSignificant(distance)}, liegt unter dem Mittel für einen wahren Autor, ${formatSignificant(mean)}; die Regel nimmt daher ${isolateBidi(author)} an.`,
    rejected: (distance, mean) =>
      `Die skalierte Distanz dieses Textes, ${formatSignificant(distance)}, liegt nicht unter dem Mittel für einen wahren Autor, ${formatSignificant(mean)}; die Regel nennt daher niemanden.`,
  },
  supportRule: {
    name: "Stützungsregel",
    accepted: (threshold, author) =>
      `Die Stützung erreicht ${formatExact(threshold)}; die Regel nimmt daher ${isolateBidi(author)} an. ${RULES_CAVEAT}`,
    rejected: (threshold) =>
      `Die Stützung bleibt unter ${formatExact(threshold)}; die Regel nennt daher niemanden. ${RULES_CAVEAT}`,
  },
  thresholdField: "Schwelle der Stützungsregel",
  sideBySide: {
    heading: "Savoys vier Methoden nebeneinander",
    introduction:
      "Der nächste Autor nach vier klassischen Distanzmaßen, jeweils mit der Stützung, wie in seiner Tabelle 5. Ein Sternchen kennzeichnet die Antworten, die die Stützungsregel annimmt. Diese Methoden nennen immer einen der Kandidaten.",
    start: "Die vier Methoden ausführen",
    singleCandidate: "Sie brauchen mindestens zwei Kandidaten.",
    tableCaption: "Der nächste Autor und die Stützung nach jeder von Savoys vier Methoden",
    notComparable: "nicht vergleichbar",
  },
};
