// Composes a translated notice or error from its code and parameters. The English is composed where it is raised.
import type { Diagnostic } from "./en/diagnostics.ts";
import {
  formatConjunction,
  formatExact,
  formatLanguageName,
  isolateBidi,
  joinSentences,
  selectPlural,
} from "./format.ts";

type Parameters = NonNullable<Diagnostic["parameters"]>;
type Table = Record<string, string | undefined>;

/** In a template, `{name}` is a parameter, and `{name:singular|plural}` is the form for its number. */
export interface DiagnosticTemplates {
  quote(text: string): string;
  /** The last item of a list that is cut short. */
  moreItems(count: number): string;
  /** The values of parameters that are keys, not text, by `PARAMETER/VALUE`. */
  terms: Table;
  /** By `CODE/REASON`, `CODE/OMISSION`, `CODE/LIMIT`, `CODE/file` or `CODE`. */
  messages: Table;
  /** Why a reader refused a file, by `reason`. The sentence follows the one in `messages`, which names the file. */
  fileReasons: Table;
}

/** The number of items shown, for the lists that the user must choose from, and for the others. */
const MAX_LISTED_ITEMS = { choices: 20, other: 5 };
const CHOICE_PARAMETERS = ["columns", "values"];
const PLACEHOLDER = /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g;

/** The engine names a language in English. */
function translateLanguageName(name: string): string {
  const englishNames = new Intl.DisplayNames("en", { type: "language" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const code = codes.find((code) => code === name || englishNames.of(code) === name);
  return code ? formatLanguageName(code) : name;
}

function formatParameter(name: string, value: Parameters[string], templates: DiagnosticTemplates): string {
  if (typeof value === "number") return formatExact(value);
  if (name === "language") return translateLanguageName(String(value));
  if (typeof value === "string") return templates.terms[`${name}/${value}`] ?? isolateBidi(value);
  const shownItems = value.slice(0, MAX_LISTED_ITEMS[CHOICE_PARAMETERS.includes(name) ? "choices" : "other"]);
  const hiddenCount = value.length - shownItems.length;
  const items = [
    ...shownItems.map(templates.quote),
    ...(hiddenCount > 0 ? [templates.moreItems(hiddenCount)] : []),
  ];
  return formatConjunction(items);
}

export function listPlaceholders(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
}

function selectTemplates(
  { code, parameters = {} }: Diagnostic,
  { messages, fileReasons }: DiagnosticTemplates,
): (string | undefined)[] {
  const { reason, omission, limit } = parameters;
  if (reason === undefined) return [messages[`${code}/${omission ?? limit}`] ?? messages[`${code}`]];
  const template = messages[`${code}/${reason}`];
  return template ? [template] : [messages[`${code}/${omission ?? "file"}`], fileReasons[reason as string]];
}

/** The translation of `diagnostics.describe`. Where a template or a parameter is missing, it gives the English. */
export function createDescriber(templates: DiagnosticTemplates): (diagnostic: Diagnostic) => string {
  return (diagnostic) => {
    if (diagnostic.describe) return diagnostic.describe();
    const { parameters = {}, message } = diagnostic;
    const selected = selectTemplates(diagnostic, templates);
    const template = joinSentences(...selected);
    if (
      selected.includes(undefined) ||
      listPlaceholders(template).some((name) => parameters[name] === undefined)
    )
      return message;
    // An empty list in parentheses is omitted with them.
    const isEmpty = (name: string): boolean => String(parameters[name]) === "";
    return template
      .replace(/ \(\{(\w+)\}\)/g, (match, name) => (isEmpty(name) ? "" : match))
      .replace(PLACEHOLDER, (_, name: string, one?: string, other?: string) =>
        other === undefined
          ? formatParameter(name, parameters[name], templates)
          : selectPlural(Number(parameters[name]), { one, other }),
      );
  };
}
