import { formatHundredths, formatInteger, formatSupport, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction } from "./phrases.ts";

export const verification: Translation["verification"] = {
  summary: ({ falseNegatives, falsePositives }, author) =>
    `Textes de référence où le rapport de vraisemblance a plaidé contre ${isolateBidi(author)} : ${formatFraction(falseNegatives)}. Textes témoins où il a plaidé en sa faveur : ${formatFraction(falsePositives)}.`,
  procedure:
    "Le rapport de vraisemblance indique combien de fois le style d’un texte est plus probable chez le candidat que chez un autre écrivain. Chaque texte de référence a été masqué avec le reste de son œuvre, et chaque texte témoin avec tout ce qui est de son auteur. Le test ne vaut que pour des écrivains aussi proches du candidat que ceux-ci.",
  unlabelled: (count) =>
    `${formatInteger(count)} textes témoins n’ont pas de nom d’auteur ; chacun a donc été masqué seul. Si certains sont du même écrivain, ces chiffres sont trop bons, peut-être de loin. Donnez à chacun son auteur.`,
  tableCaption: "Le rapport de vraisemblance sur vos propres textes",
  measureColumn: "Mesure",
  valueColumn: "Résultat",
  falseNegatives: "Un texte de référence a désigné quelqu’un d’autre",
  falsePositives: "Un texte témoin a désigné le candidat",
  framed: "Un verdict net a attribué un texte témoin au candidat",
  cllr: "Cllr, le coût des erreurs : 0 est parfait, 1 ne vaut pas mieux que le hasard",
  auc: "AUC, la capacité du rapport à les séparer : 1 est parfait, 0,5 est le hasard",
  scores: ({ cllr, auc }) =>
    `Le Cllr vaut ${formatHundredths(cllr)} (0 est parfait, 1 ne vaut pas mieux que le hasard), et l’AUC ${formatSupport(auc)} (1 est parfait, 0,5 est le hasard).`,
  chartTitle: "Le rapport les distingue-t-il ? Un diagramme de Tippett",
  chartCaption: (author) =>
    `Un rapport supérieur à 1 plaide pour ${isolateBidi(author)}. Plus les deux lignes sont écartées, mieux c’est. Toute partie de la ligne tiretée qui reste haute à droite de 1 correspond à des indices qui désigneraient ${isolateBidi(author)} pour le texte d’un autre écrivain.`,
  sameAuthor: (author) => `Textes écrits par ${isolateBidi(author)}`,
  differentAuthor: "Textes témoins",
  shareAxis: "Textes avec ce rapport ou plus",
  ratioAxis: "Rapport de vraisemblance",
  ratio: (exponent) => (exponent < 0 ? `1/${formatInteger(10 ** -exponent)}` : formatInteger(10 ** exponent)),
  fraction: (count, total) => `${formatInteger(count)} sur ${formatInteger(total)}`,
};
