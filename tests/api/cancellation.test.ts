import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { getStrictPolicy } from "../browser/page-helpers.ts";
import { generateText, KNOWN as known } from "../support/authors.ts";
import { BROWSERS } from "../support/browsers.ts";
import { createTempDirectory, DIST } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

const corpus = { known, questioned: [{ title: "book", text: generateText(1, 99, 40_000) }] };

/**
 * Cancels a long call, then makes another. It runs in Node and in a page.
 * The global `replies` fills with the workers' messages.
 */
async function cancelLongCall(moduleUrl, corpus) {
  const { Study, studyTexts } = await import(moduleUrl);
  const [study, controller, stages] = [new Study(), new AbortController(), []];
  const texts = studyTexts(corpus);
  await study.put(texts);
  const before = await study.attribute();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  const { name } = await study
    .rolling(texts.at(-1).id, { window: 5_000, step: 5 }, options)
    .catch((error) => error);
  const after = await study.attribute({ onProgress: ({ stage }) => stages.push(stage) });
  study.close();
  return {
    name,
    isUnchanged: JSON.stringify(before) === JSON.stringify(after),
    wasFittedAgain: stages.includes("reading") || stages.includes("learning"),
    wasStoppedByFlag: replies.some((reply) => JSON.stringify(reply).includes('"code":"cancelled"')),
  };
}

const EXPECTED = { name: "AbortError", isUnchanged: true, wasFittedAgain: false, wasStoppedByFlag: true };

test("a cancelled call stops inside WebAssembly, and the fitted model stays", async () => {
  globalThis.replies = [];
  process.on("worker", (worker) => worker.on("message", (reply) => replies.push(reply)));
  assert.deepEqual(await cancelLongCall(pathToFileURL(join(DIST, "node/index.js")).href, corpus), EXPECTED);
});

async function cancelInPage(t, open, policy: string) {
  const server = await startStaticServer(
    { "/": createTempDirectory({ "index.html": "<title>App</title>" }), "/publius/": DIST },
    { "Content-Security-Policy": policy },
  );
  t.after(server.close);
  const tab = await open();
  t.after(tab.close);
  await tab.goto(server.url);
  const isIsolated = await tab.evaluate(() => {
    globalThis.replies = [];
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => replies.push(data));
      }
    };
    return crossOriginIsolated;
  });
  assert.equal(isIsolated, false);
  return tab.evaluate(cancelLongCall, `${server.url}publius/browser/index.js`, corpus);
}

for (const { name, skip, open } of BROWSERS) {
  const policy = getStrictPolicy("'self'");

  test(`a cancelled call stops in ${name} without shared memory, and the fitted model stays`, {
    skip,
  }, async (t) => {
    assert.deepEqual(await cancelInPage(t, open, policy), EXPECTED);
  });

  test(`in ${name}, a policy without blob: in connect-src still lets a call be cancelled`, {
    skip,
  }, async (t) => {
    const outcome = await cancelInPage(t, open, policy.replace(/connect-src.*/, "connect-src 'self'"));
    assert.deepEqual(
      [outcome.name, outcome.isUnchanged, outcome.wasStoppedByFlag],
      ["AbortError", true, false],
    );
  });
}
