// Charts are pure functions of data, so these tests need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createBandChart } from "../../web/src/charts/band.ts";
import { createMixtureChart } from "../../web/src/charts/mixture.ts";
import { createPartsChart } from "../../web/src/charts/parts.ts";
import { createRankingChart } from "../../web/src/charts/ranking.ts";
import { createTippettChart } from "../../web/src/charts/tippett.ts";

const FRAME = { width: 643, measureText: (text) => text.length * 6 };
const COLORS = { Ada: "#000001", Basil: "#000002" };
const getAuthorColor = (author) => COLORS[author] ?? "#000003";
const OPEN_SET = { settings: { outsiderPrior: 0.1 } };
const CLOSED_SET = { settings: { outsiderPrior: 0 } };

function createResult(title, probabilities, overrides = {}) {
  const ranking = Object.entries(probabilities).map(([author, probability]) => ({
    author,
    probability,
    probabilityIfClosed: probability / (1 - (overrides.someoneElse ?? 0)),
  }));
  return { id: title, title, words: 900, verdict: "uncertain", someoneElse: 0, ranking, ...overrides };
}

const getDrawnText = (chart) =>
  chart
    .draw(FRAME)
    .marks.flatMap(({ text }) => text ?? [])
    .join(" ");

/** The horizontal extent of each rectangle in the first mark with this fill. */
function getPaintedSpans(chart, fill) {
  const { d } = chart.draw(FRAME).marks.find((mark) => mark.fill === fill);
  return [...d.matchAll(/M([\d.]+),[\d.]+H([\d.]+)/g)].map(([, left, right]) => [
    Number(left),
    Number(right),
  ]);
}

test("a ranking chart states the assumption that its probabilities rest on", () => {
  const result = createResult("letter", { Ada: 0.7, Basil: 0.3 });
  const closed = createRankingChart(CLOSED_SET, result, 2, getAuthorColor).caption;
  assert.match(closed, /Assumes one author, who is one of the candidates\./);
  assert.doesNotMatch(closed, /style alone/);
  assert.match(createRankingChart(OPEN_SET, result, 2, getAuthorColor).caption, /1 in 10 chance beforehand/);
});

test("a truncated ranking chart says so, and keeps someone else", () => {
  const probabilities = Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`author ${index}`, 0.08]),
  );
  const chart = createRankingChart(
    OPEN_SET,
    createResult("letter", probabilities, { someoneElse: 0.04 }),
    12,
    getAuthorColor,
  );
  assert.match(chart.caption, /Only the first 9 of 12 candidates are shown/);
  assert.match(getDrawnText(chart), /Someone else 4%$/);
});

test("a ranking chart gives the candidates' probabilities under their condition, after a leading someone else", () => {
  const result = createResult("letter", { Ada: 0.15, Basil: 0.05 }, { someoneElse: 0.8 });
  assert.equal(
    getDrawnText(createRankingChart(OPEN_SET, result, 2, getAuthorColor)),
    "Someone else 80% If the author is one of these Ada 75% Basil 25%",
  );
});

test("a Tippett plot counts the texts of each class that reach each ratio", () => {
  const chart = createTippettChart({ sameAuthor: [-0.5, 1, 1.5], differentAuthor: [-1.2, -0.1] }, "Ada");
  assert.deepEqual(chart.table.rows, [
    ["1/100", "3 of 3", "2 of 2"],
    ["1/10", "3 of 3", "1 of 2"],
    ["1", "2 of 3", "0 of 2"],
    ["10", "2 of 3", "0 of 2"],
    ["100", "0 of 3", "0 of 2"],
  ]);
  assert.doesNotMatch(getDrawnText(chart), /\b(0|100)%/);
});

test("a mixed text's charts name its authors", () => {
  const result = createResult("letter", { Ada: 0.7, Basil: 0.3 }, { mixed: ["Ada", "Basil"] });
  const report = { ...OPEN_SET, leftOut: [], windows: [{ ...result, mixed: undefined, start: 0, end: 4 }] };
  for (const { caption } of [
    createRankingChart(OPEN_SET, result, 2, getAuthorColor),
    createBandChart(report, { result, text: "text", unit: "words" }, getAuthorColor),
  ]) {
    assert.match(caption, /different authors, Ada and Basil/);
  }
});

