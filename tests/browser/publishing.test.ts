import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import {
  createHostPage,
  createZip,
  downloadFile,
  dropFiles,
  expandGroup,
  getBars,
  getButton,
  getGroup,
  getToolButton,
  readZip,
  renameAuthor,
  useSite,
  waitForTopAuthor,
} from "./page-helpers.ts";

const site = useSite();

async function downloadCorpus(page) {
  return readFileSync(await downloadFile(getButton(page, "Download corpus.zip")));
}

test("the corpus holds only the listed labels and the counted text", async () => {
  const page = await site.openStudy();
  const body = generateText(7, 1, 300);
  const mail = `From: jay@example.org\nTo: board@example.org\nSubject: Merger\n\n${body}\n\nOn Monday, Pat wrote:\n> Keep the merger quiet.\n> Tell nobody.\n\n-- \nTel. 555 0100\n`;
  await dropFiles(page.locator("#known"), {
    "more.zip": createZip({ "known/Jay/whistleblower draft.txt": mail }),
  });
  await getGroup(page, "Jay").waitFor();
  await dropFiles(page.locator("#known"), { "unsigned.txt": `Confidential. ${generateText(8, 1)}` });
  await getButton(await expandGroup(page, "Jay"), "Paste a text").click();
  await page.locator("textarea:focus").fill(generateText(7, 2));
  await page.getByLabel("Rename Jay").fill("Writer C");
  await page.keyboard.press("Enter");
  await getButton(page, "whistleblower draft").click();
  await page.getByRole("dialog").getByLabel("Title").fill("Memo");
  await getButton(page, "Close").click();
  await (await expandGroup(page, "Cora")).getByLabel("A candidate").uncheck();
  await page.locator("#question").fill(`Confidential. ${generateText(0, 9)}`);

  await getButton(page, "Embed this").click();
  const files = readZip(await downloadCorpus(page));
  assert.doesNotMatch(
    JSON.stringify(files),
    /Jay|whistleblower|Cora|example\.org|merger|555|Confidential|pasted/i,
  );
  assert.equal(files["known/Writer C/Memo.txt"].trim(), body);
  const listed = await page
    .locator("#published tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => `known/${cells[1].textContent}/${cells[0].textContent}.txt`),
    );
  assert.equal(listed.length, 14);
  assert.deepEqual(Object.keys(files).sort(), [...listed, "publius.json"].sort());
  await page.getByText("9 other texts stay private").waitFor();
});

test("the corpus and the two lines give the same probabilities on another site", async (t) => {
  const workbench = await site.openStudy();
  await renameAuthor(workbench, "Cora", "Celia");
  const text = generateText(2, 77, 150);
  await workbench.locator("#question").fill(text);
  const expected = await getBars(workbench);
  await getButton(workbench, "Embed this").click();
  await workbench.getByLabel("Include the questioned files").check();
  const corpus = await downloadCorpus(workbench);
  const lines = await workbench.getByLabel("The two lines").inputValue();
  const page = await site.openHostPage(t, "", {
    files: { "index.html": createHostPage(lines), "corpus.zip": corpus },
  });
  await getButton(page, "letter").click();
  await waitForTopAuthor(page, "Basil");
  await page.locator("#question").fill(text);
  assert.deepEqual(await getBars(page), expected);
  assert.doesNotMatch(await page.locator("body").innerText(), /needs JavaScript/);

  await page.route("**/publius.js", (route) => route.abort());
  await page.reload();
  assert.match(await page.locator("body").innerText(), /needs JavaScript/);
});

test("the dialog mentions CORS, and warns of an address that can't work", async () => {
  const page = await site.openStudy();
  await getButton(page, "Embed this").click();
  await page.getByText("Access-Control-Allow-Origin").waitFor();
  const warning = page.locator("#address-warning");
  assert.match(await warning.innerText(), /Only your own computer/);
  for (const [address, expected] of [
    ["https://edition.university.edu/publius", /^$/],
    ["/publius/", /^$/],
    ["university.edu/publius", /not a web address/],
    ["file:///C:/publius/", /Only your own computer/],
    ["https://192.168.1.20/publius/", /Only your own computer/],
    ["https://example.org/publius/", /only an example/],
    ["https://university.edu/publius/index.html", /no file name/],
    ["http://university.edu/publius/", /can’t load Publius from an http/],
  ]) {
    await page.getByLabel("The address at which").fill(address);
    assert.match(await warning.innerText(), expected, address);
  }
});

async function getPublishedPaths(page) {
  await getButton(page, "Embed this").click();
  const paths = Object.keys(readZip(await downloadCorpus(page)));
  await getButton(page, "Close").click();
  return paths;
}

test("an author whom another tab set aside stays unpublished after a rename is undone", async () => {
  const first = await site.openStudy();
  const second = await site.openSecondTab(first);
  await renameAuthor(first, "Cora", "Celia");
  await (await expandGroup(second, "Celia")).getByLabel("A candidate").uncheck();
  await getGroup(first, "Celia").getByText("set aside").waitFor();
  await getToolButton(first, "Undo").click();
  for (const tab of [first, second]) await getGroup(tab, "Cora").getByText("set aside").waitFor();
  assert.doesNotMatch((await getPublishedPaths(first)).join(), /Cora|Celia/);
  await getToolButton(first, "Redo").click();
  await getGroup(second, "Celia").getByText("set aside").waitFor();
});

test("authors stay set aside and unpublished after the last candidate is removed", async () => {
  const page = await site.openStudy();
  for (const author of ["Basil", "Cora"])
    await (await expandGroup(page, author)).getByLabel("A candidate").uncheck();
  await getButton(await expandGroup(page, "Ada"), "Remove this author").click();
  await page.getByText("Every author is set aside").waitFor();
  assert.ok(await getButton(page, "Embed this").isDisabled());
  await getButton(getGroup(page, "Cora"), "Remove this author").click();
  await getGroup(page, "Basil").getByText("set aside").waitFor();
  await page.getByLabel("A candidate").click();
  await waitForTopAuthor(page, "Basil");
  assert.equal((await getPublishedPaths(page)).length, 7);
});

test("a generated title does not publish the name that the text's Author field replaced", async () => {
  const page = await site.open();
  await page.getByLabel("Name of author 1").fill("Jay");
  await page.getByLabel("Writing by author 1").fill(generateText(0, 1));
  await getButton(page, "Done").click();
  await getButton(await expandGroup(page, "Jay"), "Text by Jay").click();
  await page.getByRole("dialog").getByLabel("Author").fill("Writer C");
  await getButton(page, "Close").click();
  assert.deepEqual(await getPublishedPaths(page), ["known/Writer C/Text by Writer C.txt", "publius.json"]);
});
