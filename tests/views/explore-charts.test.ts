// The exploratory charts are pure functions of data, so these tests need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createContrastSides, createSlicesChart, createZetaChart } from "../../web/src/charts/contrast.ts";
import { createDendrogramChart, createTree } from "../../web/src/charts/dendrogram.ts";
import { createFigureStyle } from "../../web/src/charts/exploration.ts";
import { createLoadingsChart, createProjectionChart } from "../../web/src/charts/projection.ts";
import { createSegmentationChart } from "../../web/src/charts/segmentation.ts";
import { drawSymbols } from "../../web/src/charts/symbols.ts";
import { createGrouping } from "../../web/src/charts/text-groups.ts";
import { buildConsensusTree, getLeafIndexes } from "../../web/src/charts/tree-nodes.ts";
import { estimateTextWidth } from "../../web/src/export/font-metrics.ts";
import { encodeSvg } from "../../web/src/export/svg-file.ts";
import { resolveTextFilter } from "../../web/src/export/text-filter.ts";
import { parseExploreOptions } from "../../web/src/protocol/explore-options.ts";
import { createRng } from "../support/authors.ts";

const FRAME = { width: 640, measureText: estimateTextWidth };
const TEXTS = ["Ada", "Ada", "Basil", "Basil", "Cora"].map((author, index) => ({
  id: `${index}`,
  title: `T${index}`,
  role: "known",
  author,
}));
const RESULT = {
  texts: TEXTS,
  labels: TEXTS.map(({ title }) => title),
  settings: { method: "eder", units: "chars:3", culling: 20 },
  featureCount: 150,
  associations: [],
};
const CLUSTERING = {
  ...RESULT,
  linkage: "average",
  consensus: null,
  order: [4, 0, 1, 3, 2],
  merges: [
    { left: 0, right: 1, height: 1 },
    { left: 2, right: 3, height: 2 },
    { left: 5, right: 6, height: 3 },
    { left: 7, right: 4, height: 4 },
  ],
};
const PROJECTION = {
  ...RESULT,
  projection: "pca-covariance",
  coordinates: [
    [-4, 1, 0],
    [-3, -1, 1],
    [2, 2, 0],
    [3, -2, -1],
    [2, 0, 0],
  ],
  explainedVariance: [0.612, 0.2, 0.05],
  loadings: [
    { feature: "near", values: [0.59, 0.1, 0] },
    { feature: "upon", values: [0.6, 0.1, 0] },
    { feature: ",", values: [-0.3, -0.4, 0] },
  ],
};

const createStyle = (result, colorBy?, labels = new Map()) => createFigureStyle(result, { colorBy, labels });
const createTreeChart = (clustering, style = createStyle(clustering)) =>
  createDendrogramChart(clustering, createTree(clustering), style);
const getTexts = (chart, frame = FRAME) => chart.draw(frame).marks.flatMap(({ text }) => text ?? []);
const getCenter = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 0.02, `${actual} != ${expected}`);

test("a tree follows the leaf order, and each join lies at its height on the axis", () => {
  const chart = createTreeChart(CLUSTERING);
  const { marks, hitRegions } = chart.draw(FRAME);
  assert.deepEqual(getTexts(chart).slice(0, 5), ["Cora, T4", "Ada, T0", "Ada, T1", "Basil, T3", "Basil, T2"]);
  for (const [index, { height }] of CLUSTERING.merges.entries()) {
    const [x] = getCenter(hitRegions.find(({ pick }) => pick === `${5 + index}`));
    assertClose(x, marks.find(({ text }) => text === `${height}`).x);
  }
  assert.match(
    chart.caption,
    /5 texts, with average linkage\. Distance: Eder’s Delta\. Features: the 150 most frequent sequences of 3 characters\. Culling: 20%\./,
  );
});

test("a tree's table offers every pick that its drawing does", () => {
  const nodes = [
    { children: [0, 1], support: 0.8 },
    { children: [2, 3], support: 1 },
    { children: [5, 6, 4], support: 1 },
  ];
  for (const clustering of [
    CLUSTERING,
    { ...CLUSTERING, consensus: { featureCounts: [10, 20, 30], strength: 0.5, nodes } },
  ]) {
    const chart = createTreeChart(clustering);
    const tablePicks = new Set(chart.table.rows.flat().flatMap(({ pick }) => pick ?? []));
    assert.deepEqual(tablePicks, new Set(chart.draw(FRAME).hitRegions.map(({ pick }) => pick)));
    if (!clustering.consensus) continue;
    assert.deepEqual(
      getTexts(chart)
        .filter((text) => /^\d/.test(text))
        .sort(),
      ["0.80", "1.00"],
    );
    assert.match(chart.caption, /Consensus of 3 .* from the 10 to the 30 most frequent .* strength: 0\.5\./);
  }
});

