import assert from "node:assert/strict";
import { test } from "node:test";
import { checkImportCycles } from "../../scripts/lint/cycles.ts";
import { createTempDirectory } from "../support/paths.ts";

/** In both languages `a` imports `b`, so an import of `a` from `b` closes a cycle. */
const ACYCLIC_FILES = {
  "package.json": '{ "imports": { "#alias": "./web/src/a/two.ts" } }',
  "web/src/a/one.ts": 'import { x } from "../b/one.ts";',
  "web/src/a/two.ts": 'import "./one.ts";',
  "crates/x/src/lib.rs": "mod a; mod b; pub use a::{Item, Other as Renamed}; pub use a::two::*;",
  "crates/x/src/a/mod.rs": "pub mod two; use crate::b::one::Value; use two::Globbed;",
  "crates/x/src/a/two.rs": "use super::Item; pub struct Globbed;",
  "crates/x/src/b/mod.rs": "pub mod one;",
};

function checkWith(files) {
  checkImportCycles(createTempDirectory({ ...ACYCLIC_FILES, ...files }));
}

for (const source of [
  'import { y } from "../a/two.ts";',
  'import type { Y } from "../a/two.ts";',
  'export * from "../a/two.ts";',
  'const y = await import("../a/two.ts");',
  'type Y = typeof import("../a/two.ts");',
  'import "#alias";',
]) {
  test(`TypeScript cycle: ${source}`, () => {
    assert.throws(() => checkWith({ "web/src/b/two.ts": source }), /b → a: web.src.b.two\.ts:1/);
  });
}

for (const source of [
  "use crate::a::Item;",
  "use crate::{b, a::{self, two}};",
  "use super::super::a::*;",
  "use crate::Item;",
  "use crate::Renamed;",
  "use crate::Globbed;",
  "fn f() { crate::a::g(); }",
  "fn f(_: crate::Item) {}",
  "mod inner { use super::super::super::a; }",
]) {
  test(`Rust cycle: ${source}`, () => {
    assert.throws(() => checkWith({ "crates/x/src/b/one.rs": source }), /b → a: crates.x.src.b.one\.rs:1/);
  });
}

test("detects a cycle of three nested directories", () => {
  const files = {
    "web/src/c/p/one.ts": 'import "../q/one.ts";',
    "web/src/c/q/one.ts": 'import "../r/one.ts";',
    "web/src/c/r/one.ts": 'import "../p/two.ts";',
  };
  assert.throws(() => checkWith(files), /cycle among c\/p, c\/q, c\/r:/);
});

test("ignores comments, strings, test modules and cycles inside one directory", () => {
  assert.doesNotThrow(() =>
    checkWith({
      "web/src/b/one.ts": 'import "./two.ts"; // import "../a/one.ts"\nconst path = String("../a/one.ts");',
      "web/src/b/two.ts": 'import "./one.ts";',
      "crates/x/src/b/one.rs": `/// See [crate::a::Item].
        const PATH: &str = "crate::a::Item";
        #[cfg(test)]
        mod tests { use crate::a::Item; }`,
    }),
  );
});