test("the chart of a work has each part's verdict, and no bar for a part that is not comparable", () => {
  const parts = [
    createResult("one", { Ada: 0.95, Basil: 0.05 }, { verdict: "likely" }),
    createResult("two", { Basil: 0.6, Ada: 0.4 }, { mixed: ["Basil", "Ada"] }),
    createResult("three", { Ada: 0.5, Basil: 0.5 }, { verdict: "not-comparable" }),
  ];
  const chart = createPartsChart(CLOSED_SET, { title: "Book", parts }, "words", getAuthorColor);
  assert.match(getDrawnText(chart), /one: Likely Ada two: Mixed \(Basil and Ada\) three: Not comparable/);
  assert.deepEqual(
    chart.table.rows.map((row) => row.slice(3)),
    [
      ["95%", "5%"],
      ["40%", "60%"],
      ["–", "–"],
    ],
  );
  const legendPatchCount = 1;
  assert.equal(
    chart.draw(FRAME).marks.filter(({ fill }) => fill === COLORS.Ada).length,
    2 + legendPatchCount,
  );
});

test("the rolling band paints only the text that a window scored", () => {
  // The plot spans x = 42 to 642, so an offset into these 600 characters is drawn at x = 42 + offset.
  const text = "word ".repeat(120);
  const createChart = (ranges) => {
    const windows = ranges.map(([start, end, verdict = "uncertain"]) =>
      createResult("window", { Ada: 0.6, Basil: 0.4 }, { start, end, verdict }),
    );
    return createBandChart(
      { ...OPEN_SET, windows, leftOut: [] },
      { result: { title: "letter" }, text, unit: "words" },
      getAuthorColor,
    );
  };
  const getPaintedRanges = (chart) =>
    getPaintedSpans(chart, COLORS.Ada).map((span) => span.map((x) => x - 42));

  const sparse = createChart([
    [50, 149],
    [250, 349],
    [400, 499],
  ]);
  assert.deepEqual(getPaintedRanges(sparse), [
    [50, 149],
    [250, 349],
    [400, 499],
  ]);
  assert.match(sparse.caption, /no window covers is left blank/);

  const complete = createChart([
    [0, 299],
    [200, 399],
    [400, 599],
  ]);
  assert.deepEqual(getPaintedRanges(complete), [
    [0, 249.5],
    [249.5, 399.5],
    [399.5, 600],
  ]);
  assert.doesNotMatch(complete.caption, /left blank/);

  const partlyComparable = createChart([
    [0, 299],
    [300, 599, "not-comparable"],
  ]);
  assert.deepEqual(getPaintedRanges(partlyComparable), [[0, 299.5]]);
  assert.match(partlyComparable.caption, /cannot be compared with the known texts is left blank/);
});

function createFigure(heldOutCount, testableCount) {
  const component = {
    count: 48,
    mean: 0.5,
    a: 2,
    b: 3,
    histogram: [1, 1],
    curve: [
      [0, 1],
      [1, 1],
    ],
  };
  const savoy = { support: 0.4, supportAgainst: 0.1 };
  return {
    heldOutCount,
    testableCount,
    maximum: 2.5,
    own: component,
    other: component,
    author: "Ada",
    distance: 0.4,
    savoy,
  };
}

test("Savoy's chart says how many texts were held out", () => {
  assert.match(
    createMixtureChart(createFigure(48, 70), "letter").caption,
    /^Of the 70 known texts .* a sample of 48 was hidden/,
  );
  assert.match(createMixtureChart(createFigure(70, 70), "letter").caption, /^Each of the 70 known texts/);
});

test("only the method's own score is labeled a distance", () => {
  const mixture = createMixtureChart(createFigure(70, 70), "letter");
  const labels = [
    mixture.title,
    getDrawnText(mixture),
    mixture.table.caption,
    ...mixture.table.columns.map(({ name }) => name),
  ];
  assert.doesNotMatch(labels.join(" "), /(?<!scaled )distance/i);
  assert.match(
    mixture.caption,
    /scaled distance is the method’s distance divided by the greatest of these, 2\.5\./,
  );
});

test("the rolling band is blank in leftOut, and marks each boundary", () => {
  // The plot spans x = 42 to 642, so an offset into these 600 characters is drawn at x = 42 + offset.
  const windows = [0, 300].map((start) =>
    createResult("window", { Ada: 0.6, Basil: 0.4 }, { start, end: start + 300 }),
  );
  const leftOut = [
    [0, 20],
    [250, 350],
    [260, 270],
    [500, 510],
  ].map(([start, end]) => ({ start, end }));
  const result = { title: "letter", mixed: ["Ada", "Basil"], boundaries: [150] };
  const subject = { result, text: "word ".repeat(120), unit: "words" };
  const chart = createBandChart({ ...OPEN_SET, windows, leftOut }, subject, getAuthorColor);
  assert.deepEqual(
    getPaintedSpans(chart, COLORS.Ada)
      .flat()
      .map((x) => x - 42),
    [20, 250, 350, 500, 510, 600],
  );
  const dashedMarks = chart.draw(FRAME).marks.filter(({ dash }) => dash);
  assert.deepEqual(
    dashedMarks.map(({ d }) => d.split(",")[0]),
    ["M192"],
  );
  assert.match(chart.caption, /not counted.*change of hand, about 25% of the way/);
});
