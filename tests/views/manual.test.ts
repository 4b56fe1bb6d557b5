import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, SITE } from "../support/paths.ts";

const MANUAL = join(SITE, "manual");
const readPage = (name) => readFileSync(join(MANUAL, name), "utf8");

test("the manual opens with how to use the page, and links to the edition demo and the offline file", () => {
  const index = readPage("index.html");
  assert.match(index, /<main>\s*<h1[^>]*>Using the page</);
  assert.match(index, /<nav[^>]*><ul><li><a href="index.html" aria-current/);
  assert.match(index, /href="\.\.\/edition\/"/);
  assert.match(index, /href="\.\.\/publius\.html" download/);
  assert.ok(readFileSync(join(SITE, "publius.html")).equals(readFileSync(join(DIST, "publius.html"))));
});

test("every relative link in the manual has a target", () => {
  const brokenLinks = readdirSync(MANUAL)
    .filter((name) => name.endsWith(".html"))
    .flatMap((name) =>
      [...readPage(name).matchAll(/<a [^>]*href="(?![a-z]+:)([^"#]*)(?:#([^"]*))?"/g)]
        .filter(([, path, fragment]) => {
          if (!existsSync(join(MANUAL, path))) return true;
          return fragment && !readPage(path || name).includes(`id="${decodeURIComponent(fragment)}"`);
        })
        .map(([link]) => `${name}: ${link}`),
    );
  assert.deepEqual(brokenLinks, []);
});
