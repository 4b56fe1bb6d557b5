// The element's lifecycle: attributes, loading, storage and removal.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { generateText, KNOWN } from "../support/authors.ts";
import { getCodeExamples } from "../support/docs.ts";
import {
  askElement,
  CORPUS_ZIP,
  countStoredRecords,
  createZip,
  delayResponses,
  dropFiles,
  getButton,
  getEvents,
  getGroup,
  getGroupNames,
  getReportAfter,
  setAttribute,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();
const createElement = (attributes = "") =>
  `<publius-analyzer corpus="corpus.zip" ${attributes}></publius-analyzer>`;
const BY_CORA = generateText(2, 77);
const OTHER_CORPUS = createZip({
  "known/Dora/a.txt": generateText(5, 1),
  "known/Emil/a.txt": generateText(6, 1),
});
const getRankedAuthors = ({ texts }) => texts[0].ranking.map(({ author }) => author).sort();

/** A host page whose corpus download is held back until `release` is called. */
async function openWithStalledCorpus(t, attributes, prepare = async (_page) => {}) {
  let release;
  const page = await site.openHostPage(t, createElement(attributes), {
    files: { "other.zip": OTHER_CORPUS },
    async prepare(page) {
      await prepare(page);
      release = await delayResponses(page, "**/corpus.zip");
    },
  });
  await page.getByText("Waiting for the corpus…").waitFor();
  return { page, release };
}

test("switching to ask mode and back leaves a stored study unchanged", async (t) => {
  const page = await site.openHostPage(t, '<publius-analyzer store="mine"></publius-analyzer>');
  await dropFiles(page.locator("#known"), { "study.zip": CORPUS_ZIP });
  await waitForVerdict(page, /letter/);
  await page.reload();
  await waitForVerdict(page, /letter/);
  await setAttribute(page, "mode", "ask");
  await page.locator(".ask #question").fill(BY_CORA);
  await setAttribute(page, "mode", "full");
  await waitForVerdict(page, /letter/);
  assert.deepEqual(await countStoredRecords(page, "publius:mine"), {
    studies: 1,
    studyOptions: 0,
    studyTexts: 19,
  });
});

test("a returning visitor gets the site's new corpus unless they edited, and can then still open it", async (t) => {
  const page = await site.openHostPage(t, createElement('store="mine"'));
  await waitForVerdict(page, /letter/);
  const serveCorpus = (bytes) =>
    page.route("**/corpus.zip", (route) => route.fulfill({ body: Buffer.from(bytes) }));
  await serveCorpus(OTHER_CORPUS);
  await page.reload();
  await getGroup(page, "Dora").waitFor();
  await page.locator("#question").fill(BY_CORA);
  await waitForVerdict(page);

  await serveCorpus(CORPUS_ZIP);
  await page.reload();
  await waitForVerdict(page, /this text/);
  assert.deepEqual(await getGroupNames(page), ["Dora", "Emil"]);
  await getButton(page, "Studies").click();
  await getButton(page, "Open this site’s corpus").click();
  await waitForVerdict(page, /letter/);
  await getButton(page, "Back to “This site’s corpus”").click();
  await getGroup(page, "Dora").waitFor();
});

test("a misspelt author stays an error after a paste, in both modes", async (t) => {
  for (const mode of ["ask", "full"]) {
    const page = await site.openHostPage(t, createElement(`mode="${mode}" author="Ada; Basill"`));
    assert.equal(await askElement(page, BY_CORA), "unknown-author");
    await page.locator("#question").fill(generateText(1, 77));
    await page.locator('#results[aria-busy="false"]').getByRole("alert").getByText("Basill").waitFor();
    assert.equal(await page.locator(".sentence").count(), 0);
    await setAttribute(page, "author", "Ada; Basil");
    assert.deepEqual(getRankedAuthors(await askElement(page, BY_CORA)), ["Ada", "Basil"]);
  }
});

test("changing mode during a download keeps the corpus", async (t) => {
  const { page, release } = await openWithStalledCorpus(t, "");
  await setAttribute(page, "mode", "ask");
  await page.locator(".ask #question").fill(BY_CORA);
  release();
  await waitForTopAuthor(page, "Cora");
  await setAttribute(page, "mode", "full");
  await waitForVerdict(page, /letter/);
});

test("changing corpus during a download shows the later corpus", async (t) => {
  const { page, release } = await openWithStalledCorpus(t, 'mode="ask"');
  await setAttribute(page, "corpus", "other.zip");
  release();
  assert.deepEqual(getRankedAuthors(await askElement(page, BY_CORA)), ["Dora", "Emil"]);
});

test("load() wins over a change of mode or corpus just before it, and survives one of mode just after", async (t) => {
  const page = await site.openHostPage(t, createElement());
  await waitForVerdict(page);
  const reports = await page.evaluate(
    async ([known, text]) => {
      const element = document.querySelector("publius-analyzer");
      const reports = [];
      const loadWithout = (name) => element.load({ known: known.filter(({ author }) => author !== name) });
      element.mode = "ask";
      await loadWithout("Ada");
      reports.push(await element.ask(text));
      element.corpus = "missing.zip";
      await loadWithout("Basil");
      reports.push(await element.ask(text));
      element.removeAttribute("corpus");
      const loading = loadWithout("Cora");
      element.mode = "full";
      await loading;
      return [...reports, await element.ask(text)];
    },
    [KNOWN, BY_CORA],
  );
  assert.deepEqual(
    reports.map((report) => getRankedAuthors(report).join()),
    ["Basil,Cora", "Ada,Cora", "Ada,Basil"],
  );
});

test("setting one attribute keeps the visitor's other settings", async (t) => {
  const page = await site.openHostPage(t, createElement());
  await getReportAfter(page, () => Promise.resolve(setAttribute(page, "case", "ignore")));
  await getReportAfter(page, () => page.getByLabel("certainly one of these").check());
  const { settings } = await getReportAfter(page, () => setAttribute(page, "method", "delta"));
  assert.deepEqual([settings.method, settings.case, settings.outsiderPrior], ["delta", "ignore", 0]);
});

test("ask() resolves with its own text's report although the visitor types meanwhile", async (t) => {
  const page = await site.openHostPage(t, createElement('mode="ask"'));
  await askElement(page, BY_CORA);
  await waitForVerdict(page);
  assert.deepEqual(await getEvents(page), [["publius-result", undefined]]);
  const report = await page.evaluate(
    async ([askedText, typedText]) => {
      const element = document.querySelector("publius-analyzer");
      const box = element.shadowRoot.querySelector("#question");
      const answer = element.ask(askedText);
      while (box.value !== askedText) await element.updateComplete;
      box.value = typedText;
      box.dispatchEvent(new Event("input"));
      return answer;
    },
    [generateText(0, 77), generateText(1, 77)],
  );
  assert.equal(report.texts[0].ranking[0].author, "Ada");
  await waitForTopAuthor(page, "Basil");
});

test("a removed element closes its channel and workers, and catches up when reinserted", async (t) => {
  const page = await site.openHostPage(t, createElement('store="mine"'), {
    prepare: (page) =>
      page.addInitScript(() => {
        globalThis.openHandles = new Set();
        for (const [name, closer] of [
          ["BroadcastChannel", "close"],
          ["Worker", "terminate"],
        ]) {
          const Base = Reflect.get(globalThis, name);
          globalThis[name] = class extends Base {
            constructor(...parameters) {
              super(...parameters);
              openHandles.add(this);
            }
            [closer]() {
              openHandles.delete(this);
              super[closer]();
            }
          };
        }
      }),
  });
  await page.locator("#question").fill(BY_CORA);
  await waitForTopAuthor(page, "Cora");
  assert.equal(await page.evaluate(() => openHandles.size), 2);
  const element = await page.locator("publius-analyzer").elementHandle();
  await element.evaluate((element) => element.remove());
  await page.waitForFunction(() => openHandles.size === 0);

  await element.evaluate((element) => element.setAttribute("case", "ignore"));
  const second = await site.openSecondTab(page);
  await second.locator("#question").fill(generateText(0, 77));
  await waitForTopAuthor(second, "Ada");
  assert.equal(await page.evaluate(() => openHandles.size), 0);
  await element.evaluate((element) => document.body.append(element));
  await waitForTopAuthor(page, "Ada");
});

test("an element that is removed during a stalled download terminates its workers", async (t) => {
  const { page } = await openWithStalledCorpus(t, 'mode="ask"');
  const closings = page.workers().map((worker) => worker.waitForEvent("close"));
  assert.ok(closings.length > 0);
  await Promise.all([...closings, page.locator("publius-analyzer").evaluate((element) => element.remove())]);
});

test("ask mode names a damaged file of the corpus", async (t) => {
  const zip = Buffer.from(OTHER_CORPUS);
  zip[zip.indexOf("known/Emil/a.txt") + 60] ^= 1;
  const page = await site.openHostPage(
    t,
    '<publius-analyzer corpus="damaged.zip" mode="ask"></publius-analyzer>',
    {
      files: { "damaged.zip": zip },
    },
  );
  assert.match(await page.locator("#file-notices").innerText(), /known\/Emil\/a\.txt.*damaged/);
});

test("a stalled download can be cancelled and retried", async (t) => {
  const { page, release } = await openWithStalledCorpus(t, 'mode="ask"');
  await getButton(page, "Cancel").click();
  await page.getByRole("alert").getByText("cancelled").waitFor();
  assert.equal(await askElement(page, BY_CORA), "cancelled");
  release();
  await getButton(page, "Try again").click();
  await getButton(page, "letter").waitFor();
});

test("a download that receives nothing for 30 seconds fails", async (t) => {
  const { page } = await openWithStalledCorpus(t, 'mode="ask"', (page) => page.clock.install());
  await page.clock.fastForward(30_000);
  await page.getByRole("alert").getByText("stopped sending").waitFor();
  assert.deepEqual((await getEvents(page)).at(-1), ["publius-error", "corpus-unavailable"]);
});

test("in a wide column, ask mode's verdict scrolls away instead of covering the evidence", async (t) => {
  const page = await site.openHostPage(t, createElement('mode="ask"'));
  await page.setViewportSize({ width: 1100, height: 300 });
  await askElement(page, BY_CORA);
  await waitForView(page);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const verdict = await page.locator("#verdict").boundingBox();
  const evidence = await page.locator("publius-evidence").boundingBox();
  assert.ok(verdict.y < 0 && verdict.y + verdict.height <= evidence.y, JSON.stringify({ verdict, evidence }));
});

test("a file dropped in ask mode becomes the questioned text", async (t) => {
  const page = await site.openHostPage(t, createElement('mode="ask"'));
  await dropFiles(page.locator(".ask"), { "note.txt": BY_CORA });
  await waitForTopAuthor(page, "Cora");
});

test("the manual's theme example has sufficient contrast in both color schemes", async (t) => {
  for (const scheme of ["light", "dark"]) {
    const style = `<style>:root { color-scheme: ${scheme} } ${getCodeExamples("docs/embedding.md", "css")[0]}</style>`;
    const page = await site.openHostPage(t, style + createElement('mode="ask"'), { policy: "" });
    await askElement(page, BY_CORA);
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => axe.run({ runOnly: ["color-contrast"] }));
    assert.deepEqual([violations, passes.length], [[], 1], scheme);
  }
});
