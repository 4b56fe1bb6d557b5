import assert from "node:assert/strict";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeServiceWorker } from "../../scripts/build/service-worker.ts";
import { generateText } from "../support/authors.ts";
import { createTempDirectory, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import {
  CORPUS_ZIP,
  downloadFile,
  dropFiles,
  getButton,
  getReportAfter,
  getToolButton,
  useSite,
  visitTabs,
  waitForTopAuthor,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

/** Visits a copy of the site, and waits until its service worker controls the page. */
async function installSite(t) {
  const directory = createTempDirectory();
  cpSync(SITE, directory, { recursive: true, filter: (path) => !path.endsWith("publius.html") });
  const server = await startStaticServer({ "/tools/publius/": directory });
  t.after(server.close);
  const page = await site.openBlank({ serviceWorkers: "allow" });
  await page.goto(`${server.url}tools/publius/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server, directory };
}

async function publishRelease(directory, name) {
  appendFileSync(join(directory, "publius.js"), `;globalThis.release = "${name}";`);
  await writeServiceWorker(directory);
}

/** Resolves with the state at which the new service worker stops. */
function installUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });
}

test("after one visit, the readers, views, lexicons, examples, languages and manual work with no server", async (t) => {
  const { page, server } = await installSite(t);
  server.close();
  // First in the page that was open during the installation, then in a new one.
  await dropFiles(page.locator("#known"), { "study.zip": CORPUS_ZIP });
  await waitForTopAuthor(page, "Basil");
  await page.reload();
  await dropFiles(page.locator("#questioned"), { "note.html": `<p>${generateText(2, 77)}</p>` });
  await waitForTopAuthor(page, "Cora");
  await visitTabs(page);
  await page.getByText("Method: Recommended").click();
  for (const [name, value] of [
    ["Method", "delta"],
    ["Count", "lemmas"],
  ])
    await getReportAfter(page, () => page.getByRole("combobox", { name, exact: true }).selectOption(value));
  await downloadFile(getToolButton(page, "Save"));

  await getToolButton(page, "Studies").click();
  await getButton(page, "New study").click();
  await getButton(page, "State of the Union").click();
  await waitForVerdict(page, /Address/);
  await page.getByLabel("Interface language").selectOption("tr");
  await page.locator(".publius[lang=tr]").waitFor();
  assert.equal((await page.goto(new URL("manual/", page.url()).href)).status(), 200);
});

test("a new release waits for open pages, downloads only what changed, and deletes the old cache", async (t) => {
  const { page, server, directory } = await installSite(t);
  const [oldCache] = await page.evaluate(() => caches.keys());
  await publishRelease(directory, "second");
  server.requests.length = 0;
  assert.equal(await installUpdate(page), "installed");
  const downloads = server.requests.filter((request) => /\.(js|wasm|zip)$/.test(request));
  assert.deepEqual(
    new Set(downloads.map((request) => request.split("/").at(-1))),
    new Set(["service-worker.js", "publius.js"]),
  );

  const secondTab = await site.openSecondTab(page);
  await secondTab.locator("#question").waitFor();
  assert.equal(await secondTab.evaluate(() => globalThis.release), undefined);
  const url = page.url();
  const context = page.context();
  await Promise.all([secondTab.close(), page.goto("about:blank")]);

  const nextVisit = await context.newPage();
  await nextVisit.goto(url);
  await nextVisit.waitForFunction(() => globalThis.release === "second");
  const cacheNames = await nextVisit.evaluate(() => caches.keys());
  assert.equal(cacheNames.length, 1);
  assert.notEqual(cacheNames[0], oldCache);
});

test("a release that is only partly uploaded is not installed", async (t) => {
  const { page, server, directory } = await installSite(t);
  await publishRelease(directory, "second");
  cpSync(join(SITE, "publius.js"), join(directory, "publius.js"));
  assert.equal(await installUpdate(page), "redundant");
  await publishRelease(directory, "third");
  rmSync(join(directory, "publius.js"));
  assert.equal(await installUpdate(page), "redundant");
  server.close();
  await page.reload();
  await page.locator("#question").waitFor();
});

test("the element and the frame's page never register a service worker", async (t) => {
  const host = createTempDirectory({
    "index.html":
      '<script type="module" src="/publius/publius.js"></script><publius-analyzer></publius-analyzer>',
  });
  const server = await startStaticServer({ "/": host, "/publius/": SITE });
  t.after(server.close);
  const page = await site.openBlank({ serviceWorkers: "allow" });
  await page.clock.install();
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {
      globalThis.isRegistered = true;
    };
  });
  for (const [path, expected] of [
    ["", undefined],
    ["publius/embed.html", undefined],
    ["publius/edition/", undefined],
    ["publius/", true],
  ]) {
    await page.goto(server.url + path);
    await page.locator("#question").first().waitFor();
    await page.clock.runFor(60_000);
    assert.equal(await page.evaluate(() => globalThis.isRegistered), expected, path);
  }
});
