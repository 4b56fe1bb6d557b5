// Opens a corpus without `read.wasm`, if it is a saved study or has only plain text in the documented layout.
// Every other zip, and every error message, is left to the reader. tests/read/plain-zip.test.ts compares the two.
import { MAX_AUTHORS, MAX_BYTES, MAX_TEXTS } from "../../generated/limits.ts";
import { freeBytes } from "../protocol/buffers.ts";
import { yieldToEventLoop } from "../protocol/ports.ts";
import type { ReadResult, ReadText, Role } from "../protocol/read-types.ts";
import type { AssetLoader } from "./pdf/index.ts";
import { listZipEntries, type ZipEntry } from "./zip-entries.ts";

type Label = Omit<ReadText, "text">;

interface Manifest extends Pick<ReadResult, "settings" | "xmlSkip"> {
  format: number;
  texts?: { file: string; label: Label; crc32?: number }[];
}

const MANIFEST_NAME = "publius.json";
const MANIFEST_FORMAT = 1;
const TEXT_PATH = /^(known|questioned|background)\/((?:[^/\\]+\/)*)([^/\\]+)\.txt$/;
/** Directories, and the files that macOS adds to a zip. */
const IGNORED_PATH = /\/$|^__MACOSX\/|(^|\/)\.DS_Store$/;
/** A task inflates files until they pass this many bytes, counting `BYTES_PER_FILE` more for each. */
const BATCH_BYTES = 1 << 20;
const BYTES_PER_FILE = 16_000;

function assertSupported(condition: unknown): asserts condition {
  if (!condition) throw new RangeError("the zip needs the reader");
}

/** The zip's files by path, without a directory that encloses them all. */
function listFiles(zip: Uint8Array<ArrayBuffer>): Map<string, ZipEntry> {
  const entries = listZipEntries(zip).filter(({ name }) => !IGNORED_PATH.test(name));
  const [root = ""] =
    /^(?!known\/|questioned\/|background\/)[\w-]+\/(?<!_set\/)/i.exec(entries[0].name) ?? [];
  const files = new Map(entries.map((entry) => [entry.name.slice(root.length), entry]));
  assertSupported(files.size === entries.length && entries.every(({ name }) => name.startsWith(root)));
  assertSupported(files.size <= MAX_TEXTS && entries.reduce((sum, { size }) => sum + size, 0) <= MAX_BYTES);
  return files;
}

function createLabel(path: string, role: Role, directories: string[], title: string): Label {
  const isNormalized = (name: string): boolean =>
    name ===
    name
      .normalize()
      .trim()
      .replace(/[\s\x85]+/g, " ");
  const [author, work, ...rest] = role === "questioned" ? [undefined, ...directories] : directories;
  // The reader may infer an author from a name such as `Austen_Emma.txt`.
  const isAuthorSettled = author !== undefined || role === "questioned" || !title.includes("_");
  assertSupported(rest.length === 0 && directories.every(isNormalized) && isAuthorSettled);
  return { id: path, title, ...(author && { author }), ...(work && { work }) };
}

async function loadDetector(loadAsset: AssetLoader): Promise<(path: string, bytes: Uint8Array) => boolean> {
  const [bindings, module] = await Promise.all([
    import("../../generated/detect.js"),
    loadAsset("detect.wasm"),
  ]);
  bindings.initSync({ module });
  return bindings.isPlainText;
}

async function readCorpus(zip: Uint8Array<ArrayBuffer>, loadAsset: AssetLoader): Promise<ReadResult> {
  const files = listFiles(zip);
  const manifestJson = new TextDecoder("utf-8", { fatal: true }).decode(
    await files.get(MANIFEST_NAME)?.inflate(),
  );
  const manifest: Manifest = files.delete(MANIFEST_NAME)
    ? JSON.parse(manifestJson)
    : { format: MANIFEST_FORMAT };
  const { format, settings, xmlSkip, texts: savedTexts = [], ...otherFields } = manifest;
  assertSupported(format === MANIFEST_FORMAT && Object.keys(otherFields).length === 0);
  assertSupported(files.keys().every((path) => TEXT_PATH.test(path)));
  // A different CRC-32 means that the file was edited, which invalidates its divisions.
  assertSupported(
    savedTexts.every(
      ({ file, crc32 }) => files.has(file) && (crc32 ?? files.get(file)?.crc32) === files.get(file)?.crc32,
    ),
  );
  const savedLabels = new Map(savedTexts.map(({ file, label }) => [file, label]));
  const isPlainText = savedLabels.size < files.size ? await loadDetector(loadAsset) : undefined;

  const readText = async ([path, entry]: [string, ZipEntry]): Promise<[Role, ReadText]> => {
    const [, role, directories, title] = TEXT_PATH.exec(path) as unknown as [string, Role, string, string];
    const savedLabel = savedLabels.get(path);
    const label = savedLabel ?? createLabel(path, role, directories.split("/").slice(0, -1), title);
    const bytes = await entry.inflate();
    assertSupported(savedLabel || isPlainText?.(entry.name, bytes));
    // A saved text may begin with a byte-order mark of its own.
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    freeBytes(bytes);
    return [role, { ...label, text: savedLabel ? text : text.replace(/^\ufeff+/, "") }];
  };
  const texts: Record<Role, ReadText[]> = { known: [], questioned: [], background: [] };
  const entries = [...files];
  for (let start = 0, end = 0; start < entries.length; start = end) {
    for (let byteCount = 0; end < entries.length && byteCount < BATCH_BYTES; end++)
      byteCount += entries[end][1].size + BYTES_PER_FILE;
    const batch = await Promise.all(entries.slice(start, end).map(readText));
    for (const [role, text] of batch) texts[role].push(text);
    await yieldToEventLoop();
  }
  const labels = Object.values(texts).flat();
  const authorCount = new Set(texts.known.map(({ author }) => author)).size;
  assertSupported(authorCount > 0 && authorCount <= MAX_AUTHORS);
  assertSupported(labels.every(({ id, title }) => typeof id === "string" && typeof title === "string"));
  assertSupported(new Set(labels.map(({ id }) => id)).size === labels.length);
  return { ...texts, notices: [], ...(settings && { settings }), ...(xmlSkip && { xmlSkip }) };
}

/**
 * The reader's result for `zip`, or undefined if only the reader can give it. Unlike the reader, it does not search
 * a saved study's texts for garbled letters, which were reported when the texts were added.
 */
export function readPlainZip(
  zip: Uint8Array<ArrayBuffer>,
  loadAsset: AssetLoader,
): Promise<ReadResult | undefined> {
  return readCorpus(zip, loadAsset).catch(() => undefined);
}
