import { formatInteger, formatPlural, isolateBidi } from "../format.ts";

const countUses = (count: number): string => formatPlural(count, { one: "# use", other: "# uses" });

export const evidence = {
  notComparable: "This text cannot be compared with the known writings, so there is no evidence to weigh.",
  firstAuthorField: "First author",
  secondAuthorField: "Second author",
  passages: {
    heading: "Where the text pulls",
    introduction:
      "The deeper a sentence’s colour, the harder its wording pulls. Every text has sentences that pull each way, and no single one proves anything.",
    singleCandidateNote: (author: string): string =>
      `With one candidate, the marks show which sentences are more like ${isolateBidi(author)} than the rest of this text, and which less.`,
    viewerLabel: "The questioned text, with the passages that pull marked",
    goToStrongest: "Go to the strongest",
    goToStrongestLabel: {
      toward: (author: string): string => `Go to the strongest pull toward ${isolateBidi(author)}`,
      away: (author: string): string => `Go to the strongest pull away from ${isolateBidi(author)}`,
    },
    none: "no passage",
  },
  features: {
    heading: "What weighs most",
    instructions: "In brackets is the count. Choose a feature to see it in the known texts.",
    none: "No word or mark tells these authors apart in this text.",
  },
  concordance: {
    heading: (feature: string): string => `“${isolateBidi(feature)}” in the known texts`,
    unused: "never uses it",
    uses: countUses,
    sampledUses: (count: number, shownCount: number): string =>
      `${countUses(count)}, ${formatInteger(shownCount)} shown`,
  },
};
