import type { Advice, Tested } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatDisjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  isolateBidi,
} from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";
import { counts } from "./counts.ts";

/** A text's title, or undefined for the pasted text. */
type Title = string | undefined;

const nameText = (title: Title): string => (title === undefined ? "this text" : `“${isolateBidi(title)}”`);

/** The number of candidates, which is 2 or more, or undefined if the ranking does not list them all. */
type Count = number | undefined;

const NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const nameCandidates = (count: Count): string =>
  count === undefined ? "the candidates" : `these ${NUMBER_WORDS[count - 2] ?? formatInteger(count)}`;

const nameOdds = (count: number, total: number): string =>
  `${formatInteger(count)}\u00a0in\u00a0${formatInteger(total)}`;

const nameFactor = (factor: number): string => (factor === 2 ? "twice" : `${formatInteger(factor)} times`);

function nameChance(probability: number): string {
  const reciprocal = 1 / probability;
  return Number.isInteger(reciprocal)
    ? `1 in ${formatInteger(reciprocal)} chance`
    : `chance of ${formatProbability(probability)}`;
}

export const verdict = {
  someoneElse: "Someone else",
  condition: "If the author is one of these",
  copy: {
    headline: (title: Title): string => `The wording of ${nameText(title)} is a copy of known writing.`,
    qualification:
      "Copied words say nothing of style. To test this text, remove its copy from the known writings.",
    label: "Copy",
  },
  notComparable: {
    headline: (title: Title): string => `Style can’t say who wrote ${nameText(title)}.`,
    qualification:
      "It is in another language, or too unlike every known text. That neither names nor clears anyone.",
    label: "Not comparable",
  },
  mixed: {
    headline: (title: Title, authors: string[]): string =>
      `Parts of ${nameText(title)} point to different authors: ${formatConjunction(authors)}.`,
    qualification: "It may be a collaboration, or quote at length. No one figure speaks for the whole.",
    label: (authors: string[]): string => `Mixed (${formatConjunction(authors)})`,
  },
  /** The headline when a candidate is more probable than someone else, from the most certain to the least. */
  which: {
    clear: (title: Title, author: string, count: Count): string =>
      `Of ${nameCandidates(count)}, ${isolateBidi(author)} wrote ${nameText(title)}.`,
    conditional: (title: Title, author: string, count: Count): string =>
      `If one of ${nameCandidates(count)} wrote ${nameText(title)}, it was ${isolateBidi(author)}.`,
    leaning: (title: Title, author: string, count: Count): string =>
      `Of ${nameCandidates(count)}, ${nameText(title)} leans towards ${isolateBidi(author)}, but not enough to rely on.`,
    ahead: (title: Title, author: string, count: Count): string =>
      `Style does not settle which of ${nameCandidates(count)} wrote ${nameText(title)}, though ${isolateBidi(author)} is the nearest.`,
    tie: (title: Title, authors: string[], count: Count): string =>
      `Of ${nameCandidates(count)}, style can’t choose between ${formatConjunction(authors)} for ${nameText(title)}.`,
    open: (title: Title, count: Count): string =>
      `Style does not settle which of ${nameCandidates(count)} wrote ${nameText(title)}.`,
  },
  /** The headline when someone else is more probable than any one of several candidates. */
  outsider: {
    likely: (title: Title): string =>
      `The style of ${nameText(title)} points to someone who is not among these authors.`,
    leaning: (title: Title): string =>
      `The style of ${nameText(title)} leans towards someone who is not among these authors, but not enough to rely on.`,
    possible: (title: Title): string =>
      `Someone else is at least as likely as any of these authors to have written ${nameText(title)}.`,
  },
  /** The headline with one candidate. */
  sole: {
    likely: (title: Title, author: string): string =>
      `The style of ${nameText(title)} points strongly to ${isolateBidi(author)}.`,
    leaning: (title: Title, author: string): string =>
      `The style of ${nameText(title)} leans towards ${isolateBidi(author)}, but not enough to rely on.`,
    open: (title: Title, author: string): string =>
      `Style does not settle whether ${isolateBidi(author)} wrote ${nameText(title)}.`,
    leaningAway: (title: Title, author: string): string =>
      `The style of ${nameText(title)} leans towards someone other than ${isolateBidi(author)}, but not enough to rely on.`,
    excluded: (title: Title, author: string): string =>
      `The style of ${nameText(title)} points to someone other than ${isolateBidi(author)}.`,
    assumed: (title: Title, author: string): string =>
      `With everyone else ruled out beforehand, ${nameText(title)} goes to ${isolateBidi(author)} whatever its style.`,
  },
  /** The probability of someone else, after a headline about the candidates. */
  question: {
    about: (count: number, total: number): string =>
      `Could it be someone else? About ${nameOdds(count, total)}.`,
    below: (count: number, total: number): string =>
      `Could it be someone else? Less than ${nameOdds(count, total)}.`,
    closedSet: "Could it be someone else? That was ruled out beforehand.",
  },
  /** The same, after a headline about someone else. */
  chance: {
    about: (count: number, total: number): string =>
      `The chance of someone else is about ${nameOdds(count, total)}.`,
    above: (count: number, total: number): string =>
      `The chance of someone else is more than ${nameOdds(count, total)}.`,
  },
  /** Follows a headline about someone else, so it never says that a candidate wrote the text. */
  nearest: {
    clear: (author: string, count: Count): string =>
      `Of ${nameCandidates(count)}, ${isolateBidi(author)} is clearly the nearest.`,
    leaning: (author: string, count: Count): string =>
      `Of ${nameCandidates(count)}, ${isolateBidi(author)} is somewhat the nearest.`,
    none: (count: Count): string => `Of ${nameCandidates(count)}, none stands out.`,
  },
  ratio: {
    even: (author: string): string =>
      `The style is about as probable from ${isolateBidi(author)} as from another writer of the same circle.`,
    forAuthor: {
      about: (author: string, factor: number): string =>
        `The style is about ${nameFactor(factor)} as probable from ${isolateBidi(author)} as from another writer of the same circle.`,
      above: (author: string, factor: number): string =>
        `The style is more than ${nameFactor(factor)} as probable from ${isolateBidi(author)} as from another writer of the same circle.`,
    },
    againstAuthor: {
      about: (author: string, factor: number): string =>
        `The style is about ${nameFactor(factor)} as probable from another writer of the same circle as from ${isolateBidi(author)}.`,
      above: (author: string, factor: number): string =>
        `The style is more than ${nameFactor(factor)} as probable from another writer of the same circle as from ${isolateBidi(author)}.`,
    },
  },
  wholeTextFigures: "The figures if it were one author’s work",
  /** A headline's short form, for a table. */
  label: {
    likely: (author: string): string => `Likely ${isolateBidi(author)}`,
    conditional: (author: string): string => `${isolateBidi(author)}, if one of these`,
    leaning: (author: string): string => `Leans to ${isolateBidi(author)}`,
    tie: (authors: string[]): string => formatDisjunction(authors),
    assumed: (author: string): string => `${isolateBidi(author)}, by assumption`,
    uncertain: "Uncertain",
    perhapsSomeoneElse: "Perhaps someone else",
    someoneElse: "Likely someone else",
  },
  columns: { conditional: "If one of these", unconditional: "Probability" },
  advice: (kinds: Advice[], leadingAuthors: string[]): string => {
    const remedies: Record<Advice, string> = {
      "longer-text": "a longer text",
      "more-known-text": `more writing by ${formatConjunction(leadingAuthors)}`,
      "another-candidate": "another candidate",
      "background-texts": "background texts by people who are not suspects",
    };
    return `What would help: ${kinds.map((kind) => remedies[kind]).join(", or ")}.`;
  },
  untested: "The known writings are too few to test Publius on, so treat these figures with care.",
  untestedSoleCandidate:
    "With one candidate, only the track record’s test against background texts can show how far to trust these figures.",
  tested: ({ passages, words, right }: Tested, unit: LengthUnit): string =>
    `Tested on ${formatPlural(passages, { one: "# passage", other: "# passages" })} of about ${counts.textLength(words, unit)} held back from the known writings, Publius was right ${formatPlural(right, { one: "# time", other: "# times" })}.`,
  assumption: {
    oneAuthor: "Assumes one author.",
    closedSet: "Assumes one author, who is one of the candidates.",
    closedSoleCandidate: (author: string): string => `Assumes one author, who is ${isolateBidi(author)}.`,
    openSet: (outsiderPrior: number): string =>
      `Assumes one author, and a ${nameChance(outsiderPrior)} beforehand that it is none of the candidates.`,
    openSoleCandidate: (outsiderPrior: number, author: string): string =>
      `Assumes one author, and a ${nameChance(outsiderPrior)} beforehand that it is not ${isolateBidi(author)}.`,
  },
};
