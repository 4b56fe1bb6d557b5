import type { Comparison, Contractions, Sampling, Split, Treatment } from "../../protocol/types.ts";
import { formatInteger, isolateBidi } from "../format.ts";

/** The values that a number field accepts. */
export interface NumberRange {
  isInteger: boolean;
  min: number;
  max?: number;
  exclusiveMax?: number;
}

/** The settings form. */
export const settings = {
  methodLegend: "Method",
  readingLegend: "Reading",
  reset: "Back to the recommended settings",
  methodDefault: "Method’s default",

  method: "Method",
  preset: (featureCount: number): string =>
    `Follow R stylo’s conventions: ${formatInteger(featureCount)} words, nearest text, no punctuation`,
  tunePerAuthor: "Tune the chance of an unseen word for each author",
  outsiderPrior: "Chance beforehand of someone else, in %",
  candidates: "Candidates to list",
  units: "Count",
  unitNames: {
    words: "Words",
    lemmas: "Lemmas (dictionary forms)",
    stems: "Stems (roots)",
    nouns: "Nouns only",
    "words:2": "Pairs of words",
    "words:3": "Runs of 3 words",
    "chars:2": "Runs of 2 characters",
    "chars:3": "Runs of 3 characters",
    "chars:4": "Runs of 4 characters",
    "chars:5": "Runs of 5 characters",
  },
  selection: "Which of them",
  mostFrequent: "The most frequent",
  all: "All",
  features: "How many",
  leaveOut: "Leave out",
  leaveOutNothing: "Nothing",
  builtInLists: {
    "function-words": "Function words",
    "stop-words": "Stop words",
    pronouns: "Pronouns",
  } as Record<string, string>,
  customList: "My own list",
  customListLabel: { wordList: "Words to count", leaveOut: "Words to leave out" },
  customListExample: "upon\nwhilst",
  customListEmpty: "While the list is empty, the method’s default applies.",
  culling: "Only those in this % of texts (culling)",
  contractions: "Contractions",
  contractionNames: { expand: "Expanded (do not)", keep: "Kept (don’t)" } satisfies Record<
    Contractions,
    string
  >,
  compare: "Compare with",
  comparisonNames: {
    profile: "Each author’s texts, pooled",
    "nearest-text": "Each author’s nearest text",
  } satisfies Record<Comparison, string>,

  arrangementLegend: "Groups, parts and samples",
  groupBy: "Group by",
  groupByAuthor: "Author",
  filter: "Keep only",
  filterNothing: "All texts",
  filterValue: (column: string, value: string): string => `${isolateBidi(column)}: ${isolateBidi(value)}`,
  addMetadata: "Add a table of metadata…",
  metadataNote: "A table with a row for each file gives columns to group and filter by.",
  split: "A text for each",
  splitByFile: "File",
  splitNames: { act: "Act", scene: "Scene", chapter: "Chapter", speaker: "Speaker" } satisfies Record<
    Split,
    string
  >,
  sampleSize: "Words in a sample",
  sampleCount: "Most samples from one text",
  sampling: "A sample’s words",
  samplingNames: { consecutive: "Consecutive", random: "Drawn at random" } satisfies Record<Sampling, string>,
  seed: "Random seed",
  partsNote: "Each part or sample gets its own result. Those of one text are held out together.",
  tableNote: "A frequency table has no running text to normalise, split or sample.",

  language: "Language",
  detectLanguage: "Recognise it",
  case: "Capital letters",
  punctuation: "Punctuation",
  treatmentNames: { keep: "Counted", ignore: "Ignored" } satisfies Record<Treatment, string>,
  sharedPassages: "Passages that texts share",
  conventions: "Differences between editions",
  conventionNames: { auto: "Evened out", keep: "Left as they are" },
  boilerplate: "Leave out mail headers, quoted replies, signatures and Project Gutenberg’s licence",
  replacements: "Old spellings to replace, one on each line",
  replacementsExample: "v = u\ndoe = do",
  appliesOnBlur: "It applies when you leave the box.",
  fromFile: "Take it from a file…",
  xml: "TEI and other XML",
  xmlSkip: "Elements to leave out",
  xmlNote: "Files added since this page was loaded are read again; add earlier ones anew.",
  xmlReset: "Use the usual list",

  /** `usedValue` is the value that stays in force. */
  rejectedNumber: ({ isInteger, min, max, exclusiveMax }: NumberRange, usedValue: string): string => {
    const kind = isInteger ? "a whole number" : "a number";
    let range = `of ${min} or more`;
    if (max !== undefined) range = `from ${min} to ${max}`;
    if (exclusiveMax !== undefined) range = `of at least ${min} and below ${exclusiveMax}`;
    return `Give ${kind} ${range}. The verdict still uses ${usedValue}.`;
  },
  rejectedList: (cause: string): string => `${cause} The verdict still uses the earlier list.`,
};
