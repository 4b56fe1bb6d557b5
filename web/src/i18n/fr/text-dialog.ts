import type { Boilerplate } from "../../protocol/types.ts";
import { formatConjunction, formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

const EXCLUDED_KINDS: Record<Boilerplate, string> = {
  gutenberg: "l’en-tête et la licence du Projet Gutenberg",
  "mail-headers": "les en-têtes de courriel",
  "quoted-reply": "les réponses citées",
  signature: "les signatures",
  "line-template": "les horodatages et numéros de ligne",
};

export const textDialog: Translation["textDialog"] = {
  title: "Titre",
  work: "Partie de l’œuvre",
  encoding: "Encodage du fichier",
  encodingNeedsFile: "Pour choisir un autre encodage, ajoutez de nouveau le fichier à cette étude.",
  boilerplateCounted:
    "Les en-têtes de courriel, les réponses citées, les signatures et les licences sont comptés.",
  ignoreBoilerplate: "Les écarter",
  excluded: (kinds) =>
    `Ce qui est barré n’est pas compté : ${formatConjunction(kinds.map((kind) => EXCLUDED_KINDS[kind]))}.`,
  countBoilerplate: "Les compter dans tous les textes",
  bodyLabel: "Le texte",
  firstPage: "Début",
  previousPage: "Précédent",
  nextPage: "Suivant",
  lastPage: "Fin",
  pagePosition: (number, count) => `Page ${formatInteger(number)} sur ${formatInteger(count)}`,
  startEditing: "Modifier le texte",
  stopEditing: "Terminer la modification",
  remove: "Retirer ce texte",
};
