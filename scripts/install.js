// Installs the npm packages if they are missing or stale. Plain JavaScript, so that an older Node reaches
// the version check.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
const readLockedPackages = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};

const minMajorVersion = Number(
  JSON.parse(readFileSync("package.json", "utf8")).engines.node.slice(">=".length),
);
if (Number.parseInt(process.versions.node, 10) < minMajorVersion) {
  console.error(
    `Publius requires Node ${minMajorVersion} or later, not ${process.versions.node}: get it from https://nodejs.org.`,
  );
  process.exit(1);
}

const installed = readLockedPackages("node_modules/.package-lock.json");
const isStale = Object.entries(readLockedPackages("package-lock.json")).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
if (isStale) {
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1);
}
