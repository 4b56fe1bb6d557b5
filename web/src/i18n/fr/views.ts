import { formatInteger, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const views: Translation["views"] = {
  stages: {
    reading: "Lecture des textes…",
    learning: "Apprentissage des habitudes des auteurs…",
    testing: "Test sur les textes de référence…",
    attributing: "Comparaison des textes…",
  },
  working: "Calcul en cours…",
  progress: "Progression",
  cancel: "Annuler",
  cancelled: "Annulé.",
  restart: "Recommencer",
  needsQuestionedText: "Ajoutez un texte en question pour voir ceci.",
  someoneElseCaveat:
    "Le verdict est « quelqu’un d’autre ». Ce qui suit montre seulement quel candidat diffère le moins de ce texte.",
  showAsTable: "En tableau",
  showMore: "Afficher plus",
  visibleRows: (visibleCount, rowCount) =>
    `${formatPlural(visibleCount, { one: "# ligne", other: "# lignes" })} sur ${formatInteger(rowCount)}.`,
  page: (number, count) => `Page ${formatInteger(number)} sur ${formatInteger(count)}`,
  filePage: (number, count, title) =>
    `Page ${formatInteger(number)} sur ${formatInteger(count)} : ${isolateBidi(title)}`,
  stepper: {
    previous: "Précédent",
    next: "Suivant",
    page: {
      previous: "Page précédente",
      next: "Page suivante",
      choose: "Choisir une page",
    },
    window: {
      previous: "Fenêtre précédente",
      next: "Fenêtre suivante",
      choose: "Choisir une fenêtre",
    },
  },
};
