import type { Translation } from "../translations.ts";

export const methods: Translation["methods"] = {
  recommended: {
    name: "Recommandée",
    summary:
      "Pèse ensemble les mots, les paires de mots, les suites de lettres et la ponctuation, et apprend des textes de référence lesquels distinguent les auteurs.",
  },
  delta: {
    name: "Delta de Burrows",
    summary:
      "Mesure l’écart entre la fréquence de chaque mot courant et celle de l’auteur, rapporté à sa variation habituelle, et en fait la moyenne.",
  },
  kld: {
    name: "Kullback-Leibler",
    summary: "Mesure à quel point le mélange de mots courants du texte surprendrait de la part de l’auteur.",
  },
  labbe: {
    name: "Distance de Labbé",
    summary:
      "Ramène le texte et les écrits de l’auteur à une même longueur, et compte la part des mots par lesquels ils diffèrent.",
  },
  bayes: {
    name: "Bayes naïf",
    summary: "Estime, un à un, la probabilité que l’auteur emploie chacun des mots courants du texte.",
  },
  unigram: {
    name: "Modèle unigramme de Tür",
    summary:
      "Estime la probabilité que l’auteur emploie chaque mot du texte, hormis les plus courants, et suit donc aussi le sujet.",
  },
  "cosine-delta": {
    name: "Delta cosinus",
    summary:
      "Vérifie si le texte et l’auteur suremploient et sous-emploient les mêmes mots courants, quelle qu’en soit l’ampleur.",
  },
  eder: {
    name: "Delta d’Eder",
    summary: "C’est le Delta de Burrows, avec plus de poids pour les mots les plus courants.",
  },
  argamon: {
    name: "Delta d’Argamon",
    summary: "C’est le Delta de Burrows, avec plus de poids pour les plus grands écarts.",
  },
  minmax: {
    name: "Min-max",
    summary:
      "Mesure à quel point les fréquences des mots courants du texte recoupent peu celles de l’auteur.",
  },
  impostors: {
    name: "Imposteurs",
    summary:
      "Demande cent fois, chaque fois sur une moitié aléatoire des mots courants, si l’auteur est plus proche que les autres écrivains. Il lui faut des textes témoins ou d’autres candidats.",
  },
};
