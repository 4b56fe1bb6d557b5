import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import { runPubliusJson } from "../support/command.ts";
import { createTempDirectory, ROOT } from "../support/paths.ts";
import {
  chooseFiles,
  countStoredRecords,
  createZip,
  delayResponses,
  downloadFile,
  dropFiles,
  expandGroup,
  getBars,
  getButton,
  getGroup,
  getReportAfter,
  readZip,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

test("texts and settings are still there after the tab crashes", async () => {
  const page = await site.openStudy();
  await page.getByLabel("The author is certainly one of these").check();
  await page.locator("#question").fill(generateText(2, 40));
  const before = await getBars(page);
  assert.equal((await countStoredRecords(page)).studyTexts, 20);
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const tab = await page.context().newPage();
  await tab.goto(site.url);
  assert.deepEqual(await getBars(tab), before);
  assert.equal(await tab.locator("#question").inputValue(), generateText(2, 40));
});

test("two tabs share one study, and neither loses the other's work", async () => {
  const first = await site.openStudy();
  const second = await site.openSecondTab(first);
  await waitForVerdict(second);
  await Promise.all([
    dropFiles(getGroup(first, "Ada"), { "a.txt": generateText(0, 30) }),
    dropFiles(getGroup(second, "Cora"), { "c.txt": generateText(2, 30) }),
  ]);
  for (const tab of [first, second]) {
    for (const author of ["Ada", "Cora"]) await getGroup(tab, author).getByText("7 texts").waitFor();
  }
  await first.reload();
  for (const author of ["Ada", "Cora"]) await getGroup(first, author).getByText("7 texts").waitFor();
});

test("Forget everything empties the store and every tab", async () => {
  const first = await site.openStudy();
  const second = await site.openSecondTab(first);
  await getButton(await expandGroup(second, "Ada"), "Remove this author").click();
  await getGroup(first, "Ada").waitFor({ state: "detached" });
  await getButton(first, "Forget everything").click();
  await getButton(first, "Erase it all").click();
  for (const tab of [first, second]) {
    await tab.getByLabel("Writing by author 1").waitFor();
    assert.ok(await getButton(tab.locator(".tools"), "Undo").isDisabled());
  }
  assert.deepEqual(await countStoredRecords(first), { studies: 0, studyOptions: 0, studyTexts: 0 });
});

test("a full store is reported, the analysis goes on, and nothing is lost when the quota is raised", async () => {
  const page = await site.openBlank();
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 30_000 });
  await page.goto(site.url);
  await dropFiles(page.locator("#known"), { "study.zip": createZip(CORPUS_FILES) });
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await waitForTopAuthor(page, "Basil");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.locator("#question").fill(generateText(0, 70));
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.equal((await countStoredRecords(page)).studyTexts, 20);
});

test("a browser that refuses storage is reported, and the page works", async () => {
  const page = await site.openBlank();
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("The user denied permission.", "SecurityError");
    };
  });
  await page.goto(site.url);
  await page.getByRole("alert").getByText("refuses to store").waitFor();
  await dropFiles(page.locator("#known"), { "study.zip": createZip(CORPUS_FILES) });
  await waitForTopAuthor(page, "Basil");
});

test("a saved study gives the same numbers when opened, and to the command", async () => {
  const page = await site.openStudy();
  await dropFiles(page.locator("#known"), { "unsigned.txt": generateText(4, 1) });
  await getGroup(page, "Without an author").waitFor();
  await page.locator("#question").fill(generateText(0, 80, 150));
  await waitForVerdict(page, /this text/);
  const shown = await getReportAfter(page, () =>
    page.getByLabel("The author is certainly one of these").check(),
  );
  const saved = join(
    createTempDirectory({ "study.zip": readFileSync(await downloadFile(getButton(page, "Save"))) }),
    "study.zip",
  );

  const elsewhere = await site.open();
  const opened = await getReportAfter(elsewhere, () => chooseFiles(getButton(elsewhere, "Open"), saved));
  const getProbabilities = ({ texts }) =>
    Object.fromEntries(texts.map(({ title, ranking }) => [title, ranking]));
  assert.deepEqual(getProbabilities(opened), getProbabilities(shown));
  await getButton(getGroup(elsewhere, "Without an author"), "unsigned").waitFor();
  assert.deepEqual(getProbabilities(await runPubliusJson(["attribute", saved])), getProbabilities(shown));
});

test("a study from a newer Publius is refused, and the present one stays", async () => {
  const page = await site.openStudy();
  const newer = createTempDirectory({
    "newer.zip": createZip({ ...CORPUS_FILES, "publius.json": '{ "format": 3 }' }),
  });
  await chooseFiles(getButton(page, "Open"), join(newer, "newer.zip"));
  await page.locator("#file-notices").getByText(/newer/).waitFor();
  await waitForTopAuthor(page, "Basil");
});

