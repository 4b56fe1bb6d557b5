import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const downloads: Translation["downloads"] = {
  resultsHeading: "Rapport et résultats",
  privacyNote:
    "Ces fichiers ne nomment les textes et les auteurs que tels qu’ils sont étiquetés sur cette page, et omettent les auteurs que vous avez mis de côté.",
  chartsHeading: "Graphiques",
  chartsNote:
    "Le SVG reste net à toute taille, pour un éditeur ; le PNG convient aux diapositives et aux traitements de texte. Pour enregistrer un graphique tel que vous l’avez réglé, utilisez les liens placés dessous.",
  report: {
    subject: "Un rapport à imprimer ou à citer",
    note: "Une page web avec le verdict, les graphiques, les réglages, la méthode et une somme de contrôle de chaque texte. Elle ne contient aucun texte en entier.",
    button: "Enregistrer le rapport",
    fileName: (title) => `publius rapport ${title}`,
  },
  corpusReport: {
    note: "Une page web avec les figures d’« Explorer », les réglages et une somme de contrôle de chaque texte. Elle ne contient aucun texte en entier.",
    fileName: "publius rapport",
  },
  results: {
    subject: "Les résultats",
    note: "Une ligne par texte en question en CSV, pour un tableur ; tous les nombres en JSON, pour un programme.",
    fileName: "publius résultats",
  },
  evaluation: {
    subject: "Le test sur les textes de référence",
    note: "Le résultat pour chaque texte de référence, masqué à tour de rôle.",
    fileName: "publius évaluation",
  },
  csvHeader: (fieldName) => fieldName,
  buttonLabel: (action, subject) => `${action} : ${subject}`,
  saveAs: "Enregistrer :",
  saveChartAs: (format, title) => `Enregistrer en ${format} : ${title}`,
  tooLargeForPng: "Ce graphique est trop grand pour un PNG. Enregistrez-le plutôt en SVG.",
  chartNames: {
    ranking: "Le classement des candidats",
    parts: "Chaque partie de l’œuvre",
    mixture: "Les distances normalisées et les soutiens de Savoy",
    features: "Les traits les plus déterminants",
    band: "Au fil du texte",
    partBand: (title) => `Au fil de ${quote(title)}`,
    robustness: "L’auteur le plus proche selon chaque méthode",
    lengths: "Exactitude selon la longueur du texte",
    reliability: "Si les probabilités se vérifient",
    tippett: "Le diagramme de Tippett des rapports de vraisemblance",
    confusion: "Qui est pris pour qui",
    scatter: "La carte",
    loadings: "Les mots derrière la carte",
    dendrogram: "L’arbre",
    zeta: "Les mots que préfèrent deux groupes",
    slices: "Les tranches de deux groupes",
    segmentation: "Changements de main",
  },
  insufficientData: {
    mixture: "Il y a trop peu de texte pour le test de Savoy. Ajoutez-en.",
    band: "Il y a trop peu de texte pour plusieurs fenêtres. Ajoutez-en.",
    lengths: "Il y a trop peu de texte pour des tests par longueur. Ajoutez-en.",
  },
};
