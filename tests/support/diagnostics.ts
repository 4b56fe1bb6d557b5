// The English notices and errors, read from their sources, under the keys that a translation uses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ERROR_MESSAGES } from "../../web/src/protocol/error-messages.ts";
import { ROOT } from "./paths.ts";

export interface DiagnosticSource {
  /** The names that a template may use. */
  parameters: string[];
  /** Those that the English message shows. */
  shownParameters: string[];
}

const readSource = (path: string) => readFileSync(join(ROOT, "crates", path), "utf8");
const toKebabCase = (name: string) => name.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase();
const toCamelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const listMatches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const listFields = (fields = "") => listMatches(fields, /(\w+): /g);

function listCoreDiagnostics(): [string, DiagnosticSource][] {
  const source = ["error", "notice"].map((name) => readSource(`publius/src/diagnostics/${name}.rs`)).join("");
  const variants = source.matchAll(/^ {8}([A-Z]\w+)(?: \{([^}]*)\})? =\s+"([a-z-]+)",\s+"([^"]*)";/gm);
  return [...variants].map(([, name, fields, code, template]) => [
    `${code}/${toKebabCase(name)}`,
    { parameters: listFields(fields), shownParameters: listMatches(template, /\{(\w+)/g) },
  ]);
}

/** The variants of one of publius-read's enums. `kind` and `omission` are flattened into their parents. */
function listReaderVariants(enumName: string): [string, DiagnosticSource][] {
  const [body] = readSource("publius-read/src/diagnostics.rs").split(`enum ${enumName} {`)[1].split("\n}\n");
  return [...body.matchAll(/^ {4}([A-Z]\w+)(?: \{([^}]*)\})?,$/gm)].map(([, name, fields]) => {
    const parameters = listFields(fields)
      .filter((field) => !["kind", "omission"].includes(field))
      .map(toCamelCase);
    return [toKebabCase(name), { parameters, shownParameters: parameters }];
  });
}

function listReaderDiagnostics(): [string, DiagnosticSource][] {
  const errors = new Map(listReaderVariants("Error"));
  const limits = listMatches(readSource("publius-read/src/limits.rs"), /^ {4}([A-Z]\w+),$/gm);
  const keysByVariant = {
    unreadable: "unreadable/file",
    "missing-files": "unreadable",
    malformed: "malformed/file",
  };
  return [
    ...[...errors, ...listReaderVariants("NoticeKind")]
      .filter(([name]) => !["too-large", "partly-read"].includes(name))
      .map(([name, source]) => [keysByVariant[name] ?? name, source]),
    ...limits.map((limit) => [`too-large/${toKebabCase(limit)}`, errors.get("too-large")]),
    ...listReaderVariants("Omission").map(([name, { parameters }]) => [
      `partly-read/${name}`,
      { parameters: ["name", ...parameters], shownParameters: ["name", ...parameters] },
    ]),
  ];
}

function listClientDiagnostics(): [string, DiagnosticSource][] {
  return Object.entries(ERROR_MESSAGES).map(([key, compose]) => {
    const parameters = new Set<string>();
    const get = (_, name: string) => {
      parameters.add(name);
      return [];
    };
    compose(new Proxy({}, { get }));
    // A worker can exit with no cause.
    return [
      key,
      { parameters: [...parameters], shownParameters: key === "worker-died" ? [] : [...parameters] },
    ];
  });
}

export const DIAGNOSTIC_SOURCES = {
  messages: new Map([...listCoreDiagnostics(), ...listReaderDiagnostics(), ...listClientDiagnostics()]),
  fileReasons: new Map(listReaderVariants("ReadErrorKind")),
};