test("after the worker terminates, the next edit is answered from the same texts", async () => {
  const page = await site.openStudy();
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => setTimeout(() => self.close()))]);
  await page.locator("#question").fill(generateText(2, 90));
  await waitForTopAuthor(page, "Cora");
});

test("during long work the study can be saved, and the work cancelled and started again", async () => {
  const page = await site.openBlank();
  const release = await delayResponses(page, "**/lexicons/*");
  await page.goto(site.url);
  const settings = JSON.stringify({ format: 1, settings: { method: "delta", units: "lemmas" } });
  await dropFiles(page.locator("#known"), {
    "study.zip": createZip({ ...CORPUS_FILES, "publius.json": settings }),
  });
  await getGroup(page, "Ada").waitFor();
  await downloadFile(getButton(page, "Save"));
  await getButton(page.locator(".progress"), "Cancel").click();
  await page.getByRole("alert").getByText("cancelled").waitFor();
  release();
  await getButton(page, "Try again").click();
  await waitForVerdict(page, /letter/);
});

test("Save works offline, before the zip writer has been fetched", async () => {
  const page = await site.open();
  await page.getByLabel("Name of author 1").fill("Zoë/Ada");
  await page.getByLabel("Writing by author 1").fill(generateText(0, 1));
  await page.getByLabel("Writing by author 2").fill(generateText(1, 1));
  await page.locator("#question").fill(generateText(1, 2, 100));
  await waitForVerdict(page);
  const expected = await getReportAfter(page, () => page.getByLabel("certainly one of these").check());
  await page.context().setOffline(true);
  await page.context().route("**/*", (route) => route.abort("internetdisconnected"));
  const bytes = readFileSync(await downloadFile(getButton(page, "Save")));

  const actual = await runPubliusJson([
    "attribute",
    join(createTempDirectory({ "study.zip": bytes }), "study.zip"),
  ]);
  assert.deepEqual(actual.texts[0].ranking, expected.texts[0].ranking);
});

test("the first edit asks the browser for persistent storage", async () => {
  const page = await site.openBlank();
  await page.addInitScript(() => {
    globalThis.persistCallCount = 0;
    navigator.storage.persist = async () => ++globalThis.persistCallCount > 0;
  });
  await page.goto(site.url);
  await page.locator("#question").waitFor();
  assert.equal(await page.evaluate(() => globalThis.persistCallCount), 0);
  await page.locator("#question").fill(generateText(0, 1));
  await page.waitForFunction(() => globalThis.persistCallCount === 1);
});

const FIXTURES = join(ROOT, "tests/fixtures");
const RELEASED_DUMP = JSON.parse(readFileSync(join(FIXTURES, "indexeddb-0.1.0.json"), "utf8"));

/** Restores the dump on the site's origin, and leaves its connection open as version 0.1.0 does. */
async function restoreReleasedDatabase() {
  const page = await site.open("favicon.svg");
  await page.evaluate(async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of records) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    globalThis.connection = request.result;
  }, RELEASED_DUMP);
  return page;
}

/** Saves the displayed study, and compares every text, label and setting with the zip that version 0.1.0 saved. */
async function assertShowsReleasedStudy(page) {
  await waitForVerdict(page, /this text/);
  await getGroup(page, "Jay").getByText("set aside").waitFor();
  const parseStudy = (path) => {
    const files = readZip(readFileSync(path));
    const { settings, xmlSkip, texts } = JSON.parse(files["publius.json"]);
    const entries = texts.map(({ file, label }) => [
      label.id,
      { ...label, role: file.split("/")[0], text: files[file] },
    ]);
    return { settings, xmlSkip, texts: Object.fromEntries(entries) };
  };
  const actual = parseStudy(await downloadFile(getButton(page, "Save")));
  assert.equal(Object.keys(actual.texts).length, 11);
  assert.deepEqual(actual, parseStudy(join(FIXTURES, "study-0.1.0.zip")));
}

test("a zip saved by version 0.1.0 opens with every text, label and setting", async () => {
  const page = await site.open();
  await chooseFiles(getButton(page, "Open"), join(FIXTURES, "study-0.1.0.zip"));
  await assertShowsReleasedStudy(page);
});

test("the database of version 0.1.0 migrates with every text, label and setting, once its tab is closed", async () => {
  const releasedTab = await restoreReleasedDatabase();
  const page = await releasedTab.context().newPage();
  await page.goto(site.url);
  await page.getByRole("alert").getByText("open in another tab").waitFor();
  await releasedTab.close();
  await assertShowsReleasedStudy(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.reload();
  await assertShowsReleasedStudy(page);
});
