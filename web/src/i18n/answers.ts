// Selects the sentences that answer "which of these?" and "or someone else?". The page, the report and the command
// all use these.
import { LEAN_THRESHOLD, VERDICT_THRESHOLD } from "../protocol/limits.ts";
import { isWholeCopy } from "../protocol/notices.ts";
import type { Candidate, Report, TextResult } from "../protocol/types.ts";
import { joinSentences } from "./format.ts";
import { messages } from "./index.ts";

type ReportSettings = Pick<Report, "settings">;

/** A tie between more candidates than this names none of them. */
const MAX_NAMED_TIES = 3;
/** Below this likelihood ratio, the two hypotheses are called about equally probable. */
const MIN_STATED_RATIO = 1.5;
/** Above this, a likelihood ratio is stated as a bound. */
const MAX_STATED_RATIO = 10_000;

/** The sentences that state a result, in the order in which they are shown. */
export interface Answers {
  headline: string;
  /** The probability of someone else. */
  someoneElse?: string;
  /** Which candidate is nearest, if `headline` is about someone else. */
  nearest?: string;
  /** The likelihood ratio, in words. */
  ratio?: string;
  /** Why there are no other answers. */
  qualification?: string;
  /** `headline` for a table cell. */
  label: string;
}

/** Undefined if the ranking may have been cut to the `candidates` setting. */
function countCandidates({ settings }: ReportSettings, { ranking }: TextResult): number | undefined {
  return ranking.length === settings.candidates ? undefined : ranking.length;
}

/** The author of the ranking, if the study has no other candidate. */
export function getSoleCandidate(report: ReportSettings, result: TextResult): string | undefined {
  return countCandidates(report, result) === 1 ? result.ranking[0].author : undefined;
}

export function isSomeoneElseFirst({ ranking, someoneElse }: TextResult): boolean {
  return someoneElse >= ranking[0].probability;
}

/** The candidates over whom the first has no lean, itself included. */
function listTies({ ranking }: TextResult): Candidate[] {
  const top = ranking[0].probabilityIfClosed;
  return ranking.filter(({ probabilityIfClosed }) => top / (top + probabilityIfClosed) < LEAN_THRESHOLD);
}

/** To a whole number below 20, and to one significant digit above. */
function roundCoarsely(value: number): number {
  return value < 20 ? Math.round(value) : Number(value.toPrecision(1));
}

/** A probability from 0.01 to 0.99, as a numerator and a denominator. */
function approximateFraction(probability: number): [number, number] {
  if (probability < 0.35) return [1, roundCoarsely(1 / probability)];
  const tenths = Math.round(probability * 10);
  if (tenths === 10) return [Math.round(probability * 100), 100];
  return tenths === 5 ? [1, 2] : [tenths, 10];
}

function describeSomeoneElse({ someoneElse }: TextResult, isInHeadline: boolean): string {
  const { question, chance } = messages.verdict;
  if (someoneElse < 0.01) return question.below(1, 100);
  const forms = isInHeadline ? chance : question;
  return someoneElse > 0.99 ? chance.above(99, 100) : forms.about(...approximateFraction(someoneElse));
}

function describeRatio({ author, log10LikelihoodRatio }: Candidate): string {
  const { ratio } = messages.verdict;
  const factor = 10 ** Math.abs(log10LikelihoodRatio);
  if (factor < MIN_STATED_RATIO) return ratio.even(author);
  const forms = log10LikelihoodRatio > 0 ? ratio.forAuthor : ratio.againstAuthor;
  return factor > MAX_STATED_RATIO
    ? forms.above(author, MAX_STATED_RATIO)
    : forms.about(author, roundCoarsely(factor));
}

type Headline = Pick<Answers, "headline" | "label" | "ratio">;

function describeSoleCandidate(result: TextResult, title: string | undefined, author: string): Headline {
  const { sole, label } = messages.verdict;
  const { verdict, someoneElse } = result;
  if (verdict === "likely") return { headline: sole.likely(title, author), label: label.likely(author) };
  if (verdict === "someone-else") return { headline: sole.excluded(title, author), label: label.someoneElse };
  if (1 - someoneElse >= LEAN_THRESHOLD)
    return { headline: sole.leaning(title, author), label: label.leaning(author) };
  return someoneElse >= LEAN_THRESHOLD
    ? { headline: sole.leaningAway(title, author), label: label.perhapsSomeoneElse }
    : { headline: sole.open(title, author), label: label.uncertain };
}

