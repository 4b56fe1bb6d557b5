import { formatExact, formatSignificant, isolateBidi } from "../format.ts";

const RULES_CAVEAT = "Both rules are cautious, and leave many right answers undecided.";

/** Savoy's second opinion. */
export const certainty = {
  heading: "Is the likeness as close as usual?",
  introduction:
    "A *distance* is one number for how unlike a text is to an author’s writings. Jacques Savoy’s test asks whether this text is as near to its nearest author as the known texts are to their own. It uses a *scaled distance*, on which the greatest among the known texts is 1.",
  notComparable: "This text cannot be compared with the known writings, so nothing below names its author.",
  tooFewTexts: "The known texts are too few to show what is usual. Add more texts, by two authors at least.",
  support: {
    name: "Support",
    meaning:
      "The share of texts that lie at least this far from their true author. Higher is better. It is not the chance of being right: about half of all true attributions get less than 0.5.",
  },
  supportAgainst: {
    name: "Support against",
    meaning: "The share of distances to a wrong author that are at least this short. Lower is better.",
  },
  decided: "Decided",
  undecided: "Undecided",
  meanRule: {
    name: "Rule of the mean",
    accepted: (distance: number, mean: number, author: string): string =>
      `This text’s scaled distance, ${formatSignificant(distance)}, is below the average for a true author, ${formatSignificant(mean)}, so the rule accepts ${isolateBidi(author)}.`,
    rejected: (distance: number, mean: number): string =>
      `This text’s scaled distance, ${formatSignificant(distance)}, is not below the average for a true author, ${formatSignificant(mean)}, so the rule names nobody.`,
  },
  supportRule: {
    name: "Rule of support",
    accepted: (threshold: number, author: string): string =>
      `The support reaches ${formatExact(threshold)}, so the rule accepts ${isolateBidi(author)}. ${RULES_CAVEAT}`,
    rejected: (threshold: number): string =>
      `The support falls short of ${formatExact(threshold)}, so the rule names nobody. ${RULES_CAVEAT}`,
  },
  thresholdField: "The rule of support decides from",
  sideBySide: {
    heading: "Savoy’s four methods side by side",
    introduction:
      "The nearest author by four classic measures of distance, each with its support, as in his Table\u00a05. An asterisk marks the answers that the rule of support accepts. These methods always name one of the candidates.",
    start: "Run the four methods",
    singleCandidate: "They need two candidates at least.",
    tableCaption: "The nearest author and the support under each of Savoy’s four methods",
    notComparable: "not comparable",
  },
};
