import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { Lang, parse } from "@ast-grep/napi";
import type { Import } from "./import.ts";

/** The specifier of an `import`, an `export … from`, or an `import()` in an expression or a type. */
const SPECIFIER_RULE = {
  kind: "string",
  any: [
    { inside: { any: [{ kind: "import_statement" }, { kind: "export_statement" }], field: "source" } },
    { inside: { kind: "arguments", follows: { kind: "import" } } },
  ],
};

/** Lists the imports among the files of `sourceDirectory`, including type-only and dynamic imports. */
export function listTypeScriptImports(root: string, sourceDirectory: string): Import[] {
  const manifestPath = join(root, "package.json");
  const aliases: Record<string, string> =
    (existsSync(manifestPath) && JSON.parse(readFileSync(manifestPath, "utf8")).imports) || {};
  const toModulePath = (file: string): string[] => relative(sourceDirectory, file).split(sep);
  return globSync(join(sourceDirectory, "**/*.ts"), { cwd: root }).flatMap((file) => {
    const tree = parse(Lang.TypeScript, readFileSync(join(root, file), "utf8")).root();
    return tree.findAll({ rule: SPECIFIER_RULE }).flatMap((node) => {
      const specifier = node.text().slice(1, -1);
      const targetFile = specifier.startsWith(".") ? join(dirname(file), specifier) : aliases[specifier];
      if (typeof targetFile !== "string") return [];
      const location = `${file}:${node.range().start.line + 1}`;
      return { importer: toModulePath(file), target: toModulePath(targetFile), location };
    });
  });
}
