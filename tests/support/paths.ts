import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ROOT } from "../../scripts/build/shell.ts";

export { ROOT };
export const DIST = resolve(process.env.PUBLIUS_DIST ?? join(ROOT, "dist"));
export const SITE = join(DIST, "site");

const tempDirectories: string[] = [];
process.on("exit", () => {
  for (const directory of tempDirectories) rmSync(directory, { recursive: true, force: true });
});

/** Creates a directory that contains `files`. It is removed when the process exits. */
export function createTempDirectory(files: Record<string, string | Uint8Array> = {}): string {
  const directory = mkdtempSync(join(tmpdir(), "publius-test-"));
  tempDirectories.push(directory);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), contents);
  }
  return directory;
}
