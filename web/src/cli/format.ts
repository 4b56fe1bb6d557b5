// Results as plain text for a terminal.
import { formatProbability } from "../client/probability.ts";
import type { Cell } from "../client/tables.ts";
import { countAtLeast, listRatioThresholds } from "../client/verification.ts";
import { describeAnswers, getProbabilityHeading, getStatedProbability } from "../i18n/answers.ts";
import { verification as verificationLabels } from "../i18n/en/verification.ts";
import { isWholeCopy } from "../protocol/notices.ts";
import { SETTING_NAMES, SETTINGS, type Settings } from "../protocol/settings.ts";
import type {
  Advice,
  Inspection,
  Rate,
  Report,
  RollingReport,
  TextResult,
  Verification,
} from "../protocol/types.ts";
import { formatTable, stripControlCharacters } from "./terminal.ts";

const MAX_EVIDENCE_FEATURES = 8;
const MAX_PREVIEW_LENGTH = 48;
const MAX_LISTED_ITEMS = 10;
/** With more questioned texts, only the table is printed. */
const MAX_DESCRIBED_TEXTS = 20;

const ADVICE_PHRASES: Record<Advice, (authors: string[]) => string> = {
  "longer-text": () => "a longer text",
  "more-known-text": (authors) => `more writing by ${authors.slice(0, 2).join(" and ")}`,
  "another-candidate": () => "another candidate",
  "background-texts": () => "background texts by people who are not suspects (--background)",
};

function isClosedSet({ outsiderPrior }: Settings): boolean {
  return outsiderPrior === 0;
}

/** What the columns of a table of results depend on. */
interface TableContext extends Pick<Report, "settings" | "notices"> {
  /** Whether `wordsScored` differs from `words` in any row. */
  hasScoredColumn: boolean;
  /** As on the page, a window's probabilities include someone else, and a verdict's are among the candidates. */
  isRolling: boolean;
  probabilityHeading: string;
}

function createTableContext(report: Report | RollingReport, results: TextResult[]): TableContext {
  const { settings, notices } = report;
  const isRolling = "windows" in report;
  return {
    settings,
    notices,
    hasScoredColumn: results.some(({ words, wordsScored }) => words !== wordsScored),
    probabilityHeading: isRolling ? "" : getProbabilityHeading(report, results[0]),
    isRolling,
  };
}

function getResultHeadings({ settings, hasScoredColumn, probabilityHeading }: TableContext): string[] {
  return [
    "Words",
    ...(hasScoredColumn ? ["Scored"] : []),
    ...["Verdict", "First", probabilityHeading, "Second", ""],
    ...(isClosedSet(settings) ? [] : ["Someone else"]),
  ];
}

function getVerdictLabel(result: TextResult, context: TableContext): string {
  if (isWholeCopy(context, result)) return "copy of known text";
  if (result.verdict === "not-comparable") return "not comparable";
  if (result.mixed) return `mixed (${result.mixed.join(", ")})`;
  return context.isRolling
    ? result.verdict.replace("-", " ")
    : describeAnswers(context, result, result.title).label;
}

function getResultCells(result: TextResult, context: TableContext): Cell[] {
  const { words, wordsScored, verdict, untestable, mixed, ranking, someoneElse } = result;
  const leadingCells = [
    words,
    ...(context.hasScoredColumn ? [wordsScored] : []),
    getVerdictLabel(result, context) + (untestable ? " (untestable)" : ""),
  ];
  // The probabilities assume one author, so a mixed text's row omits them.
  if (verdict === "not-comparable" || mixed) return leadingCells;
  const candidateCells = [ranking[0], ranking[1]].flatMap((candidate) =>
    candidate
      ? [
          candidate.author,
          formatProbability(
            context.isRolling ? candidate.probability : getStatedProbability(context, result, candidate),
          ),
        ]
      : ["", ""],
  );
  return [
    ...leadingCells,
    ...candidateCells,
    ...(isClosedSet(context.settings) ? [] : [formatProbability(someoneElse)]),
  ];
}

function formatLines(lines: string[]): string {
  return lines.length === 0 ? "" : `\n${lines.map((line) => `${stripControlCharacters(line)}\n`).join("")}`;
}

function formatEvidence({ title, verdict, ranking: [first, second], evidence = [] }: TextResult): string {
  if (evidence.length === 0 || verdict === "not-comparable") return "";
  const formatSide = (heading: string, sign: number): string => {
    const features = evidence.filter(({ weight }) => weight * sign > 0).slice(0, MAX_EVIDENCE_FEATURES);
    const quoted = features.map(({ feature, absent }) => `“${feature}”${absent ? " (absent)" : ""}`);
    return `  ${heading}: ${quoted.join(" ")}`;
  };
  return formatLines([
    `Evidence in ${title}`,
    formatSide(`for ${first.author}`, 1),
    formatSide(second ? `for ${second.author}` : `against ${first.author}`, -1),
  ]);
}

function formatList(items: string[]): string {
  const omittedCount = items.length - MAX_LISTED_ITEMS;
  return items.slice(0, MAX_LISTED_ITEMS).join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
}

function formatBoundaries(results: TextResult[]): string {
  return formatLines(
    results.flatMap(({ title, boundaries = [] }) =>
      boundaries.length > 0
        ? `The hand changes in “${title}” near ${boundaries.length > 1 ? "offsets" : "offset"} ${formatList(boundaries.map(String))}.`
        : [],
    ),
  );
}

