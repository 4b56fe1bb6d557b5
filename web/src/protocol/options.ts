// Parsing and type checks for any table of options: the settings, a query's arguments or a command's flags.
import { BUILT_IN_LISTS } from "../../generated/schema.ts";
import { createError } from "./error.ts";
import type { ValueType, Windows } from "./types.ts";

export interface OptionSchema {
  /** The command's flag without its dashes, and the element's attribute. */
  flag: string;
  type: ValueType;
  /** The allowed values of a `choice`. */
  values?: readonly string[];
}

export type OptionTable = Record<string, OptionSchema>;

interface ValueByType {
  choice: string;
  string: string;
  number: number;
  integer: number;
  "integer-or-all": number | "all";
  boolean: boolean;
  strings: string[];
  "word-list": string | string[];
  pairs: [string, string][];
}

/** The object that a table describes. */
export type OptionValues<Table extends OptionTable> = {
  -readonly [Name in keyof Table]?: Table[Name] extends { values: readonly (infer Choice)[] }
    ? Choice
    : ValueByType[Table[Name]["type"]];
};

interface ValueCodec {
  isValid(value: unknown, schema: Omit<OptionSchema, "flag">): boolean;
  /** Converts a flag's or an attribute's value. It returns invalid input unchanged, for `isValid` to reject. */
  parse?(input: string): unknown;
  /** The value is an array, and `parse` returns one item. */
  isRepeatable?: true;
}

const MAX_QUOTED_LENGTH = 80;

const isString = (value: unknown): value is string => typeof value === "string";
const isStringArray = (value: unknown): value is string[] => Array.isArray(value) && value.every(isString);

function parseNumber(input: string): number | string {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(input.trim()) ? Number(input) : input;
}

const CODECS: Record<ValueType, ValueCodec> = {
  choice: { isValid: (value, { values = [] }) => isString(value) && values.includes(value) },
  string: { isValid: isString },
  number: { isValid: Number.isFinite, parse: parseNumber },
  integer: { isValid: Number.isFinite, parse: parseNumber },
  "integer-or-all": { isValid: (value) => Number.isFinite(value) || value === "all", parse: parseNumber },
  boolean: {
    isValid: (value) => typeof value === "boolean",
    parse: (input) => (input === "" || input === "true" ? true : input === "false" ? false : input),
  },
  strings: { isValid: isStringArray, isRepeatable: true },
  "word-list": {
    isValid: (value) => isString(value) || isStringArray(value),
    parse: (input) => (BUILT_IN_LISTS.includes(input) ? input : input.split(/\s+/).filter(Boolean)),
  },
  pairs: {
    isValid: (value) =>
      Array.isArray(value) && value.every((pair) => isStringArray(pair) && pair.length === 2),
    parse: (input) => input.split("=").map((side) => side.trim()),
    isRepeatable: true,
  },
};

export function isRepeatable({ type }: OptionSchema): boolean {
  return CODECS[type].isRepeatable === true;
}

export function isValidValue(schema: Omit<OptionSchema, "flag">, value: unknown): boolean {
  return CODECS[schema.type].isValid(value, schema);
}

export function parseValue({ type }: OptionSchema, input: string): unknown {
  return CODECS[type].parse?.(input) ?? input;
}

function quoteValue(value: unknown): string {
  const quoted = typeof value === "object" || isString(value) ? JSON.stringify(value) : String(value);
  return quoted.slice(0, MAX_QUOTED_LENGTH);
}

/** Checks keys and types, and returns a deep copy without undefined values. The engine checks the ranges. */
export function checkOptions<Table extends OptionTable>(table: Table, options: unknown): OptionValues<Table> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw createError("bad-setting/not-an-object", { value: quoteValue(options) });
  }
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [setting, value] of entries) {
    if (!Object.hasOwn(table, setting)) {
      const values = Object.keys(table);
      throw createError("bad-setting/unknown-key", { setting: setting.slice(0, MAX_QUOTED_LENGTH), values });
    }
    const { type, values = [] } = table[setting];
    if (!isValidValue(table[setting], value)) {
      throw createError("bad-setting/wrong-type", {
        setting,
        value: quoteValue(value),
        type,
        values: [...values],
      });
    }
  }
  return structuredClone(Object.fromEntries(entries)) as OptionValues<Table>;
}

/** `getInputs` returns each occurrence of a flag or attribute, in order. The last wins unless it is repeatable. */
export function parseOptions<Table extends OptionTable>(
  table: Table,
  getInputs: (schema: OptionSchema) => string[],
): OptionValues<Table> {
  const entries = Object.entries(table).map(([name, schema]) => {
    const values = getInputs(schema).map((input) => parseValue(schema, input));
    return [name, isRepeatable(schema) && values.length > 0 ? values : values.at(-1)];
  });
  return checkOptions(table, Object.fromEntries(entries));
}

export const WINDOW_OPTIONS = {
  window: { flag: "window", type: "integer" },
  step: { flag: "step", type: "integer" },
  sections: { flag: "sections", type: "boolean" },
} as const satisfies Record<keyof Windows, OptionSchema>;