test("rooting a consensus tree at its centroid keeps every split and its support", () => {
  const random = createRng(2);
  for (let iteration = 0; iteration < 200; iteration++) {
    const leafCount = 3 + Math.floor(random() * 20);
    const leafSets = Array.from({ length: leafCount }, (_, index) => [index]);
    const roots = [...leafSets.keys()];
    const branches = [];
    while (roots.length > 1) {
      // The root has three or more children, as an unrooted tree's does.
      const childCount = roots.length <= 4 ? roots.length : 2 + Math.floor(random() * 2);
      const children = roots.splice(random() < 0.7 ? -childCount : 0, childCount);
      branches.push({ children, support: random() });
      roots.push(leafSets.push(children.flatMap((child) => leafSets[child])) - 1);
    }
    const formatSplit = (leaves, support) =>
      `${[...Array(leafCount).keys()].filter((leaf) => leaves.includes(leaf) !== leaves.includes(0))}: ${support}`;
    const expected = branches
      .slice(0, -1)
      .map(({ support }, index) => formatSplit(leafSets[leafCount + index], support));
    const tree = buildConsensusTree(leafCount, branches);
    const actual = tree.nodes
      .filter(({ support }) => support !== undefined)
      .map((node) => formatSplit(getLeafIndexes(tree, node), node.support));
    assert.deepEqual(actual.sort(), expected.sort());
    assert.equal(new Set(tree.order).size, leafCount);
    for (const child of tree.root.children) assert.ok(getLeafIndexes(tree, child).length <= leafCount / 2);
  }
});

test("a map names its axes' variance, and keeps distances isotropic at any zoom", () => {
  const chart = createProjectionChart(PROJECTION, createStyle(PROJECTION));
  assert.ok(
    getTexts(chart).includes("PC1 (61.2% of variance)") &&
      getTexts(chart).includes("PC2 (20.0% of variance)"),
  );
  assert.match(chart.caption, /on the covariance matrix\. Features: the 150 .* show 81\.2% of the variance/);
  const measureUnit = (viewport) => {
    const { hitRegions } = chart.draw({ ...FRAME, viewport });
    const [[x2, y2], [x3, y3]] = ["2", "3"].map((index) =>
      getCenter(hitRegions.find(({ pick }) => pick === index)),
    );
    assertClose(x3 - x2, (y3 - y2) / 4);
    return [x3 - x2, hitRegions.length];
  };
  const [[unit, count], [zoomedUnit, zoomedCount]] = [undefined, { scale: 1.05, x: -0.05, y: -0.025 }].map(
    measureUnit,
  );
  assertClose(zoomedUnit, unit * 1.05);
  assert.deepEqual([count, zoomedCount], [5, 4]);
  assert.ok(
    getTexts(createProjectionChart(PROJECTION, createStyle(PROJECTION), { yComponent: 2 })).includes(
      "PC3 (5.0% of variance)",
    ),
  );
  assert.deepEqual(
    getTexts(createProjectionChart(PROJECTION, createStyle(PROJECTION), { yComponent: 9 })),
    getTexts(chart),
  );
  const mds = { ...PROJECTION, projection: "mds" };
  assert.match(
    createProjectionChart(mds, createStyle(mds)).caption,
    /scaling of 5 texts\. Distance: Eder’s Delta\./,
  );
});

test("identical coordinates give a finite drawing", () => {
  const projection = { ...PROJECTION, coordinates: TEXTS.map(() => [0, 0]) };
  assert.doesNotMatch(
    encodeSvg([createProjectionChart(projection, createStyle(projection))], estimateTextWidth),
    /NaN|Infinity/,
  );
});

test("of two overlapping loadings the greater is drawn, and the table has both", () => {
  const chart = createLoadingsChart(PROJECTION);
  assert.deepEqual(
    chart.draw(FRAME).hitRegions.map(({ label }) => label),
    ["upon", "“,”"],
  );
  assert.deepEqual(
    chart.table.rows.map(([{ pick }]) => pick),
    ["upon", "near", ","],
  );
});

test("44 groups have distinct symbols without color", () => {
  const texts = Array.from({ length: 44 }, (_, index) => ({
    id: `${index}`,
    title: "",
    role: "known",
    author: `A${index}`,
  }));
  texts.push({ id: "questioned", title: "", role: "questioned" });
  const symbols = createGrouping(texts)
    .listGroups(texts)
    .map((group) => JSON.stringify(drawSymbols({ ...group, color: "#000000" }, [[0, 0]], 4)));
  assert.equal(new Set(symbols).size, 45);
});

