import type { Method } from "../../protocol/types.ts";

export interface MethodDescription {
  name: string;
  /** One sentence for a reader without statistics. */
  summary: string;
}

export const methods: Record<Method, MethodDescription> = {
  recommended: {
    name: "Recommended",
    summary:
      "Weighs words, pairs of words, runs of letters and punctuation together, and learns from the known texts which of them tell the authors apart.",
  },
  delta: {
    name: "Burrows’s Delta",
    summary:
      "Measures how far each common word’s rate lies from the author’s, against how much that rate usually varies, and takes the average.",
  },
  kld: {
    name: "Kullback–Leibler",
    summary: "Measures how surprising the text’s mix of common words would be, coming from the author.",
  },
  labbe: {
    name: "Labbé’s distance",
    summary:
      "Scales the text and the author’s writings to one length, and counts the share of words in which they differ.",
  },
  bayes: {
    name: "Naive Bayes",
    summary: "Asks how likely the author would be to use each of the text’s common words, one at a time.",
  },
  unigram: {
    name: "Tür’s unigram model",
    summary:
      "Asks how likely the author would be to use each word of the text but the commonest, so it also follows subject matter.",
  },
  "cosine-delta": {
    name: "Cosine Delta",
    summary:
      "Asks whether the text and the author overuse and underuse the same common words, however strongly they do so.",
  },
  eder: {
    name: "Eder’s Delta",
    summary: "Is Burrows’s Delta with more weight on the commonest words.",
  },
  argamon: {
    name: "Argamon’s Delta",
    summary: "Is Burrows’s Delta with more weight on the largest differences.",
  },
  minmax: {
    name: "Min-max",
    summary: "Measures how little the text’s rates of common words overlap the author’s.",
  },
  impostors: {
    name: "Impostors",
    summary:
      "Asks a hundred times, each time on a random half of the common words, whether the author is nearer than the other writers. It needs background texts or other candidates.",
  },
};
