// Writes the engine's settings schema and limits as TypeScript, so that reading them needs no WebAssembly.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";

type Values = Record<string, unknown>;

/** `SchemaExport` in crates/publius/src/settings/export.rs. */
interface SchemaExport {
  settings: { name: string; values: string[] | null; methods: string[] | null }[];
  builtInLists: string[];
  defaultMethod: string;
  tableMethod: string;
  defaultExplorationMethod: string;
  presetMethods: [preset: string, method: string][];
  defaults: Values[];
  singleCandidateDefaults: Values;
  limits: [name: string, value: number][];
}

const HEADER = "// Generated from crates/publius/src/settings by scripts/build/schema.ts.\n";

const SCHEMA_TYPES = `import type { AllSettings, Method, Preset, ValueType } from "./engine.js";

export interface SettingSchema {
  /** The command's flag without its dashes, and the element's attribute. */
  flag: string;
  type: ValueType;
  values?: readonly string[];
  min?: number;
  max?: number;
  exclusiveMax?: number;
  /** Absent where the setting applies to every method. */
  methods?: readonly Method[];
  conflictsWith?: keyof AllSettings;
}

type Without<Names extends keyof AllSettings> = Omit<AllSettings, "method" | Names> & { [Name in Names]?: never };
`;

function formatConstant(name: string, type: string, value: unknown): string {
  return `export const ${name}: ${type} = ${JSON.stringify(value, (_key, child) => child ?? undefined)};\n`;
}

function formatUnion(names: string[]): string {
  return names.map((name) => JSON.stringify(name)).join(" | ") || "never";
}

/** One member for each group of methods that take the same settings, and one for each way to imply a method. */
function formatSettingsType(
  { settings, defaultMethod, presetMethods }: SchemaExport,
  methods: string[],
): string {
  const formatBody = (method: string): string => {
    const inapplicable = settings.filter(({ methods }) => methods && !methods.includes(method));
    return `Without<${formatUnion(inapplicable.map(({ name }) => name))}>`;
  };
  const members = [
    `{ method?: undefined } & ${formatBody(defaultMethod)}`,
    ...presetMethods.map(
      ([preset, method]) => `{ method?: undefined; preset: "${preset}" } & ${formatBody(method)}`,
    ),
    ...[...new Set(methods.map(formatBody))].map(
      (body) =>
        `{ method: ${formatUnion(methods.filter((method) => formatBody(method) === body))} } & ${body}`,
    ),
  ];
  const union = members.map((member) => `\n  | (${member})`).join("");
  return `/** A union by method: each has only the settings that it can use. */\nexport type Settings =${union};\n`;
}

function filterValues(values: Values, predicate: (name: string, value: unknown) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => predicate(name, value)));
}

/** Stores once each default that does not depend on the method or the preset. */
function factorDefaults({ defaults, defaultMethod, singleCandidateDefaults }: SchemaExport): Values {
  const base = defaults.find(({ method }) => method === defaultMethod) ?? {};
  const common = filterValues(base, (name, value) =>
    defaults.every((other) => isDeepStrictEqual(other[name], value)),
  );
  return {
    common,
    variants: defaults.map((variant) => filterValues(variant, (name) => !(name in common))),
    singleCandidate: filterValues(
      singleCandidateDefaults,
      (name, value) => !isDeepStrictEqual(base[name], value),
    ),
  };
}

/** Runs the engine that is built in `directory`, and writes `schema.ts` and `limits.ts` beside it. */
export async function writeSchema(directory: string): Promise<void> {
  const engine = await import(pathToFileURL(join(directory, "engine.js")).href);
  engine.initSync({ module: readFileSync(join(directory, "engine_bg.wasm")) });
  const schema: SchemaExport = engine.getSchema();
  const settings = Object.fromEntries(schema.settings.map(({ name, ...setting }) => [name, setting]));
  const methods = settings.method.values ?? [];
  const defaultsType = "{ common: AllSettings; variants: AllSettings[]; singleCandidate: AllSettings }";
  const declarations = [
    HEADER + SCHEMA_TYPES,
    formatSettingsType(schema, methods),
    formatConstant("SETTINGS", "Record<keyof AllSettings, SettingSchema>", settings),
    formatConstant("METHODS", "readonly Method[]", methods),
    formatConstant("DEFAULT_METHOD", "Method", schema.defaultMethod),
    formatConstant("TABLE_METHOD", "Method", schema.tableMethod),
    formatConstant("DEFAULT_EXPLORATION_METHOD", "Method", schema.defaultExplorationMethod),
    formatConstant("PRESET_METHODS", "Record<Preset, Method>", Object.fromEntries(schema.presetMethods)),
    formatConstant("BUILT_IN_LISTS", "readonly string[]", schema.builtInLists),
    formatConstant("DEFAULT_SETTINGS", defaultsType, factorDefaults(schema)),
  ];
  writeFileSync(join(directory, "schema.ts"), declarations.join("\n"));
  const limits = schema.limits.map(([name, value]) => formatConstant(name, "number", value));
  writeFileSync(join(directory, "limits.ts"), HEADER + limits.join(""));
}
