// The workbench as a site embeds it, under the strictest content security policy that it supports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, type TestContext } from "node:test";
import axe from "axe-core";
import { strToU8, zipSync } from "fflate";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { launchChromium, newPage } from "../support/browsers.ts";
import { createTempDirectory, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob: 'self'; connect-src 'self' blob:";

export const TABS = {
  certainty: "Verdict",
  evidence: "Evidence",
  record: "Track record",
  rolling: "Through the text",
  explore: "Explore",
  tables: "Tables",
  export: "Take it away",
};
export type ViewName = keyof typeof TABS;
export const VIEWS = Object.keys(TABS) as ViewName[];

export interface Workbench {
  page: Page;
  /** Opens a view and waits for its queries. */
  showView(name: ViewName): Promise<Locator>;
  /** The file that a button saves. */
  saveFile(button: Locator): Promise<{ name: string; bytes: Buffer; text: string }>;
}

let browser: Browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

export function openBlankPage(options?: BrowserContextOptions): Promise<Page> {
  return newPage(browser, options);
}

export async function waitUntilIdle(view: Locator): Promise<Locator> {
  await view.locator("h3, p").first().waitFor();
  await view.and(view.page().locator(":not([working])")).waitFor();
  return view;
}

/** Opens a study of these files. The test fails on any error or policy violation in the page. */
export async function openWorkbench(
  t: TestContext,
  files: Record<string, string>,
  { attributes = "", ...options }: BrowserContextOptions & { attributes?: string } = {},
): Promise<Workbench> {
  const directory = createTempDirectory({
    "study.zip": zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    ),
    "index.html": `<!doctype html><html lang="en"><meta charset="utf-8"><title>A host</title>
      <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
      <script type="module" src="publius/publius.js"></script>
      <main><h1>A host</h1><publius-analyzer corpus="study.zip" ${attributes}></publius-analyzer></main>`,
  });
  const server = await startStaticServer(
    { "/": directory, "/publius/": SITE },
    { "Content-Security-Policy": CONTENT_SECURITY_POLICY },
  );
  const page = await openBlankPage(options);
  const pageErrors: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.text().includes("favicon")) pageErrors.push(message.text());
  });
  t.after(async () => {
    await page.context().close();
    server.close();
    assert.deepEqual(pageErrors, []);
  });
  await page.goto(server.url);
  return {
    page,
    async showView(name) {
      await page.getByRole("tab", { name: TABS[name] }).click();
      if (name === "certainty")
        await page.locator("#certainty").evaluate((details) => details.setAttribute("open", ""));
      return waitUntilIdle(page.locator(`publius-${name}`));
    },
    async saveFile(button) {
      // Chromium drops a frame's downloads after the tenth in one second.
      await page.waitForTimeout(110);
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      const bytes = readFileSync(await download.path());
      return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
    },
  };
}

/** The accessibility violations, as "rule: element". */
export async function findAxeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
    return violations;
  });
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The cells of the table with this caption, row by row, without its headings. */
export function getTableRows(view: Locator, caption: string): Promise<string[][]> {
  const table = view.locator("table").filter({ has: view.page().locator("caption", { hasText: caption }) });
  return table.evaluate(({ tBodies: [body] }: HTMLTableElement) =>
    [...body.rows].map(({ cells }) => [...cells].map((cell) => cell.textContent.replace(/\s+/g, " ").trim())),
  );
}

/** An element's text content, including that of its shadow roots. */
export function getDeepText(view: Locator): Promise<string> {
  return view.evaluate(function collectText(node: Node): string {
    if (node instanceof Text) return node.data;
    const shadow = node instanceof Element && node.shadowRoot ? [node.shadowRoot] : [];
    return [...shadow, ...node.childNodes].map(collectText).join(" ").replace(/\s+/g, " ");
  });
}
