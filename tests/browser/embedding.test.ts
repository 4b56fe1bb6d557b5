import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { generateText, KNOWN } from "../support/authors.ts";
import { getCodeExamples } from "../support/docs.ts";
import { createTempDirectory, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import {
  askElement,
  CORPUS_ZIP,
  CORS,
  createHostPage,
  getBars,
  getButton,
  getEvents,
  getStrictPolicy,
  NO_FEDERALIST,
  setAttribute,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();
const WIDGET = '<publius-analyzer corpus="corpus.zip" mode="ask"></publius-analyzer>';
const BY_CORA = generateText(2, 77);

test("a visitor pastes a text under a strict policy, gets verdict and evidence, and nothing is stored", async (t) => {
  const page = await site.openHostPage(t, WIDGET);
  await page.locator("#question").fill(BY_CORA);
  await waitForTopAuthor(page, "Cora");
  await page.locator("publius-evidence[compact]").getByText("Cora").locator("visible=true").first().waitFor();
  await getButton(page, "letter").click();
  await waitForTopAuthor(page, "Basil");
  assert.deepEqual(new Set((await getEvents(page)).map(([type]) => type)), new Set(["publius-result"]));
  const kept = await page.evaluate(async () => [
    await indexedDB.databases(),
    localStorage.length,
    document.cookie,
  ]);
  assert.deepEqual(kept, [[], 0, ""]);
});

test("the whole workbench stores a study only where the site asks", async (t) => {
  for (const [attribute, databases] of [
    ["", []],
    ['store="letters"', ["publius:letters"]],
  ]) {
    const page = await site.openHostPage(
      t,
      `<publius-analyzer corpus="corpus.zip" ${attribute}></publius-analyzer>`,
    );
    await waitForVerdict(page, /letter/);
    await page.locator("#question").fill(BY_CORA);
    await waitForTopAuthor(page, "Cora");
    assert.deepEqual(
      await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)),
      databases,
    );
    await page.reload();
    await waitForTopAuthor(page, attribute ? "Cora" : "Basil");
  }
});

test("questions asked at once, before the corpus has loaded, each get their own report", async (t) => {
  const page = await site.openHostPage(t, "");
  const reports = await page.evaluate(
    ([widget, texts]) => {
      document.body.insertAdjacentHTML("beforeend", widget);
      return Promise.all(texts.map((text) => document.querySelector("publius-analyzer").ask(text)));
    },
    [WIDGET, [generateText(0, 77), BY_CORA]],
  );
  assert.deepEqual(
    reports.map(({ texts }) => texts.map(({ ranking }) => ranking[0].author)),
    [["Ada"], ["Cora"]],
  );
  await waitForTopAuthor(page, "Cora");
  assert.equal(await askElement(page, " "), "no-questioned-texts");
});

test("two elements on a page keep their own texts and settings", async (t) => {
  const page = await site.openHostPage(
    t,
    `${WIDGET}<publius-analyzer mode="ask" method="delta"></publius-analyzer>`,
  );
  const reports = await page.evaluate(
    ([known, text]) => {
      const elements = [...document.querySelectorAll("publius-analyzer")];
      elements[1].load({ known });
      return Promise.all(elements.map((element) => element.ask(text)));
    },
    [KNOWN.filter(({ author }) => author !== "Ada"), BY_CORA],
  );
  const summary = reports.map(({ settings, texts }) => [settings.method, texts[0].ranking.length]);
  assert.deepEqual(summary, [
    ["recommended", 3],
    ["delta", 2],
  ]);
});

test("a changed attribute changes the answer; a wrong one is named, until it is corrected", async (t) => {
  const page = await site.openHostPage(t, WIDGET.replace("mode", 'method="deltas" mode'));
  await page.getByRole("alert").getByText('method can\'t be "deltas"').waitFor();
  assert.equal(await askElement(page, BY_CORA), "bad-setting");
  await setAttribute(page, "method", "delta");
  assert.equal((await askElement(page, BY_CORA)).settings.method, "delta");
  await setAttribute(page, "author", "Ada; Cora");
  assert.equal((await askElement(page, BY_CORA)).texts[0].ranking.length, 2);
});

test("an element that is removed terminates its workers, and answers again when reinserted", async (t) => {
  const page = await site.openHostPage(t, WIDGET);
  await askElement(page, BY_CORA);
  const element = await page.locator("publius-analyzer").elementHandle();
  const ended = page.workers().map((worker) => worker.waitForEvent("close"));
  assert.ok(ended.length > 0);
  await Promise.all([...ended, element.evaluate((element) => element.remove())]);
  await element.evaluate((element) => document.body.append(element));
  assert.equal((await askElement(page, generateText(0, 77))).texts[0].ranking[0].author, "Ada");
});

