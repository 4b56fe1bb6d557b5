import { formatExact, formatSignificant, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

const RULES_CAVEAT = "Les deux règles sont prudentes, et laissent indécises bien des réponses justes.";

export const certainty: Translation["certainty"] = {
  heading: "La ressemblance est-elle aussi forte que d’ordinaire ?",
  introduction:
    "Une *distance* résume en un nombre l’écart entre un texte et les écrits d’un auteur. Le test de Jacques Savoy demande si ce texte est aussi près de son auteur le plus proche que les textes de référence le sont du leur. Il emploie une *distance normalisée*, dont la plus grande parmi les textes de référence vaut 1.",
  notComparable:
    "Ce texte ne peut pas être comparé aux textes de référence : rien de ce qui suit ne désigne son auteur.",
  tooFewTexts:
    "Les textes de référence sont trop peu nombreux pour montrer ce qui est habituel. Ajoutez-en, de deux auteurs au moins.",
  support: {
    name: "Soutien",
    meaning:
      "La part des textes qui sont au moins aussi éloignés de leur véritable auteur. Plus il est élevé, mieux c’est. Ce n’est pas la probabilité d’avoir raison : environ la moitié des attributions justes obtiennent moins de 0,5.",
  },
  supportAgainst: {
    name: "Soutien contraire",
    meaning:
      "La part des distances à un mauvais auteur qui sont au moins aussi courtes. Plus il est bas, mieux c’est.",
  },
  decided: "Tranché",
  undecided: "Indécis",
  meanRule: {
    name: "Règle de la moyenne",
    accepted: (distance, mean, author) =>
      `La distance normalisée de ce texte, ${formatSignificant(distance)}, est inférieure à la moyenne pour un véritable auteur, ${formatSignificant(mean)} ; la règle retient donc ${isolateBidi(author)}.`,
    rejected: (distance, mean) =>
      `La distance normalisée de ce texte, ${formatSignificant(distance)}, n’est pas inférieure à la moyenne pour un véritable auteur, ${formatSignificant(mean)} ; la règle ne désigne donc personne.`,
  },
  supportRule: {
    name: "Règle du soutien",
    accepted: (threshold, author) =>
      `Le soutien atteint ${formatExact(threshold)} ; la règle retient donc ${isolateBidi(author)}. ${RULES_CAVEAT}`,
    rejected: (threshold) =>
      `Le soutien n’atteint pas ${formatExact(threshold)} ; la règle ne désigne donc personne. ${RULES_CAVEAT}`,
  },
  thresholdField: "Seuil de la règle du soutien",
  sideBySide: {
    heading: "Les quatre méthodes de Savoy côte à côte",
    introduction:
      "L’auteur le plus proche selon quatre mesures classiques de distance, chacune avec son soutien, comme dans son tableau 5. Un astérisque signale les réponses que retient la règle du soutien. Ces méthodes désignent toujours l’un des candidats.",
    start: "Lancer les quatre méthodes",
    singleCandidate: "Il leur faut au moins deux candidats.",
    tableCaption: "L’auteur le plus proche et le soutien selon chacune des quatre méthodes de Savoy",
    notComparable: "non comparable",
  },
};
