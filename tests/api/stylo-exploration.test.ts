// Compares the exploring queries with R stylo's own output. The Federalist example is another edition than
// stylo read, so the texts are generated from the counts in that edition.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { ROOT } from "../support/paths.ts";

const TOLERANCE = 1e-9;
const readFixture = (name) => readFileSync(join(ROOT, "tests/fixtures/stylo", name), "utf8").trim();

/** The rows after the header. No cell has a comma. */
function readRows(name) {
  const lines = readFixture(name).split(/\r?\n/).slice(1);
  return lines.map((line) => line.replaceAll('"', "").split(","));
}

let fillerCount = 0;

/** `words`, padded to `length` with words that occur nowhere else. */
function padWords(words, length) {
  const createFiller = () => `zz${String(fillerCount++).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;
  return [...words, ...Array.from({ length: length - words.length }, createFiller)].join(" ");
}

/** A text for each column of stylo's table: the shortest of 1,000 words or more that has its frequencies. */
function generatePapers() {
  const table = readFileSync(
    join(ROOT, "crates/publius/src/models/frequency/stylo/table_with_frequencies.txt"),
    "utf8",
  );
  const [titles, ...rows] = table
    .trim()
    .replaceAll('"', "")
    .split("\n")
    .map((line) => line.split(" "));
  return titles.map((title, column) => {
    const getCounts = (length) => rows.map((row) => (Number(row[column + 1]) * length) / 100);
    let length = 1000;
    while (getCounts(length).some((count) => Math.abs(count - Math.round(count)) > 1e-6)) length++;
    const words = getCounts(length).flatMap((count, row) => Array(Math.round(count)).fill(rows[row][0]));
    return { id: title, title, text: padWords(words, length) };
  });
}

/** One text of 13 slices by Hamilton and one of 20 by Madison. Texts shorter than a slice hold the other occurrences. */
function generateSlicedTexts() {
  const rows = readRows("zeta-input.csv");
  const sliced = Object.entries({ Hamilton: 13, Madison: 20 }).map(([author, sliceCount], side) => {
    const slices = Array.from({ length: sliceCount }, () => []);
    const occurrences = rows.flatMap((row) => Array(Number(row[2 + side])).fill(row[0]));
    for (const [index, word] of occurrences.entries()) slices[index % sliceCount].push(word);
    return { author, text: slices.map((words) => padWords(words, 500)).join(" ") };
  });
  const rest = rows.flatMap(([word, total, first, second]) => Array(total - first - second).fill(word));
  const chunks = Map.groupBy(rest, (_, index) => Math.floor(index / 499)).values();
  return [...sliced, ...chunks.map((words) => ({ author: "Hamilton", text: words.join(" ") }))];
}

const input = { known: generatePapers(), settings: { preset: "stylo", features: 50 } };

function assertClose(actual, expected, message = "") {
  assert.ok(Math.abs(actual - Number(expected)) < TOLERANCE, `${message}: ${actual} is not ${expected}`);
}

/** Compares rows of the form `[name, ...values]`, with each column of `expected` times its sign. */
function assertRows(actual, expected, signs) {
  assert.deepEqual(
    actual.map(([name]) => name),
    expected.map(([name]) => name),
  );
  for (const [row, [name, ...values]] of expected.entries()) {
    assert.equal(actual[row].length, expected[row].length);
    for (const [axis, value] of values.entries())
      assertClose(actual[row][axis + 1], signs[axis] * value, name);
  }
}

/** Asserts the coordinates up to the sign of each axis, and returns those signs. */
function assertCoordinates({ labels, coordinates }, name) {
  const expected = readRows(name);
  const signs = coordinates[0].map((value, axis) => Math.sign(value * Number(expected[0][axis + 1])));
  assertRows(
    labels.map((label, text) => [label, ...coordinates[text]]),
    expected,
    signs,
  );
  return signs;
}

function listMembers(labels, childrenByNode) {
  const members = labels.map((label) => [label]);
  for (const children of childrenByNode) members.push(children.flatMap((child) => members[child]).sort());
  return members.slice(labels.length).map((names) => names.join(" "));
}

function assertEdges(clustering, name) {
  assert.equal(api.edgesCsv(clustering).replaceAll("\r", "").trim(), readFixture(name));
}

for (const [projection, prefix] of [
  ["pca", "pca-correlation"],
  ["pca-covariance", "pca-covariance"],
]) {
  test(`${projection} has stylo's scores, loadings and variances`, async () => {
    const result = await api.project({ ...input, projection });
    const signs = assertCoordinates(result, `${prefix}-scores.csv`);
    const byName = ([a], [b]) => a.localeCompare(b);
    const loadings = result.loadings.map(({ feature, values }) => [feature, ...values]);
    assertRows(loadings.sort(byName), readRows(`${prefix}-loadings.csv`).sort(byName), signs);
    const variances = readRows(`${prefix}-variance.csv`);
    assert.equal(result.explainedVariance.length, variances.length);
    for (const [axis, [name, , percent]] of variances.entries())
      assertClose(100 * result.explainedVariance[axis], percent, name);
  });
}

