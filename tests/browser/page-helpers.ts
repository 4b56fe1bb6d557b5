// Page actions and locators for the Playwright tests.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { CORPUS_FILES } from "../support/authors.ts";
import { launchChromium, newPage } from "../support/browsers.ts";
import { createTempDirectory, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

export type Files = Record<string, string | Uint8Array>;

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const NO_FEDERALIST =
  !existsSync(join(SITE, "examples/federalist.zip")) && "this build has no Federalist example";

export function createZip(files: Files) {
  const entries = Object.entries(files).map(([name, data]) => [
    name,
    typeof data === "string" ? strToU8(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

export function readZip(bytes: Uint8Array) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, data]) => [name, strFromU8(data)]));
}

export const CORPUS_ZIP = createZip(CORPUS_FILES);

export function readExampleFiles(name: string) {
  return readZip(readFileSync(join(SITE, `examples/${name}.zip`)));
}

/** Serves the site at a sub-path for one file's tests. A script error on any page fails its test. */
export function useSite() {
  let browser;
  let server;
  const errors: string[] = [];
  before(async () => {
    [browser, server] = await Promise.all([
      launchChromium(),
      startStaticServer({ "/tools/publius/": SITE }, CORS),
    ]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    server.close();
    await browser.close();
  });
  const openBlank = async (options?: BrowserContextOptions) => {
    const page = await newPage(browser, options);
    page.context().setDefaultTimeout(Number(process.env.PUBLIUS_TIMEOUT_MS ?? 90_000));
    page.context().on("weberror", (error) => errors.push(String(error.error().stack)));
    return page;
  };
  const site = {
    get url() {
      return `${server.url}tools/publius/`;
    },
    get requests(): string[] {
      return server.requests;
    },
    openBlank,
    async open(path = "", options?: BrowserContextOptions) {
      const page = await openBlank(options);
      await page.goto(site.url + path);
      return page;
    },
    /** The page with Ada's, Basil's and Cora's texts, and Basil's letter in question. */
    async openStudy(options?: BrowserContextOptions) {
      const page = await site.open("", options);
      await dropFiles(page.locator("#known"), { "study.zip": CORPUS_ZIP });
      await waitForVerdict(page, /letter/);
      return page;
    },
    /** Another tab of the same browser profile, at the same URL. */
    async openSecondTab(page: Page) {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      return tab;
    },
    /** A page on another origin that loads the script, with `corpus.zip` beside it. It records the element's events. */
    async openHostPage(
      t,
      body: string,
      { policy = getStrictPolicy(site.url), files = {} as Files, prepare = async (_page: Page) => {} } = {},
    ) {
      const html = createHostPage(`<script type="module" src="${site.url}publius.js"></script>${body}`);
      const directory = createTempDirectory({ "index.html": html, "corpus.zip": CORPUS_ZIP, ...files });
      const hostServer = await startStaticServer(
        { "/": directory },
        policy ? { "Content-Security-Policy": policy } : {},
      );
      t.after(hostServer.close);
      const page = await openBlank();
      await page.addInitScript(() => {
        globalThis.events = [];
        for (const type of ["publius-result", "publius-error", "securitypolicyviolation"]) {
          addEventListener(type, (event) =>
            events.push([type, event.detail?.code ?? event.violatedDirective]),
          );
        }
      });
      await prepare(page);
      await page.goto(hostServer.url);
      return page;
    },
  };
  return site;
}

export const CORS = { "Access-Control-Allow-Origin": "*" };

/** The policy of docs/embedding.md. */
export function getStrictPolicy(publius: string) {
  return `default-src 'none'; script-src ${publius} 'wasm-unsafe-eval'; worker-src blob: ${publius}; connect-src 'self' ${publius} blob:`;
}

export function createHostPage(body: string) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>An edition</title><body>${body}</body></html>`;
}

export function getButton(scope: Page | Locator, name: string) {
  return scope.getByRole("button", { name, exact: true });
}

export async function dropFiles(target: Locator, files: Files) {
  const encoded = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString("base64")]);
  await target.evaluate(async (element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

export async function chooseFiles(opener: Locator, paths: string | string[]) {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(paths);
}

/** The path of the file that a click downloads. */
export async function downloadFile(opener: Locator) {
  const [download] = await Promise.all([opener.page().waitForEvent("download"), opener.click()]);
  return download.path();
}

/** Waits until the page is idle with a verdict that matches `expected`. */
export async function waitForVerdict(scope: Pick<Page, "locator">, expected = /./) {
  const sentence = scope.locator('#results[aria-busy="false"] .sentence', { hasText: expected });
  return sentence.innerText();
}

/** Waits until the page is idle with `author` as the top-ranked bar. */
export async function waitForTopAuthor(scope: Pick<Page, "locator">, author: string) {
  await scope
    .locator('#results[aria-busy="false"] #verdict > .bars:first-of-type tr:first-of-type', {
      hasText: author,
    })
    .waitFor();
}

/** The ranked bars, as `[name, probability]`. */
export async function getBars(scope: Pick<Page, "locator">) {
  await waitForVerdict(scope);
  return scope
    .locator("#verdict > .bars tr")
    .evaluateAll((rows) =>
      rows.map((row) => [row.firstElementChild.textContent, row.lastElementChild.textContent]),
    );
}

/** The report that follows an action. */
export async function getReportAfter(page: Page, action: () => Promise<unknown>) {
  await page.evaluate(() => {
    globalThis.nextReport = new Promise((resolve, reject) => {
      addEventListener("publius-result", ({ detail }) => resolve(detail), { once: true });
      addEventListener("publius-error", ({ detail }) => reject(detail), { once: true });
    });
  });
  await action();
  return page.evaluate(() => globalThis.nextReport);
}

/** The collapsible group of an author, or of another set of texts. */
export function getGroup(page: Page, name: string) {
  return page.locator(".group", { has: page.locator(".group-name", { hasText: name }) });
}

export async function expandGroup(page: Page, name: string) {
  await getGroup(page, name).locator("summary").first().click();
  return getGroup(page, name);
}

/** Selects each tab in turn, and waits for its view. */
export async function visitTabs(page: Page, onTab: (name: string) => Promise<void> = async () => {}) {
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await waitForView(page);
    await onTab(await tab.innerText());
  }
}

export async function waitForView(page: Page) {
  await page.locator("#view .late").waitFor({ state: "detached" });
  await page.waitForFunction(
    () => !document.querySelector("publius-analyzer").shadowRoot.querySelector("[working]"),
  );
}

export function getEvents(page: Page) {
  return page.evaluate(() => globalThis.events);
}

/** The report of `ask(text)`, or its error code. */
export function askElement(page: Page, text: string) {
  return page.evaluate(
    (text) =>
      document
        .querySelector("publius-analyzer")
        .ask(text)
        .catch(({ code }) => code),
    text,
  );
}

export function setAttribute(page: Page, name: string, value: string) {
  return page
    .locator("publius-analyzer")
    .evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
}

export function getToolButton(page: Page, name: string) {
  return getButton(page.locator(".tools"), name);
}

/** The names of the listed authors and other groups of known texts. */
export function getGroupNames(page: Page) {
  return page.locator("#known .group-name").allInnerTexts();
}

export async function renameAuthor(page: Page, author: string, name: string) {
  await (await expandGroup(page, author)).getByLabel(`Rename ${author}`).fill(name);
  await page.keyboard.press("Enter");
}

/** The number of records in each object store. The read waits for the page's write transactions. */
export function countStoredRecords(page: Page, databaseName = "publius:study") {
  return page.evaluate(async (databaseName) => {
    const waitForResult = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await waitForResult(indexedDB.open(databaseName));
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const counts = await Promise.all(
      names.map((name) => waitForResult(transaction.objectStore(name).count())),
    );
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, counts[index]]));
  }, databaseName);
}

/** Holds back the responses to `url` until the returned function is called. */
export async function delayResponses(page: Page, url: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.context().route(url, (route) => promise.then(() => route.continue()).catch(() => {}));
  return resolve;
}
