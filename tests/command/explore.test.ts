import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const cwd = createTempDirectory({
  ...CORPUS_FILES,
  ...Object.fromEntries(KNOWN.map(({ text }, index) => [`flat/${index}.txt`, text])),
  "flat/=1+1.txt": generateText(0, 70),
  "flat/empty.txt": "",
  "joined.txt": `${generateText(0, 50, 4000)}\n\n${generateText(1, 50, 4000)}`,
  "study.zip": await api.save({ known: KNOWN, settings: { method: "recommended", punctuation: "ignore" } }),
});

function readOutput(line) {
  const { status, stdout, stderr } = runPublius(line.split(" "), { cwd });
  assert.equal(status, 0, stderr);
  return stdout;
}

const readJson = (line) => runPubliusJson(line.split(" "), { cwd });
const readLines = (line) => readOutput(line).trimEnd().split(/\r?\n/);

test("clusters a directory without authors, by cosine-delta with the counting flags", () => {
  const { labels, merges, settings, featureCount } = readJson("cluster flat --features 20");
  assert.deepEqual(
    [labels.length, merges.length, settings.method, featureCount],
    [19, 18, "cosine-delta", 20],
  );
  assert.equal(readJson("cluster flat --preset stylo").settings.method, "delta");
});

test("keeps a saved study's counting settings, in place of its method", () => {
  const { settings } = readJson("project study.zip --features 20");
  assert.deepEqual([settings.method, settings.punctuation], ["cosine-delta", "ignore"]);
});

test("writes only the tree or the edges, with the notices on standard error", () => {
  const { newick, edges } = readJson("cluster flat");
  const { stdout, stderr } = runPublius(["cluster", "flat", "--newick"], { cwd });
  assert.equal(stdout, `${newick}\n`);
  assert.match(stderr, /empty/);
  const lines = readLines("cluster flat --edges");
  assert.deepEqual([lines[0], lines.length], ["Source,Target,Weight,Type", edges.length + 1]);
  assert.ok(lines.some((line) => line.startsWith("'=1+1,")));
});

for (const [line, header, rowCount, text] of [
  ["cluster known", "node,parent,height,id,label,group", 35, /[├└] Ada 1 \(Ada\)\n/],
  [
    "cluster known --consensus 20:60:20 --consensus-strength 1",
    "node,parent,support,id,label,group",
    undefined,
    /[├└] 100%\n/,
  ],
  ["project known --axes 3", "id,label,group,PC1,PC2,PC3", 18, /PC1 high: \w+/],
  ["project known --projection mds", "id,label,group,MDS1,MDS2", 18, /MDS1 \(\d+\.\d%\)/],
  [
    "contrast known --group Ada --word upon",
    "feature,score,groupShare,againstShare",
    undefined,
    /Ada \d: .*\[upon\]/,
  ],
  ["segment joined.txt", "offset,word,pValue,before,after", 1, /‖/],
]) {
  test(`${line} writes CSV and text`, () => {
    const [actualHeader, ...rows] = readLines(`${line} --csv`);
    assert.equal(actualHeader, header);
    assert.ok(rowCount === undefined ? rows.length > 10 : rows.length === rowCount);
    assert.match(readOutput(line), text);
  });
}

for (const [line, message] of [
  ["cluster questioned", /needs at least 3/],
  ["cluster known --method recommended", /such as cosine-delta/],
  ["cluster known --newick --edges", /not both/],
  ["contrast known", /--group NAME/],
  ["contrast known --group Dora", /“Ada”, “Basil”, “Cora”/],
  ["segment known/Ada", /one text, and 6 were given/],
]) {
  test(`${line} ends with status 2`, () => {
    const { status, stderr } = runPublius(line.split(" "), { cwd });
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}
