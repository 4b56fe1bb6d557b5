import type { Translation } from "../translations.ts";

export const methods: Translation["methods"] = {
  recommended: {
    name: "Empfohlen",
    summary:
      "Gewichtet Wörter, Wortpaare, Buchstabenfolgen und Satzzeichen gemeinsam und lernt aus den gesicherten Texten, welche davon die Autoren unterscheiden.",
  },
  delta: {
    name: "Burrows’ Delta",
    summary:
      "Misst für jedes häufige Wort, wie weit seine Häufigkeit von der des Autors abweicht, gemessen an ihrer üblichen Streuung, und bildet den Mittelwert.",
  },
  kld: {
    name: "Kullback-Leibler",
    summary: "Misst, wie überraschend die Mischung häufiger Wörter im Text wäre, wenn sie vom Autor stammte.",
  },
  labbe: {
    name: "Labbés Distanz",
    summary:
      "Bringt den Text und die Schriften des Autors auf dieselbe Länge und zählt den Anteil der Wörter, in denen sie sich unterscheiden.",
  },
  bayes: {
    name: "Naiver Bayes",
    summary:
      "Fragt für jedes häufige Wort des Textes einzeln, wie wahrscheinlich der Autor es verwenden würde.",
  },
  unigram: {
    name: "Türs Unigramm-Modell",
    summary:
      "Fragt, wie wahrscheinlich der Autor jedes Wort des Textes außer den häufigsten verwenden würde, und folgt daher auch dem Thema.",
  },
  "cosine-delta": {
    name: "Kosinus-Delta",
    summary: "Fragt, ob Text und Autor dieselben häufigen Wörter bevorzugen und meiden, gleich wie stark.",
  },
  eder: {
    name: "Eders Delta",
    summary: "Ist Burrows’ Delta mit mehr Gewicht auf den häufigsten Wörtern.",
  },
  argamon: {
    name: "Argamons Delta",
    summary: "Ist Burrows’ Delta mit mehr Gewicht auf den größten Unterschieden.",
  },
  minmax: {
    name: "Min-Max",
    summary: "Misst, wie wenig sich die Häufigkeiten häufiger Wörter im Text mit denen des Autors decken.",
  },
  impostors: {
    name: "Impostor-Methode",
    summary:
      "Fragt hundertmal, jeweils anhand einer zufälligen Hälfte der häufigen Wörter, ob der Autor näher liegt als die anderen Schreibenden. Sie braucht Hintergrundtexte oder weitere Kandidaten.",
  },
};