test("mds has stylo's coordinates and eigenvalues", async () => {
  assertCoordinates(await api.project({ ...input, projection: "mds" }), "mds-coordinates.csv");
  const { explainedVariance } = await api.project({ ...input, projection: "mds", axes: 12 });
  const eigenvalues = readRows("mds-eigenvalues.csv").map(([, value]) => Number(value));
  const total = eigenvalues.reduce((sum, value) => sum + value);
  assert.equal(explainedVariance.length, 11);
  for (const [axis, share] of explainedVariance.entries()) assertClose(share * total, eigenvalues[axis]);
});

test("the tree has stylo's merges, Newick and edges", async () => {
  const clustering = await api.cluster(input);
  const { labels, merges, newick } = clustering;
  const expected = readRows("cluster-merges.csv");
  assert.deepEqual(
    listMembers(
      labels,
      merges.map(({ left, right }) => [left, right]),
    ),
    expected.map((row) => row[4]),
  );
  for (const [step, { height }] of merges.entries()) assertClose(height, expected[step][3]);
  const [actualParts, expectedParts] = [newick, readFixture("cluster.nwk")].map((tree) =>
    tree.split(/:([\d.]+)/),
  );
  assert.equal(actualParts.length, expectedParts.length);
  for (const [index, part] of actualParts.entries()) {
    if (index % 2 === 0) assert.equal(part, expectedParts[index]);
    else assertClose(Number(part), expectedParts[index]);
  }
  assertEdges(clustering, "network-edges.csv");
});

for (const consensusStrength of [0.5, 0.8, 1]) {
  test(`the consensus at strength ${consensusStrength} has stylo's splits and edges`, async () => {
    const clustering = await api.cluster({ ...input, consensus: "10:50:10", consensusStrength });
    const nodes = clustering.consensus.nodes.slice(0, -1);
    const members = listMembers(
      clustering.labels,
      nodes.map(({ children }) => children),
    );
    const expected = readRows("consensus-splits.csv").map(([names, , support]) => [names, Number(support)]);
    assert.deepEqual(
      new Map(nodes.map(({ support }, index) => [members[index], support])),
      new Map(expected.filter(([, support]) => support >= consensusStrength)),
    );
    assertEdges(clustering, "consensus-network-edges.csv");
  });
}

for (const [zeta, counts] of [
  ["craig", [252, 187]],
  ["eder", [306, 260]],
]) {
  test(`${zeta}'s Zeta has stylo's words and scores`, async () => {
    const { features, slices } = await api.contrast({
      ...input,
      known: generateSlicedTexts(),
      group: "Hamilton",
      against: "Madison",
      zeta,
      slice: 500,
    });
    const countSlices = (name) => slices.filter(({ side }) => side === name).length;
    assert.deepEqual(["group", "against"].map(countSlices), [13, 20]);
    const lists = {
      preferred: features.filter(({ score }) => score > 0),
      avoided: features.filter(({ score }) => score < 0).reverse(),
    };
    assert.deepEqual([lists.preferred.length, lists.avoided.length], counts);
    for (const [direction, rank, word, score] of readRows(`zeta-${zeta}.csv`)) {
      assert.equal(lists[direction][rank - 1].feature, word);
      assertClose(lists[direction][rank - 1].score, score, word);
    }
  });
}
