import { parseArgs } from "node:util";
import { FAULT, toPubliusError } from "../protocol/error.ts";
import {
  type OptionSchema,
  type OptionTable,
  type OptionValues,
  parseOptions,
  parseValue,
} from "../protocol/options.ts";
import { BUILT_IN_LISTS, checkSettings, SETTINGS, type Settings } from "../protocol/settings.ts";
import { readReplacements, readWordList } from "../readers/index.ts";
import { createCommandError } from "./errors.ts";
import { readInputFile } from "./files.ts";

export type FlagTable = Record<string, OptionSchema & { help: string }>;

/** Passed to `read` under the same keys. */
export const READ_FLAGS = {
  xmlSkip: { flag: "xml-skip", type: "string", help: "the XML elements to leave out, separated by commas" },
  encoding: {
    flag: "encoding",
    type: "string",
    help: "the encoding of files that are not UTF-8, such as windows-1254",
  },
  authorColumn: {
    flag: "author-column",
    type: "string",
    help: "the column or JSON key that holds the authors",
  },
  textColumn: { flag: "text-column", type: "string", help: "the column or JSON key that holds the texts" },
} as const satisfies FlagTable;

export const COMMON_FLAGS = {
  background: { flag: "background", type: "strings", help: "texts by people who are not suspects" },
  questioned: {
    flag: "questioned",
    type: "strings",
    help: "the title of a known text or a table's column to treat as questioned; repeat it for each",
  },
  metadata: { flag: "metadata", type: "strings", help: "a table with a row for each file" },
  json: { flag: "json", type: "boolean", help: "write JSON" },
  csv: { flag: "csv", type: "boolean", help: "write CSV" },
} as const satisfies FlagTable;

export const SERVE_FLAGS = {
  port: { flag: "port", type: "integer", help: "by default 8787 or, if that is taken, any free one" },
} as const satisfies FlagTable;

/** A command's parsed arguments. A flag that is in none of `tables` is an error. */
export class CommandLine {
  readonly paths: string[];
  readonly #inputsByFlag = new Map<string, string[]>();

  constructor(command: string, args: string[], tables: OptionTable[]) {
    const schemas = tables.flatMap((table) => Object.values(table));
    const options = Object.fromEntries(
      schemas.map(({ flag, type }) => [flag, { type: type === "boolean" ? type : "string" } as const]),
    );
    // Strict mode takes a negative number for a flag, and its messages name no remedy.
    const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
    this.paths = positionals;
    for (const token of tokens) {
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(options, name))
        throw createCommandError("usage/unknown-flag", { command, flag: rawName });
      if (
        options[name].type === "string" &&
        (value === undefined || (!inlineValue && value.startsWith("--")))
      ) {
        throw createCommandError("usage/missing-value", { flag: rawName });
      }
      this.#inputsByFlag.set(name, [...this.#getInputs(name), value ?? ""]);
    }
  }

  parseFlags<Table extends OptionTable>(table: Table): OptionValues<Table> {
    return parseOptions(table, ({ flag }) => this.#getInputs(flag));
  }

  /** Unlike an attribute, a flag gives a word list or a table of replacements as a path. Needs the readers. */
  async readSettings(): Promise<Settings> {
    const settings: Record<string, unknown> = {};
    for (const [name, schema] of Object.entries(SETTINGS)) {
      const inputs = this.#getInputs(schema.flag);
      if (inputs.length === 0) continue;
      if (schema.type === "word-list") {
        settings[name] = await readWordListFlag(schema.flag, inputs[inputs.length - 1]);
      } else if (schema.type === "pairs") {
        const tables = inputs.map(async (input) =>
          input.includes("=") ? [parseValue(schema, input)] : readReplacements(readInputFile(input)),
        );
        settings[name] = (await Promise.all(tables)).flat();
      } else {
        Object.assign(settings, this.parseFlags({ [name]: schema }));
      }
    }
    return checkSettings(settings);
  }

  #getInputs(flag: string): string[] {
    return this.#inputsByFlag.get(flag) ?? [];
  }
}

async function readWordListFlag(flag: string, input: string): Promise<string | string[]> {
  if (BUILT_IN_LISTS.includes(input)) return input;
  try {
    return await readWordList(readInputFile(input));
  } catch (thrown) {
    const error = toPubliusError(thrown);
    if (error.code === FAULT) throw error;
    throw createCommandError("usage/invalid-word-list", {
      flag,
      lists: [...BUILT_IN_LISTS],
      cause: error.message,
    });
  }
}
