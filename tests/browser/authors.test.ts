import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import { createTempDirectory } from "../support/paths.ts";
import {
  chooseFiles,
  createZip,
  dropFiles,
  expandGroup,
  getBars,
  getButton,
  getGroup,
  getGroupNames,
  renameAuthor,
  useSite,
  waitForTopAuthor,
} from "./page-helpers.ts";

const site = useSite();
const getRankedNames = async (page) => (await getBars(page)).map(([name]) => name).sort();

test("renaming an author updates the verdict, and keeps the color and the focus", async () => {
  const page = await site.openStudy();
  const color = await getGroup(page, "Basil").locator("circle").getAttribute("fill");
  await renameAuthor(page, "Basil", "Zeno");
  await waitForTopAuthor(page, "Zeno");
  assert.equal(await getGroup(page, "Zeno").locator("circle").getAttribute("fill"), color);
  assert.ok(await page.getByLabel("Rename Zeno").evaluate((input) => input.matches(":focus")));
});

test("renaming an author to another's name merges them only after confirmation", async () => {
  const page = await site.openStudy();
  await renameAuthor(page, "Cora", "Ada");
  await getButton(page, "Keep them apart").click();
  assert.deepEqual(await getGroupNames(page), ["Ada", "Basil", "Cora"]);
  assert.equal(await page.getByLabel("Rename Cora").inputValue(), "Cora");
  await page.getByLabel("Rename Cora").fill("Ada");
  await page.keyboard.press("Enter");
  await getButton(page, "Merge them").click();
  await getGroup(page, "Ada").getByText("12 texts").waitFor();
});

test("with one author set aside, new and renamed authors are still candidates", async () => {
  const page = await site.openStudy();
  await (await expandGroup(page, "Cora")).getByLabel("A candidate").uncheck();
  assert.deepEqual(await getRankedNames(page), ["Ada", "Basil", "Someone else"]);
  await getButton(page, "+ Add an author").click();
  await page.getByLabel("Writing by author 1").fill(generateText(5, 1));
  await page.getByLabel("Name of author 1").fill("Dora");
  await renameAuthor(page, "Basil", "Zeno");
  await page.getByLabel("Rename Cora").fill("Celia");
  await page.keyboard.press("Enter");
  await getGroup(page, "Celia").getByText("set aside").waitFor();
  assert.deepEqual(await getRankedNames(page), ["Ada", "Dora", "Someone else", "Zeno"]);
});

test("authors inferred from file names are shown until they are rejected or confirmed", async () => {
  const page = await site.openStudy();
  assert.equal(await page.locator("#inferred-authors").count(), 0);
  const names = ["Emma_First", "Emma_Second", "Dora_Letters", "Dora_Essays"];
  await dropFiles(
    page.locator("#known"),
    Object.fromEntries(names.map((name, index) => [`${name}.txt`, generateText(5 + index, 1)])),
  );
  await getButton(page, "Not an author: Emma").click();
  await getGroup(page, "Without an author").getByText("2 texts").first().waitFor();
  assert.deepEqual(await getRankedNames(page), ["Ada", "Basil", "Cora", "Dora", "Someone else"]);
  await page.reload();
  await getButton(page, "Yes, it is").click();
  await page.locator("#inferred-authors").waitFor({ state: "detached" });
  await getGroup(page, "Dora").getByText("2 texts").waitFor();
});

test("files that fit no pattern wait for their author", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("#known"), {
    "cover_letter.txt": generateText(5, 1),
    "blog_post.txt": generateText(6, 1),
  });
  await getButton(getGroup(page, "Without an author"), "cover_letter").waitFor();
  assert.deepEqual(await getRankedNames(page), ["Ada", "Basil", "Cora", "Someone else"]);
});

test("one click turns the directories in one author's directory into works", async () => {
  const page = await site.open();
  const files = { "Austen/Emma/1.txt": generateText(0, 1), "Austen/Persuasion/1.txt": generateText(0, 2) };
  await chooseFiles(getButton(page, "A folder…"), join(createTempDirectory(files), "Austen"));
  await getButton(page, "No, they are works by Austen").click();
  await (await expandGroup(page, "Austen")).getByText("in Persuasion").waitFor();
  assert.deepEqual(await getGroupNames(page), ["Austen"]);

  const zipPage = await site.open();
  await dropFiles(zipPage.locator("#known"), { "novels.zip": createZip(files) });
  await getButton(zipPage, "No, they are works").click();
  await getGroup(zipPage, "Without an author").getByText("in Persuasion").waitFor();
});
