import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { generateText, KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";

const { attribute, evaluate, inspect, read, rolling, save } = api;

test("attributes a text, with probabilities that sum to 1", async () => {
  const { texts } = await attribute({ known, questioned });
  assert.deepEqual(
    texts.map(({ title, words, ranking }) => [title, words, ranking[0].author]),
    [["letter", 800, "Basil"]],
  );
  const total = texts[0].ranking.reduce((sum, { probability }) => sum + probability, texts[0].someoneElse);
  assert.ok(Math.abs(total - 1) < 1e-9);
});

for (const settings of [
  {},
  { method: "unigram" },
  { preset: "stylo" },
  { method: "kld", wordList: ["the", "of", "upon"] },
]) {
  test(`repeats a run with ${JSON.stringify(settings)} from its report's settings`, async () => {
    const report = await attribute({ known, questioned, settings });
    assert.deepEqual(await attribute({ known, questioned, settings: report.settings }), report);
  });
}

test("assigns unique ids to texts with a duplicate or missing title", async () => {
  const untitledTexts = [0, 1, 2].map((author) => ({ text: generateText(author, 50) }));
  const { texts } = await attribute({
    known,
    questioned: [...untitledTexts, { title: "Untitled (2)", text: generateText(0, 51) }],
  });
  assert.equal(new Set(texts.map(({ id }) => id)).size, 4);
});

test("holds out each known text in turn", async () => {
  const { texts } = await evaluate({ known, settings: { method: "delta" } });
  assert.deepEqual(
    texts.map(({ title }) => title).sort(),
    known.map(({ title }) => title),
  );
  for (const { author, ranking } of texts) assert.equal(ranking[0].author, author);
});

test("detects a change of author in rolling attribution", async () => {
  const text = `${generateText(0, 70, 1200)}\n\n${generateText(2, 70, 1200)}`;
  const { windows } = await rolling({ known, questioned: { text }, window: 600, step: 600 });
  assert.deepEqual(
    windows.map(({ ranking }) => ranking[0].author),
    ["Ada", "Ada", "Cora", "Cora"],
  );
  await assert.rejects(rolling({ known, questioned: [{ text }, { text }] }), /one questioned text, not 2/);
});

test("loads the lexicons for lemmas, roots and stems on demand", async () => {
  const listUnits = async (text, settings) =>
    (await inspect({ known: [{ text }], settings: { method: "delta", ...settings } }, { tokens: true }))
      .texts[0].tokens;
  assert.deepEqual(await listUnits("children went", { units: "lemmas", language: "en" }), ["child", "go"]);
  assert.deepEqual(await listUnits("kitabı", { units: "stems", language: "tr" }), ["kitap"]);
  assert.deepEqual(await listUnits("ponies running", { units: "stems", language: "en" }), ["poni", "run"]);
  assert.deepEqual(await listUnits("книгами", { units: "stems", language: "ru" }), ["книг"]);
});

test("counts decomposed accents, ligatures and wide letters as their plain forms", async () => {
  const known = [{ text: "cafe\u0301 \ufb01ne \uff41\uff42 \uff76\uff9e" }];
  const { texts } = await inspect({ known, settings: { method: "delta" } }, { tokens: true });
  assert.deepEqual(texts[0].tokens, ["caf\u00e9", "fine", "ab", "\u30ac"]);
});

test("saves a study, reads it back and gets the same numbers", async () => {
  const settings = { method: "delta", features: 40 };
  const loadedStudy = await read([{ name: "study.zip", bytes: await save({ known, questioned, settings }) }]);
  assert.equal(loadedStudy.questioned[0].text, questioned[0].text);
  const [before, after] = [await attribute({ known, questioned, settings }), await attribute(loadedStudy)];
  assert.deepEqual(after.texts[0].ranking, before.texts[0].ranking);
});

for (const [settings, message] of [
  [{ metod: "delta" }, /no setting "metod".*method/],
  [{ method: "burrows" }, /method can't be "burrows".*delta/],
  [{ outsiderPrior: "0.2" }, /outsiderPrior can't be "0.2"/],
  [{ outsiderPrior: Number.NaN }, /outsiderPrior can't be NaN/],
  [{ outsiderPrior: 2 }, /outsiderPrior can't be 2/],
  [{ authors: "Ada" }, /authors can't be "Ada"/],
  [{ replacements: [["u"]] }, /replacements can't be/],
  [{ features: 100 }, /recommended has no setting features/],
  ["delta", /settings can't be "delta"/],
]) {
  test(`rejects invalid settings: ${message.source}`, () =>
    assert.rejects(attribute({ known, questioned, settings }), {
      name: "PubliusError",
      code: "bad-setting",
      message,
    }));
}

test("names the malformed text or file", async () => {
  await assert.rejects(attribute({ known, questioned: [{ title: "draft" }] }), {
    code: "malformed",
    message: /draft.*its text/,
  });
  await assert.rejects(attribute({ known, questioned: ["a string"] }), {
    code: "malformed",
    message: /questioned must be/,
  });
  await assert.rejects(read([{ name: "a.txt", bytes: "words" }]), { code: "malformed", message: /a\.txt/ });
  await assert.rejects(attribute({ known: [], questioned }), { code: "no-known-texts" });
});

test("reassembles a result that is sent in chunks, in order", async () => {
  const texts = [0, 1, 2, 3, 4].map((number) => generateText(0, number).repeat(300));
  const files = texts.map((text, number) => ({ name: `Ada_${number}.txt`, bytes: Buffer.from(text) }));
  const { known } = await read(files);
  assert.deepEqual(
    known.map(({ text }, number) => text === texts[number]),
    [true, true, true, true, true],
  );
});

test("saves texts that have no title", async () => {
  const bytes = await save({
    known: [
      { author: "Ada", text: "First text." },
      { author: "Ada", text: "Second text." },
    ],
    questioned: [{ text: "Third text." }],
  });
  const study = await read([{ name: "study.zip", bytes }]);
  assert.deepEqual(
    [...study.known, ...study.questioned].map(({ author, title, text }) => [author, title, text]).sort(),
    [
      [undefined, "Untitled", "Third text."],
      ["Ada", "Untitled", "First text."],
      ["Ada", "Untitled", "Second text."],
    ],
  );
  await assert.rejects(save({ known: [{ title: "draft" }] }), {
    code: "malformed",
    message: /draft.*its text/,
  });
});

test("gives parameters to errors from TypeScript, from the engine and from the readers", async () => {
  await assert.rejects(attribute({ known, questioned, settings: { case: "upper" } }), {
    code: "bad-setting",
    parameters: {
      reason: "wrong-type",
      setting: "case",
      value: '"upper"',
      type: "choice",
      values: ["keep", "ignore"],
    },
  });
  await assert.rejects(attribute({ known, questioned, settings: { supportThreshold: 2 } }), {
    code: "bad-setting",
    parameters: { reason: "out-of-range", setting: "supportThreshold", value: 2, maximum: 1 },
  });
  const manifest = { name: "publius.json", bytes: Buffer.from('{"format": 99}') };
  await assert.rejects(
    read([manifest]),
    ({ code, parameters }) => code === "newer-format" && parameters.format === 99,
  );
});
