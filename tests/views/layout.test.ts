import assert from "node:assert/strict";
import { test } from "node:test";
import { wrapText } from "../../web/src/charts/layout.ts";
import { buildTree, countLeaves, expandTree } from "../../web/src/charts/tree-nodes.ts";
import { rates } from "../../web/src/i18n/en/rates.ts";
import { formatSupport } from "../../web/src/i18n/format.ts";
import { paginateRange } from "../../web/src/views/components/pagination.ts";
import { createRng } from "../support/authors.ts";

test("no rate or support is formatted as 0 or 1", () => {
  assert.equal(rates.estimate({ count: 65, total: 65, rate: 1, low: 0.9442, high: 1 }), "94.4% or more");
  assert.equal(rates.estimate({ count: 0, total: 65, rate: 0, low: 0, high: 0.0558 }), "5.6% or less");
  assert.equal(
    rates.estimate({ count: 4999, total: 5000, rate: 0.9998, low: 0.9989, high: 0.99996 }),
    ">99.9% (99.9% to >99.9%)",
  );
  assert.deepEqual([0, 0.0004, 0.4431, 0.9996, 1].map(formatSupport), [
    "<0.001",
    "<0.001",
    "0.443",
    ">0.999",
    ">0.999",
  ]);
});

test("a wrapped name keeps every character and fits its column", () => {
  const random = createRng(1);
  const fragments = ["a", "W", " ", "-", "_", "𠮷", "e\u0301", "נ"];
  const frame = { width: 0, measureText: (text: string) => [...text].length };
  for (let iteration = 0; iteration < 200; iteration++) {
    const name = Array.from(
      { length: random() * 80 },
      () => fragments[Math.floor(random() * fragments.length)],
    ).join("");
    const lines = wrapText(name, 12, frame);
    assert.equal(lines.join("").replaceAll(" ", ""), name.replaceAll(" ", ""));
    for (const line of lines) assert.ok(frame.measureText(line) <= 12 && !/^\p{M}|\p{Cs}/u.test(line), line);
  }
});

test("pages cover a text without spaces, and split no character", () => {
  const text = `一${"𠮷".repeat(40_000)}`;
  const pages = paginateRange({ id: "", start: 0, end: text.length }, text).map(({ start, end }) =>
    text.slice(start, end),
  );
  assert.ok(pages.length > 2);
  assert.equal(pages.join(""), text);
  for (const page of pages) assert.doesNotMatch(page, /\p{Cs}/u);
});

test("a collapsed tree covers every leaf, even if it is fully unbalanced", () => {
  const order = [...Array(2500).keys()];
  const branches = order
    .slice(1)
    .map((leaf) => ({ children: [leaf === 1 ? 0 : 2498 + leaf, leaf], height: leaf }));
  const { rowNodes, internalNodes } = expandTree(buildTree(order.length, branches).root, 60);
  assert.deepEqual([rowNodes.length, internalNodes.length], [60, 59]);
  assert.deepEqual(rowNodes.map(countLeaves), [2441, ...Array(59).fill(1)]);
  assert.deepEqual(
    rowNodes.slice(1).map(({ index }) => index),
    order.slice(2441),
  );
});