test("a metadata column gives the legend, and many years become ordered ranges", () => {
  const labels = new Map(
    ["comedy", "tragedy", "comedy"].map((genre, index) => [`${index}`, { metadata: { genre } }]),
  );
  const chart = createTreeChart(CLUSTERING, createStyle(CLUSTERING, "column:genre", labels));
  assert.deepEqual(getTexts(chart).slice(-3), ["comedy", "tragedy", "Not given"]);
  assert.match(chart.caption, /Colours and shapes show “genre”\./);
  const texts = Array.from({ length: 60 }, (_, index) => ({
    id: `${index}`,
    title: "",
    role: "known",
    metadata: { year: `${1030 - index}` },
  }));
  const names = createGrouping(texts, "year")
    .listGroups(texts)
    .map(({ name }) => name);
  assert.deepEqual([names.length, names[0], names[3]], [7, "971 to 979", "1000 to 1009"]);
});

test("the filter keeps the ticked groups and says so, and ignores a column that is gone", () => {
  const { ids, note } = resolveTextFilter(TEXTS, { hiddenGroups: ["value/Basil"] });
  assert.deepEqual([ids, note], [["0", "1", "4"], "These values of “Author” are left out: Basil."]);
  assert.equal(
    resolveTextFilter(TEXTS, { filterColumn: "editor", hiddenGroups: ["value/Basil"] }).ids,
    undefined,
  );
});

test("stored options of the wrong type are dropped", () => {
  const stored = {
    linkage: "median",
    features: "100",
    projection: "mds",
    hiddenGroups: [1],
    slice: 500,
    unknown: 1,
  };
  assert.deepEqual(parseExploreOptions(stored), { projection: "mds", slice: 500 });
});

test("Zeta's words stand on their group's side, and the slices include a questioned text's", () => {
  const contrast = {
    settings: {},
    texts: [TEXTS[0], TEXTS[2], TEXTS[4], { id: "letter", title: "letter", role: "questioned" }],
    group: "Ada",
    against: "Basil",
    zeta: "craig",
    slice: 500,
    features: Object.entries({ upon: 0.9, while: 0.3, on: -0.2, whilst: -0.6 }).map(([feature, score]) => ({
      feature,
      score,
      groupShare: 0.5,
      againstShare: 0.5,
    })),
    slices: ["group", "against", "other", "other"].map((side, text) => ({
      text,
      side,
      index: 0,
      preferred: text / 10,
      avoided: 0.1,
    })),
  };
  const sides = createContrastSides(contrast, () => "#000001");
  assert.notEqual(sides.group.color, sides.against.color);
  const chart = createZetaChart(contrast, sides);
  const { marks } = chart.draw(FRAME);
  const getX = (word) => marks.find(({ text }) => text === word).x;
  assert.deepEqual(
    ["whilst", "Ada", "on", "Basil", "upon", "while"].sort((a, b) => getX(a) - getX(b)),
    ["upon", "while", "Ada", "Basil", "on", "whilst"],
  );
  assert.match(
    chart.caption,
    /^Craig’s Zeta of Ada \(1 slice\) against Basil \(1 slice\), in slices of 500 words\./,
  );
  assert.deepEqual(
    createSlicesChart(contrast, sides).table.rows.map(([, group]) => group),
    ["Ada", "Basil", "Questioned"],
  );
});

test("a segmentation draws each boundary at its word, and says when there is none", () => {
  const curve = [200, 400, 600, 800].map((word) => ({ word, offset: word * 6, score: word === 400 ? 5 : 1 }));
  const segmentation = {
    title: "letter",
    settings: {},
    words: 1000,
    threshold: 3,
    curve,
    boundaries: [{ word: 400, pValue: 0.002 }],
  };
  const chart = createSegmentationChart(segmentation);
  const { marks } = chart.draw(FRAME);
  assertClose(
    Number(marks.find(({ stroke }) => stroke === "accent").d.match(/[\d.]+/)),
    marks.find(({ text }) => text === "400").x,
  );
  assert.match(chart.caption, /at word 400 \(p = 0\.002\)/);
  assert.match(
    createSegmentationChart({ ...segmentation, boundaries: [] }).caption,
    /No change is greater than chance explains/,
  );
});

test("an SVG file keeps a title's markup as text", () => {
  const clustering = {
    ...CLUSTERING,
    texts: TEXTS.with(0, { ...TEXTS[0], title: '<b a="1">&\u0007\ud800' }),
  };
  const svg = encodeSvg([createTreeChart(clustering)], estimateTextWidth);
  assert.ok(svg.includes("Ada, &lt;b a=&quot;1&quot;&gt;&amp;  </text>"));
  assert.ok(svg.includes("Cluster analysis of 5 texts"));
});
