import { formatHundredths, formatInteger, formatSupport, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction } from "./phrases.ts";

export const verification: Translation["verification"] = {
  summary: ({ falseNegatives, falsePositives }, author) =>
    `Der Likelihood-Quotient sprach bei ${formatFraction(falseNegatives)} gesicherten Texten gegen ${isolateBidi(author)} und bei ${formatFraction(falsePositives)} Hintergrundtexten für ${isolateBidi(author)}.`,
  procedure:
    "Der Likelihood-Quotient gibt an, wievielmal wahrscheinlicher der Stil eines Textes beim Kandidaten ist als bei einem anderen Autor. Jeder gesicherte Text wurde samt dem Rest seines Werks verdeckt, jeder Hintergrundtext samt allem von seinem Autor. Der Test gilt nur für Autoren, die dem Kandidaten so nahestehen wie diese.",
  unlabelled: (count) =>
    `${formatInteger(count)} Hintergrundtexte haben keinen Autornamen und wurden daher einzeln verdeckt. Stammen einige vom selben Autor, sind diese Zahlen zu gut, womöglich bei Weitem. Geben Sie jedem seinen Autor.`,
  tableCaption: "Der Likelihood-Quotient bei Ihren eigenen Texten",
  measureColumn: "Maß",
  valueColumn: "Ergebnis",
  falseNegatives: "Ein gesicherter Text wies auf jemand anderen",
  falsePositives: "Ein Hintergrundtext wies auf den Kandidaten",
  framed: "Ein deutliches Urteil schrieb dem Kandidaten einen Hintergrundtext zu",
  cllr: "Cllr, die Kosten der Fehler: 0 ist perfekt, 1 nicht besser als Raten",
  auc: "AUC, wie gut der Quotient beide trennt: 1 ist perfekt, 0,5 ist Raten",
  scores: ({ cllr, auc }) =>
    `Cllr beträgt ${formatHundredths(cllr)} (0 ist perfekt, 1 nicht besser als Raten), AUC beträgt ${formatSupport(auc)} (1 ist perfekt, 0,5 ist Raten).`,
  chartTitle: "Trennt der Quotient sie? Ein Tippett-Diagramm",
  chartCaption: (author) =>
    `Ein Quotient über 1 spricht für ${isolateBidi(author)}. Je weiter die beiden Linien auseinanderliegen, desto besser. Wo die gestrichelte Linie rechts von 1 oben bleibt, würde der Text eines anderen Autors auf ${isolateBidi(author)} weisen.`,
  sameAuthor: (author) => `Texte von ${isolateBidi(author)}`,
  differentAuthor: "Hintergrundtexte",
  shareAxis: "Texte mit mindestens diesem Quotienten",
  ratioAxis: "Likelihood-Quotient",
  ratio: (exponent) => (exponent < 0 ? `1/${formatInteger(10 ** -exponent)}` : formatInteger(10 ** exponent)),
  fraction: (count, total) => `${formatInteger(count)} von ${formatInteger(total)}`,
};
