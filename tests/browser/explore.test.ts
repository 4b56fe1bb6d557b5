// A user explores a corpus from the drop to the saved figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import { runPublius } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";
import {
  createZip,
  downloadFile,
  dropFiles,
  getButton,
  getToolButton,
  PHONE,
  useSite,
  waitForVerdict,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();

/** Twelve texts by three writers, whose names say nothing. Text `n` is by writer `n % 3`. */
const UNLABELED = Object.fromEntries(
  Array.from({ length: 12 }, (_, index) => [`text${index}.txt`, generateText(index % 3, index, 1500)]),
);
const METADATA = [
  "filename,scribe,shelf",
  ...Object.keys(UNLABELED).map(
    (name, index) => `${name},${"XYZ"[index % 3]},${index < 6 ? "upper" : "lower"}`,
  ),
].join("\n");

async function openCorpus(files, options?) {
  const page = await site.open("", options);
  await dropFiles(page.locator("#known"), { "corpus.zip": createZip(files) });
  const view = page.locator("publius-explore");
  const [map, tree] = [view.locator(".map"), view.locator(".tree")];
  return { page, view, map, tree };
}

const waitForCaption = (figure, text) => figure.locator("figcaption", { hasText: text }).waitFor();
const readDownload = async (button) => readFileSync(await downloadFile(button), "utf8");
const getSvgText = (svg) => svg.replace(/(<[^>]*>\s*)+/g, " ");

async function assertAccessible(page) {
  await waitForView(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

test("a user drops texts with no authors, adjusts the tree, opens a branch and saves the figures", async () => {
  const { page, view, map, tree } = await openCorpus(UNLABELED);
  await waitForCaption(tree, "Cluster analysis of 12 texts, with Ward’s linkage. Distance: Cosine Delta.");
  await waitForCaption(map, "on the correlation matrix");
  await assertAccessible(page);

  await view.getByRole("slider").fill("3");
  for (const figure of [map, tree]) await waitForCaption(figure, "the 40 most frequent words");
  await view.getByLabel("Linkage").selectOption("Average");
  await view.getByLabel("Projection").selectOption("mds");
  await waitForCaption(tree, "average linkage");
  await waitForCaption(map, "multidimensional scaling");

  await tree.getByText("Show as a table").press("Enter");
  const branch = getButton(tree, "Branch of 4 texts").first();
  await branch.press("Enter");
  const dialog = view.getByRole("dialog");
  const titles = await dialog.getByRole("list", { name: "Texts" }).getByRole("button").allInnerTexts();
  assert.deepEqual([titles.length, new Set(titles.map((title) => title.match(/\d+/)[0] % 3)).size], [4, 1]);
  const wordButton = dialog
    .getByRole("rowheader")
    .getByRole("button")
    .filter({ hasText: /^[a-z]+$/ })
    .first();
  const word = await wordButton.innerText();
  await wordButton.press("Enter");
  assert.equal((await dialog.locator(".concordance strong").first().innerText()).toLowerCase(), word);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await branch.and(page.locator(":focus")).waitFor();

  await view.getByLabel("Consensus", { exact: true }).check();
  await waitForCaption(tree, "Consensus of 10 cluster analyses");
  const newick = await readDownload(view.getByRole("button", { name: /^Newick/ }));
  assert.equal(newick.match(/text\d+/g).length, 12);
  assert.match(await readDownload(view.getByRole("button", { name: /Gephi/ })), /^Source,Target,Weight/);
  const svg = await readDownload(tree.getByRole("button", { name: /^Save as SVG/ }));
  assert.match(getSvgText(svg), /Consensus of 10 cluster analyses of 12 texts, with average linkage/);

  await page.getByRole("tab", { name: "Take it away" }).click();
  const report = await readDownload(page.getByRole("button", { name: "Save the report" }));
  assert.equal(report.match(/<figure>/g).length, 2);
  assert.match(report, /multidimensional scaling of 12 texts.*the 40 most frequent words.*Consensus of 10/s);

  // The options return from the browser's storage, and from the zip on the page and in the command.
  const zip = readFileSync(await downloadFile(getToolButton(page, "Save")));
  await page.reload();
  await waitForCaption(tree, "Consensus of 10 cluster analyses");
  const other = await site.open();
  await dropFiles(other.locator("#known"), { "study.zip": zip });
  await waitForCaption(other.locator(".map"), /multidimensional scaling.*the 40 most frequent words/);
  const cwd = createTempDirectory({ "study.zip": zip });
  assert.equal(runPublius(["cluster", "study.zip", "--newick", "--svg", "tree.svg"], { cwd }).stdout, newick);
  assert.equal(getSvgText(readFileSync(`${cwd}/tree.svg`, "utf8")), getSvgText(svg));
});

test("a directory whose name may be an author's opens in Explore, until there is a questioned text", async () => {
  const { page, tree } = await openCorpus(
    Object.fromEntries(Object.entries(UNLABELED).map(([name, text]) => [`Attic/${name}`, text])),
  );
  await waitForCaption(tree, "Cluster analysis of 12 texts");
  await page.locator("#question").fill(generateText(0, 80));
  await waitForVerdict(page);
});

test("a user colors, filters and contrasts by metadata", async () => {
  const { page, view, map, tree } = await openCorpus({ ...UNLABELED, "metadata.csv": METADATA });
  await view.getByText("The column “scribe” explains the clusters best").waitFor();
  await view.getByRole("combobox", { name: "Colour by" }).selectOption("scribe");
  await waitForCaption(map, "Colours and shapes show “scribe”.");
  await view.getByText("Filter and group").click();
  await view.getByLabel("Filter by").selectOption("shelf");
  await view.getByLabel("lower").uncheck();
  await waitForCaption(tree, /of 6 texts.*Only these values of “shelf” are included: upper\./);
  await getButton(view, "Tick all").click();

  await getButton(view, "Contrast two groups").click();
  await view.getByLabel("Groups of").selectOption("scribe");
  await view.getByRole("combobox", { name: "Against" }).selectOption("Z");
  await view.getByLabel("Words in a slice").fill("100");
  await page.keyboard.press("Enter");
  const zeta = view.locator(".zeta");
  await waitForCaption(zeta, "Craig’s Zeta of X (60 slices) against Z (60 slices)");
  await assertAccessible(page);
  await zeta
    .locator("svg[role=img] text", { hasText: /^[a-z]+$/ })
    .first()
    .click();
  await view.getByRole("dialog").getByRole("heading", { name: /^Z/ }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await view.getByLabel("Stands for the author").selectOption("scribe");
  await page.getByRole("tab", { name: "Track record" }).click();
  await page
    .locator("publius-record")
    .getByRole("rowheader", { name: "Y", exact: true })
    .first()
    .waitFor({ state: "attached" });
});

test("a user finds where the hand changes, and reads the text there", async () => {
  const first = generateText(0, 70, 2500);
  const { page, view } = await openCorpus({
    ...UNLABELED,
    "joined.txt": `${first}\n\n${generateText(2, 71, 2500)}`,
  });
  await getButton(view, "Changes of hand").click();
  await view.getByRole("combobox").selectOption("joined");
  const boundary = view.getByRole("button", { name: /^At word/ });
  const word = Number((await boundary.innerText()).match(/[\d,]+/)[0].replace(",", ""));
  assert.ok(Math.abs(word - 2500) < 500, `${word}`);
  await assertAccessible(page);
  await boundary.click();
  await page.getByRole("dialog").locator("mark").first().waitFor();
});

test("a user zooms and pans the map by keyboard, mouse and touch", async () => {
  const { page, map } = await openCorpus(CORPUS_FILES, PHONE);
  await page.getByRole("tab", { name: "Explore" }).click();
  const canvas = map.locator("#canvas");
  const getDrawing = () => canvas.locator("svg > g").innerHTML();
  const expectChange = async (action) => {
    const previous = await getDrawing();
    await action();
    await canvas.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    assert.notEqual(await getDrawing(), previous);
  };
  const getLabels = () => canvas.locator("text").allTextContents();
  await canvas.scrollIntoViewIfNeeded();
  const initialLabels = await getLabels();
  await expectChange(() => canvas.press("+"));
  await expectChange(() => canvas.press("ArrowLeft"));
  assert.match(
    getSvgText(await readDownload(map.getByRole("button", { name: /^Save as SVG/ }))),
    /shown enlarged/,
  );
  await expectChange(() => getButton(map, "Show everything").click());
  assert.deepEqual(await getLabels(), initialLabels);

  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + 150];
  const session = await page.context().newCDPSession(page);
  const touch = async (...frames) => {
    for (const [index, offsets] of frames.entries()) {
      const touchPoints = offsets.map((offset, id) => ({ id, x: x + offset, y }));
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await expectChange(() => touch([-20, 20], [-45, 45], [-70, 70]));
  await expectChange(() => touch([0], [30], [60]));
  // d3-zoom ignores the mouse for 500 ms after a touch.
  await page.waitForTimeout(600);
  await page.mouse.move(x, y);
  await expectChange(async () => {
    await page.mouse.down();
    await page.mouse.move(x - 40, y, { steps: 2 });
    await page.mouse.up();
  });
  await page.keyboard.down("Control");
  await expectChange(() => page.mouse.wheel(0, -100));
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