/** One line for each distinct advice message, with the texts that it applies to. */
function formatAdvice(results: TextResult[]): string {
  const groups = Map.groupBy(results, ({ advice = [], ranking }) => {
    const authors = ranking.map(({ author }) => author);
    return advice.map((kind) => ADVICE_PHRASES[kind](authors)).join(", or ");
  });
  groups.delete("");
  const lines = [...groups].map(
    ([advice, group]) =>
      `What would help with ${formatList(group.map(({ title }) => `“${title}”`))}: ${advice}.`,
  );
  return formatLines(lines);
}

function formatSettings(settings: Settings): string {
  const entries = SETTING_NAMES.flatMap((name) => {
    const value = settings[name];
    if (value === undefined) return [];
    const text = Array.isArray(value)
      ? `[${formatList(value.map((item) => [item].flat().join("=")))}]`
      : value;
    return `${SETTINGS[name].flag} ${text}`;
  });
  const assumption = isClosedSet(settings)
    ? "Assumes that the author is one of the candidates."
    : `The chance beforehand of someone else is ${settings.outsiderPrior}.`;
  return formatLines([assumption, `Settings: ${entries.join("; ")}.`]);
}

/** A paragraph for each text, in the page's words. */
function formatAnswers(report: Report): string {
  if (report.texts.length > MAX_DESCRIBED_TEXTS) return "";
  const paragraphs = report.texts.map((result) => {
    const { headline, someoneElse, nearest, ratio, qualification } = describeAnswers(
      report,
      result,
      result.title,
    );
    const lines = [headline, someoneElse, nearest, ratio, qualification].filter((line) => line !== undefined);
    return `${lines.map(stripControlCharacters).join("\n")}\n\n`;
  });
  return paragraphs.join("");
}

/** The points of a Tippett plot, and its summary. */
function formatVerification(verification: Verification, author: string): string {
  const { shareAxis, ratioAxis, sameAuthor, differentAuthor, ratio, fraction, summary, scores } =
    verificationLabels;
  const { unlabelled } = verification;
  const rows = listRatioThresholds(verification).map((threshold) => [
    ratio(threshold),
    ...[verification.sameAuthor, verification.differentAuthor].map((ratios) =>
      fraction(countAtLeast(ratios, threshold), ratios.length),
    ),
  ]);
  return [
    formatLines([shareAxis]),
    formatTable([[ratioAxis, sameAuthor(author), differentAuthor], ...rows]),
    formatLines([
      summary(verification, author),
      scores(verification),
      ...(unlabelled > 1 ? [verificationLabels.unlabelled(unlabelled)] : []),
    ]),
  ].join("");
}

function formatAccuracy({ accuracy, verification, texts }: Report): string {
  if (!accuracy) return "";
  const untestable = texts.filter((text) => text.untestable).map(({ title }) => `“${title}”`);
  const verificationText = verification ? formatVerification(verification, texts[0].ranking[0].author) : "";
  return (
    verificationText +
    formatLines([
      ...(verification
        ? []
        : [`The true author came first for ${accuracy.right} of ${accuracy.tested} texts.`]),
      ...(untestable.length > 0
        ? [`Not counted, as the author has no other work or the text is a copy: ${formatList(untestable)}.`]
        : []),
    ])
  );
}

export function formatReport(report: Report): string {
  const { texts, settings, accuracy } = report;
  const isEvaluation = accuracy !== undefined;
  const results = texts.flatMap((text) => [text, ...(text.parts ?? [])]);
  const context = createTableContext(report, results);
  const getRow = (result: TextResult, indent: string): Cell[] => [
    indent + result.title,
    ...(isEvaluation ? [result.author] : []),
    ...getResultCells(result, context),
  ];
  const rows = texts.flatMap((text) => [
    getRow(text, ""),
    ...(text.parts ?? []).map((part) => getRow(part, "  ")),
  ]);
  return [
    isEvaluation ? "" : formatAnswers(report),
    formatTable([["Text", ...(isEvaluation ? ["Author"] : []), ...getResultHeadings(context)], ...rows]),
    formatBoundaries(results),
    ...texts.map(formatEvidence),
    formatAdvice(texts),
    formatSettings(settings),
    formatAccuracy(report),
  ].join("");
}

export function formatRollingReport(report: RollingReport): string {
  const { windows, settings } = report;
  const context = createTableContext(report, windows);
  const rows = windows.map((window) => [
    window.title,
    window.start,
    window.end,
    ...getResultCells(window, context),
  ]);
  return (
    formatTable([["Window", "Start", "End", ...getResultHeadings(context)], ...rows]) +
    formatSettings(settings)
  );
}

export function formatInspection({ texts }: Inspection): string {
  // The number in the id of a part, a row or a column says nothing about it.
  const rows = texts.map(({ id, title, role, author, words, language, preview, leftOut }) => [
    /#\d+$/.test(id) ? `${id} (${title})` : id,
    role,
    author,
    words,
    language,
    [...new Set(leftOut.map(({ kind }) => kind))].join(", "),
    [...preview].slice(0, MAX_PREVIEW_LENGTH).join(""),
  ]);
  return [
    formatTable([["Text", "Role", "Author", "Words", "Language", "Left out", "Opening"], ...rows]),
    ...texts.map(({ id, tokens }) => (tokens ? formatLines([id, tokens.join(" | ")]) : "")),
  ].join("");
}

export function formatRate(rate: Rate | null): string {
  return rate ? `${rate.count} of ${rate.total}` : "";
}
