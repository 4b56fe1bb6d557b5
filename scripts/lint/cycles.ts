// Detects import cycles between directories. To run only this check: node scripts/lint/cycles.ts
import { globSync } from "node:fs";
import { join } from "node:path";
import { alg, Graph } from "@dagrejs/graphlib";
import { BuildError, ROOT } from "../build/shell.ts";
import { runTask } from "../build/task.ts";
import type { Import } from "./import.ts";
import { listRustImports } from "./rust-imports.ts";
import { listTypeScriptImports } from "./typescript-imports.ts";

/**
 * Returns a description of each cycle. An import is an edge between the two siblings at which the paths of
 * importer and target diverge, so a parent module and its children may import each other. At the source root every
 * entry is a node; below it only directories are, so the files of one directory may import each other.
 */
function findCycles(imports: Import[]): string[] {
  const modulePaths = imports.flatMap(({ importer, target }) => [importer, target]);
  const directories = new Set(
    modulePaths.flatMap((path) => path.map((_, length) => path.slice(0, length).join("/"))),
  );
  const graph = new Graph();
  const locationsByEdge = new Map<string, Set<string>>();
  for (const { importer, target, location } of imports) {
    const depth = importer.findIndex((name, index) => name !== target[index]);
    if (depth < 0 || depth >= target.length) continue;
    const [from, to] = [importer, target].map((path) => path.slice(0, depth + 1).join("/"));
    if (depth > 0 && !(directories.has(from) && directories.has(to))) continue;
    graph.setEdge(from, to);
    const edge = `${from} → ${to}`;
    locationsByEdge.set(edge, (locationsByEdge.get(edge) ?? new Set<string>()).add(location));
  }
  return alg.findCycles(graph).map((nodes) => {
    const edges = graph.edges().filter(({ v, w }) => nodes.includes(v) && nodes.includes(w));
    const lines = edges.map(({ v, w }) => {
      const edge = `${v} → ${w}`;
      const locations = [...(locationsByEdge.get(edge) ?? [])];
      const suffix = locations.length > 3 ? `, and ${locations.length - 3} more` : "";
      return `  ${edge}: ${locations.slice(0, 3).join(", ")}${suffix}`;
    });
    return [`Import cycle among ${nodes.sort().join(", ")}:`, ...lines.sort()].join("\n");
  });
}

/** Throws if `web/src`, or any crate, of the repository at `root` has an import cycle. */
export function checkImportCycles(root: string): void {
  const crateRoots = globSync("crates/*/src", { cwd: root }).sort();
  const cycles = [
    ...findCycles(listTypeScriptImports(root, join("web", "src"))),
    ...crateRoots.flatMap((sourceDirectory) => findCycles(listRustImports(root, sourceDirectory))),
  ];
  if (cycles.length > 0) throw new BuildError(cycles.join("\n\n"));
}

if (import.meta.main) await runTask(() => checkImportCycles(ROOT));
