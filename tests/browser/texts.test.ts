import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { createTempDirectory } from "../support/paths.ts";
import {
  chooseFiles,
  createZip,
  dropFiles,
  expandGroup,
  getBars,
  getButton,
  getGroup,
  getReportAfter,
  useSite,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

test("a chosen directory is imported with its authors", async () => {
  const page = await site.open();
  await chooseFiles(getButton(page, "A folder…"), join(createTempDirectory(CORPUS_FILES), "known"));
  await getGroup(page, "Cora").getByText("6 texts, 4,800 words").waitFor();
  assert.deepEqual(await page.locator("#known .group-name").allInnerTexts(), ["Ada", "Basil", "Cora"]);
});

test("a dropped directory of more than 100 files is imported completely", async () => {
  const page = await site.open();
  const files = Array.from({ length: 260 }, (_, index) => [
    `${index % 2 ? "Ada" : "Basil"}/${index}.txt`,
    generateText(index % 2, index, 20),
  ]);
  const data = { items: [], files: [createTempDirectory(Object.fromEntries(files))], dragOperationsMask: 1 };
  const { x, y } = await page.getByLabel("Writing by author 1").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  for (const author of ["Ada", "Basil"])
    await getGroup(page, author).getByText("130 texts, 2,600 words").waitFor();
});

test("a corpus that is dropped on an empty paste box keeps its own authors", async () => {
  const page = await site.open();
  const files = KNOWN.map(({ author, title, text }) => [`${author}/${title}.txt`, text]);
  await dropFiles(page.getByLabel("Writing by author 1"), {
    "corpus.zip": createZip(Object.fromEntries(files)),
  });
  await getGroup(page, "Cora").waitFor();
  assert.deepEqual(await page.locator("#known .group-name").allInnerTexts(), ["Ada", "Basil", "Cora"]);
  assert.equal(await page.locator(".card").count(), 0);
});

test("unlabelled files wait for an author, and take no part until they have one", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("#known"), {
    "one.txt": generateText(7, 1),
    "two.txt": generateText(7, 2),
    "three.txt": generateText(7, 3),
  });
  const waiting = getGroup(page, "Without an author");
  await waiting.getByText("3 texts, 2,400 words").waitFor();
  assert.equal((await getBars(page)).length, 4);

  await waiting.getByLabel("Author of one").fill("Dora");
  await page.keyboard.press("Enter");
  await waiting.getByLabel("Select all").check();
  await waiting.locator("form").getByLabel("Author").fill(" Dora ");
  await getButton(page, "Apply to 2 texts").click();
  await getGroup(page, "Dora").getByText("3 texts").waitFor();
  assert.equal(await waiting.count(), 0);
  assert.ok((await getBars(page)).some(([name]) => name === "Dora"));
});

test("files dropped on an author are that author's, and two of one name are both kept", async () => {
  const page = await site.openStudy();
  await dropFiles(getGroup(page, "Ada"), { "note.txt": generateText(0, 20) });
  await getGroup(page, "Ada").getByText("7 texts").waitFor();
  await dropFiles(getGroup(page, "Ada"), { "note.txt": generateText(0, 21) });
  await getGroup(page, "Ada").getByText("8 texts").waitFor();
  await dropFiles(getGroup(page, "Ada"), { "note.txt": generateText(0, 20) });
  await page.getByText("already in the study").waitFor();
});

test("questioned files grouped as a work are judged together, and each part opens", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("#questioned"), {
    "first.txt": generateText(2, 50),
    "second.txt": generateText(2, 51),
  });
  const list = await expandGroup(page, "In question");
  await list.getByLabel("Select first").check();
  await list.getByLabel("Select second").check();
  await list.getByLabel("Group as the work").fill("Memoir");
  await getButton(page, "Apply to 2 texts").click();
  await getButton(page.locator("#overview"), "Memoir").click();
  assert.deepEqual(await page.locator("#overview tbody th").allInnerTexts(), [
    "letter",
    "Memoir",
    "first",
    "second",
  ]);
  await waitForVerdict(page, /Memoir/);
  assert.equal((await getBars(page))[0][0], "Cora");
  await getButton(page.locator("#overview"), "second").click();
  await waitForVerdict(page, /second/);
});

