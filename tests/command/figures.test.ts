import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, KNOWN } from "../support/authors.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const explore = { linkage: "single", features: 20, hiddenGroups: ["value/Cora"], group: "Basil", slice: 200 };
const cwd = createTempDirectory({ ...CORPUS_FILES, "study.zip": await api.save({ known: KNOWN, explore }) });

/** The text of the figure that the command draws. */
function drawFigure(...args) {
  const { status, stderr } = runPublius([...args, "--svg", "figure.svg"], { cwd });
  assert.equal(status, 0, stderr);
  const svg = readFileSync(join(cwd, "figure.svg"), "utf8");
  assert.doesNotMatch(svg, /NaN|undefined/);
  return svg.replace(/(<[^>]*>\s*)+/g, " ");
}

for (const [args, expected] of [
  [
    ["cluster", "known", "--method", "eder", "--features", "30"],
    /Ada 1 .* Ward’s linkage\. Distance: Eder’s Delta\. Features: the 30 most/,
  ],
  [["project", "known"], /PC1 \([\d.]+% of variance\).* on the correlation matrix.* Loading on PC1/],
  [
    ["contrast", "known", "--group", "Ada", "--slice", "100"],
    /Craig’s Zeta of Ada \(48 slices\).* Preferred words/,
  ],
  [["segment", "questioned/letter.txt"], /Changes of style in letter .* Limit of chance/],
]) {
  test(`${args[0]} --svg draws its figure with a caption`, () => assert.match(drawFigure(...args), expected));
}

test("a saved study's options are the defaults, and flags override them", () => {
  assert.match(
    drawFigure("cluster", "study.zip"),
    /12 texts, with single linkage.* the 20 most .* left out: Cora\./,
  );
  const clustering = runPubliusJson(["cluster", "study.zip", "--linkage", "complete", "--features", "30"], {
    cwd,
  });
  assert.deepEqual([clustering.linkage, clustering.featureCount], ["complete", 30]);
  const contrast = runPubliusJson(["contrast", "study.zip"], { cwd });
  assert.deepEqual([contrast.group, contrast.slice, contrast.againstIds.length], ["Basil", 200, 6]);
});

test("--svg refuses a path that is not an SVG file's, or that can't be written", () => {
  for (const [path, expected] of [
    ["questioned/letter.txt", /does not end in \.svg/],
    ["missing/tree.svg", /can't be written/],
  ]) {
    const { status, stderr } = runPublius(["cluster", "known", "--svg", path], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, expected);
  }
  assert.equal(
    readFileSync(join(cwd, "questioned/letter.txt"), "utf8"),
    CORPUS_FILES["questioned/letter.txt"],
  );
});
