import assert from "node:assert/strict";
import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { generateText } from "../support/authors.ts";
import { createTempDirectory, DIST, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import {
  CORPUS_ZIP,
  CORS,
  downloadFile,
  dropFiles,
  getButton,
  getReportAfter,
  useSite,
  visitTabs,
  waitForTopAuthor,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();

/** Reads files, pastes, loads a lexicon, opens every view and saves. Gives each request of the page and its worker. */
async function runFullAnalysis(page, url: string) {
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  await page.goto(url);
  await dropFiles(page.locator("#known"), { "study.zip": CORPUS_ZIP });
  await waitForTopAuthor(page, "Basil");
  await page.locator("#question").fill(`A secret. ${generateText(2, 77)}`);
  await waitForTopAuthor(page, "Cora");
  await page.locator("#certainty summary").click();
  await waitForView(page);
  await visitTabs(page);
  await page.getByText("Method: Recommended").click();
  await getReportAfter(page, () =>
    page.getByRole("combobox", { name: "Method", exact: true }).selectOption("delta"),
  );
  await getReportAfter(page, () =>
    page.getByRole("combobox", { name: "Count", exact: true }).selectOption("lemmas"),
  );
  await downloadFile(getButton(page, "Save"));
  return requests.filter((request) => !/^(blob|data):/.test(request.url()));
}

test("a full analysis asks only for the site's own files, and sends nothing", async () => {
  const requests = await runFullAnalysis(await site.openBlank(), site.url);
  assert.ok(requests.some((request) => request.url().endsWith("lexicons/en.txt")));
  for (const request of requests) {
    assert.ok(request.url().startsWith(site.url), request.url());
    assert.ok(existsSync(join(SITE, request.url().slice(site.url.length))), request.url());
    assert.deepEqual([request.method(), request.postData()], ["GET", null]);
    assert.doesNotMatch(JSON.stringify(await request.allHeaders()), /secret|cookie|Basil/i);
  }
  // What the server saw, in case the browser left something out of its account.
  for (const line of site.requests)
    assert.ok(existsSync(join(SITE, line.replace("GET /tools/publius/", ""))), line);
});

test("the one-file page does all of that from disk, alone in its directory and with no network", async () => {
  const copy = join(createTempDirectory(), "archived.html");
  copyFileSync(join(DIST, "publius.html"), copy);
  const { href } = pathToFileURL(copy);
  const requests = await runFullAnalysis(await site.openBlank({ offline: true }), href);
  assert.deepEqual(
    requests.map((request) => request.url()),
    [href],
  );
});

test("each page's policy, and its worker's, refuses a request to another origin", async (t) => {
  const other = await startStaticServer({ "/": createTempDirectory({ "index.html": "Welcome" }) }, CORS);
  t.after(other.close);
  const send = (url) =>
    fetch(url).then(
      () => "sent",
      () => "refused",
    );
  assert.equal(await (await site.open("favicon.svg")).evaluate(send, other.url), "sent");
  other.requests.length = 0;
  for (const path of ["", "embed.html", "edition/"]) {
    const page = await site.open(path);
    const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
    for (const scope of [page, worker]) assert.equal(await scope.evaluate(send, other.url), "refused");
  }
  assert.deepEqual(other.requests, []);
});
