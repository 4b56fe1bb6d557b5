import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";
import { COMMAND, runPublius } from "../support/command.ts";
import { getCodeExamples } from "../support/docs.ts";
import { createTempDirectory, ROOT } from "../support/paths.ts";

const cwd = createTempDirectory({
  ...CORPUS_FILES,
  "study.zip": await api.save({ known, questioned }),
  "words.txt": "the of upon",
});
mkdirSync(join(cwd, "node_modules"));
symlinkSync(ROOT, join(cwd, "node_modules/publius"));

function assertSucceeds(command, args) {
  const { status, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, stderr);
}

for (const script of getCodeExamples("docs/command.md", "sh")) {
  test(`runs the manual's example: ${script.split("\n")[0]}`, () =>
    assertSucceeds("sh", ["-ec", `publius() { "${process.execPath}" "${COMMAND}" "$@"; }\n${script}`]));
}

for (const [index, script] of getCodeExamples("docs/api.md", "js").entries()) {
  test(`runs example ${index + 1} of the API reference`, () => {
    writeFileSync(join(cwd, "example.mjs"), script);
    assertSucceeds(process.execPath, ["example.mjs"]);
  });
}

test("documents every flag and every method of Study", () => {
  const readPage = (name) => readFileSync(join(ROOT, "docs", name), "utf8");
  for (const flag of runPublius(["--help"]).stdout.match(/--[a-z-]+/g))
    assert.ok(readPage("command.md").includes(`\`${flag}`), flag);
  for (const name of Object.getOwnPropertyNames(api.Study.prototype).slice(1)) {
    assert.ok(readPage("api.md").includes(`\`${name}(`), name);
  }
});
