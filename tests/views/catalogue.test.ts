import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { messages } from "../../web/src/i18n/index.ts";
import { getLengthUnit } from "../../web/src/i18n/length-unit.ts";
import { DIST, ROOT, SITE } from "../support/paths.ts";
import { findVisibleLiterals } from "./literal-scanner.ts";

const SCANNED_DIRECTORIES = ["ui", "charts", "export", "views", "state", "element"];
/** Literals that look like prose and are never displayed. */
const ALLOWED_LITERALS = new Set([
  "Arial, Helvetica, 'Liberation Sans', Arimo, 'Nimbus Sans', sans-serif",
  "{}px {}",
  "section, dialog",
  "summary, button",
  "button, summary, a",
  "Files",
  "Shift_JIS",
  "No. 51",
  "Address of 1862",
]);

test("the scanner finds each kind of user-visible literal, and ignores code", () => {
  // biome-ignore-start lint/suspicious/noTemplateCurlyInString: these strings are TypeScript source.
  const source = [
    'import { html } from "lit";',
    'const a = html`<p class="note late" aria-label="Close it">Hello ${name}</p>${flag ? "yes" : nothing}`;',
    'const b = { text: "never", anchor: "end", unit: `${count} rows`, selector: ".cell-texts h4" };',
    'const c = [css`p { margin: 0 auto; }`, "Cancel", "ArrowLeft", "text/csv", `M${x}H${y}`, "too few texts"];',
  ].join("\n");
  // biome-ignore-end lint/suspicious/noTemplateCurlyInString: end of the source.
  const expected = ["Close it", "Hello {}", "yes", "never", "{} rows", "Cancel", "too few texts"];
  assert.deepEqual(findVisibleLiterals(source), expected);
});

for (const directory of SCANNED_DIRECTORIES) {
  test(`web/src/${directory} has no user-visible text outside the catalogue`, () => {
    const files = globSync(`web/src/${directory}/**/*.ts`, { cwd: ROOT });
    assert.ok(files.length > 0);
    const strayLiterals = files.flatMap((file) =>
      findVisibleLiterals(readFileSync(join(ROOT, file), "utf8"))
        .filter((text) => !ALLOWED_LITERALS.has(text))
        .map((text) => `${file}: ${text}`),
    );
    assert.deepEqual(strayLiterals, []);
  });
}

test("the first load has the verdict's messages and not those of the views", () => {
  const firstLoad = JSON.parse(readFileSync(join(DIST, "budget-files.json"), "utf8"))
    .paste.filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(SITE, name), "utf8"))
    .join("");
  assert.ok(firstLoad.includes(messages.verdict.untested));
  assert.ok(!firstLoad.includes("Who is mistaken for whom"));
});

test("a length is in characters only if every recognized language is counted by character", () => {
  const describe = (count, languages) => messages.counts.textLength(count, getLengthUnit(languages));
  assert.equal(describe(1200, ["zh", "ja", "und"]), "1,200 characters");
  assert.equal(describe(1, ["ja"]), "1 character");
  assert.equal(describe(1200, ["zh", "en"]), "1,200 words");
  assert.equal(describe(1, ["und"]), "1 word");
});
