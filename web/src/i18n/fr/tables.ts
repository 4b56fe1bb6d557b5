import type { Translation } from "../translations.ts";

export const tables: Translation["tables"] = {
  commonWords: {
    heading: "Les mots les plus courants de chaque auteur",
    introduction:
      "Avec leurs effectifs, comme dans le tableau 1 de Gökhan Tür. Les *mots vides*, comme « le » et « de », sont écartés : ceux-ci montrent donc le sujet plus que le style.",
    tableCaption: "Les mots les plus courants de chaque auteur, avec leurs effectifs",
    download: "Enregistrer les mots les plus courants en CSV",
    fileName: "mots les plus courants",
  },
  passage: {
    heading: "Un passage, mot à mot",
    introduction: (unit) =>
      `Combien de fois sur 10 000 ${unit === "words" ? "mots" : "caractères"}, mots vides à part, chaque auteur emploie chaque mot d’un passage, comme dans le tableau 2 de Tür. Le gras signale celui qui l’emploie le plus, et un tiret un mot jamais employé. Le *score* additionne les logarithmes des probabilités des mots : le plus proche de zéro l’emporte, et une avance de 1 signifie dix fois plus probable selon ce modèle simple.`,
    field: "Passage",
    onlyStopWords: "Ce passage ne contient que des mots vides. Essayez-en un plus long.",
    tableCaption: "Emplois de chaque mot pour 10 000, par auteur",
    scoreColumn: "Score",
    download: "Enregistrer les probabilités des mots en CSV",
    fileName: "probabilités des mots",
  },
  files: {
    heading: "Tableaux pour d’autres logiciels",
    introduction:
      "Le CSV s’ouvre dans un tableur. L’autre format est celui qu’écrit et lit le paquet R stylo.",
    styloButton: "Pour stylo",
    frequencies: {
      subject: "Tableau des fréquences",
      note: "La fréquence de chaque mot compté dans chaque texte, en pourcentage.",
      deltaNote: "Cette méthode n’a pas de tel tableau ; voici donc celui du Delta.",
    },
    distances: {
      subject: "Tableau des distances",
      note: "L’écart entre chaque texte et chacun des autres, selon la méthode choisie.",
    },
  },
};