function describeOutsider({ verdict, someoneElse }: TextResult, title?: string): Headline {
  const { outsider, label } = messages.verdict;
  if (verdict === "someone-else") return { headline: outsider.likely(title), label: label.someoneElse };
  const headline = someoneElse >= LEAN_THRESHOLD ? outsider.leaning(title) : outsider.possible(title);
  return { headline, label: label.perhapsSomeoneElse };
}

function describeCandidates(result: TextResult, title?: string, count?: number): Headline {
  const { which, label } = messages.verdict;
  const { author, probability, probabilityIfClosed } = result.ranking[0];
  if (probabilityIfClosed >= VERDICT_THRESHOLD) {
    return {
      headline: (probability >= LEAN_THRESHOLD ? which.clear : which.conditional)(title, author, count),
      label: result.verdict === "likely" ? label.likely(author) : label.conditional(author),
    };
  }
  if (probabilityIfClosed >= LEAN_THRESHOLD)
    return { headline: which.leaning(title, author, count), label: label.leaning(author) };
  const ties = listTies(result);
  if (ties.length > MAX_NAMED_TIES || result.ranking.length === 1)
    return { headline: which.open(title, count), label: label.uncertain };
  if (ties.length === 1) return { headline: which.ahead(title, author, count), label: label.uncertain };
  const authors = ties.map((candidate) => candidate.author);
  // Stating only the first candidate's ratio would favour that one.
  return {
    headline: which.tie(title, authors, count),
    label: label.tie(authors),
    ratio: joinSentences(...ties.map(describeRatio)),
  };
}

function describeNearest(result: TextResult, count?: number): string {
  const { nearest } = messages.verdict;
  const { author, probabilityIfClosed } = result.ranking[0];
  if (probabilityIfClosed >= VERDICT_THRESHOLD) return nearest.clear(author, count);
  return probabilityIfClosed >= LEAN_THRESHOLD ? nearest.leaning(author, count) : nearest.none(count);
}

/** `title` is undefined for a text that has none. */
export function describeAnswers(
  report: Pick<Report, "settings" | "notices">,
  result: TextResult,
  title: string | undefined,
): Answers {
  const { copy, notComparable, mixed, sole, question, label } = messages.verdict;
  if (result.verdict === "not-comparable") {
    const forms = isWholeCopy(report, result) ? copy : notComparable;
    return { headline: forms.headline(title), qualification: forms.qualification, label: forms.label };
  }
  if (result.mixed) {
    const headline = mixed.headline(title, result.mixed);
    return { headline, qualification: mixed.qualification, label: mixed.label(result.mixed) };
  }
  const [count, author] = [countCandidates(report, result), getSoleCandidate(report, result)];
  const isClosedSet = report.settings.outsiderPrior === 0;
  const ratio = describeRatio(result.ranking[0]);
  if (author !== undefined) {
    if (isClosedSet) return { headline: sole.assumed(title, author), label: label.assumed(author), ratio };
    const someoneElse = describeSomeoneElse(result, result.someoneElse >= LEAN_THRESHOLD);
    return { ...describeSoleCandidate(result, title, author), someoneElse, ratio };
  }
  if (isSomeoneElseFirst(result)) {
    const [someoneElse, nearest] = [describeSomeoneElse(result, true), describeNearest(result, count)];
    return { ...describeOutsider(result, title), someoneElse, nearest, ratio };
  }
  const someoneElse = isClosedSet ? question.closedSet : describeSomeoneElse(result, false);
  return { someoneElse, ratio, ...describeCandidates(result, title, count) };
}

/** The probability that goes with `describeAnswers`: among the candidates, unless there is only one. */
export function getStatedProbability(
  report: ReportSettings,
  result: TextResult,
  candidate: Candidate,
): number {
  return getSoleCandidate(report, result) === undefined
    ? candidate.probabilityIfClosed
    : candidate.probability;
}

/** The heading for a column of `getStatedProbability`. */
export function getProbabilityHeading(report: ReportSettings, result: TextResult): string {
  const { conditional, unconditional } = messages.verdict.columns;
  return report.settings.outsiderPrior === 0 || getSoleCandidate(report, result) !== undefined
    ? unconditional
    : conditional;
}
