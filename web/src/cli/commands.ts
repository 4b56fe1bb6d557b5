import {
  type Cell,
  formatCsv,
  generateNumberTableCsvLines,
  generateStyloLines,
  getCommonWordsRows,
  getNumberTableRows,
  getWordTableRows,
  reportCsv,
} from "../client/tables.ts";
import { WINDOW_OPTIONS } from "../protocol/options.ts";
import type { NumberTable, Report } from "../protocol/types.ts";
import { type Command, createJsonOutput, defineCommand, type Output } from "./command.ts";
import { createCommandError } from "./errors.ts";
import { EXPLORE_COMMANDS } from "./explore-commands.ts";
import { formatInspection, formatRate, formatReport, formatRollingReport } from "./format.ts";
import { formatTable } from "./terminal.ts";

function createReportOutput(report: Report): Output {
  return {
    ...createJsonOutput(report),
    toText: () => formatReport(report),
    toCsv: () => reportCsv(report, { ids: true }),
  };
}

function* generateNumberTableJson({ rows, columns, values }: NumberTable): Generator<string> {
  yield `{"rows":${JSON.stringify(rows)},"columns":${JSON.stringify(columns)},"values":[`;
  for (const [index, row] of values.entries()) yield (index > 0 ? "," : "") + JSON.stringify([...row]);
  yield "]}";
}

function createNumberTableOutput(table: NumberTable, toText: Output["toText"]): Output {
  return {
    toJson: () => generateNumberTableJson(table),
    toText,
    toCsv: () => generateNumberTableCsvLines(table),
  };
}

function createTableOutput(result: object, getRows: () => Cell[][]): Output {
  return {
    toJson: () => JSON.stringify(result),
    toText: () => formatTable(getRows()),
    toCsv: () => formatCsv(getRows()),
  };
}

export const COMMANDS: Record<string, Command> = {
  attribute: defineCommand({
    paths: "KNOWN QUESTIONED...",
    help: "who wrote each questioned text",
    run: async ({ engine }) => createReportOutput(await engine.attribute()),
  }),

  evaluate: defineCommand({
    paths: "KNOWN",
    help: "each known text held out in turn",
    run: async ({ engine }) => createReportOutput(await engine.evaluate()),
  }),

  rolling: defineCommand({
    paths: "KNOWN TEXT",
    help: "attribution window by window",
    flags: {
      window: { ...WINDOW_OPTIONS.window, help: "a window's length in words" },
      step: { ...WINDOW_OPTIONS.step, help: "the words from one window's start to the next" },
      sections: { ...WINDOW_OPTIONS.sections, help: "follow the text's own chapters or scenes" },
    },
    async run({ engine, labels }, windows) {
      const questioned = labels.filter(({ role }) => role === "questioned");
      if (questioned.length !== 1)
        throw createCommandError("usage/rolling-text-count", { count: questioned.length });
      const report = await engine.rolling(questioned[0].id, windows);
      return {
        ...createJsonOutput(report),
        toText: () => formatRollingReport(report),
        toCsv: () => reportCsv(report, { ids: true }),
      };
    },
  }),

  ...EXPLORE_COMMANDS,

  inspect: defineCommand({
    paths: "PATH...",
    help: "what was read",
    flags: { tokens: { flag: "tokens", type: "boolean", help: "list the units counted" } },
    async run({ engine }, { tokens = false }) {
      const inspection = await engine.inspect(tokens);
      const fields = ["id", "role", "author", "title", "words", "language"] as const;
      const getRows = (): Cell[][] =>
        tokens
          ? [
              ["id", "token"],
              ...inspection.texts.flatMap(({ id, tokens = [] }) => tokens.map((token) => [id, token])),
            ]
          : [[...fields], ...inspection.texts.map((text) => fields.map((field) => text[field]))];
      return {
        ...createJsonOutput(inspection),
        toText: () => formatInspection(inspection),
        toCsv: () => formatCsv(getRows()),
      };
    },
  }),

  compare: defineCommand({
    paths: "KNOWN",
    help: "every method's leave-one-out record",
    async run({ engine }) {
      const records = await engine.compareMethods();
      return createTableOutput(records, () => [
        ["method", "right", "right by the mean rule", "right by the support rule"],
        ...records.map(({ method, accuracy, meanRule, supportRule }) => [
          method,
          ...[accuracy, meanRule, supportRule].map(formatRate),
        ]),
      ]);
    },
  }),

  "side-by-side": defineCommand({
    paths: "KNOWN QUESTIONED...",
    help: "each text under Savoy's four methods",
    async run({ engine }) {
      const texts = await engine.sideBySide();
      return createTableOutput(texts, () => [
        ["text", "method", "author", "distance", "support", "supportAgainst"],
        ...texts.flatMap(({ title, methods }) =>
          methods.map(({ method, author, distance, savoy }) => [
            title,
            method,
            author,
            distance,
            savoy?.support,
            savoy?.supportAgainst,
          ]),
        ),
      ]);
    },
  }),

  frequencies: defineCommand({
    paths: "KNOWN [QUESTIONED...]",
    help: "the frequency table, as stylo's table_with_frequencies.txt",
    async run({ engine }) {
      const table = await engine.frequencyTable();
      return createNumberTableOutput(table, () => generateStyloLines(table));
    },
  }),

  distances: defineCommand({
    paths: "KNOWN [QUESTIONED...]",
    help: "the distances between texts",
    async run({ engine }) {
      const table = await engine.distanceTable();
      return createNumberTableOutput(table, () => formatTable(getNumberTableRows(table)));
    },
  }),

  "common-words": defineCommand({
    paths: "KNOWN",
    help: "each author's commonest words",
    flags: { count: { flag: "count", type: "integer", help: "how many words an author; 10 by default" } },
    async run({ engine }, { count = 10 }) {
      const authors = await engine.commonWords(count);
      return createTableOutput(authors, () => getCommonWordsRows(authors));
    },
  }),

  "word-table": defineCommand({
    paths: "KNOWN",
    help: "each word of a passage under each author's unigram model",
    flags: { passage: { flag: "passage", type: "string", help: "the passage itself" } },
    async run({ engine }, { passage }) {
      if (!passage) throw createCommandError("usage/missing-passage");
      const table = await engine.wordTable(passage);
      return createTableOutput(table, () => getWordTableRows(table));
    },
  }),
};
