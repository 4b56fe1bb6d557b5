import type {
  CommonWords,
  NumberTable,
  Report,
  RollingReport,
  TextResult,
  WindowResult,
  WordTable,
} from "../protocol/types.ts";
import { createIdGenerator } from "./texts.ts";

export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would run as a formula, with the full-width forms that some of them accept. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function formatCsvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where lists are split at semicolons or tabs, a spreadsheet starts a cell after one, even inside quotes.
  const text = cell.replace(/(?<=[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "'");
  const escaped = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

/** RFC 4180. Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function formatCsv(rows: Cell[][]): string {
  return rows.map((row) => `${row.map(formatCsvCell).join(",")}\r\n`).join("");
}

/** A text, a work, a part of a work or a window. */
type ResultRow = TextResult & Partial<WindowResult> & { partOf?: string };
type GetCell = (row: ResultRow) => Cell;

/** A not-comparable text neither names nor clears anyone, so its cell is empty. */
function ifComparable(getCell: GetCell): GetCell {
  return (row) => (row.verdict === "not-comparable" ? undefined : getCell(row));
}

/** Scripts depend on these names and their order, so a new column goes last. */
const RESULT_COLUMNS: Record<string, GetCell> = {
  id: (row) => row.id,
  title: (row) => row.title,
  start: (row) => row.start,
  end: (row) => row.end,
  author: (row) => row.author,
  words: (row) => row.words,
  verdict: (row) => row.verdict,
  first: ifComparable((row) => row.ranking[0]?.author),
  probability: ifComparable((row) => row.ranking[0]?.probability),
  probabilityIfClosed: ifComparable((row) => row.ranking[0]?.probabilityIfClosed),
  distance: ifComparable((row) => row.ranking[0]?.distance),
  second: ifComparable((row) => row.ranking[1]?.author),
  secondProbability: ifComparable((row) => row.ranking[1]?.probability),
  someoneElse: ifComparable((row) => row.someoneElse),
  support: ifComparable((row) => row.savoy?.support),
  supportAgainst: ifComparable((row) => row.savoy?.supportAgainst),
  belowMean: ifComparable((row) => row.savoy?.belowMean),
  mixed: ifComparable((row) => row.mixed?.join("; ")),
  partOf: (row) => row.partOf,
  untestable: (row) => row.untestable ?? false,
  wordsScored: (row) => row.wordsScored,
  boundaries: ifComparable((row) => row.boundaries?.join("; ")),
  log10LikelihoodRatio: ifComparable((row) => row.ranking[0]?.log10LikelihoodRatio),
};

type AnyReport = Pick<Report, "texts"> | Pick<RollingReport, "windows">;

export interface ReportCsvOptions {
  /** Writes the report's own ids. They can hold original file names, so by default ids are made from the labels. */
  ids?: boolean;
}

/** The header, then a row for each text, work, part of a work or window. */
export function getReportRows(report: AnyReport, options: ReportCsvOptions = {}): Cell[][] {
  const generateId = createIdGenerator();
  const getId = ({ id, author, title }: TextResult, prefix = author): string =>
    options.ids ? id : generateId(prefix ? `${prefix}/${title}` : title);
  const results = "texts" in report ? report.texts : report.windows;
  const rows = results.flatMap((result): ResultRow[] => {
    const id = getId(result);
    const parts =
      result.parts?.map((part) => ({
        untestable: result.untestable,
        ...part,
        id: getId(part, id),
        partOf: id,
      })) ?? [];
    return [{ ...result, id }, ...parts];
  });
  const isEvaluation = rows.some(({ author }) => author !== undefined);
  const omitted = [
    ...("texts" in report ? ["start", "end"] : ["partOf"]),
    ...(isEvaluation ? [] : ["author", "untestable"]),
  ];
  const columns = Object.entries(RESULT_COLUMNS).filter(([name]) => !omitted.includes(name));
  return [columns.map(([name]) => name), ...rows.map((row) => columns.map(([, getCell]) => getCell(row)))];
}

export function reportCsv(report: AnyReport, options?: ReportCsvOptions): string {
  return formatCsv(getReportRows(report, options));
}

export function getNumberTableRows({ rows, columns, values }: NumberTable): Cell[][] {
  return [["", ...columns], ...rows.map((name, row) => [name, ...values[row]])];
}

/** Here and below, a large table is written line by line, as one string could not hold it. */
export function* generateNumberTableCsvLines({ rows, columns, values }: NumberTable): Generator<string> {
  yield formatCsv([["", ...columns]]);
  for (const [row, name] of rows.entries()) yield `${formatCsvCell(name)},${values[row].join(",")}\r\n`;
}

export function* generateStyloLines({ rows, columns, values }: NumberTable): Generator<string> {
  const quoteName = (name: string): string => `"${name.replaceAll('"', '\\"')}"`;
  yield `${columns.map(quoteName).join(" ")}\n`;
  for (const [row, name] of rows.entries()) yield `${quoteName(name)} ${values[row].join(" ")}\n`;
}

export function numberTableCsv(table: NumberTable): string {
  return [...generateNumberTableCsvLines(table)].join("");
}

/** stylo's `table_with_frequencies.txt`: what R's `write.table` writes, with no heading over the row names. */
export function styloTable(table: NumberTable): string {
  return [...generateStyloLines(table)].join("");
}

export function getCommonWordsRows(authors: CommonWords[]): Cell[][] {
  const rows = authors.flatMap(({ author, words }) =>
    words.map(({ word, count }, index) => [author, index + 1, word, count]),
  );
  return [["author", "rank", "word", "count"], ...rows];
}

export function getWordTableRows({ words, rows }: WordTable): Cell[][] {
  return [
    ["author", ...words, "unknown word", "log10 probability"],
    ...rows.map((row) => [row.author, ...row.probabilities, row.unknown, row.logProbability]),
  ];
}

export function commonWordsCsv(authors: CommonWords[]): string {
  return formatCsv(getCommonWordsRows(authors));
}

export function wordTableCsv(table: WordTable): string {
  return formatCsv(getWordTableRows(table));
}
