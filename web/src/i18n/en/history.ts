import type { AllSettings } from "../../protocol/types.ts";
import { formatConjunction, formatPlural, isolateBidi } from "../format.ts";

const quote = (title: string): string => `“${isolateBidi(title)}”`;
const countTexts = (count: number): string => formatPlural(count, { one: "# text", other: "# texts" });

const SETTING_NAMES: Partial<Record<keyof AllSettings, string>> = {
  method: "the method",
  language: "the language",
  outsiderPrior: "the chance of someone else",
  authors: "the candidates",
  candidates: "the number of candidates listed",
  supportThreshold: "the threshold of support",
  groupBy: "the grouping",
  filter: "the filter",
  split: "the parts",
  sampleSize: "the samples",
  sampleCount: "the samples",
  sampling: "the samples",
  seed: "the samples",
  case: "the treatment of capitals",
  punctuation: "the treatment of punctuation",
  boilerplate: "what is left out of texts",
  sharedPassages: "the treatment of shared passages",
  conventions: "the treatment of differences between editions",
  replacements: "the old spellings",
  units: "what is counted",
  features: "the words counted",
  wordList: "the words counted",
  leaveOut: "the words left out",
  culling: "the culling",
  contractions: "the treatment of contractions",
  compare: "what is compared",
  preset: "stylo’s conventions",
  tunePerAuthor: "the tuning for each author",
};

/** Undo and Redo. Each edit's description is a sentence without its final stop. */
export const history = {
  undo: "Undo",
  redo: "Redo",
  done: (description: string): string => `${description}.`,
  undone: (description: string): string => `Undone: ${description}.`,
  redone: (description: string): string => `Redone: ${description}.`,
  conflict: "What another tab has changed since is kept.",

  typed: (title: string): string => `Typed in ${quote(title)}`,
  pasted: (title: string): string => `Pasted into ${quote(title)}`,
  edited: (title: string): string => `Edited ${quote(title)}`,
  keptPastedText: "Kept the pasted text",
  addedMetadata: (count: number): string => `Added metadata to ${countTexts(count)}`,
  addedTexts: (count: number): string => `Added ${countTexts(count)}`,
  removedText: (title: string): string => `Removed ${quote(title)}`,
  removedTexts: (count: number): string => `Removed ${countTexts(count)}`,
  removedLines: "Left out the author’s name",
  relabeledText: (title: string): string => `Relabelled ${quote(title)}`,
  relabeledTexts: (count: number): string => `Relabelled ${countTexts(count)}`,
  ungroupedTexts: (count: number): string => `Ungrouped ${countTexts(count)}`,
  assignedAuthor: (title: string, author: string): string => `Gave ${quote(title)} to ${isolateBidi(author)}`,
  changedEncoding: (title: string, encoding: string): string => `Read ${quote(title)} as ${encoding}`,

  namedAuthor: (author: string): string => `Named an author ${isolateBidi(author)}`,
  renamedAuthor: (author: string, name: string): string =>
    `Renamed ${isolateBidi(author)} to ${isolateBidi(name)}`,
  mergedAuthors: (author: string, name: string): string =>
    `Merged ${isolateBidi(author)} into ${isolateBidi(name)}`,
  removedAuthor: (author: string): string => `Removed ${isolateBidi(author)}`,
  excludedAuthor: (author: string): string => `Set ${isolateBidi(author)} aside`,
  includedAuthor: (author: string): string => `Made ${isolateBidi(author)} a candidate`,
  confirmedAuthors: "Confirmed the authors’ names",
  rejectedAuthor: (author: string): string => `Took away the label ${quote(author)}`,

  changedSettings: (names: (keyof AllSettings)[]): string =>
    `Changed ${formatConjunction([...new Set(names.map((name) => SETTING_NAMES[name] ?? "a setting"))])}`,
  changedExploreOptions: "Changed the options of Explore",
  changedXmlSkip: "Changed the XML elements to leave out",
  resetSettings: "Reset the settings",
};
