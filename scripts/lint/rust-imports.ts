import { globSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import rust from "@ast-grep/lang-rust";
import { type NapiConfig, parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import type { Import } from "./import.ts";

registerDynamicLanguage({ rust });

const TEST_ONLY_RULE = {
  follows: { kind: "attribute_item", regex: "cfg\\(test\\)", stopBy: { not: { kind: "attribute_item" } } },
};
/** A `use` declaration, or a complete path outside one that starts with `crate` or `super`. */
const PATH_RULE: NapiConfig["rule"] = {
  any: [
    { kind: "use_declaration" },
    {
      any: [{ kind: "scoped_identifier" }, { kind: "scoped_type_identifier" }],
      regex: "^(crate|super)::",
      not: {
        any: [
          { inside: { kind: "use_declaration", stopBy: "end" } },
          { inside: { any: [{ kind: "scoped_identifier" }, { kind: "scoped_type_identifier" }] } },
        ],
      },
    },
  ],
};

interface Reference {
  /** The module that contains the reference. */
  importer: string[];
  /** The referenced item's path from the crate root, before re-exports are resolved. */
  path: string[];
  /** The name that a `use` declaration binds, or `*`. */
  binding?: string;
  location: string;
}

/** Flattens a use tree, such as `a::{b, c as d}`, to one entry per leaf. */
function flattenUseTree(node: SgNode, prefix: string[] = []): Pick<Reference, "path" | "binding">[] {
  const appendPath = (path?: SgNode | null): string[] => [
    ...prefix,
    ...(path?.text().match(/[\w*]+/g) ?? []),
  ];
  const [first, second] = node.children().filter((child) => child.isNamed());
  switch (node.kind()) {
    case "use_list":
      return node.children().flatMap((child) => (child.isNamed() ? flattenUseTree(child, prefix) : []));
    case "scoped_use_list":
      return flattenUseTree(second ?? first, second ? appendPath(first) : prefix);
    case "use_as_clause":
      return [{ path: appendPath(first), binding: second.text() }];
    case "line_comment":
    case "block_comment":
      return [];
    default: {
      const path = appendPath(node).filter((name) => name !== "self");
      return [{ path, binding: path.at(-1) }];
    }
  }
}

function toAbsolutePath(path: string[], module: string[]): string[] {
  if (path[0] === "crate") return path.slice(1);
  return path[0] === "super" ? toAbsolutePath(path.slice(1), module.slice(0, -1)) : [...module, ...path];
}

function listReferences(tree: SgNode, fileModule: string[], file: string): Reference[] {
  return tree.findAll({ rule: PATH_RULE }).flatMap((node) => {
    const ancestors = node.ancestors();
    if ([node, ...ancestors].some((item) => item.matches({ rule: TEST_ONLY_RULE }))) return [];
    const inlineModules = ancestors.filter((item) => item.is("mod_item")).reverse();
    const module = [...fileModule, ...inlineModules.map((item) => String(item.field("name")?.text()))];
    const useTree = node.field("argument");
    return flattenUseTree(useTree ?? node).map(({ path, binding }) => ({
      importer: fileModule,
      path: toAbsolutePath(path, module),
      binding: useTree && inlineModules.length === 0 ? binding : undefined,
      location: `${file}:${node.range().start.line + 1}`,
    }));
  });
}

/**
 * Lists the references among the modules of the crate in `sourceDirectory`. A name that the crate root re-exports
 * counts for the module that it comes from. Test modules, and paths inside macro arguments, are not included.
 */
export function listRustImports(root: string, sourceDirectory: string): Import[] {
  const modules = globSync(join(sourceDirectory, "**/*.rs"), { cwd: root })
    .map((file) => {
      const path = relative(sourceDirectory, file).slice(0, -".rs".length).split(sep);
      const isRoot = path.at(-1) === "mod" || ["lib", "main"].includes(path.join());
      return { file, path: isRoot ? path.slice(0, -1) : path };
    })
    .filter(({ path }) => !path.includes("tests"))
    .map((module) => ({
      ...module,
      tree: parse("rust", readFileSync(join(root, module.file), "utf8")).root(),
    }));
  const treeByModule = new Map(modules.map(({ path, tree }) => [path.join("/"), tree]));
  const references = modules.flatMap(({ tree, path, file }) => listReferences(tree, path, file));
  const rootBindings = references.filter(({ importer }) => importer.length === 0);

  /** Returns the longest prefix of `path` that is a module of this crate. */
  const getModule = (path: string[]): string[] =>
    path.length === 0 || treeByModule.has(path.join("/")) ? path : getModule(path.slice(0, -1));
  const exportsName = (module: string[], name: string): boolean =>
    new RegExp(`\\bpub\\b[^;=\\n]*\\b${name}\\b`).test(treeByModule.get(module.join("/"))?.text() ?? "");
  const resolveModule = (path: string[]): string[] => {
    if (treeByModule.has(path[0]) || path[0] === "*") return getModule(path);
    const reExport =
      rootBindings.find(({ binding }) => binding === path[0]) ??
      rootBindings.find((glob) => glob.binding === "*" && exportsName(getModule(glob.path), path[0]));
    return getModule(reExport?.path ?? []);
  };
  return references.map(({ importer, path, location }) => ({
    importer,
    target: resolveModule(path),
    location,
  }));
}
