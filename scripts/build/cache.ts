import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { listFiles, ROOT } from "./shell.ts";

/** `PUBLIUS_BUILD_CACHE` may name another checkout's cache, to reuse outputs built from identical inputs. */
export const CACHE = resolve(process.env.PUBLIUS_BUILD_CACHE ?? join(ROOT, "build/cache"));

export const STAMP_FILE = ".inputs";

function hashInputs(inputs: string[]): string {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => listFiles(resolve(ROOT, input)))) {
    hash.update(`${relative(ROOT, file)}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Empties `directory` and calls `build`, unless its stamp matches the content hash of `inputs`. */
export async function buildIfStale(
  directory: string,
  inputs: string[],
  build: (directory: string) => void | Promise<void>,
): Promise<string> {
  const stamp = join(directory, STAMP_FILE);
  const expectedHash = hashInputs(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === expectedHash) return directory;
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  await build(directory);
  writeFileSync(stamp, expectedHash);
  return directory;
}
