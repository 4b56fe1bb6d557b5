// Shared passages, copies and mixed texts on the page and in the report.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import { openWorkbench } from "./workbench-helpers.ts";

const QUOTATION = generateText(0, 1).slice(0, 900);
const QUOTATION_START = QUOTATION.slice(0, 30);

const openQuestioned = (t, text) =>
  openWorkbench(t, { ...CORPUS_FILES, "questioned/letter.txt": text }, { attributes: 'outsider-prior="0"' });

async function saveReport({ showView, saveFile }) {
  const view = await showView("export");
  return (await saveFile(view.getByRole("button", { name: "Save the report" }))).text;
}

test("a shared passage is collapsed on the page, struck through in its window and quoted in the report", async (t) => {
  const workbench = await openQuestioned(
    t,
    `${generateText(1, 97, 60)}\n\n${QUOTATION}\n\n${generateText(1, 98)}`,
  );
  const { page, showView } = workbench;
  const verdict = page.locator("#verdict");
  const line = verdict.locator(".notice-line", { hasText: QUOTATION_START });
  await line.waitFor({ state: "attached" });
  assert.equal(await line.isVisible(), false);
  await verdict.getByText("Shared passages are not counted").click();
  assert.equal(await line.isVisible(), true);
  assert.ok((await (await showView("rolling")).locator("s").innerText()).includes(QUOTATION_START));
  const report = await saveReport(workbench);
  assert.ok(report.includes(QUOTATION_START));
  assert.match(report, /quotations and footers, were left out\. Where the texts differed/);

  await page.locator("summary", { hasText: /^\s*Method/ }).click();
  await page.getByLabel("Passages that texts share").selectOption("keep");
  await page.getByLabel("Differences between editions").selectOption("keep");
  await page.getByRole("tab", { name: "Verdict" }).click();
  await verdict.getByText("They were counted").waitFor();
  await page.locator("#results[aria-busy=false]").waitFor();
  assert.match(await saveReport(workbench), /footers, were counted\. Differences between/);
});

test("a mixed text's verdict names its authors and shows no probability", async (t) => {
  const workbench = await openQuestioned(t, `${generateText(0, 70, 2500)}\n\n${generateText(2, 71, 2500)}`);
  const verdict = await workbench.page.locator("#verdict").innerText();
  assert.match(verdict, /^Parts of .* point to different authors: .?Ada.? and .?Cora/);
  assert.doesNotMatch(verdict, /strongly|%/);
  const report = await saveReport(workbench);
  assert.match(report, /A dashed line marks each change of hand/);
  assert.doesNotMatch(report, /Could it be someone else/);
});

test("a whole copy's verdict says that it is a copy", async (t) => {
  const workbench = await openQuestioned(t, generateText(0, 1));
  for (const text of [await workbench.page.locator("#verdict").innerText(), await saveReport(workbench)]) {
    assert.match(text, /is a copy of known writing/);
    assert.doesNotMatch(text, /in another language/);
  }
});

test("a footer in every known text gives one collapsed notice", async (t) => {
  const footer = generateText(5, 1, 60);
  const files = Object.entries(CORPUS_FILES).map(([name, text]) => [
    name,
    name.startsWith("known/") ? `${text}\n\n${footer}` : text,
  ]);
  const { page } = await openWorkbench(t, Object.fromEntries(files));
  await page.locator("#verdict").waitFor();
  assert.equal(await page.getByText("Repeated passages are not counted").count(), 1);
  assert.equal(await page.locator("#known .notice:visible").count(), 0);
});

test("the widget states a mixed text and a copy, and follows shared-passages", async (t) => {
  const { page } = await openWorkbench(t, CORPUS_FILES, { attributes: 'mode="ask" outsider-prior="0"' });
  const verdict = page.locator("#verdict");
  await page.getByRole("textbox").fill(`${generateText(0, 70, 2500)}\n\n${generateText(2, 71, 2500)}`);
  await verdict.getByText(/^Parts of this text point to different authors/).waitFor();
  assert.doesNotMatch(await verdict.innerText(), /strongly|%/);
  await page.getByRole("textbox").fill(generateText(0, 1));
  await verdict.getByText("is a copy of known writing").waitFor();
  await page
    .locator("publius-analyzer")
    .evaluate((element) => element.setAttribute("shared-passages", "keep"));
  await verdict.locator(".bars").first().waitFor();
});
