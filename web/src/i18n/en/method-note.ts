import type { Method } from "../../protocol/types.ts";
import { formatExact, formatInteger } from "../format.ts";

const nameDeltaVariant = (name: string): string =>
  `${name}, a variant of Delta (Burrows 2002), as the R package stylo defines it`;

const MEASURES: Record<Method, string> = {
  recommended:
    "its recommended method, a linear model (kernel ridge regression) trained on the known texts’ frequencies of words, punctuation, word pairs and character sequences",
  delta: "Delta (Burrows 2002), the mean difference between standardised frequencies",
  kld: "the Kullback–Leibler divergence (Zhao and Zobel 2007)",
  labbe: "the intertextual distance (Labbé 2007)",
  bayes: "a naive Bayes model (Mitchell 1997)",
  unigram: "a unigram language model for each author (Tür n.d.)",
  "cosine-delta": nameDeltaVariant("Cosine Delta"),
  eder: nameDeltaVariant("Eder’s Delta"),
  argamon: nameDeltaVariant("Argamon’s Delta"),
  minmax: "the min-max distance, as the R package stylo defines it",
  impostors:
    "the impostors method (Koppel and Winter 2014), in 100 iterations of Delta (Burrows 2002) on half of the features and half of the other authors’ texts",
};

/** `units` is the setting's value, such as `lemmas` or `chars:3`. */
export function nameUnits(units: string): string {
  const [kind, length] = units.split(":");
  return length ? `sequences of ${length} ${kind === "chars" ? "characters" : kind}` : kind;
}

/** The report's paragraph on method. */
export const methodNote = {
  comparison: (version: string, method: Method): string =>
    `Publius ${version} compared each questioned text with each candidate’s known writings by ${MEASURES[method]}.`,
  features: {
    builtInList: (units: string, name: string): string =>
      `It counted the ${nameUnits(units)} of the built-in list “${name}”.`,
    customList: (units: string, count: number): string =>
      `It counted a list of ${formatInteger(count)} ${nameUnits(units)}.`,
    mostFrequent: (units: string, count: number): string =>
      `It counted the ${formatInteger(count)} most frequent ${nameUnits(units)}.`,
    all: (units: string): string => `It counted all ${nameUnits(units)}.`,
  },
  sharedPassages: {
    ignore: "Passages that stand in several texts, such as quotations and footers, were left out.",
    keep: "Passages that stand in several texts, such as quotations and footers, were counted.",
  },
  conventions: {
    auto: "Where the texts differed in capitals, accents, punctuation or spelling, they were compared on what they have in common.",
    keep: "Differences between the texts’ conventions of capitals, accents, punctuation and spelling were not evened out.",
  },
  calibration:
    "The scores were turned into likelihood ratios and probabilities by a neural network that draws on trials with passages held back from the known writings, and that was trained beforehand on simulated cases from other corpora.",
  closedSet: "The author was assumed to be one of the candidates.",
  openSet: (outsiderPrior: number): string =>
    `That the author is none of the candidates was given a prior probability of ${formatExact(outsiderPrior)}.`,
  supports:
    "The supports come from two Beta distributions, fitted to the distances between known texts and their own and other authors (Savoy 2015).",
  accuracy: "Accuracy was measured by hiding each known work in turn; intervals are 95% Wilson intervals.",
  caveat:
    "Style is evidence and not proof: a change of genre, translation, editing or deliberate disguise can each mislead it.",
  references: {
    burrows:
      "Burrows, J. F. (2002). Delta: A measure of stylistic difference and a guide to likely authorship. Literary and Linguistic Computing, 17(3), 267–287.",
    koppel:
      "Koppel, M., & Winter, Y. (2014). Determining if two documents are written by the same author. Journal of the Association for Information Science and Technology, 65(1), 178–187.",
    labbe:
      "Labbé, D. (2007). Experiments on authorship attribution by intertextual distance in English. Journal of Quantitative Linguistics, 14(1), 33–80.",
    mitchell: "Mitchell, T. M. (1997). Machine learning. New York: McGraw-Hill.",
    savoy:
      "Savoy, J. (2015). Estimating the probability of an authorship attribution. Journal of the Association for Information Science and Technology. doi:10.1002/asi.23455.",
    tur: "Tür, G. (n.d.). Automatic authorship detection. Department of Computer Engineering, Bilkent University, Ankara.",
    zhao: "Zhao, Y., & Zobel, J. (2007). Searching with style: Authorship attribution in classic literature. In Proceedings ACSC 2007 (pp. 59–68). Ballarat: CRPIT.",
  },
};
