import type { LengthRecord, Rate } from "../../protocol/types.ts";
import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";
import { counts } from "./counts.ts";
import { rates } from "./rates.ts";

const countTrials = (count: number): string => formatPlural(count, { one: "# trial", other: "# trials" });

export const trackRecord = {
  heading: "How often is it right on your texts?",
  accuracy: (rate: Rate): string =>
    `The true author came first for ${rates.fraction(rate)} known texts: ${rates.estimate(rate)}.`,
  procedure:
    "Each known text was hidden in turn, with the rest of its work, and attributed from the others. This is called leave-one-out. A work in several files, or a text and its copies, counts once. In brackets is a 95% interval: the range in which the true rate probably lies. A questioned text of another genre or period can fare worse.",
  singleCandidate:
    "With one candidate there is nobody to be mistaken for, so this test would prove nothing. Add background texts, or another author.",
  untested: (count: number): string =>
    `${counts.texts(count)} could not be tested, for want of another work by the same author.`,
  closedSetNote:
    "You have ruled out “someone else”, so the last row shows what would follow if that were a mistake.",
  summary: {
    caption: "The track record in brief",
    measureColumn: "How often",
    accuracy: "The true author came first",
    likelyRight: (threshold: number): string =>
      `A strong verdict (${formatPercent(threshold)} or more) was right`,
    framed: "With the true author removed, a strong verdict named another",
  },
  lengths: {
    heading: "Is my text long enough?",
    tooShort: "The known texts are too short to cut passages from.",
    tested: (textLength: number, { words, right }: LengthRecord, unit: LengthUnit): string =>
      `This text has ${counts.textLength(textLength, unit)}. At ${counts.textLength(words, unit)}, ${rates.fraction(right)} answers were right: ${rates.estimate(right)}.`,
    shorterThanTested: (textLength: number, unit: LengthUnit): string =>
      `This text has ${counts.textLength(textLength, unit)}, fewer than any passage tested, so expect worse than the chart shows.`,
  },
  confusion: { heading: "Who is mistaken for whom?", instructions: "Choose a cell to list its texts." },
  authors: {
    heading: "Author by author",
    introduction:
      "*Recall*: of the author’s own texts, how many were recognised. *Precision*: of the texts given to the author, how many were really theirs.",
    tableCaption: "Recall and precision for each author",
    recallColumn: "Recall",
    precisionColumn: "Precision",
  },
  robustness: {
    heading: (title: string): string => `Does the answer for ${isolateBidi(title)} depend on the method?`,
    start: "Try every method on this text",
    unanimous: (author: string, trialCount: number): string =>
      `${isolateBidi(author)} is nearest in all ${countTrials(trialCount)}.`,
    divided: (author: string, winCount: number, trialCount: number): string =>
      `${isolateBidi(author)} is nearest in ${formatInteger(winCount)} of ${countTrials(trialCount)}. The more the answer changes, the less it deserves trust.`,
  },
  methods: {
    heading: "All methods compared",
    introduction:
      "Right answers in the same test, as in Savoy’s Tables 1 and 3. His two rules answer only for a text that is as near to its nearest author as is usual for a true one, and leave the rest undecided.",
    start: "Test every method",
    tableCaption: "Right answers under each method",
    accuracyColumn: "All texts",
    ruleNote: (rate: Rate, undecidedCount: number): string =>
      `${rates.estimate(rate)}; ${formatInteger(undecidedCount)}\u00a0undecided`,
    noneDecided: "none decided",
    summariesHeading: "What each method does",
  },
};
