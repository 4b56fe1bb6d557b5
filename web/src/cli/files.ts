import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import { getErrorMessage, toPubliusError } from "../protocol/error.ts";
import type { InputFile, LazyFile } from "../protocol/read-types.ts";
import type { Notice } from "../protocol/types.ts";
import { createCommandError } from "./errors.ts";

const STANDARD_INPUT = "-";

/** Converts a file system error from `access` into an `unreadable` error that names `path`. */
function accessPath<Result>(path: string | Buffer, access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    throw createCommandError("unreadable/file-system", {
      path: String(path),
      errorCode: (error as NodeJS.ErrnoException).code ?? "",
      cause: getErrorMessage(error),
    });
  }
}

export function readInputFile(path: string): InputFile {
  if (path === STANDARD_INPUT)
    return { name: "standard input.txt", bytes: accessPath(path, () => readFileSync(0)) };
  return { name: basename(path), bytes: accessPath(path, () => readFileSync(path)) };
}

let readBuffer = Buffer.alloc(0);

/** The result is valid until the next call. With a buffer for each file, 64 MB accumulate between collections. */
function readIntoSharedBuffer(path: string | Buffer, size: number): Uint8Array {
  if (readBuffer.length < size) readBuffer = Buffer.allocUnsafe(size + (size >>> 1));
  const descriptor = openSync(path, "r");
  try {
    let offset = 0;
    for (let byteCount = 1; byteCount > 0; offset += byteCount) {
      byteCount = readSync(descriptor, readBuffer, offset, size - offset, null);
    }
    return readBuffer.subarray(0, offset);
  } finally {
    closeSync(descriptor);
  }
}

function createLazyFile(name: string, path: string | Buffer, size: number): LazyFile {
  return { name, size, bytes: () => accessPath(path, () => readIntoSharedBuffer(path, size)) };
}

export interface Listing {
  /** For a directory, the names are relative to it. */
  files: LazyFile[];
  isDirectory: boolean;
  notices: Notice[];
}

/** Paths are buffers, as a file's name need not be UTF-8. `ancestors` holds real paths, to detect link cycles. */
function walkDirectory(directory: Buffer, prefix: string, ancestors: string[], listing: Listing): void {
  const realPath = realpathSync.native(directory, "latin1");
  if (ancestors.includes(realPath)) return;
  for (const entry of readdirSync(directory, "buffer").sort(Buffer.compare)) {
    const name = entry.toString();
    if (name.startsWith(".")) continue;
    const path = Buffer.concat([directory, Buffer.from(sep), entry]);
    try {
      accessPath(path, () => {
        const stats = statSync(path);
        if (stats.isDirectory()) walkDirectory(path, `${prefix}${name}/`, [...ancestors, realPath], listing);
        else if (stats.isFile()) listing.files.push(createLazyFile(prefix + name, path, stats.size));
      });
    } catch (thrown) {
      const { code, message, parameters } = toPubliusError(thrown);
      listing.notices.push({ code, message, ids: [prefix + name], parameters });
    }
  }
}

/** The files at `path`, not yet read. */
export function listFiles(path: string): Listing {
  const stats = path === STANDARD_INPUT ? undefined : accessPath(path, () => statSync(path));
  const listing: Listing = { files: [], isDirectory: stats?.isDirectory() ?? false, notices: [] };
  if (listing.isDirectory) accessPath(path, () => walkDirectory(Buffer.from(path), "", [], listing));
  else
    listing.files.push(
      stats?.isFile() ? createLazyFile(basename(path), path, stats.size) : readInputFile(path),
    );
  return listing;
}
