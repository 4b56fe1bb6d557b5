import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatEstimate, formatLength } from "./phrases.ts";

export const trackRecord: Translation["trackRecord"] = {
  heading: "À quelle fréquence a-t-il raison sur vos textes ?",
  accuracy: (rate) =>
    `Le véritable auteur est arrivé en tête pour ${formatPlural(rate.count, { one: "# texte", other: "# textes" })} de référence sur ${formatInteger(rate.total)} : ${formatEstimate(rate)}.`,
  procedure:
    "Chaque texte de référence a été masqué à son tour, avec le reste de son œuvre, puis attribué à partir des autres. C’est la validation croisée par exclusion. Une œuvre en plusieurs fichiers, ou un texte et ses copies, compte une fois. Entre parenthèses figure un intervalle à 95 % : la plage où se situe probablement le taux réel. Un texte en question d’un autre genre ou d’une autre époque peut s’en tirer moins bien.",
  singleCandidate:
    "Avec un seul candidat, il n’y a personne avec qui le confondre : ce test ne prouverait rien. Ajoutez des textes témoins ou un autre auteur.",
  untested: (count) =>
    `${formatPlural(count, { one: "# texte n’a pas pu être testé", other: "# textes n’ont pas pu être testés" })}, faute d’une autre œuvre du même auteur.`,
  closedSetNote:
    "Vous avez exclu « quelqu’un d’autre » ; la dernière ligne montre ce qui s’ensuivrait si c’était une erreur.",
  summary: {
    caption: "La fiabilité en bref",
    measureColumn: "À quelle fréquence",
    accuracy: "Le véritable auteur est arrivé en tête",
    likelyRight: (threshold) => `Un verdict net (${formatPercent(threshold)} ou plus) était juste`,
    framed: "Le véritable auteur une fois retiré, un verdict net en a désigné un autre",
  },
  lengths: {
    heading: "Mon texte est-il assez long ?",
    tooShort: "Les textes de référence sont trop courts pour y découper des passages.",
    tested: (textLength, { words, right }, unit) =>
      `Ce texte compte ${formatLength(textLength, unit)}. À ${formatLength(words, unit)}, ${formatPlural(right.count, { one: `# réponse sur ${formatInteger(right.total)} était juste`, other: `# réponses sur ${formatInteger(right.total)} étaient justes` })} : ${formatEstimate(right)}.`,
    shorterThanTested: (textLength, unit) =>
      `Ce texte compte ${formatLength(textLength, unit)}, moins que tout passage testé ; attendez-vous donc à moins bien que ne le montre le graphique.`,
  },
  confusion: {
    heading: "Qui est pris pour qui ?",
    instructions: "Choisissez une case pour en lister les textes.",
  },
  authors: {
    heading: "Auteur par auteur",
    introduction:
      "*Rappel* : parmi les textes de l’auteur, combien ont été reconnus. *Précision* : parmi les textes attribués à l’auteur, combien étaient vraiment de lui.",
    tableCaption: "Rappel et précision par auteur",
    recallColumn: "Rappel",
    precisionColumn: "Précision",
  },
  robustness: {
    heading: (title) => `La réponse pour ${isolateBidi(title)} dépend-elle de la méthode ?`,
    start: "Essayer toutes les méthodes sur ce texte",
    unanimous: (author, trialCount) =>
      `${isolateBidi(author)} est le plus proche dans les ${formatInteger(trialCount)} essais.`,
    divided: (author, winCount, trialCount) =>
      `${isolateBidi(author)} est le plus proche dans ${formatPlural(winCount, { one: "# essai", other: "# essais" })} sur ${formatInteger(trialCount)}. Plus la réponse varie, moins elle mérite confiance.`,
  },
  methods: {
    heading: "Toutes les méthodes comparées",
    introduction:
      "Les réponses justes au même test, comme dans les tableaux 1 et 3 de Savoy. Ses deux règles ne répondent que pour un texte aussi près de son auteur le plus proche qu’on l’est d’ordinaire du véritable, et laissent le reste indécis.",
    start: "Tester toutes les méthodes",
    tableCaption: "Réponses justes selon chaque méthode",
    accuracyColumn: "Tous les textes",
    ruleNote: (rate, undecidedCount) => `${formatEstimate(rate)} ; ${formatInteger(undecidedCount)} indécis`,
    noneDecided: "aucun tranché",
    summariesHeading: "Ce que fait chaque méthode",
  },
};
