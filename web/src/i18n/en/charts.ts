import type { ConfusionCell, MixtureComponent, Rate } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  formatSignificant,
  formatSupport,
  isolateBidi,
} from "../format.ts";
import { counts } from "./counts.ts";
import { rates } from "./rates.ts";

const countDistances = (count: number): string =>
  formatPlural(count, { one: "# distance", other: "# distances" });
const nameBeta = ({ a, b }: MixtureComponent): string =>
  `Beta(${formatSignificant(a)}, ${formatSignificant(b)})`;

/** The titles, captions, axes and table headers of the charts. */
export const charts = {
  thisText: "This text",
  otherCandidates: "Other candidates",
  mixedNote: (authors: string[]): string =>
    `Parts of this text point to different authors, ${formatConjunction(authors)}, so no one figure speaks for the whole.`,
  columns: {
    text: "Text",
    texts: "Texts",
    author: "Author",
    method: "Method",
    verdict: "Verdict",
    probability: "Probability",
    length: { words: "Words", characters: "Characters" },
  },
  ranking: {
    title: (title: string): string => `Who wrote ${isolateBidi(title)}?`,
    caption: "The probability that each candidate wrote the text.",
    truncatedNote: (shownCount: number, candidateCount: number): string =>
      formatPlural(shownCount, {
        one: `Only the first of ${formatInteger(candidateCount)} candidates is shown.`,
        other: `Only the first # of ${formatInteger(candidateCount)} candidates are shown.`,
      }),
    tableCaption: "The likeliest candidates",
    candidateColumn: "Candidate",
  },
  parts: {
    title: (title: string): string => `Who wrote each part of ${isolateBidi(title)}?`,
    caption:
      "Each bar is one file of the work. The longer an author’s colour, the likelier that author. Each file is judged as if it stood alone.",
    partLabel: (title: string, outcome: string): string => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "The probabilities in each part",
    rowColumn: "Part",
  },
  band: {
    title: (title: string): string => `Through ${isolateBidi(title)}`,
    caption:
      "Each column is a window: a stretch of the text. The taller an author’s colour, the likelier that author; the colours are stacked from the bottom in the key’s order. A brief change can be chance or a quotation; a long one may be another hand. Each window is judged as if it stood alone.",
    skippedNote: "A stretch that no window covers is left blank.",
    leftOutNote: "What was not counted, such as a passage shared with a known text, is left blank.",
    /** `positions` are fractions of the text's length. */
    boundaryNote: (positions: number[]): string =>
      `A dashed line marks each change of hand, about ${formatConjunction(positions.map((position) => formatProbability(position)))} of the way through.`,
    notComparableNote: "A window that cannot be compared with the known texts is left blank.",
    axis: "Place in the text",
    startTick: "start",
    endTick: "end",
    windowTitle: (title: string, number: number): string =>
      `${isolateBidi(title)}, window ${formatInteger(number)}`,
    windowLabel: (title: string, outcome: string): string => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "The probabilities in each window",
    rowColumn: "Window",
  },
  features: {
    title: (title: string): string => `The weightiest features of ${isolateBidi(title)}`,
    caption:
      "A feature is a word, phrase or mark that is counted. The longer its bar, the more it weighs; a feature can also weigh by being absent.",
    rateNote: {
      words: "The numbers are uses per 1,000 words.",
      characters: "The numbers are uses per 1,000 characters.",
    },
    singleCandidateNote: (author: string): string =>
      `With one candidate, most of the list can be differences from ${isolateBidi(author)}, even for a text by that author.`,
    wildcardNote: "“…” stands for any less common word.",
    /** The quotation marks make a lone comma or dash visible. */
    quotedFeature: (feature: string): string => `“${isolateBidi(feature)}”`,
    pull: {
      toward: (author: string): string => `Pulls toward ${isolateBidi(author)}`,
      away: (author: string): string => `Pulls away from ${isolateBidi(author)}`,
    },
    weight: {
      toward: (weight: number, author: string): string =>
        `${formatSignificant(weight)} toward ${isolateBidi(author)}`,
      away: (weight: number, author: string): string =>
        `${formatSignificant(weight)} away from ${isolateBidi(author)}`,
    },
    zeroRate: "never",
    rateWithCount: (rate: string, count: number): string => `${rate} (${formatInteger(count)})`,
    tableCaption: {
      words: "The weightiest features, with their rates per 1,000 words",
      characters: "The weightiest features, with their rates per 1,000 characters",
    },
    featureColumn: "Feature",
    weightColumn: "Pull",
  },
  mixture: {
    title: (title: string, author: string): string =>
      `The scaled distance from ${isolateBidi(title)} to ${isolateBidi(author)}`,
    allHeldOut: (count: number): string =>
      `Each of the ${formatInteger(count)} known texts that can be tested was hidden in turn.`,
    sampleHeldOut: (heldOutCount: number, testableCount: number): string =>
      `Of the ${formatInteger(testableCount)} known texts that can be tested, a sample of ${formatInteger(heldOutCount)} was hidden in turn.`,
    caption: (own: MixtureComponent, other: MixtureComponent, maximum: number): string =>
      `Each was measured against its own author (${countDistances(own.count)}) and against the others (${countDistances(other.count)}). A scaled distance is the method’s distance divided by the greatest of these, ${formatSignificant(maximum)}. The bars show where the scaled distances fell. The curves smooth the bars; they are ${nameBeta(own)} and ${nameBeta(other)}. After Savoy’s Figure 4.`,
    axis: "Scaled distance: further left is more alike",
    offScaleMarker: (distance: number): string => `This text, at ${formatSignificant(distance)} →`,
    ownCurve: "Known texts to their own author",
    otherCurve: "Known texts to other authors",
    supportArea: (support: number): string => `Support, ${formatSupport(support)}`,
    supportAgainstArea: (support: number): string => `Support against, ${formatSupport(support)}`,
    tableCaption: "How densely the known texts’ scaled distances fall in each range",
    binColumn: "Scaled distance",
    ownColumn: "To their own author",
    otherColumn: "To other authors",
    bin: (low: number, high: number): string => `${formatSignificant(low)} to ${formatSignificant(high)}`,
    textBinNote: (distance: number): string => `this text is at ${formatSignificant(distance)}`,
  },
  accuracy: {
    axis: "Answers that were right",
    minTick: "none",
    maxTick: "all",
    column: "Right",
    pointLabel: (rate: Rate): string => `${rates.fraction(rate)} right`,
    intervalNote: "Each upright line is a 95% interval: the range in which the true rate probably lies.",
  },
  reliability: {
    title: "Do the probabilities come true?",
    caption:
      "The tested texts are grouped by the probability given to their first candidate, with “someone else” ruled out. On the dashed line, answers given 80% are right 80% of the time.",
    axis: "Probability stated",
    underconfident: "too modest",
    overconfident: "too sure",
    tableCaption: "Right answers, by the probability stated",
  },
  lengths: {
    title: "Accuracy by length of text",
    caption: "Passages of each length were cut from the hidden texts and attributed.",
    axis: { words: "Words in the passage", characters: "Characters in the passage" },
    tableCaption: "Right answers, by the passage’s length",
  },
  confusion: {
    title: "Who is mistaken for whom",
    caption:
      "In this confusion matrix each row holds one author’s texts, under the author that they were given to. Right answers lie on the diagonal; mistakes are in bold.",
    truncatedNote: (authorCount: number): string =>
      `It shows the ${formatInteger(authorCount)} authors of the commonest mistakes; the table has all.`,
    actualAxis: "True author",
    predictedAxis: "Given to",
    cell: ({ actual, guessed, count }: ConfusionCell): string =>
      `${counts.texts(count)} by ${isolateBidi(actual)}, given to ${isolateBidi(guessed)}`,
    tableCaption: "Each author’s texts by the author that they were given to, mistakes first",
  },
  robustness: {
    title: (title: string): string => `The nearest author to ${isolateBidi(title)} under each method`,
    caption:
      "Each cell names the nearest candidate, however weak the case; it cannot name “someone else”. A method that chooses its own words has a single cell. The methods count much the same words, so they are not independent witnesses.",
    axis: { words: "Commonest words counted", characters: "Commonest characters counted" },
    legendItem: (author: string, cellCount: number): string =>
      `${isolateBidi(author)}, ${formatPlural(cellCount, { one: "# cell", other: "# cells" })}`,
    tableCaption: {
      words: "The nearest author, by method and number of commonest words",
      characters: "The nearest author, by method and number of commonest characters",
    },
  },
};
