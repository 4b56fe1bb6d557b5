// A common interface to Chromium, Firefox and WebKit.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { openWebKit } from "./webkit.ts";

/** A browser-specific driver. `evaluate` takes an expression of type `Promise<string>`. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. It cannot capture variables; arguments and result are serialized as JSON. */
  evaluate<A extends unknown[], R>(pageFunction: (...args: A) => R, ...args: A): Promise<Awaited<R>>;
  /** Runs a function in the page until it returns a truthy value. */
  waitFor<A extends unknown[], R>(
    pageFunction: (...args: A) => R,
    ...args: A
  ): Promise<NonNullable<Awaited<R>>>;
  /** Closes the browser. */
  close(): Promise<void>;
}

const TIMEOUT_MS = 90_000;

function findExecutable(override: string | undefined, ...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => [
    ...directories.map((directory) => join(directory, name)),
    name,
  ]);
  return override ?? candidates.find((candidate) => existsSync(candidate));
}

export const CHROMIUM = findExecutable(
  process.env.PUBLIUS_CHROMIUM,
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
);
const FIREFOX = findExecutable(
  process.env.PUBLIUS_FIREFOX,
  "firefox-esr",
  "firefox",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:/Program Files/Mozilla Firefox/firefox.exe",
);
const WEBKIT =
  findExecutable(undefined, "xvfb-run") && findExecutable(process.env.PUBLIUS_WEBKIT, "WebKitWebDriver");

/** Playwright's Chromium, for tests that need more than a `Tab`. */
export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("Install Chromium or Chrome, or set PUBLIUS_CHROMIUM to its path.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
}

/** Opens a page in a new browser context. The service worker would download the whole site, so it is off by default. */
export async function newPage(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers: "block", locale: "en-US", ...options });
  return context.newPage();
}

async function openChromium(): Promise<Driver> {
  const browser = await launchChromium();
  const page = await newPage(browser);
  return {
    goto: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    close: () => browser.close(),
  };
}

async function openFirefox(): Promise<Driver> {
  const { launch } = await import("puppeteer-core");
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX, timeout: TIMEOUT_MS });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    close: () => browser.close(),
  };
}

function createTab({ goto, evaluate: evaluateExpression, close }: Driver): Tab {
  const evaluate: Tab["evaluate"] = async (pageFunction, ...args) => {
    const reply = await evaluateExpression(`(async () => {
      try { return JSON.stringify({ value: await (${pageFunction})(...${JSON.stringify(args)}) }); }
      catch (error) { return JSON.stringify({ error: String(error) }); }
    })()`);
    const { value, error } = JSON.parse(String(reply));
    if (error) throw new Error(`In the page: ${error}`);
    return value;
  };
  const waitFor: Tab["waitFor"] = async (pageFunction, ...args) => {
    for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline;) {
      const value = await evaluate(pageFunction, ...args);
      if (value) return value;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${pageFunction}`);
  };
  return { goto, evaluate, waitFor, close };
}

/** `skip` is a reason if the browser is not installed, and otherwise false. Pass it to `test`. */
export const BROWSERS = [
  { name: "Chromium", path: CHROMIUM, openDriver: openChromium },
  { name: "Firefox", path: FIREFOX, openDriver: openFirefox },
  { name: "WebKit", path: WEBKIT, openDriver: () => openWebKit(String(WEBKIT)) },
].map(({ name, path, openDriver }) => ({
  name,
  skip: !path && `${name} is not installed`,
  open: async (): Promise<Tab> => createTab(await openDriver()),
}));
