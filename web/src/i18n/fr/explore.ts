import { formatHundredths, formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, nameVariable, quote } from "./phrases.ts";

const describeScore = ({ score }: { score: number }): string =>
  `${formatHundredths(score)} ; 0 est le hasard, 1 une concordance parfaite`;

export const explore: Translation["explore"] = {
  sectionsLabel: "Type d’exploration",
  sections: {
    clusters: "Carte et arbre",
    contrast: "Opposer deux groupes",
    segment: "Changements de main",
  },
  counting: {
    features: "Mots les plus fréquents",
    featuresSlider: "Mots les plus fréquents, par curseur",
    method: "Distance",
    colorBy: "Colorer selon",
  },
  metadata: {
    summary: "Filtrer et regrouper",
    activeSummary: "Filtrer et regrouper (actif)",
    groupBy: "Tient lieu d’auteur",
    groupByNote: "Cela s’applique aussi au verdict.",
    filterColumn: "Filtrer selon",
    filterLegend: "Les groupes à explorer",
    showAll: "Tout cocher",
    hideAll: "Tout décocher",
  },
  associations: {
    best: {
      author: (association) =>
        `L’auteur est ce qui explique le mieux les groupes (${describeScore(association)}).`,
      column: (association) =>
        `La colonne ${quote(nameVariable(association))} explique le mieux les groupes (${describeScore(association)}).`,
      convention: (association) =>
        `Une convention des éditions, ${quote(nameVariable(association))}, explique le mieux les groupes (${describeScore(association)}). Ce peut être un arbre des éditeurs ou des typographes.`,
      length: (association) =>
        `La longueur des textes explique le mieux les groupes (${describeScore(association)}). Essayez des échantillons de même taille.`,
    },
    none: "Aucune étiquette, convention des éditions ou longueur n’explique les groupes mieux que le hasard.",
    summary: "Quoi d’autre les explique ?",
    tableCaption:
      "La part des groupes qu’explique chaque variable. Choisissez-en une pour colorer selon elle",
    variableColumn: "Variable",
    scoreColumn: "Concordance",
    pValueColumn: "p",
  },
  map: {
    heading: "Quels textes se ressemblent ?",
    projection: "Projection",
    projections: {
      pca: "ACP, corrélations",
      "pca-covariance": "ACP, covariances",
      mds: "MDS, sur les distances",
    },
    xComponent: "Horizontal",
    yComponent: "Vertical",
    component: formatInteger,
    loadingsHeading: "Quels mots les situent ?",
  },
  tree: {
    heading: "Comment se regroupent-ils ?",
    subtreeHeading: (textCount) => `Une branche, de ${countTexts(textCount)}`,
    note: "Choisissez un texte ou une branche pour voir les mots qui le distinguent.",
    linkage: "Agrégation",
    linkages: {
      ward: "Ward",
      average: "Lien moyen",
      complete: "Lien complet",
      single: "Lien simple",
    },
    consensus: "Consensus",
    consensusRange: {
      from: "De",
      to: "À",
      step: "Pas",
    },
    consensusLegend: "Nombres de mots du consensus",
    consensusStrength: "Force",
    backToRoot: "Revenir à l’arbre entier",
    expandAll: (textCount) => `Déplier les ${formatInteger(textCount)} textes`,
    newick: {
      subject: "L’arbre, pour FigTree ou R",
      button: "Newick",
      fileName: "publius arbre",
    },
    edges: {
      subject: "La liste des arêtes, pour Gephi",
      button: "CSV",
      fileName: "publius arêtes",
    },
  },
  zoom: {
    in: "Agrandir",
    out: "Réduire",
    reset: "Tout afficher",
    pointerHint: "Agrandissez pour voir plus de noms ; faites glisser pour vous déplacer.",
    keyboardHint: "Les touches plus et moins zooment, les flèches déplacent, et 0 affiche tout.",
    note: "Une partie du graphique est agrandie.",
  },
  selection: {
    textsHeading: "Textes",
    readText: "Lire le texte",
    showBranch: "N’afficher que cette branche",
    wordsHeading: "Ce qui distingue la sélection",
    wordsNote:
      "Les mots comptés qui diffèrent le plus des autres textes. Les nombres sont des emplois pour 1 000 mots. Choisissez un mot pour le lire en contexte.",
    moreCaption: "Plus employés",
    lessCaption: "Moins employés",
    rateColumn: "Ici",
    otherRateColumn: "Ailleurs",
    wholeTree: "Cette branche contient tous les textes : il n’y en a pas d’autres à qui la comparer.",
  },
  occurrences: {
    heading: (feature) => `${quote(feature)} en contexte`,
    linesHeading: "Lignes contenant le mot",
    allTexts: "Tous les textes",
  },
  contrast: {
    heading: "Quels mots chaque groupe préfère-t-il ?",
    note: "Le Zêta découpe les textes en tranches, et cherche les mots présents dans beaucoup de tranches d’un groupe et dans peu de l’autre. Choisissez un mot pour le lire en contexte.",
    column: "Grouper selon",
    group: "Groupe",
    against: "Groupe opposé",
    zeta: "Score",
    slice: "Mots par tranche",
    needsGroups:
      "Une opposition demande un groupe de textes. Donnez un auteur à quelques textes, ou ajoutez un tableau de métadonnées.",
  },
  segment: {
    heading: "La main change-t-elle ?",
    note: "Aucun candidat n’est nécessaire : les parties d’un même texte sont comparées entre elles. Choisissez un point de la courbe pour y lire le texte.",
    text: "Texte",
    boundary: (word, pValue) => `Au mot ${formatInteger(word)} (p = ${formatSignificant(pValue)})`,
  },
};