test("background texts are listed apart, and name no candidate", async () => {
  const page = await site.openStudy();
  const directory = createTempDirectory({ "a.txt": generateText(8, 1), "b.txt": generateText(9, 1) });
  await chooseFiles(getButton(page, "Background texts…"), [
    join(directory, "a.txt"),
    join(directory, "b.txt"),
  ]);
  await getGroup(page, "Background").getByText("2 texts, 1,600 words").waitFor();
  assert.equal((await getBars(page)).length, 4);
});

test("a quoted reply is visibly left out, and can be counted again", async () => {
  const page = await site.openStudy();
  const mail = `From: b@example.org\nTo: a@example.org\nSubject: News\n\n${generateText(1, 5, 300)}\n\nOn Monday, Ada wrote:\n> Shall we meet by the river?\n> I hope so.\n`;
  const without = await getReportAfter(page, () => page.locator("#question").fill(mail));
  await getButton(page, "See what").click();
  await page.locator("dialog del", { hasText: "Shall we meet" }).waitFor();
  const counted = await getReportAfter(page, () => getButton(page, "Count them in every text").click());
  const words = ({ texts }) => texts.find(({ id }) => id === "pasted").words;
  assert.equal(words(without), 300);
  assert.ok(words(counted) > 310);
});

test("changing the XML elements to leave out reads the files again", async () => {
  const page = await site.openStudy();
  const tei = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>${generateText(0, 30, 100)}</p><note>One two three four five.</note></body></text></TEI>`;
  await dropFiles(getGroup(page, "Ada"), { "edition.xml": tei });
  await getGroup(page, "Ada").getByText("7 texts, 4,900 words").waitFor();
  await page.getByText("Method: Recommended").click();
  await page.getByText("TEI and other XML").click();
  const list = page.getByLabel("Elements to leave out");
  await list.fill("teiHeader");
  await list.blur();
  await getGroup(page, "Ada").getByText("7 texts, 4,905 words").waitFor();
});

test("an unreadable file is named while the rest are imported, and a notice is shown by its text", async () => {
  const page = await site.openStudy();
  const png = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0]);
  await dropFiles(getGroup(page, "Cora"), { "scan.png": png, "copy.txt": generateText(2, 1) });
  await page.locator("#file-notices").getByText("scan.png").waitFor();
  await getGroup(page, "Cora").locator(".notice", { hasText: "copy" }).waitFor();
  assert.equal(await getGroup(page, "Ada").locator(".notice").count(), 0);
});

test("markup in names and texts stays text", async () => {
  const page = await site.open();
  const name = "<img src=x onerror=alert(1)>";
  await page.getByLabel("Name of author 1").fill(name);
  await page.getByLabel("Writing by author 1").fill(`<b>bold</b> ${generateText(0, 1)}`);
  await page.locator("#question").fill(generateText(0, 2));
  assert.ok((await getBars(page)).some(([shown]) => shown === name));
  assert.equal(await page.locator("img, b").count(), 0);
});

test("5,000 texts and a novel in the box keep the DOM small", async () => {
  const page = await site.open();
  const files = Array.from({ length: 5000 }, (_, index) => [
    `Author ${index % 2}/${index}.txt`,
    generateText(index % 2, index, 20),
  ]);
  await dropFiles(page.locator("#known"), { "many.zip": createZip(Object.fromEntries(files)) });
  await (await expandGroup(page, "Author 1")).getByText("2,500 texts").waitFor();
  await page.locator("#question").evaluate(
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(100));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    },
    `${generateText(1, 9, 4000)}\n`,
  );
  await page.getByText(/All [\d,]+ characters are read/).waitFor();
  assert.ok((await page.locator("publius-analyzer *").count()) < 2000);
});

test("a file dropped outside the element is added", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("footer"), { "stray.txt": generateText(5, 1) });
  await getButton(getGroup(page, "Without an author"), "stray").waitFor();
});

test("a dropped directory is not refused for a large file that is never read", async () => {
  const page = await site.open();
  const directory = createTempDirectory({ ...CORPUS_FILES, "known/Ada/scan.png": "", "known/.git/pack": "" });
  // Sparse files, which take no disk space.
  for (const path of ["known/Ada/scan.png", "known/.git/pack"])
    truncateSync(join(directory, path), 510_000_000);
  await chooseFiles(getButton(page, "A folder…"), join(directory, "known"));
  await getGroup(page, "Cora").getByText("6 texts, 4,800 words").waitFor();
});

test("a filled card offers another text by the same author", async () => {
  const page = await site.open();
  await page.getByLabel("Name of author 1").fill("Ada");
  await page.getByLabel("Writing by author 1").fill(generateText(0, 1));
  await getButton(page, "Add another text").click();
  await page.locator("textarea:focus").fill(generateText(0, 2));
  await getGroup(page, "Ada").getByText("2 texts, 1,600 words").waitFor();
  assert.equal(await page.getByLabel("Writing by author 2").inputValue(), "");
});

test("the lengths of Chinese texts are given in characters", async () => {
  const page = await site.open();
  const sentence = "我们早上去了花园，谈到了那封信和那条河。";
  await dropFiles(page.locator("#known"), { "a.zip": createZip({ "known/李/一.txt": sentence.repeat(10) }) });
  await getGroup(page, "李").getByText("1 text, 180 characters").waitFor();
  await page.locator("#question").fill(sentence.repeat(5));
  await page.getByText("90 characters pasted").waitFor();
});

test("an author's name in a heading is shown, and one click leaves that line out", async () => {
  const page = await site.openStudy();
  await dropFiles(getGroup(page, "Cora"), { "signed.txt": `By Cora\n\n${generateText(2, 30, 100)}` });
  await getGroup(page, "Cora").getByText("7 texts, 4,902 words").waitFor();
  assert.equal(await getGroup(page, "Cora").locator(".notice-line").innerText(), "By Cora");
  await getButton(page, "Leave this line out").click();
  await getGroup(page, "Cora").getByText("7 texts, 4,900 words").waitFor();
  await page.locator(".notice-line").waitFor({ state: "detached" });
  await page.locator("#undo").click();
  await getGroup(page, "Cora").getByText("7 texts, 4,902 words").waitFor();
});

test("a guessed encoding is shown with a line to check, and the user can choose another", async () => {
  const page = await site.openStudy();
  const bytes = Buffer.from(`The café by the harbour was shut.\n${generateText(2, 30, 100)}`, "latin1");
  await dropFiles(getGroup(page, "Cora"), { "legacy.txt": bytes });
  await getGroup(page, "Cora").locator(".notice", { hasText: "The café by the harbour" }).waitFor();
  await getButton(page, "Choose the encoding…").click();
  await page.getByLabel("Encoding of the file").selectOption("windows-1251");
  await page.locator("dialog .text-page", { hasText: "The cafй by" }).waitFor();
  await page.getByLabel("Encoding of the file").selectOption("ISO-8859-15");
  await page.locator("dialog .text-page", { hasText: "The café by" }).waitFor();
});

test("the user can name a table's author and text columns", async () => {
  const page = await site.open();
  const rows = KNOWN.map(({ author, text }) => `${author},Nobody,"${text}"`);
  await dropFiles(page.locator("#known"), {
    "letters.csv": ["hand,recipient,transcription", ...rows].join("\n"),
  });
  const setColumns = async (authorColumn) => {
    await page.getByLabel("Column of authors").fill(authorColumn);
    await page.getByLabel("Column of texts").fill("transcription");
    await getButton(page, "Read the table again").click();
  };
  await page.locator("#file-notices .notice", { hasText: "transcription" }).waitFor();
  await setColumns("recipient");
  await getGroup(page, "Nobody").getByText("18 texts").waitFor();
  await page.getByText("Choose the table’s columns…").click();
  await setColumns("hand");
  await getGroup(page, "Cora").getByText("6 texts").waitFor();
  assert.deepEqual(await page.locator("#known .group-name").allInnerTexts(), ["Ada", "Basil", "Cora"]);
});
