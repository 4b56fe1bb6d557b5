import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An expected failure: its message is printed without a stack trace. */
export class BuildError extends Error {}

export function runCommand(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error, stderr } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (status === 0) return;
  const cause = error?.message ?? stderr?.toString() ?? "";
  throw new BuildError(`Command failed: ${[command, ...args].join(" ").slice(0, 160)}\n${cause}`);
}

/** Returns a command's stdout, or undefined if it fails or is not installed. */
export function getCommandOutput(
  command: string,
  args: string[],
  options: SpawnSyncOptions = {},
): string | undefined {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, ...options });
  return status === 0 ? stdout.toString().trim() : undefined;
}

/** Runs a script from an installed package with this Node, which works without a shell on every system. */
export function runTool(script: string, args: string[]): void {
  runCommand(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}

/** Like `runTool`, but returns once the process has started, so that other steps can run beside it. */
export async function runToolAsync(script: string, args: string[]): Promise<void> {
  const child = spawn(process.execPath, [join(ROOT, "node_modules", script), ...args], { stdio: "inherit" });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new BuildError(`Command failed with status ${status}: ${script}`);
}

/** Returns `path` if it is a file, or else the files below it, sorted by name. */
export function listFiles(path: string): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => listFiles(join(path, name)));
}
