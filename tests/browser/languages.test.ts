import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deferredMessages } from "../../web/src/i18n/deferred.ts";
import { messages } from "../../web/src/i18n/index.ts";
import { LANGUAGES } from "../../web/src/i18n/languages.ts";
import { runInLocale } from "../../web/src/i18n/locale.ts";
import { loadLocale } from "../../web/src/i18n/translations.ts";
import { generateText } from "../support/authors.ts";
import { ROOT } from "../support/paths.ts";
import {
  createZip,
  downloadFile,
  dropFiles,
  getButton,
  useSite,
  visitTabs,
  waitForVerdict,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();

/** A text in no language, so that every English word on the page is the interface's. */
const generateForeignText = (author, seed, wordCount = 2000) =>
  generateText(author, seed, wordCount).replace(/[a-z]+/gi, "$&qo");

const FILES = {
  ...Object.fromEntries(
    ["Ada", "Basil", "Cora"].flatMap((author, index) =>
      [1, 2, 3, 4].map((seed) => [`known/${author}/${index}${seed}.txt`, generateForeignText(index, seed)]),
    ),
  ),
  "known/Dora/41.txt": generateForeignText(3, 1, 100),
  "known/Dora/42.png": "x",
  "questioned/99.txt": generateForeignText(1, 99, 4000),
};

const listWords = (text) => text.toLowerCase().match(/[\p{L}’]+/gu) ?? [];

/** The words of the string literals in the files that match `patterns`. */
function listSourceWords(patterns) {
  const source = globSync(patterns, { cwd: ROOT })
    .map((file) => readFileSync(join(ROOT, file), "utf8"))
    .join("");
  const literals = source
    .replace(/^import [^;]*;/gm, "")
    .match(/"[^"]*":?|`[^`]*`/g)
    .filter((literal) => !literal.endsWith(":"));
  // A placeholder is dropped, but for the strings that it holds, such as plural forms.
  const keepStrings = (placeholder) => ` ${placeholder.match(/"[^"]*"/g) ?? ""} `;
  return new Set(listWords(literals.join(" ").replace(/\$?\{[^{}]*\}/g, keepStrings)));
}

const ENGLISH_WORDS = listSourceWords([
  "web/src/i18n/en/*.ts",
  "crates/publius/src/diagnostics/{error,notice}.rs",
  "crates/publius-read/src/diagnostics.rs",
]);

/** The text and the accessible names under `root`. The report's references and its settings' API names are English. */
function collectText(root) {
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.("style, script, noscript, textarea.code, .references, .settings tbody, footer option"))
      return "";
    const attributes = ["aria-label", "title", "placeholder"].map((name) => node.getAttribute?.(name) ?? "");
    return [...attributes, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].map(visit)].join(
      " ",
    );
  };
  return visit(typeof root === "string" ? new DOMParser().parseFromString(root, "text/html") : document);
}

