// Every installed browser must give exactly the numbers that Node gives.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { api } from "../support/api.ts";
import { generateText, KNOWN } from "../support/authors.ts";
import { BROWSERS } from "../support/browsers.ts";
import { createTempDirectory, DIST, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import { CORPUS_ZIP, CORS, createHostPage, getStrictPolicy } from "./page-helpers.ts";

/** Short, so that the probabilities are far from 0 and 1, where a difference would show. */
const QUESTIONED_TEXT = generateText(1, 77, 120);
const PASTED = [0, 1].map((author) => ({
  author: `Author ${author + 1}`,
  title: `Text by Author ${author + 1}`,
  text: generateText(author, 1, 3000),
}));

const getProbabilities = ({ texts: [{ verdict, someoneElse, ranking }] }) => ({
  verdict,
  someoneElse,
  ranking,
});
const attributeInNode = async (known) =>
  getProbabilities(await api.attribute({ known, questioned: [{ text: QUESTIONED_TEXT }] }));

/** Fills the page's boxes in order, and waits for the verdict to be drawn. */
async function fillTextBoxes(tab, url: string, texts: string[]) {
  await tab.goto(url);
  await tab.waitFor((count) => {
    const root = document.querySelector("publius-analyzer")?.shadowRoot;
    return root?.querySelectorAll("textarea").length === count;
  }, texts.length);
  const report = await tab.evaluate((texts) => {
    const element = document.querySelector("publius-analyzer");
    return new Promise((resolve, reject) => {
      element.addEventListener("publius-result", ({ detail }) => resolve(detail));
      element.addEventListener("publius-error", ({ detail }) => reject(detail));
      for (const [index, box] of element.shadowRoot.querySelectorAll("textarea").entries()) {
        box.value = texts[index];
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }
    });
  }, texts);
  await tab.waitFor(
    () => document.querySelector("publius-analyzer").shadowRoot.querySelector(".bars")?.offsetHeight,
  );
  return getProbabilities(report);
}

for (const { name, skip, open } of BROWSERS) {
  describe(name, { skip }, () => {
    const boxes = [...PASTED.map(({ text }) => text), QUESTIONED_TEXT];
    let tab;
    let publius;
    before(async () => {
      publius = await startStaticServer({ "/a/b/": SITE }, CORS);
      tab = await open();
    });
    after(async () => {
      publius.close();
      await tab?.close();
    });

    test("a visitor pastes two authors and a text, and finds them again after a reload", async () => {
      assert.deepEqual(await fillTextBoxes(tab, `${publius.url}a/b/`, boxes), await attributeInNode(PASTED));
      await tab.goto(`${publius.url}a/b/index.html`);
      await tab.waitFor(
        () => document.querySelector("publius-analyzer")?.shadowRoot?.querySelector(".bars") != null,
      );
    });

    test("a visitor asks the widget on another site, under a strict policy", async (t) => {
      const lines = `<script type="module" src="${publius.url}a/b/publius.js"></script><publius-analyzer corpus="corpus.zip" mode="ask"></publius-analyzer>`;
      const directory = createTempDirectory({
        "index.html": createHostPage(lines),
        "corpus.zip": CORPUS_ZIP,
      });
      const edition = await startStaticServer(
        { "/": directory },
        { "Content-Security-Policy": getStrictPolicy(`${publius.url}a/b/`) },
      );
      t.after(edition.close);
      assert.deepEqual(
        await fillTextBoxes(tab, edition.url, [QUESTIONED_TEXT]),
        await attributeInNode(KNOWN),
      );
    });

    test("a reader opens the one-file page from disk", async () => {
      const file = pathToFileURL(join(DIST, "publius.html")).href;
      assert.deepEqual(await fillTextBoxes(tab, file, boxes), await attributeInNode(PASTED));
    });
  });
}
