import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import { createTempDirectory } from "../support/paths.ts";
import {
  chooseFiles,
  countStoredRecords,
  createZip,
  delayResponses,
  dropFiles,
  expandGroup,
  getButton,
  getGroup,
  getGroupNames,
  getToolButton,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

async function openExample(page) {
  await getButton(page, "State of the Union").click();
  await getGroup(page, "Abraham Lincoln").waitFor();
}

test("after an example and a reload, the user's study is one click away", async () => {
  const page = await site.openStudy();
  await openExample(page);
  await countStoredRecords(page);
  await page.reload();
  await getGroup(page, "Abraham Lincoln").waitFor();
  await getButton(page, "Back to “My study”").click();
  await waitForTopAuthor(page, "Basil");
  await openExample(page);
  assert.equal((await countStoredRecords(page)).studies, 2);
});

test("an example in a second tab leaves the first tab's study, also after a reload", async () => {
  const page = await site.openStudy();
  const second = await site.openSecondTab(page);
  await openExample(second);
  await countStoredRecords(second);
  await second.close();
  await page.reload();
  await waitForTopAuthor(page, "Basil");
});

test("an opened zip is another study, and each study keeps its own history", async () => {
  const page = await site.openStudy();
  await getButton(await expandGroup(page, "Cora"), "Remove this author").click();
  const directory = createTempDirectory({
    "Dora’s.zip": createZip({ "known/Dora/a.txt": generateText(5, 1) }),
  });
  await chooseFiles(getButton(page, "Open"), join(directory, "Dora’s.zip"));
  await page.getByText("This study is “Dora’s”.").waitFor();
  assert.deepEqual(await getGroupNames(page), ["Dora"]);
  assert.ok(await getToolButton(page, "Undo").isDisabled());
  await getButton(page, "Back to “My study”").click();
  await getToolButton(page, "Undo").click();
  await getGroup(page, "Cora").waitFor();
});

test("the list renames, copies, opens and deletes studies, in every tab", async () => {
  const page = await site.openStudy();
  const second = await site.openSecondTab(page);
  await waitForVerdict(second);
  // A background tab's animation frames are throttled, which delays each click.
  await page.bringToFront();
  await getButton(page, "Studies").click();
  assert.doesNotMatch(await page.locator(".studies").innerText(), /1970/);
  await getButton(page, "Rename").click();
  await page.locator("input:focus").fill("Letters");
  await getButton(page, "Done").click();
  await getButton(page, "Copy").click();
  await getButton(page, "Copy of Letters").click();
  await getButton(await expandGroup(page, "Cora"), "Remove this author").click();
  await getButton(second, "Back to “Copy of Letters”").waitFor();
  assert.deepEqual(await getGroupNames(second), ["Ada", "Basil", "Cora"]);

  await getButton(page, "Studies").click();
  const original = page.locator(".studies li", { hasText: "19 texts" });
  await getButton(original, "Delete").click();
  await getButton(original, "Delete it").click();
  await getGroup(second, "Cora").waitFor({ state: "detached" });
  await getGroup(second, "Ada").waitFor();
  assert.deepEqual(await page.locator(".study-name").allInnerTexts(), ["Copy of Letters"]);
  assert.equal((await countStoredRecords(page)).studyTexts, 13);
});

test("two tabs each paste a questioned text, and both are kept", async () => {
  const first = await site.openStudy();
  const second = await site.openSecondTab(first);
  await waitForVerdict(second);
  await first.locator("#question").fill(generateText(0, 60));
  await waitForTopAuthor(second, "Ada");
  await second.locator("#question").fill(generateText(2, 60));
  await waitForTopAuthor(first, "Cora");
  await first.reload();
  await waitForVerdict(first);
  const authors = await first.locator("#overview tbody td:nth-child(2)").allInnerTexts();
  assert.deepEqual(authors.map((label) => label.match(/Ada|Basil|Cora/)[0]).sort(), ["Ada", "Basil", "Cora"]);
});

test("a slow drop is added to the study that it was dropped on", async () => {
  const page = await site.openBlank();
  const release = await delayResponses(page, "**/read*.wasm");
  await page.goto(site.url);
  await page.getByLabel("Writing by author 1").fill(generateText(0, 1));
  await dropFiles(page.locator("#questioned"), { "slow.txt": generateText(0, 2) });
  await getButton(page, "Studies").click();
  await getButton(page, "New study").click();
  await page.getByText("This study is “My study (2)”.").waitFor();
  await page.locator(".progress").waitFor();
  release();
  await page.locator(".progress").waitFor({ state: "detached" });
  assert.equal(await page.locator(".group").count(), 0);
  await getButton(page, "Back to “My study”").click();
  await waitForVerdict(page, /slow/);
});

test("a reload asks first while a focused field holds uncommitted input, which is then stored", async () => {
  const page = await site.openStudy();
  await (await expandGroup(page, "Cora")).getByLabel("Rename Cora").fill("Celia");
  const dialogEvent = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await dialogEvent;
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  await getGroup(await site.openSecondTab(page), "Celia").waitFor();
});

test("a study's import messages are dismissed when another study opens", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("#known"), { "scan.bin": Uint8Array.of(0, 1, 2, 0, 0, 255) });
  await page.locator("#file-notices").waitFor();
  await getButton(page, "Studies").click();
  await page.locator("dialog .primary").click();
  await page.getByLabel("Name of author 1").waitFor();
  assert.equal(await page.locator("#file-notices").count(), 0);
});
