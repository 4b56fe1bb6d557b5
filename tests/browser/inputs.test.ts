// Metadata, parts, unlabelled corpora and frequency tables on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { ROOT } from "../support/paths.ts";
import {
  createZip,
  downloadFile,
  dropFiles,
  expandGroup,
  getButton,
  getGroupNames,
  getReportAfter,
  getToolButton,
  readZip,
  useSite,
  waitForTopAuthor,
} from "./page-helpers.ts";

const site = useSite();
const openSettings = (page) => page.locator("summary", { hasText: /^Method/ }).click();

async function saveManifest(page) {
  const bytes = readFileSync(await downloadFile(getToolButton(page, "Save")));
  return JSON.parse(readZip(bytes)["publius.json"]);
}

test("a dropped table gives a column to group by, which survives a reload and a save", async () => {
  const page = await site.open();
  await dropFiles(page.locator("#known"), { "study.zip": createZip(CORPUS_FILES) });
  await waitForTopAuthor(page, "Basil");
  const rows = KNOWN.map(
    ({ author, title }) => `${author}/${title}.txt;${author === "Basil" ? "north" : "south"}`,
  );
  await dropFiles(page.locator("#known"), {
    "about.csv": ["file;school", ...rows, "lost.txt;east"].join("\r\n"),
  });
  await page.getByText("has rows that match no text").waitFor();
  await openSettings(page);
  await page.getByLabel("Group by").selectOption("school");
  await waitForTopAuthor(page, "north");
  const { settings, texts } = await saveManifest(page);
  assert.deepEqual(
    [settings.groupBy, texts[0].label.author, texts[0].label.metadata],
    ["school", "Ada", { school: "south" }],
  );
  await page.reload();
  await waitForTopAuthor(page, "north");
});

test("each sample gets a result, and opens as a text", async () => {
  const page = await site.open();
  await dropFiles(page.locator("#known"), { "study.zip": createZip(CORPUS_FILES) });
  await waitForTopAuthor(page, "Basil");
  await openSettings(page);
  const report = await getReportAfter(page, async () => {
    await page.getByLabel("Words in a sample").fill("400");
    await page.keyboard.press("Enter");
  });
  assert.deepEqual(
    report.texts.map(({ title }) => title),
    ["letter_1", "letter_2"],
  );
  await getButton(page, "Read the text").click();
  await page.getByRole("dialog").getByText("400 words").waitFor();
});

test("a directory without authors is kept and saved without one", async () => {
  const page = await site.open();
  const files = Object.fromEntries(
    [0, 1, 2].map((index) => [`novels/book ${index}.txt`, generateText(index, 1)]),
  );
  await dropFiles(page.locator("#known"), { "corpus.zip": createZip(files) });
  await page.getByText("Without an author").waitFor();
  const { texts } = await saveManifest(page);
  assert.deepEqual(
    texts.map(({ label }) => label.author),
    [undefined, undefined, undefined],
  );
  await page.reload();
  await page.getByText("Without an author").waitFor();
  assert.deepEqual(await getGroupNames(page), ["Without an author"]);
});

test("a column of a frequency table is attributed, also after a reload", async () => {
  const page = await site.open();
  const table = readFileSync(
    join(ROOT, "crates/publius/src/models/frequency/stylo/table_with_frequencies.txt"),
  );
  await dropFiles(page.locator("#known"), { "table_with_frequencies.txt": table });
  await getButton(await expandGroup(page, "Jay"), "Jay_No_04").click();
  await page.getByRole("dialog").getByRole("combobox").last().selectOption("questioned");
  await page.keyboard.press("Escape");
  await waitForTopAuthor(page, "Jay");
  await page.getByText("A frequency table has no running text, so it is compared by cosine-delta").waitFor();
  await openSettings(page);
  const report = await getReportAfter(page, async () => {
    await page.getByLabel("How many").fill("40");
    await page.keyboard.press("Enter");
  });
  assert.deepEqual([report.settings.method, report.settings.features], ["cosine-delta", 40]);
  assert.equal((await saveManifest(page)).format, 2);
  await page.reload();
  await waitForTopAuthor(page, "Jay");
});
