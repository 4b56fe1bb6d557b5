// The geometry of labels on scatter plots, checked against brute-force references.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layOutLabels } from "../../web/src/charts/label-layout.ts";
import { FONT_SIZE } from "../../web/src/charts/marks.ts";
import { drawScatter } from "../../web/src/charts/scatter.ts";
import { createGrouping } from "../../web/src/charts/text-groups.ts";
import { estimateTextWidth } from "../../web/src/export/font-metrics.ts";
import { createRng } from "../support/authors.ts";

const getDistance = ([x, y], { left, top, right, bottom }) =>
  Math.hypot(x - Math.max(left, Math.min(x, right)), y - Math.max(top, Math.min(y, bottom)));
const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const sampleSegment = ([[x1, y1], [x2, y2]]) =>
  Array.from({ length: 81 }, (_, step) => [x1 + ((x2 - x1) * step) / 80, y1 + ((y2 - y1) * step) / 80]);

test("a label covers no symbol, label or leader line, and is nearest to its own symbol or has a leader line", () => {
  const random = createRng(3);
  const radius = 6;
  const counts = { adjacent: 0, leader: 0, omitted: 0 };
  for (let iteration = 0; iteration < 40; iteration++) {
    const plot = { left: 0, top: 0, right: iteration % 2 ? 300 : 700, bottom: 400 };
    const positions = Array.from({ length: 3 + random() * 90 }, () => [
      random() * plot.right,
      (random() + random()) * 200,
    ]);
    const requests = positions.map((_, index) => ({
      width: 10 + random() * 110,
      height: random() < 0.2 ? 30 : 14,
      anchors: [index],
      isOwnSymbol: (other) => other === index,
    }));
    const placements = layOutLabels(requests, positions, radius, plot).filter(Boolean);
    counts.omitted += positions.length - placements.length;
    for (const placement of placements) {
      const { box, anchor, leader } = placement;
      const otherPositions = positions.filter((_, index) => index !== anchor);
      const otherPlacements = placements.filter((other) => other !== placement);
      counts[leader ? "leader" : "adjacent"]++;
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= plot.right && box.bottom <= plot.bottom);
      assert.ok(positions.every((position) => getDistance(position, box) > radius));
      assert.ok(otherPlacements.every((other) => !overlaps(box, other.box)));
      if (!leader) {
        const ownDistance = getDistance(positions[anchor], box);
        assert.ok(otherPositions.every((position) => getDistance(position, box) > ownDistance + 5));
        continue;
      }
      assert.ok(
        Math.hypot(leader[0][0] - positions[anchor][0], leader[0][1] - positions[anchor][1]) <= radius,
      );
      assert.ok(getDistance(leader[1], box) < 1.5);
      const otherLeaderPoints = otherPlacements.flatMap((other) =>
        other.leader ? sampleSegment(other.leader).slice(10) : [],
      );
      for (const [x, y] of sampleSegment(leader).filter((_, step) => step % 4 === 0)) {
        assert.ok(
          otherPositions.every(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) > radius - 1),
        );
        assert.ok(otherPlacements.every((other) => getDistance([x, y], other.box) > 0));
        assert.ok(otherLeaderPoints.every(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) > 0.5));
      }
    }
  }
  for (const [kind, count] of Object.entries(counts)) assert.ok(count > 50, `${kind}: ${count}`);
});

/** 42 authors in overlapping clusters along an arc, as the State of the Union addresses lie. */
function createCrowdedPoints() {
  const random = createRng(5);
  const texts = Array.from({ length: 42 * 6 }, (_, index) => ({
    id: `${index}`,
    title: `Address ${index}`,
    role: "known",
    author: `President ${index % 42}`,
  }));
  const grouping = createGrouping(texts);
  const points = texts.map((text, index) => {
    const x = (index % 42) / 21 - 1;
    const value = [x + (random() - 0.5) * 0.2, x * x + (random() - 0.5) * 0.3];
    return {
      value,
      group: grouping.getGroup(text),
      label: text.title,
      tooltip: text.title,
      pick: `${index}`,
    };
  });
  return { texts, points, groups: grouping.listGroups(texts) };
}

for (const [name, width, viewport, minLabelCount] of [
  ["a wide screen", 900, undefined, 25],
  ["a phone", 328, undefined, 5],
  ["a zoomed phone", 328, { scale: 6, x: -2.5, y: -3.6 }, 3],
]) {
  test(`with 42 authors on ${name}, each label is true of the mark that it points to`, () => {
    const { texts, points, groups } = createCrowdedPoints();
    const frame = { width, viewport, measureText: estimateTextWidth };
    const { marks, hitRegions, zoomArea } = drawScatter(
      points,
      groups,
      { titles: ["x", "y"], isIsotropic: true },
      frame,
    );
    const symbols = hitRegions.map(({ left, right, top, bottom, pick }) => ({
      position: [(left + right) / 2, (top + bottom) / 2],
      text: texts[pick],
    }));
    const labels = marks.filter(
      ({ text, y }) => /^(President|Address)/.test(text ?? "") && y < zoomArea.bottom,
    );
    assert.ok(labels.length >= minLabelCount, `${labels.length} labels`);
    for (const label of labels) {
      const { text, x, y } = label;
      const halfWidth = estimateTextWidth(text) / 2;
      const box = {
        left: x - halfWidth,
        right: x + halfWidth,
        top: y - FONT_SIZE / 2,
        bottom: y + FONT_SIZE / 2,
      };
      assert.ok(
        symbols.every(({ position }) => getDistance(position, box) > 4),
        text,
      );
      const previousMark = marks[marks.indexOf(label) - 1];
      const leaderStart = previousMark.width === 0.6 && previousMark.d.match(/[\d.]+/g).map(Number);
      const target = leaderStart
        ? { left: leaderStart[0], right: leaderStart[0], top: leaderStart[1], bottom: leaderStart[1] }
        : box;
      const [nearest] = symbols.toSorted(
        (a, b) => getDistance(a.position, target) - getDistance(b.position, target),
      );
      assert.ok(
        [nearest.text.author, nearest.text.title].includes(text),
        `${text} at ${nearest.text.author}`,
      );
    }
  });
}
