// Shared passages, copies and mixed texts in the command's output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const QUOTATION = generateText(0, 1).slice(0, 900);
const FIRST_HALF = generateText(0, 70, 2500);
const cwd = createTempDirectory({
  ...CORPUS_FILES,
  "copy.txt": generateText(0, 1),
  "quoting.txt": `${generateText(1, 98)}\n\n${QUOTATION}`,
  "joined.txt": `${FIRST_HALF}\n\n${generateText(2, 71, 2500)}`,
});
const getArguments = (line) => `attribute known ${line} --outsider-prior 0`.split(" ");
const getOutput = (line) => runPublius(getArguments(line), { cwd }).stdout;

test("a mixed text's row names its authors and no probability, and its boundary is given", () => {
  const [{ boundaries }] = runPubliusJson(getArguments("joined.txt"), { cwd }).texts;
  assert.equal(boundaries.length, 1);
  assert.ok(Math.abs(boundaries[0] - FIRST_HALF.length) < FIRST_HALF.length / 4);
  const output = getOutput("joined.txt");
  assert.match(output, /^joined +5,?000 +mixed \(Ada, Cora\) *$/m);
  assert.ok(output.includes(`The hand changes in “joined” near offset ${boundaries[0]}.`));
  const [header, row] = getOutput("joined.txt --csv").split("\r\n");
  assert.match(header, /,partOf,wordsScored,boundaries,log10LikelihoodRatio$/);
  assert.ok(row.includes(`,5000,${boundaries[0]},`), row);
});

test("a whole copy is called a copy, and names no author", () => {
  assert.match(getOutput("copy.txt"), /^copy[ \d]+copy of known text *$/m);
});

test("a shared passage is quoted and not scored, unless sharedPassages is keep", () => {
  const output = getOutput("quoting.txt");
  const [, words, wordsScored] = output.match(/^quoting +(\d+) +(\d+) /m).map(Number);
  assert.ok(wordsScored < words - 150, output);
  assert.ok(output.includes(`  | ${QUOTATION.slice(0, 30)}`), output);
  assert.match(output, /shared-passages ignore; conventions auto/);
  const keptOutput = getOutput("quoting.txt --shared-passages keep --conventions keep");
  assert.doesNotMatch(keptOutput, /Scored/);
  assert.match(keptOutput, /shared-passages keep; conventions keep/);
});
