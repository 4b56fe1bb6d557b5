/** Files to texts, and studies to zips. Runs in the thread that calls it; call `load` first. */

import * as wasm from "../../generated/read.js";
import { toEarlierTexts } from "../protocol/labels.ts";
import type {
  InputFile,
  LazyFile,
  ReadFilesOptions,
  ReadOptions,
  ReadResult,
  ReadSummary,
  ReadText,
  Role,
  SavedStudy,
  TextLabel,
} from "../protocol/read-types.ts";
import { ParserModules, type RequestParser } from "./parsers.ts";
import type { AssetLoader } from "./pdf/index.ts";

export type * from "../protocol/read-types.ts";

const ROLES = ["known", "questioned", "background"] as const;

let assetLoader: AssetLoader;
let parserModules: ParserModules;

/** `module` is `read.wasm`. The parsers' modules and PDF's CMaps come from `loadAsset` when a file first needs them. */
export async function load(module: Uint8Array | WebAssembly.Module, loadAsset: AssetLoader): Promise<void> {
  assetLoader = loadAsset;
  parserModules = new ParserModules(loadAsset);
  // The asynchronous form would make Node load its HTTP client.
  wasm.initSync({ module });
}

/**
 * Loads one file at a time, and emits each text as UTF-8. A plain text is a view of its file's bytes.
 * `relabeled` has the final labels of the texts that a metadata table describes, without their divisions.
 */
export async function readEach(
  files: readonly LazyFile[],
  onText: (role: Role, text: ReadText<Uint8Array>) => void | Promise<void>,
  options: ReadOptions = {},
): Promise<ReadSummary & { relabeled: TextLabel[] }> {
  const listedFiles = files.map(({ name, size, bytes }) => ({
    name,
    size: typeof bytes === "function" ? size : bytes instanceof Blob ? bytes.size : bytes.length,
  }));
  const readOptions = {
    ...options,
    relative: options.relative ?? false,
    isMetadata: options.isMetadata ?? false,
  };
  const reader = new wasm.Reader(listedFiles, readOptions);
  const parsers = new Map<wasm.ParserModule, RequestParser>();
  let suppliedBytes: Uint8Array = new Uint8Array();
  try {
    for (;;) {
      const step = reader.nextStep();
      switch (step.kind) {
        case "load": {
          const { bytes } = files[step.file] as LazyFile;
          try {
            suppliedBytes = await loadBytes(bytes);
          } catch (error) {
            reader.reportLoadError(error instanceof Error ? error.message : String(error));
            break;
          }
          reader.supplyBytes(suppliedBytes);
          break;
        }
        case "parse": {
          const parser =
            parsers.get(step.module) ?? (await parserModules.createParser(step.module, readOptions));
          parsers.set(step.module, parser);
          reader.supplyParsed(parser.parse(step.request));
          break;
        }
        case "pdf": {
          const { readPdf } = await import("./pdf/index.ts");
          reader.supplyPdf(await readPdf(step.bytes, assetLoader));
          break;
        }
        case "text": {
          const { role, label, body } = step;
          const text = body instanceof Uint8Array ? body : suppliedBytes.subarray(body.start, body.end);
          await onText(role, { ...label, text });
          break;
        }
        case "done": {
          const { notices, relabeled, relabeledEarlier, settings, xmlSkip, explore } = step;
          return {
            notices,
            relabeled,
            ...(relabeledEarlier.length > 0 && { relabeledEarlier }),
            ...(settings && { settings: JSON.parse(settings) }),
            ...(xmlSkip && { xmlSkip }),
            ...(explore && { explore: JSON.parse(explore) }),
          };
        }
      }
    }
  } finally {
    for (const object of [reader, ...parsers.values()]) freeObject(object);
  }
}

export async function readFiles(
  files: Iterable<LazyFile> | AsyncIterable<LazyFile>,
  { metadata, ...options }: ReadFilesOptions = {},
): Promise<ReadResult> {
  // The layout depends on all the names.
  const all: LazyFile[] = [];
  for await (const file of files) all.push(file);
  const texts: Record<Role, ReadText[]> = { known: [], questioned: [], background: [] };
  // A saved text may begin with a byte-order mark of its own.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const keep = (role: Role, { text, ...label }: ReadText<Uint8Array>): void => {
    texts[role].push({ ...label, text: decoder.decode(text) });
  };
  const { relabeled, ...summary } = await readEach(all, keep, options);
  const entries = ROLES.flatMap((role) => texts[role].map((text) => ({ role, text })));
  const textsById = new Map(entries.map(({ text }) => [text.id, text]));
  const applyLabels = (labels: TextLabel[]): void => {
    for (const { id, author, ...fields } of labels)
      Object.assign(textsById.get(id) ?? {}, { author }, fields);
  };
  applyLabels(relabeled);
  if (metadata) {
    const labels = entries.map(({ role, text }) => ({ ...text, role }));
    const { relabeledEarlier = [], notices } = await readMetadata(metadata, labels, options.encoding);
    applyLabels(relabeledEarlier);
    summary.notices.push(...notices);
  }
  return { ...texts, ...summary };
}

/** Joins the metadata table `file` to `labels`. The result's `relabeledEarlier` has those that it changes. */
export function readMetadata(
  file: LazyFile,
  labels: (TextLabel & { role: Role })[],
  encoding?: string,
): Promise<ReadSummary> {
  return readEach([file], () => {}, { encoding, isMetadata: true, earlierTexts: toEarlierTexts(labels) });
}

export async function writeStudy(study: SavedStudy<ReadText<string | Uint8Array>>): Promise<Uint8Array> {
  const writer = new wasm.StudyWriter();
  try {
    for (const role of ROLES) {
      for (const { text, ...label } of study[role] ?? []) {
        writer.addText(role, label, toUtf8(text));
      }
    }
    const [settings, explore] = [study.settings, study.explore].map(
      (value) => value && JSON.stringify(value),
    );
    return writer.finish(settings, study.xmlSkip, explore);
  } finally {
    freeObject(writer);
  }
}

/** `list` is a file, or what the user typed. */
export async function readWordList(list: InputFile | string): Promise<string[]> {
  return (await parserModules.loadFormats()).readWordList(...(await toNameAndBytes(list, "The word list")));
}

/** `table` is a file, or what the user typed. */
export async function readReplacements(table: InputFile | string): Promise<[string, string][]> {
  return (await parserModules.loadFormats()).readReplacements(
    ...(await toNameAndBytes(table, "The table of replacements")),
  );
}

export async function defaultXmlSkip(): Promise<string[]> {
  return wasm.defaultXmlSkip();
}

async function loadBytes(source: LazyFile["bytes"]): Promise<Uint8Array> {
  if (typeof source === "function") return source();
  return source instanceof Blob ? new Uint8Array(await source.arrayBuffer()) : source;
}

function freeObject(object: { free(): void }): void {
  try {
    object.free();
  } catch {
    // After a crash inside the module this fails too, and must not hide the crash.
  }
}

async function toNameAndBytes(source: InputFile | string, name: string): Promise<[string, Uint8Array]> {
  return typeof source === "string" ? [name, toUtf8(source)] : [source.name, await loadBytes(source.bytes)];
}

function toUtf8(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? new TextEncoder().encode(text) : text;
}
