import { getDefaultSettings } from "../protocol/defaults.ts";
import { withExplorationMethod } from "../protocol/exploration.ts";
import type { OptionSchema } from "../protocol/options.ts";
import { BUILT_IN_LISTS, METHODS, SETTING_NAMES, SETTINGS, type SettingName } from "../protocol/settings.ts";
import { COMMANDS } from "./commands.ts";
import { COMMON_FLAGS, type FlagTable, READ_FLAGS, SERVE_FLAGS } from "./flags.ts";

const TERM_WIDTH = 36;

/** The schema supplies each setting's allowed values, default and methods. */
const SETTING_HELP: Record<SettingName, string> = {
  method: "how texts are compared",
  language: "auto, or an ISO 639-1 code",
  outsiderPrior: "the prior probability that the author is none of the candidates; 0 closes the set",
  authors: "a candidate to keep; repeat it for each",
  candidates: "how many candidates a ranking lists",
  evidence: "add the evidence to each result",
  supportThreshold: "the support at which Savoy's second rule decides",
  groupBy: "the metadata column that stands for the author",
  filter: "keep the texts with COLUMN=VALUE or COLUMN!=VALUE; repeat it for each",
  split: "a text for each such part of a TEI or headed file",
  sampleSize: "cut each text into samples of this many words",
  sampleCount: "the most samples to take from one text",
  sampling: "how a sample's words are chosen; consecutive by default",
  seed: "chooses the random samples",
  case: "capital letters",
  punctuation: "punctuation marks",
  boilerplate: "Gutenberg's licence, mail headers, quoted replies and signatures",
  sharedPassages: "quotations, footers and other passages that stand in several texts",
  conventions: "whether differences in capitals, accents, punctuation and spelling are evened out",
  replacements: "a spelling to replace as from=to, or a file of them; repeat it for each",
  units: "words, lemmas, stems, nouns, chars:N or words:N",
  features: "how many of the most frequent units, or all",
  wordList: `the words to count: a file, or ${BUILT_IN_LISTS.join(", ")}`,
  leaveOut: "words to leave out: a file, or a built-in list",
  culling: "keep only units found in at least this percentage of the known texts",
  contractions: "contractions, such as don't",
  compare: "with each author's pooled texts, or nearest text",
  preset: "R stylo's conventions",
  tunePerAuthor: "an unknown-word probability for each author",
};

function formatLine(term: string, description: string): string {
  return `  ${term.padEnd(TERM_WIDTH)} ${description}`;
}

function formatFlag({ flag, type, values }: OptionSchema, description: string, indent = ""): string {
  const term = `${indent}--${flag}${type === "boolean" ? "" : " …"}`;
  return formatLine(term, values ? `${description}: ${values.join(", ")}` : description);
}

function formatFlags(table: FlagTable, indent = ""): string[] {
  return Object.values(table).map((schema) => formatFlag(schema, schema.help, indent));
}

/** The most common default, then each method that has another. */
function describeDefault(name: SettingName): string {
  const { methods = METHODS, type } = SETTINGS[name];
  if (type === "boolean") return "";
  const usualDefault = getDefaultSettings({})[name];
  if (name === "method") return `default ${usualDefault}`;
  const groups = Map.groupBy(methods, (method) => getDefaultSettings({ method })[name] ?? "none");
  const [[commonDefault], ...exceptions] = [...groups].sort(([, a], [, b]) => b.length - a.length);
  if (commonDefault === "none" && exceptions.length === 0) return "";
  const singleCandidateDefault = getDefaultSettings({}, 1)[name];
  return [
    `default ${commonDefault}`,
    ...exceptions.map(([value, methods]) => `${value} for ${methods.join(", ")}`),
    ...(singleCandidateDefault === usualDefault ? [] : [`${singleCandidateDefault} with one candidate`]),
  ].join(", ");
}

function describeMethods(name: SettingName): string {
  const { methods } = SETTINGS[name];
  if (!methods) return "";
  const others = METHODS.filter((method) => !methods.includes(method));
  return others.length < methods.length ? `not for ${others.join(", ")}` : `only for ${methods.join(", ")}`;
}

function formatSetting(name: SettingName): string {
  const notes = [describeDefault(name), describeMethods(name)].filter(Boolean).join("; ");
  return formatFlag(SETTINGS[name], SETTING_HELP[name]) + (notes && ` (${notes})`);
}

export function formatHelp(): string {
  return [
    "Usage: publius COMMAND [PATH...] [FLAG...]",
    "",
    ...Object.entries(COMMANDS).flatMap(([name, command]) => [
      formatLine(`${name} ${command.paths}`, command.help),
      ...formatFlags(command.flags, "  "),
    ]),
    formatLine("serve", "the page, on this computer only"),
    ...formatFlags(SERVE_FLAGS, "  "),
    "",
    "A path is a file, a directory, a zip, or - for standard input. KNOWN holds a directory for each",
    "author, or is a saved study, whose questioned texts and settings are then used. CORPUS needs no",
    `authors, and its default method is ${withExplorationMethod({}).method}.`,
    "",
    "Input and output",
    ...formatFlags({ ...READ_FLAGS, ...COMMON_FLAGS }),
    "",
    "Settings",
    ...SETTING_NAMES.map(formatSetting),
    "",
  ].join("\n");
}
