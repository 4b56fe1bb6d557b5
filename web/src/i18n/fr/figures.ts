import type { Linkage } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatExact,
  formatHundredths,
  formatInteger,
  formatPercent,
  formatPlural,
  formatProportion,
  formatSignificant,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { methods } from "./methods.ts";
import { countTexts, nameUnits, nameVariable, quote } from "./phrases.ts";

const LINKAGES: Record<Linkage, string> = {
  ward: "par la méthode de Ward",
  average: "par lien moyen",
  complete: "par lien complet",
  single: "par lien simple",
};

const ZETA_NAMES = { craig: "Zêta de Craig", eder: "Zêta d’Eder" };

const nameAgainst = (against: string | null): string =>
  against === null ? "les autres textes" : isolateBidi(against);

const countSlices = (count: number): string => formatPlural(count, { one: "# tranche", other: "# tranches" });

export const figures: Translation["figures"] = {
  variableName: nameVariable,
  groups: {
    author: "Auteur",
    names: {
      missing: "Sans auteur",
      background: "Témoins",
      questioned: "En question",
    },
    noValue: "Non renseigné",
    range: (first, last) => `de ${first} à ${last}`,
    textLabel: {
      known: (title, author) => `${isolateBidi(author)}, ${isolateBidi(title)}`,
      questioned: (title) => `${isolateBidi(title)} (en question)`,
      background: (title) => `${isolateBidi(title)} (témoin)`,
    },
  },
  counting: {
    distance: (method) => `Distance : ${methods?.[method]?.name}.`,
    frequentFeatures: (units, min, max) =>
      `Traits : ${min === max ? `les ${formatInteger(max)}` : `des ${formatInteger(min)} aux ${formatInteger(max)}`} unités les plus fréquentes (${nameUnits(units)}).`,
    listedFeatures: (units, count) =>
      `Traits : une liste de ${formatPlural(count, { one: "# unité", other: "# unités" })} (${nameUnits(units)}).`,
    characterNote: "Dans la langue de ces textes, chaque caractère compte pour un mot.",
    punctuation: "Les signes de ponctuation sont comptés aussi.",
    leaveOut: (list) =>
      typeof list === "string"
        ? `La liste intégrée ${quote(list)} est écartée.`
        : formatPlural(list.length, {
            one: "# mot de la liste est écarté.",
            other: "# mots de la liste sont écartés.",
          }),
    culling: (share) => `Élagage : ${formatPercent(share)}.`,
    filter: (conditions) =>
      `Les textes sont filtrés selon ${conditions.length > 6 ? `${formatInteger(conditions.length)} conditions` : formatConjunction(conditions.map(quote))}.`,
    shownGroups: (column, names) =>
      `Seules ces valeurs de ${quote(column)} sont incluses : ${formatConjunction(names)}.`,
    hiddenGroups: (column, names) =>
      `Ces valeurs de ${quote(column)} sont écartées : ${formatConjunction(names)}.`,
    split: {
      act: "Chaque acte est un texte.",
      scene: "Chaque scène est un texte.",
      chapter: "Chaque chapitre est un texte.",
      speaker: "Les répliques de chaque personnage forment un texte.",
    },
    consecutiveSamples: (size) =>
      `Les textes sont des échantillons consécutifs de ${formatInteger(size)} mots.`,
    randomSamples: (size, seed) =>
      `Les textes sont des échantillons aléatoires de ${formatInteger(size)} mots${seed === undefined ? "" : ` (graine ${seed})`}.`,
    grouping: (name) => `Les couleurs et les formes indiquent ${quote(name)}.`,
  },
  tree: {
    title: "Les textes en arbre",
    consensusTitle: "L’arbre de consensus des textes",
    method: (textCount, linkage) =>
      `Classification hiérarchique de ${countTexts(textCount)}, ${LINKAGES[linkage]}.`,
    consensusMethod: (textCount, treeCount, linkage) =>
      `Consensus de ${formatInteger(treeCount)} classifications hiérarchiques de ${countTexts(textCount)}, ${LINKAGES[linkage]}.`,
    caption:
      "Plus deux branches se rejoignent à gauche, plus elles diffèrent ; leur ordre de haut en bas ne signifie rien.",
    consensusCaption: (strength) =>
      `Force du consensus : ${formatExact(strength)}. Le nombre porté par une branche est son soutien, la part des arbres qui la contiennent. L’arbre n’est pas enraciné, et la longueur de ses branches ne signifie rien.`,
    subtreeNote: (textCount) => `Une branche de ${countTexts(textCount)} est affichée.`,
    squareRootNote: "L’axe est gradué en racine carrée.",
    collapsedNote: "Un triangle représente une branche de plusieurs textes, et « × » en donne le nombre.",
    axis: "Hauteur de la jonction",
    branch: (textCount) => `Branche de ${countTexts(textCount)}`,
    unlabeledBranch: (title, otherCount) =>
      `${isolateBidi(title)} et ${formatPlural(otherCount, { one: "# autre", other: "# autres" })}`,
    uniformBranch: (count, name) => `${isolateBidi(name)} ×${formatInteger(count)}`,
    diverseBranch: (count, groupCount) => `${countTexts(count)} de ${formatInteger(groupCount)} groupes`,
    mixedBranch: (count, groups, hasOthers) =>
      `${groups.map(({ name, count }) => `${isolateBidi(name)} ×${formatInteger(count)}`).join(", ")}${hasOthers ? ` et d’autres (${countTexts(count)})` : ""}`,
    tableCaption: "Les lignes de l’arbre, de haut en bas",
    rowColumn: "Texte ou branche",
    branchColumn: "Rejoint la ligne suivante dans",
    heightColumn: "Hauteur",
    supportColumn: "Soutien",
  },
  projection: {
    title: "Les textes selon leur ressemblance de style",
    method: {
      pca: (textCount) =>
        `Analyse en composantes principales de ${countTexts(textCount)}, sur la matrice des corrélations.`,
      "pca-covariance": (textCount) =>
        `Analyse en composantes principales de ${countTexts(textCount)}, sur la matrice des covariances.`,
      mds: (textCount) => `Positionnement multidimensionnel classique de ${countTexts(textCount)}.`,
    },
    axis: {
      pca: (number, variance) => `CP${formatInteger(number)} (${formatProportion(variance)} de la variance)`,
      mds: (number, variance) =>
        `Dimension ${formatInteger(number)} (${formatProportion(variance)} de la variance)`,
    },
    caption: (variance) =>
      `Chaque marque est un texte, et les textes de style voisin sont proches. Les deux axes montrent ${formatProportion(variance)} de la variance : des voisins ici peuvent donc encore différer.`,
    tableCaption: "La place de chaque texte sur la carte",
  },
  loadings: {
    title: "Les mots derrière la carte",
    axis: (number) => `Saturation sur CP${formatInteger(number)}`,
    caption:
      "Chaque mot est placé selon ses saturations : les textes situés dans sa direction sur la carte tendent à l’employer davantage. Là où des mots se chevaucheraient, celui qui a les plus fortes saturations est dessiné.",
    tableCaption: "Les saturations de chaque mot, les plus fortes en premier",
  },
  contrast: {
    title: (group, against) => `Les mots qui opposent ${isolateBidi(group)} et ${nameAgainst(against)}`,
    rest: "Les autres textes",
    zetaName: ZETA_NAMES,
    method: (zeta, { group, against, slice, groupSlices, againstSlices }) =>
      `${ZETA_NAMES[zeta]} pour ${isolateBidi(group)} (${countSlices(groupSlices)}) contre ${nameAgainst(against)} (${countSlices(againstSlices)}), par tranches de ${formatInteger(slice)} mots.`,
    caption: {
      craig:
        "Le score d’un mot est la part des tranches du premier groupe qui le contiennent, moins celle du second.",
      eder: "Le score d’un mot est la différence entre les parts des tranches des deux groupes qui le contiennent, divisée par leur somme.",
    },
    countNote: (preferredCount, avoidedCount, maxDrawn) =>
      `Mots préférés : ${formatInteger(preferredCount)} ; évités : ${formatInteger(avoidedCount)}. Jusqu’à ${formatInteger(maxDrawn)} de chaque sorte sont dessinés.`,
    scoreLabel: (feature, score) => `${isolateBidi(feature)} : ${formatHundredths(score)}`,
    tableCaption: "Les mots préférés et évités, les plus marqués en premier",
    shareColumn: (name) => `Tranches qui le contiennent : ${isolateBidi(name)}`,
  },
  slices: {
    title: (group, against) => `Les tranches : ${isolateBidi(group)} et ${nameAgainst(against)}`,
    caption: (group) =>
      `Chaque marque est une tranche, placée selon les parts de ses mots distincts que préfère et qu’évite ${isolateBidi(group)}. Les mots ayant été choisis sur les tranches mêmes des deux groupes, celles-ci se séparent même si les groupes ne diffèrent que par hasard.`,
    preferredAxis: "Mots préférés (%)",
    avoidedAxis: "Mots évités (%)",
    slice: (title, number) => `${isolateBidi(title)}, tranche ${formatInteger(number)}`,
    tableCaption: "Les parts de mots préférés et évités de chaque tranche",
    sliceColumn: "Tranche",
    groupColumn: "Groupe",
  },
  segmentation: {
    title: (title) => `Changements de style dans ${isolateBidi(title)}`,
    caption:
      "La courbe montre combien les mots les plus fréquents diffèrent avant et après chaque point. Un changement de genre, de sujet ou de locuteur peut la faire monter tout comme un changement de main.",
    boundaryNote: (boundaries) =>
      `Le style change plus que ne l’explique le hasard ${formatConjunction(boundaries.map(({ word, pValue }) => `au mot ${formatInteger(word)} (p = ${formatSignificant(pValue)})`))}.`,
    noBoundaryNote: "Aucun changement ne dépasse ce qu’explique le hasard.",
    curve: "Écart",
    threshold: "Limite du hasard",
    boundary: "Changement de style",
    scoreAxis: "Écart entre avant et après",
    positionAxis: "Mots depuis le début",
    pointLabel: (word, score) => `Mot ${formatInteger(word)} : ${formatSignificant(score)}`,
    tableCaption: "L’écart en chaque point du texte",
  },
};
