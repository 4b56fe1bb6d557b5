import type { MixtureComponent } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  formatSignificant,
  formatSupport,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction, quote } from "./phrases.ts";

const nameBeta = ({ a, b }: MixtureComponent): string =>
  `Bêta(${formatSignificant(a)} ; ${formatSignificant(b)})`;

const countDistances = (count: number): string =>
  formatPlural(count, { one: "# distance", other: "# distances" });

export const charts: Translation["charts"] = {
  thisText: "Ce texte",
  otherCandidates: "Autres candidats",
  mixedNote: (authors) =>
    `Des parties de ce texte désignent des auteurs différents, ${formatConjunction(authors)} ; aucun chiffre ne vaut donc pour l’ensemble.`,
  columns: {
    text: "Texte",
    texts: "Textes",
    author: "Auteur",
    method: "Méthode",
    verdict: "Verdict",
    probability: "Probabilité",
    length: {
      words: "Mots",
      characters: "Caractères",
    },
  },
  ranking: {
    title: (title) => `Qui a écrit ${isolateBidi(title)} ?`,
    caption: "La probabilité que chaque candidat ait écrit le texte.",
    truncatedNote: (shownCount, candidateCount) =>
      formatPlural(shownCount, {
        one: `Seul le premier des ${formatInteger(candidateCount)} candidats est affiché.`,
        other: `Seuls les # premiers des ${formatInteger(candidateCount)} candidats sont affichés.`,
      }),
    tableCaption: "Les candidats les plus probables",
    candidateColumn: "Candidat",
  },
  parts: {
    title: (title) => `Qui a écrit chaque partie de ${quote(title)} ?`,
    caption:
      "Chaque barre est un fichier de l’œuvre. Plus la couleur d’un auteur est longue, plus il est probable. Chaque fichier est jugé comme s’il était seul.",
    partLabel: (title, outcome) => `${isolateBidi(title)} : ${outcome}`,
    tableCaption: "Les probabilités dans chaque partie",
    rowColumn: "Partie",
  },
  band: {
    title: (title) => `Au fil de ${quote(title)}`,
    caption:
      "Chaque colonne est une fenêtre : une portion du texte. Plus la couleur d’un auteur est haute, plus il est probable ; les couleurs s’empilent depuis le bas dans l’ordre de la légende. Un changement bref peut tenir au hasard ou à une citation ; un long, à une autre main. Chaque fenêtre est jugée comme si elle était seule.",
    skippedNote: "Une portion qu’aucune fenêtre ne couvre reste vide.",
    leftOutNote: "Ce qui n’a pas été compté, comme un passage commun avec un texte de référence, reste vide.",
    boundaryNote: (positions) =>
      `Une ligne tiretée marque chaque changement de main, à environ ${formatConjunction(positions.map(formatProbability))} du texte.`,
    notComparableNote: "Une fenêtre qui ne peut être comparée aux textes de référence reste vide.",
    axis: "Position dans le texte",
    startTick: "début",
    endTick: "fin",
    windowTitle: (title, number) => `${isolateBidi(title)}, fenêtre ${formatInteger(number)}`,
    windowLabel: (title, outcome) => `${isolateBidi(title)} : ${outcome}`,
    tableCaption: "Les probabilités dans chaque fenêtre",
    rowColumn: "Fenêtre",
  },
  features: {
    title: (title) => `Les traits les plus déterminants de ${quote(title)}`,
    caption:
      "Un trait est un mot, une tournure ou un signe que l’on compte. Plus sa barre est longue, plus il pèse ; il peut aussi peser par son absence.",
    rateNote: {
      words: "Les nombres sont des emplois pour 1 000 mots.",
      characters: "Les nombres sont des emplois pour 1 000 caractères.",
    },
    singleCandidateNote: (author) =>
      `Avec un seul candidat, la liste peut surtout montrer des écarts par rapport à ${isolateBidi(author)}, même pour un texte de cet auteur.`,
    wildcardNote: "« … » représente n’importe quel mot moins courant.",
    quotedFeature: quote,
    pull: {
      toward: (author) => `Plaide pour ${isolateBidi(author)}`,
      away: (author) => `Plaide contre ${isolateBidi(author)}`,
    },
    weight: {
      toward: (weight, author) => `${formatSignificant(weight)} pour ${isolateBidi(author)}`,
      away: (weight, author) => `${formatSignificant(weight)} contre ${isolateBidi(author)}`,
    },
    zeroRate: "jamais",
    rateWithCount: (rate, count) => `${rate} (${formatInteger(count)})`,
    tableCaption: {
      words: "Les traits les plus déterminants, avec leur fréquence pour 1 000 mots",
      characters: "Les traits les plus déterminants, avec leur fréquence pour 1 000 caractères",
    },
    featureColumn: "Trait",
    weightColumn: "Poids",
  },
  mixture: {
    title: (title, author) => `La distance normalisée entre ${isolateBidi(title)} et ${isolateBidi(author)}`,
    allHeldOut: (count) =>
      `Chacun des ${formatInteger(count)} textes de référence qui peuvent être testés a été masqué à son tour.`,
    sampleHeldOut: (heldOutCount, testableCount) =>
      `Sur les ${formatInteger(testableCount)} textes de référence qui peuvent être testés, un échantillon de ${formatInteger(heldOutCount)} a été masqué tour à tour.`,
    caption: (own, other, maximum) =>
      `Chacun a été mesuré à son propre auteur (${countDistances(own.count)}) et aux autres (${countDistances(other.count)}). Une distance normalisée est la distance de la méthode divisée par la plus grande d’entre elles, ${formatSignificant(maximum)}. Les barres montrent où sont tombées les distances normalisées. Les courbes lissent les barres ; ce sont ${nameBeta(own)} et ${nameBeta(other)}. D’après la figure 4 de Savoy.`,
    axis: "Distance normalisée : plus à gauche, plus proche",
    offScaleMarker: (distance) => `Ce texte, à ${formatSignificant(distance)} →`,
    ownCurve: "Textes de référence à leur auteur",
    otherCurve: "Textes de référence aux autres auteurs",
    supportArea: (support) => `Soutien : ${formatSupport(support)}`,
    supportAgainstArea: (support) => `Soutien contraire : ${formatSupport(support)}`,
    tableCaption: "La densité des distances normalisées des textes de référence dans chaque plage",
    binColumn: "Distance normalisée",
    ownColumn: "À leur auteur",
    otherColumn: "Aux autres auteurs",
    bin: (low, high) => `de ${formatSignificant(low)} à ${formatSignificant(high)}`,
    textBinNote: (distance) => `ce texte est à ${formatSignificant(distance)}`,
  },
  accuracy: {
    axis: "Réponses justes",
    minTick: "rien",
    maxTick: "tout",
    column: "Justes",
    pointLabel: (rate) => `Justes : ${formatFraction(rate)}`,
    intervalNote:
      "Chaque trait vertical est un intervalle à 95 % : la plage où se situe probablement le taux réel.",
  },
  reliability: {
    title: "Les probabilités se vérifient-elles ?",
    caption:
      "Les textes testés sont groupés selon la probabilité donnée à leur premier candidat, « quelqu’un d’autre » étant exclu. Sur la ligne tiretée, les réponses données à 80 % sont justes dans 80 % des cas.",
    axis: "Probabilité annoncée",
    underconfident: "trop modeste",
    overconfident: "trop sûr",
    tableCaption: "Réponses justes, selon la probabilité annoncée",
  },
  lengths: {
    title: "Exactitude selon la longueur du texte",
    caption: "Des passages de chaque longueur ont été découpés dans les textes masqués, puis attribués.",
    axis: {
      words: "Mots dans le passage",
      characters: "Caractères dans le passage",
    },
    tableCaption: "Réponses justes, selon la longueur du passage",
  },
  confusion: {
    title: "Qui est pris pour qui",
    caption:
      "Dans cette matrice de confusion, chaque ligne contient les textes d’un auteur, sous l’auteur auquel ils ont été attribués. Les réponses justes sont sur la diagonale ; les erreurs sont en gras.",
    truncatedNote: (authorCount) =>
      `Elle montre les ${formatInteger(authorCount)} auteurs des erreurs les plus fréquentes ; le tableau les contient tous.`,
    actualAxis: "Véritable auteur",
    predictedAxis: "Attribué à",
    cell: ({ actual, guessed, count }) =>
      formatPlural(count, {
        one: `# texte écrit par ${isolateBidi(actual)}, attribué à ${isolateBidi(guessed)}`,
        other: `# textes écrits par ${isolateBidi(actual)}, attribués à ${isolateBidi(guessed)}`,
      }),
    tableCaption:
      "Les textes de chaque auteur selon l’auteur auquel ils ont été attribués, les erreurs en premier",
  },
  robustness: {
    title: (title) => `L’auteur le plus proche de ${quote(title)} selon chaque méthode`,
    caption:
      "Chaque case désigne le candidat le plus proche, si faible que soit le dossier ; elle ne peut pas désigner « quelqu’un d’autre ». Une méthode qui choisit ses propres mots n’a qu’une case. Les méthodes comptent à peu près les mêmes mots : ce ne sont pas des témoins indépendants.",
    axis: {
      words: "Mots les plus courants comptés",
      characters: "Caractères les plus courants comptés",
    },
    legendItem: (author, cellCount) =>
      `${isolateBidi(author)}, ${formatPlural(cellCount, { one: "# case", other: "# cases" })}`,
    tableCaption: {
      words: "L’auteur le plus proche, selon la méthode et le nombre de mots les plus courants",
      characters: "L’auteur le plus proche, selon la méthode et le nombre de caractères les plus courants",
    },
  },
};
