import { formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const evidence: Translation["evidence"] = {
  notComparable:
    "Ce texte ne peut pas être comparé aux textes de référence : il n’y a donc pas d’indices à peser.",
  firstAuthorField: "Premier auteur",
  secondAuthorField: "Second auteur",
  passages: {
    heading: "De quel côté penche le texte",
    introduction:
      "Plus la couleur d’une phrase est soutenue, plus sa formulation fait pencher la balance. Tout texte a des phrases qui penchent de chaque côté, et aucune ne prouve rien à elle seule.",
    singleCandidateNote: (author) =>
      `Avec un seul candidat, les marques montrent quelles phrases ressemblent plus à ${isolateBidi(author)} que le reste du texte, et lesquelles moins.`,
    viewerLabel: "Le texte en question, où sont marqués les passages qui font pencher la balance",
    goToStrongest: "Aller au plus marqué",
    goToStrongestLabel: {
      toward: (author) => `Aller au plus marqué pour ${isolateBidi(author)}`,
      away: (author) => `Aller au plus marqué contre ${isolateBidi(author)}`,
    },
    none: "aucun passage",
  },
  features: {
    heading: "Ce qui pèse le plus",
    instructions:
      "Le nombre d’occurrences est entre parenthèses. Choisissez un trait pour le voir dans les textes de référence.",
    none: "Aucun mot ni signe ne distingue ces auteurs dans ce texte.",
  },
  concordance: {
    heading: (feature) => `${quote(feature)} dans les textes de référence`,
    unused: "aucun emploi",
    uses: (count) => formatPlural(count, { one: "# emploi", other: "# emplois" }),
    sampledUses: (count, shownCount) =>
      `${formatPlural(count, { one: "# emploi", other: "# emplois" })}, dont ${formatPlural(shownCount, { one: "# affiché", other: "# affichés" })}`,
  },
};
