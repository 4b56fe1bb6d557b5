// Selects the messages that state a result. The page, the report and the saved charts all use these.

import { type Answers, describeAnswers, getSoleCandidate } from "../i18n/answers.ts";
import { joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Advice, Report, TextResult } from "../protocol/types.ts";
import { PASTED_TEXT_ID } from "../state/study-state.ts";

type ReportSettings = Pick<Report, "settings">;

export function describeVerdict(report: Pick<Report, "settings" | "notices">, result: TextResult): Answers {
  return describeAnswers(report, result, result.id === PASTED_TEXT_ID ? undefined : result.title);
}

/** The answers to the two questions, as one paragraph. */
export function summarizeVerdict(report: Pick<Report, "settings" | "notices">, result: TextResult): string {
  const { headline, someoneElse, nearest } = describeVerdict(report, result);
  return joinSentences(headline, someoneElse, nearest);
}

/** `allowedKinds` restricts the advice to what the user can act on. */
export function describeAdvice(
  { advice = [], ranking }: TextResult,
  allowedKinds?: Advice[],
): string | undefined {
  const kinds = advice.filter((kind) => allowedKinds?.includes(kind) ?? true);
  const leadingAuthors = ranking.slice(0, 2).map(({ author }) => author);
  return kinds.length > 0 ? messages.verdict.advice(kinds, leadingAuthors) : undefined;
}

export function describeValidation(
  report: ReportSettings,
  result: TextResult,
  unit: LengthUnit = "words",
): string {
  const { tested } = result;
  if (getSoleCandidate(report, result) !== undefined) return messages.verdict.untestedSoleCandidate;
  if (!tested || tested.passages === 0) return messages.verdict.untested;
  return messages.verdict.tested({ ...tested, words: Number(tested.words.toPrecision(2)) }, unit);
}

export function describeAssumption(report: ReportSettings, result: TextResult): string {
  const { assumption } = messages.verdict;
  const { outsiderPrior } = report.settings;
  const author = getSoleCandidate(report, result);
  if (outsiderPrior === undefined) return assumption.oneAuthor;
  if (outsiderPrior === 0)
    return author === undefined ? assumption.closedSet : assumption.closedSoleCandidate(author);
  return author === undefined
    ? assumption.openSet(outsiderPrior)
    : assumption.openSoleCandidate(outsiderPrior, author);
}
