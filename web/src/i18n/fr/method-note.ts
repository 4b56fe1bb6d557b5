import type { Method } from "../../protocol/types.ts";
import { formatExact, formatInteger, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameUnits, quote } from "./phrases.ts";

const MEASURES: Record<Method, string> = {
  recommended:
    "sa méthode recommandée, un modèle linéaire (régression ridge à noyau) entraîné sur les fréquences des mots, de la ponctuation, des paires de mots et des suites de caractères dans les textes de référence",
  delta: "le Delta (Burrows 2002), l’écart moyen entre fréquences centrées réduites",
  kld: "la divergence de Kullback-Leibler (Zhao et Zobel 2007)",
  labbe: "la distance intertextuelle (Labbé 2007)",
  bayes: "un modèle bayésien naïf (Mitchell 1997)",
  unigram: "un modèle de langue unigramme pour chaque auteur (Tür s. d.)",
  "cosine-delta": "le Delta cosinus, variante du Delta (Burrows 2002), tel que le définit le paquet R stylo",
  eder: "le Delta d’Eder, variante du Delta (Burrows 2002), tel que le définit le paquet R stylo",
  argamon: "le Delta d’Argamon, variante du Delta (Burrows 2002), tel que le définit le paquet R stylo",
  minmax: "la distance min-max, telle que la définit le paquet R stylo",
  impostors:
    "la méthode des imposteurs (Koppel et Winter 2014), en 100 itérations du Delta (Burrows 2002) sur la moitié des traits et la moitié des textes des autres auteurs",
};

export const methodNote: Translation["methodNote"] = {
  comparison: (version, method) =>
    `Publius ${version} a comparé chaque texte en question aux textes de référence de chaque candidat par ${MEASURES[method]}.`,
  features: {
    builtInList: (units, name) =>
      `Le comptage a porté sur les ${nameUnits(units)} de la liste intégrée ${quote(name)}.`,
    customList: (units, count) =>
      `Le comptage a porté sur une liste de ${formatPlural(count, { one: "# unité", other: "# unités" })} (${nameUnits(units)}).`,
    mostFrequent: (units, count) =>
      `Le comptage a porté sur les ${formatInteger(count)} unités les plus fréquentes (${nameUnits(units)}).`,
    all: (units) => `Le comptage a porté sur toutes les unités (${nameUnits(units)}).`,
  },
  sharedPassages: {
    ignore:
      "Les passages présents dans plusieurs textes, comme les citations et les pieds de page, ont été écartés.",
    keep: "Les passages présents dans plusieurs textes, comme les citations et les pieds de page, ont été comptés.",
  },
  conventions: {
    auto: "Lorsque les textes différaient par les majuscules, les accents, la ponctuation ou l’orthographe, ils ont été comparés sur ce qu’ils ont en commun.",
    keep: "Les différences de conventions entre les textes, pour les majuscules, les accents, la ponctuation et l’orthographe, n’ont pas été neutralisées.",
  },
  calibration:
    "Les scores ont été convertis en rapports de vraisemblance et en probabilités par un réseau de neurones qui s’appuie sur des essais avec des passages retirés des textes de référence, et qui a été entraîné au préalable sur des cas simulés tirés d’autres corpus.",
  closedSet: "On a supposé que l’auteur est l’un des candidats.",
  openSet: (outsiderPrior) =>
    `L’hypothèse que l’auteur ne soit aucun des candidats a reçu une probabilité a priori de ${formatExact(outsiderPrior)}.`,
  supports:
    "Les soutiens proviennent de deux lois bêta, ajustées aux distances des textes de référence à leur propre auteur et aux autres (Savoy 2015).",
  accuracy:
    "L’exactitude a été mesurée en masquant tour à tour chaque œuvre de référence ; les intervalles sont des intervalles de Wilson à 95 %.",
  caveat:
    "Le style est un indice et non une preuve : un changement de genre, une traduction, une révision ou un déguisement délibéré peuvent chacun égarer.",
};