for (const language of Object.keys(LANGUAGES).filter((language) => language !== "en")) {
  test(`in ${language}, the page, its notices and views, and the report have no English`, async () => {
    const locale = await loadLocale(language);
    const translate = (getMessage) => runInLocale(locale, getMessage);
    const englishOnlyWords = ENGLISH_WORDS.difference(listSourceWords([`web/src/i18n/${language}/*.ts`]));
    const page = await site.open("", { locale: `${language}-CH` });
    const strayWords = new Set();
    const checkText = async (html) => {
      const words = listWords(await page.evaluate(collectText, html));
      assert.ok(words.length > 50);
      for (const [index, word] of words.entries())
        if (word.length > 2 && englishOnlyWords.has(word))
          strayWords.add(words.slice(index - 1, index + 2).join(" "));
    };
    await page.locator("#question").waitFor();
    await checkText();
    await dropFiles(page.locator("#known"), { "1.zip": createZip(FILES) });
    await waitForVerdict(page);
    await checkText();
    await page.locator("#file-notices > button").click();
    await page.locator("#certainty summary").click();
    await page
      .getByText(translate(() => messages.results.method(messages.methods.recommended.name, 0)))
      .click();
    await page.getByLabel(translate(() => deferredMessages.settings.sharedPassages)).waitFor();
    await waitForView(page);
    await checkText();
    await visitTabs(page, async () => {
      await checkText();
      for (const section of ["contrast", "segment"]) {
        const label = page.getByText(
          translate(() => deferredMessages.explore.sections[section]),
          { exact: true },
        );
        if (!(await page.locator("publius-explore").isVisible())) continue;
        await label.click();
        await waitForView(page);
        await checkText();
      }
    });
    const report = await downloadFile(
      page.getByRole("button", { name: translate(() => deferredMessages.downloads.report.button) }),
    );
    const html = readFileSync(report, "utf8");
    assert.match(html, new RegExp(`<html lang="${language}">`));
    await checkText(html);
    await getButton(
      page,
      translate(() => messages.studies.embed),
    ).click();
    await page.locator("#published").waitFor();
    await checkText();
    assert.deepEqual([...strayWords], []);
  });
}

test("two elements follow their own nearest lang, also when it changes", async (t) => {
  const element = (attributes) =>
    `<publius-analyzer corpus="corpus.zip" mode="ask" ${attributes}></publius-analyzer>`;
  const page = await site.openHostPage(
    t,
    `<section lang="de-AT">${element('id="a"')}${element('id="b" lang="tr"')}</section>`,
  );
  const [first, second] = ["#a", "#b"].map((id) => page.locator(`publius-analyzer${id}`));
  for (const analyzer of [first, second]) await analyzer.locator("#question").fill(generateText(1, 77));
  await first.getByText("Wohin der Text neigt").waitFor();
  await second.getByText("Metin nerede kime çekiyor").waitFor();
  assert.match(await first.locator(".bars").first().innerText(), /\d\s%/);
  assert.match(await second.locator(".bars").first().innerText(), /%\d/);

  await page.locator("section[lang=de-AT]").evaluate((section) => section.setAttribute("lang", "fr"));
  await first.getByText("De quel côté penche le texte").waitFor();
  assert.equal(await first.locator("#question").inputValue(), generateText(1, 77));
  assert.equal(await second.locator(".publius").getAttribute("lang"), "tr");
  await second.evaluate((analyzer) => analyzer.setAttribute("lang", "la"));
  await second.getByText("Where the text pulls").waitFor();
});

test("an error is shown in the element's language, and its event's message stays English", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() =>
      addEventListener("publius-error", ({ detail }) => Object.assign(globalThis, { detail })),
    );
  const page = await site.openHostPage(
    t,
    '<publius-analyzer corpus="no.zip" mode="ask" lang="es"></publius-analyzer>',
    { prepare },
  );
  await page
    .getByText("No se pudo cargar el corpus «no.zip». El servidor respondió con el estado 404.")
    .waitFor();
  assert.match(await page.evaluate(() => detail.message), /^The corpus “no\.zip” could not be loaded/);
});

test("if its translation can't be fetched, the element is in English", async (t) => {
  const prepare = (page) => page.route("**/de-*.js", (route) => route.abort());
  const page = await site.openHostPage(t, '<publius-analyzer mode="ask" lang="de"></publius-analyzer>', {
    prepare,
  });
  await page.locator(".publius[lang=en]").getByText("Who wrote this?").waitFor();
});

test("the site follows the browser's language until the visitor picks another", async () => {
  const page = await site.open("", { locale: "fr-CA" });
  await page.getByRole("heading", { name: "Textes de référence" }).waitFor();
  await page.getByLabel("Langue de l’interface").selectOption("tr");
  await page.getByRole("heading", { name: "Yazarı bilinen metinler" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Yazarı bilinen metinler" }).waitFor();
  assert.equal(await page.title(), "Publius · bunu kim yazdı?");
});
