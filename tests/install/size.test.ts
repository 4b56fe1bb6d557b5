import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUDGET_FILES } from "../../scripts/build/all.ts";
import { BUDGETS, checkSize } from "../../scripts/build/size.ts";
import { createStudyZip } from "../../scripts/examples/study-zip.ts";
import { generateText } from "../support/authors.ts";
import { launchChromium, newPage } from "../support/browsers.ts";
import { createTempDirectory, DIST, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

const budgetFiles = JSON.parse(readFileSync(join(DIST, BUDGET_FILES), "utf8"));
const browser = await launchChromium();
after(() => browser.close());

async function openPage(t, path) {
  const texts = [1, 2].flatMap((author) =>
    [1, 2, 3].map((seed) => ({
      author: `Author ${author}`,
      title: `${seed}`,
      text: generateText(author, seed),
    })),
  );
  const data = createTempDirectory({ "corpus.zip": createStudyZip(texts) });
  const server = await startStaticServer({ "/": SITE, "/data/": data });
  t.after(server.close);
  const page = await newPage(browser);
  await page.goto(server.url + path);
  const listRequests = () => server.requests.map((request) => /^GET \/([^?]*)/.exec(request)?.[1]);
  return { page, listRequests };
}

async function waitForPastedVerdict(page) {
  for (const author of [1, 2])
    await page.getByLabel(`Writing by author ${author}`).fill(generateText(author, 1));
  await page.locator("#question").fill(generateText(1, 2));
  await page.locator("#results[aria-busy=false] #verdict .sentence").waitFor();
}

/** Headless Chromium does not always request the icon. */
function assertRequests(requests, expectedFiles) {
  assert.deepEqual(
    ...[requests, expectedFiles].map((names) => names.filter((name) => name !== "favicon.svg").sort()),
  );
}

test("a verdict on pasted text downloads exactly the files that its budget counts", async (t) => {
  const { page, listRequests } = await openPage(t, "index.html");
  await waitForPastedVerdict(page);
  assertRequests(listRequests(), budgetFiles.paste);
});

test("ask mode downloads exactly the corpus and the files that its budget counts", async (t) => {
  const language = budgetFiles.ask.map((name) => /^(de|es|fr|tr)-/.exec(name)?.[1]).find(Boolean);
  const { page, listRequests } = await openPage(t, `embed.html?corpus=data/corpus.zip&lang=${language}`);
  await page.locator("#question").fill(generateText(1, 9));
  await page.locator("publius-evidence:not([working]) svg").first().waitFor();
  assertRequests(listRequests(), [...budgetFiles.ask, "data/corpus.zip"]);
});

test("the full engine takes over from the starter at the first other query, with the same result", async (t) => {
  const { page, listRequests } = await openPage(t, "embed.html?corpus=data/corpus.zip");
  const ask = () =>
    page.locator("publius-analyzer").evaluate((element, text) => element.ask(text), generateText(1, 9));
  const setAttribute = (value) =>
    page
      .locator("publius-analyzer")
      .evaluate((element, value) => element.setAttribute("method", value), value);
  const starterReport = await ask();
  assert.ok(!listRequests().includes("engine.wasm"));
  await setAttribute("unigram");
  assert.equal((await ask()).settings.method, "unigram");
  assert.ok(listRequests().includes("engine.wasm"));
  await setAttribute("recommended");
  assert.deepEqual(await ask(), starterReport);
});

test("a host that does not serve .xz files gets the plain modules", async (t) => {
  const { page } = await openPage(t, "favicon.svg");
  await page.route("**/*.xz", (route) => route.fulfill({ status: 404 }));
  await page.goto(new URL("index.html", page.url()).href);
  await waitForPastedVerdict(page);
});

for (const [name, budget] of Object.entries(BUDGETS)) {
  test(`the build fails if the ${name} budget is exceeded`, (t) => {
    t.mock.method(console, "error", () => {});
    const site = createTempDirectory({
      "a.js": randomBytes(budget.maxGzippedBytes / 2),
      "b.js": randomBytes(budget.maxGzippedBytes / 2),
    });
    checkSize(site, ["a.js"], budget);
    assert.throws(() => checkSize(site, ["a.js", "b.js"], budget), /over the limit/);
  });
}
