import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import {
  getBars,
  getButton,
  getReportAfter,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

async function openSettings() {
  const page = await site.openStudy();
  await page.getByText("Method: Recommended").click();
  const select = (name: string, value: string) =>
    getReportAfter(page, () => page.getByRole("combobox", { name, exact: true }).selectOption(value));
  const enter = (label: string, value: string) =>
    getReportAfter(page, async () => {
      await page.getByLabel(label).fill(value);
      await page.getByLabel(label).blur();
    });
  return { page, select, enter };
}

test("every method can be chosen, and answers", async () => {
  const { page, select } = await openSettings();
  const methods = await page
    .getByRole("combobox", { name: "Method", exact: true })
    .evaluate((menu) => [...menu.options].map(({ value }) => value));
  assert.equal(methods.length, 11);
  for (const method of methods.toReversed())
    assert.equal((await select("Method", method)).settings.method, method);
});

test("switching method deactivates the settings that it can't use, and keeps the others", async () => {
  const { page, select, enter } = await openSettings();
  await select("Method", "eder");
  await select("Count", "chars:3");
  await select("Compare with", "nearest-text");
  await select("Punctuation", "ignore");
  const eder = (await enter("How many", "50")).settings;
  assert.deepEqual([eder.units, eder.compare, eder.features], ["chars:3", "nearest-text", 50]);

  const unigram = (await select("Method", "unigram")).settings;
  assert.deepEqual([unigram.units, unigram.compare], ["chars:3", undefined]);
  await getReportAfter(page, () => page.getByLabel("Tune the chance").check());

  const { units, features, tunePerAuthor, punctuation } = (await select("Method", "recommended")).settings;
  assert.deepEqual(
    [units, features, tunePerAuthor, punctuation],
    [undefined, undefined, undefined, "ignore"],
  );
});

test("a typed word list replaces the number of features, and old spellings are replaced", async () => {
  const { select, enter } = await openSettings();
  await select("Method", "delta");
  await enter("How many", "50");
  await select("Which of them", "own");
  const { wordList, features } = (await enter("Words to count", "the\nof\nupon")).settings;
  assert.deepEqual([wordList.toSorted(), features], [["of", "the", "upon"], undefined]);
  assert.deepEqual((await enter("Old spellings", "doe = do")).settings.replacements, [["doe", "do"]]);
});

test("a closed set omits someone else, and states that assumption", async () => {
  const page = await site.openStudy();
  await page.getByLabel("The author is certainly one of these").check();
  assert.deepEqual((await getBars(page)).map(([name]) => name).sort(), ["Ada", "Basil", "Cora"]);
  assert.match(await page.locator(".trust").innerText(), /who is one of the candidates/);
});

test("settings that can't work say why, and one click resets them", async () => {
  const { page, select } = await openSettings();
  await select("Method", "delta");
  await page.getByRole("combobox", { name: "Which of them" }).selectOption("own");
  await page.getByLabel("Words to count").fill("zyzzyva");
  await page.getByLabel("Words to count").blur();
  await page.getByRole("alert").getByText("None of the chosen features").waitFor();
  assert.equal(await page.locator(".sentence").count(), 0);
  await getButton(page, "Use the recommended settings").click();
  await waitForTopAuthor(page, "Basil");
});

test("a typed word list survives another method, another selection and a reload", async () => {
  const { page, select, enter } = await openSettings();
  await select("Method", "delta");
  await page.getByRole("combobox", { name: "Which of them" }).selectOption("own");
  await enter("Words to count", "the\nof\nupon");
  assert.equal((await select("Method", "recommended")).settings.wordList, undefined);
  await page.reload();
  await waitForVerdict(page);
  await page.getByText("Method: Recommended").click();
  assert.deepEqual((await select("Method", "delta")).settings.wordList.toSorted(), ["of", "the", "upon"]);
  assert.equal((await select("Which of them", "top")).settings.wordList, undefined);
  await select("Which of them", "own");
  assert.equal(await page.getByLabel("Words to count").inputValue(), "the\nof\nupon");
});

test("a refused value has a lasting message by its field, and a reset clears both", async () => {
  const { page, select, enter } = await openSettings();
  await select("Method", "delta");
  await enter("How many", "50");
  for (const [label, value] of [
    ["How many", "-5"],
    ["Chance beforehand", "150"],
    ["Old spellings", "one two three"],
  ]) {
    await page.getByLabel(label).fill(value);
    await page.getByLabel(label).blur();
  }
  await page.locator("#error-replacements").waitFor();
  await getReportAfter(page, () => page.locator("#question").fill(generateText(0, 9)));
  assert.equal(
    await page.locator("#error-features").innerText(),
    "Give a whole number of 1 or more. The verdict still uses 50.",
  );
  assert.match(await page.locator("#error-outsiderPrior").innerText(), /at least 0 and below 100\./);
  assert.equal(await page.getByLabel("How many").inputValue(), "-5");

  await getButton(page, "Back to the recommended settings").click();
  await select("Method", "delta");
  assert.equal(await page.locator(".field-error").count(), 0);
  for (const label of ["How many", "Chance beforehand", "Old spellings"])
    assert.equal(await page.getByLabel(label).inputValue(), "");
});

test("with one candidate listed, the assumption still speaks of all the candidates", async () => {
  const { page, enter } = await openSettings();
  assert.equal((await enter("Candidates to list", "1")).texts[0].ranking.length, 1);
  assert.match(await page.locator(".trust").innerText(), /that it is none of the candidates/);
  await getReportAfter(page, () => page.getByLabel("The author is certainly one of these").check());
  assert.match(await page.locator(".trust").innerText(), /who is one of the candidates/);
});
