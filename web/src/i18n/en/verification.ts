import type { Verification } from "../../protocol/types.ts";
import { formatHundredths, formatInteger, formatSupport, isolateBidi } from "../format.ts";
import { rates } from "./rates.ts";

/** The track record of a single candidate against background texts. */
export const verification = {
  summary: ({ falseNegatives, falsePositives }: Verification, author: string): string =>
    `The likelihood ratio pointed away from ${isolateBidi(author)} for ${rates.fraction(falseNegatives)} known texts, and towards ${isolateBidi(author)} for ${rates.fraction(falsePositives)} background texts.`,
  procedure:
    "The likelihood ratio says how many times as probable a text’s style is from the candidate as from another writer. Each known text was hidden with the rest of its work, and each background text with everything by its author. The test holds only for writers as close to the candidate as these.",
  /** `count` is 2 or more. */
  unlabelled: (count: number): string =>
    `${formatInteger(count)} background texts have no author’s name, so each was hidden alone. If any share a writer, these figures are too good, possibly by far. Give each its author.`,
  tableCaption: "The likelihood ratio on your own texts",
  measureColumn: "Measure",
  valueColumn: "Result",
  falseNegatives: "A known text pointed to someone else",
  falsePositives: "A background text pointed to the candidate",
  framed: "A strong verdict gave a background text to the candidate",
  cllr: "Cllr, the cost of the errors: 0 is perfect, 1 is no better than a guess",
  auc: "AUC, how well the ratio sorts the two: 1 is perfect, 0.5 is a guess",
  scores: ({ cllr, auc }: Verification): string =>
    `Cllr is ${formatHundredths(cllr)} (0 is perfect, 1 is no better than a guess), and AUC is ${formatSupport(auc)} (1 is perfect, 0.5 is a guess).`,
  chartTitle: "Does the ratio tell them apart? A Tippett plot",
  chartCaption: (author: string): string =>
    `A ratio above 1 favours ${isolateBidi(author)}. The further apart the two lines, the better. Any part of the dashed line that stays up to the right of 1 is evidence that would point to ${isolateBidi(author)} for another writer’s text.`,
  sameAuthor: (author: string): string => `Texts by ${isolateBidi(author)}`,
  differentAuthor: "Background texts",
  shareAxis: "Texts with this ratio or more",
  ratioAxis: "Likelihood ratio",
  /** A power of ten. */
  ratio: (exponent: number): string =>
    exponent < 0 ? `1/${formatInteger(10 ** -exponent)}` : formatInteger(10 ** exponent),
  fraction: (count: number, total: number): string => `${formatInteger(count)} of ${formatInteger(total)}`,
};
