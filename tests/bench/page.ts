import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { api } from "../support/api.ts";
import { launchChromium, newPage } from "../support/browsers.ts";
import { createTempDirectory, DIST, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import { measureCancellation } from "./cancel.ts";
import type { Corpus } from "./corpora.ts";
import type { Sample, Samples } from "./measure.ts";
import { createPastedTextGenerator, readStudyFiles } from "./study.ts";

const TABS = ["evidence", "record", "rolling", "tables", "export", "explore"];

const MEMORY_POLL_MS = 20;

/**
 * Returns a function for the largest renderer's peak so far, which includes its workers. Available only on Linux.
 * The kernel's own high-water mark misses some peaks, so the resident size is polled too.
 */
async function watchPeakMegabytes(browser: Browser): Promise<() => number | undefined> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const paths = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  let peak = 0;
  const updatePeak = () => {
    for (const path of paths) {
      try {
        peak = Math.max(peak, Number(/VmHWM:\s+(\d+)/.exec(readFileSync(path, "utf8"))?.[1] ?? 0) / 1024);
      } catch {
        // The process has exited, or this is not Linux.
      }
    }
    return peak || undefined;
  };
  const timer = setInterval(updatePeak, MEMORY_POLL_MS);
  browser.on("disconnected", () => clearInterval(timer));
  return updatePeak;
}

type Action =
  { corpus: string } | { example: string } | { ask: string } | { tab: string } | { section: number };

/** Runs in the page: performs `action`, and waits until its result is rendered. */
async function measureAction(action: Action): Promise<Sample> {
  const element = document.querySelector("publius-analyzer");
  const root = element.shadowRoot;
  const waitForFrame = () => new Promise(requestAnimationFrame);
  const waitForResult = () =>
    new Promise((resolve, reject) => {
      element.addEventListener("publius-result", resolve);
      element.addEventListener("publius-error", ({ detail }) => reject(new Error(detail.message)));
    });
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });

  const start = performance.now();
  if ("corpus" in action) {
    element.setAttribute("corpus", action.corpus);
    await waitForResult();
  } else if ("example" in action) {
    [...root.querySelectorAll("button")]
      .find((button) => button.textContent.includes(action.example))
      .click();
    await waitForResult();
  } else if ("ask" in action) {
    await element.ask(action.ask);
  } else if ("section" in action) {
    const view = root.querySelector("publius-explore");
    (view.shadowRoot ?? view).querySelectorAll(".sections button")[action.section].click();
    do await waitForFrame();
    while (view.hasAttribute("working"));
  } else {
    root.querySelector(`#tab-${action.tab}`).click();
    do await waitForFrame();
    while (!root.querySelector(`publius-${action.tab}:not([working])`));
  }
  await waitForFrame();
  const seconds = (performance.now() - start) / 1000;
  await waitForFrame();
  const taskDurations = [...tasks, ...observer.takeRecords()].map(({ duration }) => duration);
  observer.disconnect();
  return { seconds, longestTaskMs: Math.max(0, ...taskDurations) };
}

/** Opens the page in a new Chromium with a cold cache. */
async function withPage<Result>(
  files: string,
  use: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const server = await startStaticServer({ "/": SITE, "/files/": files, "/dist/": DIST });
  const browser = await launchChromium();
  try {
    const page: Page = await newPage(browser);
    await page.goto(server.url, { waitUntil: "networkidle" });
    return await use(page, browser);
  } finally {
    await browser.close();
    server.close();
  }
}

function measureSession(files: string, actions: Record<string, Action>): Promise<Samples> {
  return withPage(files, async (page, browser) => {
    const samples: Samples = {};
    const getPeakMegabytes = await watchPeakMegabytes(browser);
    for (const [name, action] of Object.entries(actions)) {
      samples[name] = {
        ...(await page.evaluate(measureAction, action)),
        megabytes: getPeakMegabytes(),
      };
    }
    return samples;
  });
}

/** Runs in the page: a `Study` of the zip's texts. */
async function loadStudy() {
  const { Study, studyTexts } = await import(new URL("dist/browser/index.js", location.href).href);
  const [study, bytes] = [new Study(), await (await fetch("files/study.zip")).blob()];
  await study.put(studyTexts(await study.read([{ name: "study.zip", bytes }])));
  return study;
}

export async function preparePageBenchmark(corpus: Corpus) {
  const files = createTempDirectory({ "study.zip": await api.save(await api.read(readStudyFiles(corpus))) });
  const getPastedText = createPastedTextGenerator(corpus);
  const firstVerdict = { "from a saved study to its verdicts": { corpus: "files/study.zip" } };
  const actions = {
    ...firstVerdict,
    ...Object.fromEntries(TABS.map((tab) => [`${tab} tab`, { tab }])),
    "explore tab, contrast": { section: 1 },
    "explore tab, segment": { section: 2 },
    "paste a text": { ask: getPastedText(0) },
    "one edit": { ask: getPastedText(1) },
  };
  return {
    zip: join(files, "study.zip"),
    measureFirstVerdict: () => measureSession(files, firstVerdict),
    measureSession: () => measureSession(files, actions),
    measureCancellation: () =>
      withPage(files, async (page) => (await page.evaluateHandle(loadStudy)).evaluate(measureCancellation)),
  };
}

export async function measureExamples(): Promise<Samples> {
  const samples: Samples = {};
  for (const [name, example] of Object.entries({ federalist: "Federalist", sotu: "State of the Union" })) {
    if (!existsSync(`${SITE}/examples/${name}.zip`)) continue;
    Object.assign(samples, await measureSession(SITE, { [example]: { example } }));
  }
  return samples;
}