test("the host's styles stay out, the element's stay in, and its properties theme it", async (t) => {
  const markup = `<style>
    html { font-size: 8px } * { color: lime !important; text-transform: uppercase !important; letter-spacing: 9px }
    textarea, p.sentence { display: none } main { display: flex } ${getCodeExamples("docs/embedding.md", "css")[0]}
  </style><main>${WIDGET}</main><span class="note sentence">Ours</span>`;
  const page = await site.openHostPage(t, markup, { policy: "" });
  await askElement(page, BY_CORA);
  const style = (selector, names) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, names) => names.map((name) => getComputedStyle(element)[name]), names);
  assert.deepEqual(
    await style("#verdict .sentence", ["color", "textTransform", "letterSpacing", "fontSize", "fontFamily"]),
    ["rgb(35, 32, 28)", "none", "normal", "22.4px", "Baskerville, serif"],
  );
  assert.deepEqual(await style(".ask .link", ["color"]), ["rgb(31, 63, 102)"]);
  assert.deepEqual(await style("body > .sentence", ["fontSize"]), ["8px"]);
  assert.ok((await page.locator("#question").boundingBox()).width > 300);
});

for (const [problem, corpus, cause] of [
  ["is missing", "nowhere.zip", /nowhere\.zip.*status 404/],
  ["is a web page", "index.html", /a web page, not a zip/],
  ["is damaged", "cut.zip", /cut\.zip.*could not be loaded/],
]) {
  test(`a corpus that ${problem} is named on the page, in an event and to askElement()`, async (t) => {
    const page = await site.openHostPage(t, WIDGET.replace("corpus.zip", corpus), {
      files: { "cut.zip": CORPUS_ZIP.slice(0, 500) },
    });
    assert.match(await page.getByRole("alert").innerText(), cause);
    assert.equal(await askElement(page, BY_CORA), "corpus-unavailable");
    assert.deepEqual(await getEvents(page), [["publius-error", "corpus-unavailable"]]);
  });
}

test("a policy that blocks the worker or the corpus is named as the cause", async (t) => {
  for (const [allowed, cause] of [
    ["blob: ", /worker-src/],
    ["'self' ", /connect-src/],
  ]) {
    const page = await site.openHostPage(t, WIDGET, {
      policy: getStrictPolicy(site.url).replace(allowed, ""),
    });
    await page.getByRole("alert").getByText(cause).first().waitFor();
  }
});

test("the edition's page answers for a disputed paper", { skip: NO_FEDERALIST }, async () => {
  const page = await site.open("edition/");
  await getButton(page, "No. 51").click();
  assert.equal((await getBars(page))[0][0], "Madison");
});

for (const [number, example] of getCodeExamples("docs/embedding.md", "html").entries()) {
  test(`the guide's example ${number + 1} gives a verdict`, async (t) => {
    const withCorpus = createTempDirectory({ "corpus.zip": CORPUS_ZIP });
    cpSync(SITE, withCorpus, { recursive: true });
    const publius = await startStaticServer({ "/publius/": withCorpus }, CORS);
    const toLocalUrls = (text: string) => text.replaceAll("https://example.org/", publius.url);
    const isPlain = /^<script type="module" src="https/.test(example);
    const policy = toLocalUrls(getCodeExamples("docs/embedding.md", "csp")[0]).replaceAll("\n", " ");
    const pages = createTempDirectory({
      "index.html": createHostPage(toLocalUrls(example)),
      "corpus.zip": CORPUS_ZIP,
    });
    const server = await startStaticServer(
      { "/": pages, "/publius/": withCorpus },
      isPlain ? { "Content-Security-Policy": policy } : {},
    );
    t.after(() => [publius, server].map(({ close }) => close()));
    const page = await site.openBlank();
    await page.goto(server.url);
    if (example.includes("<output>")) {
      assert.equal(await page.locator("output:not(:empty)").innerText(), "uncertain");
      return;
    }
    const scope = example.includes("<iframe") ? page.frameLocator("iframe") : page;
    await scope.locator("#question").fill(generateText(1, 77));
    const ranked = await getBars(scope);
    assert.equal(ranked[0][0], "Basil");
    assert.equal(ranked.length, example.includes("outsider-prior") ? 2 : 4);
  });
}
