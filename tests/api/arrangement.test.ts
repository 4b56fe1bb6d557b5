// Groups, filters, parts and samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { generateText, KNOWN, QUESTIONED } from "../support/authors.ts";
import { ROOT } from "../support/paths.ts";

const encode = (text) => new TextEncoder().encode(text);
const getTitles = ({ texts }) => texts.map(({ title }) => title);
const getCodes = ({ notices }) => notices.map(({ code }) => code);

function readStyloRows(name) {
  const lines = readFileSync(join(ROOT, "tests/fixtures/stylo", name), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines.slice(1).map((line) => line.replaceAll('"', "").split(","));
}

/** Each scene is by the author with its number as index. */
async function readPlay() {
  const createScene = (act, scene) =>
    `<div type="scene" n="${scene}">${["Anne", "Bess"].map((who, index) => `<sp who="#${who}"><p>${generateText(scene, 10 * act + index + 50, 300)}</p></sp>`).join("")}</div>`;
  const acts = [1, 2].map(
    (act) => `<div type="act" n="${act}">${createScene(act, 1)}${createScene(act, 2)}</div>`,
  );
  const bytes = encode(`<TEI><text>${acts.join("")}</text></TEI>`);
  return (await api.read([{ name: "Play.xml", bytes }])).known;
}

test("consecutive samples have the names, lengths and boundaries of stylo's", async () => {
  // The edition that stylo read is not in the repository, so only each sample's first and last words are its own.
  const samples = readStyloRows("samples.csv");
  const counts = readStyloRows("sample-counts.csv");
  const createFiller = (count) => "word, ".repeat(count);
  const known = counts.map(([title, , , droppedCount]) => {
    const own = samples.filter(([name]) => name.startsWith(`${title}_`));
    const passages = own.map(([, length, first, last]) => `${first} ${createFiller(length - 6)}${last}. `);
    return { title, text: passages.join("1787 ") + createFiller(Number(droppedCount)) };
  });
  const settings = { preset: "stylo", sampleSize: 500 };
  const { texts, replaced } = await api.inspect({ known, settings }, { tokens: true });
  const describeSample = ({ title, tokens }) => [
    title,
    String(tokens.length),
    tokens.slice(0, 3).join(" "),
    tokens.slice(-3).join(" "),
  ];
  assert.deepEqual(texts.map(describeSample), samples);
  const describeText = ({ id, title, words }) => {
    const count = texts.filter(({ sourceId }) => sourceId === id).length;
    return [title, words, count, words - 500 * count].map(String);
  };
  assert.deepEqual(replaced.map(describeText), counts);
});

test("random samples are disjoint, and depend only on the text and the seed", async () => {
  const words = Array.from(
    { length: 1050 },
    (_, index) => `w${String(index).replace(/\d/g, (digit) => "abcdefghij"[digit])}`,
  );
  const drawSamples = async (title, seed) => {
    const settings = { method: "delta", sampleSize: 100, sampling: "random", seed };
    const { texts } = await api.inspect(
      { known: [{ title, text: words.join(" ") }], settings },
      { tokens: true },
    );
    return texts.map(({ tokens }) => tokens);
  };
  const samples = await drawSamples("a", 1);
  assert.deepEqual(
    samples.map(({ length }) => length),
    Array(10).fill(100),
  );
  assert.equal(new Set(samples.flat()).intersection(new Set(words)).size, 1000);
  for (const sample of samples) {
    const earlyCount = sample.filter((word) => words.indexOf(word) < 525).length;
    assert.ok(earlyCount > 30 && earlyCount < 70, String(earlyCount));
  }
  assert.deepEqual(await drawSamples("b", 1), samples);
  assert.notDeepEqual(await drawSamples("a", 2), samples);
});

test("sampleCount limits the samples, and a text shorter than one stays whole", async () => {
  const known = [
    { title: "long", text: generateText(0, 1, 1000) },
    { title: "short", text: generateText(0, 2, 90) },
  ];
  const inspection = await api.inspect({ known, settings: { sampleSize: 100, sampleCount: 2 } });
  assert.deepEqual(
    inspection.texts.map(({ title, words }) => [title, words]),
    [
      ["long_1", 100],
      ["long_2", 100],
      ["short", 90],
    ],
  );
  assert.deepEqual(inspection.notices.find(({ code }) => code === "short-sample").ids, ["known/short"]);
});

test("the samples of one text are held out together", async () => {
  const settings = { method: "delta", sampleSize: 200 };
  const known = KNOWN.filter(({ author }, index) => author !== "Ada" || index === 0);
  const report = await api.evaluate({ known, settings });
  assert.equal(report.texts.length, 4 * known.length);
  const ownResults = report.texts.filter(({ author }) => author === "Ada");
  assert.equal(ownResults.length, 4);
  for (const { untestable, ranking } of ownResults)
    assert.ok(untestable && ranking.every(({ author }) => author !== "Ada"));
});

test("each act, scene or speaker of a play is a text", async () => {
  const known = await readPlay();
  const listParts = async (split) =>
    (await api.inspect({ known, settings: { split } })).texts.map(({ title, words }) => `${title}: ${words}`);
  assert.deepEqual(await listParts("act"), ["Play, Act 1: 1200", "Play, Act 2: 1200"]);
  assert.deepEqual(await listParts("speaker"), ["Play, Anne: 1200", "Play, Bess: 1200"]);
  const settings = { split: "scene", outsiderPrior: 0 };
  const report = await api.attribute({ known: KNOWN, questioned: known, settings });
  assert.deepEqual(
    report.texts.map(({ title, ranking }) => `${title}: ${ranking[0].author}`),
    [
      "Play, Act 1, Scene 1: Basil",
      "Play, Act 1, Scene 2: Cora",
      "Play, Act 2, Scene 1: Basil",
      "Play, Act 2, Scene 2: Cora",
    ],
  );
  assert.equal(report.notices.find(({ code }) => code === "no-parts").ids.length, KNOWN.length);
});

test("a plain text is split at its headings", async () => {
  const text = ["ACT I\n\nSCENE 1", "SCENE 2", "ACT II\n\nSCENE 1"]
    .map((heading, index) => `${heading}\n\n${generateText(0, index, 200)}`)
    .join("\n\n");
  const listTitles = async (split) =>
    getTitles(await api.inspect({ known: [{ title: "P", text }], settings: { split } }));
  assert.deepEqual(await listTitles("act"), ["P, ACT I", "P, ACT II"]);
  assert.deepEqual(await listTitles("scene"), [
    "P, ACT I, SCENE 1",
    "P, ACT I, SCENE 2",
    "P, ACT II, SCENE 1",
  ]);
});

test("rolling and segment follow their text whole", async () => {
  const questioned = await readPlay();
  const { windows } = await api.rolling({
    known: KNOWN,
    questioned,
    sections: true,
    settings: { sampleSize: 400 },
  });
  assert.equal(windows.length, 4);
  const study = new api.Study();
  await study.put(api.studyTexts({ known: questioned }));
  const { boundaries } = await study.segment("Play.xml");
  await study.configure({ sampleSize: 400 });
  assert.deepEqual((await study.segment("Play.xml")).boundaries, boundaries);
  assert.equal((await study.inspect()).texts.length, 6);
  study.close();
});

const DESCRIBED = KNOWN.map((text, index) => ({
  ...text,
  metadata: { School: text.author === "Basil" ? "north" : "south", year: 1800 + (index % 2) },
}));

test("a column stands for the author, as if the texts had been labelled with it", async () => {
  const settings = { method: "delta" };
  const grouped = await api.attribute({
    known: DESCRIBED,
    questioned: QUESTIONED,
    settings: { ...settings, groupBy: "school" },
  });
  const known = DESCRIBED.map(({ text, title, author, metadata }) => ({
    text,
    title: author + title,
    author: metadata.School,
  }));
  assert.deepEqual(grouped.texts, (await api.attribute({ known, questioned: QUESTIONED, settings })).texts);
  assert.equal(grouped.texts[0].ranking[0].author, "north");
});

test("a filter's values are alternatives within a column, and every column must match", async () => {
  const applyFilter = async (...filter) => {
    const { texts } = await api.inspect({ known: DESCRIBED, questioned: QUESTIONED, settings: { filter } });
    return [...new Set(texts.map(({ author, metadata }) => `${author} ${metadata?.year}`))].sort();
  };
  assert.deepEqual(await applyFilter("author=Ada", "author=cora", "year=1801"), [
    "Ada 1801",
    "Cora 1801",
    "null undefined",
  ]);
  assert.deepEqual(await applyFilter("school!=south", "year!=1801"), ["Basil 1800", "null undefined"]);
});

test("an unknown column or value is an error that lists the known ones", async () => {
  for (const [settings, message] of [
    [{ groupBy: "genre" }, /“genre”.*“School”, “author”, “title”, “year”/],
    [{ filter: ["school=east"] }, /“east”.*“north”, “south”/],
    [{ filter: ["school"] }, /COLUMN=VALUE/],
    [{ sampling: "random" }, /without sampleSize/],
  ]) {
    await assert.rejects(api.evaluate({ known: DESCRIBED, settings }), { code: "bad-setting", message });
  }
});

test("after any edit, a study gives what a new one would", async () => {
  let texts = api.studyTexts({ known: DESCRIBED, questioned: QUESTIONED });
  let settings = { method: "delta", groupBy: "school", sampleSize: 400 };
  const study = new api.Study();
  const assertFresh = async () => {
    const [known, questioned] = ["known", "questioned"].map((role) =>
      texts.filter((text) => text.role === role),
    );
    assert.deepEqual(await study.attribute(), await api.attribute({ known, questioned, settings }));
  };
  await Promise.all([study.configure(settings), study.put(texts)]);
  await assertFresh();
  texts[0] = { ...texts[0], metadata: { School: "north" } };
  await study.relabel([texts[0]]);
  await assertFresh();
  texts = texts.with(-1, { ...texts.at(-1), text: generateText(2, 98, 1300) });
  await study.put(texts.slice(-1));
  await assertFresh();
  assert.equal((await study.parts()).filter(({ role }) => role === "questioned").length, 3);
  await study.remove([texts.splice(1, 1)[0].id]);
  await assertFresh();
  settings = { method: "delta" };
  await study.configure(settings);
  await assertFresh();
  study.close();
});

test("read joins a metadata table, and a saved study keeps it", async () => {
  const files = ["Emma", "Villette"].map((title, index) => ({
    name: `${title}.txt`,
    bytes: encode(generateText(0, index)),
  }));
  const metadata = {
    name: "about.csv",
    bytes: encode("file;author;year\nEmma;Austen;1815\nShirley;Brontë;1849"),
  };
  const reading = await api.read(files, { metadata });
  assert.deepEqual(
    reading.known.map(({ author, metadata }) => [author, metadata]),
    [
      ["Austen", { year: "1815" }],
      [undefined, undefined],
    ],
  );
  assert.deepEqual(getCodes(reading), ["unmatched-rows", "missing-rows"]);
  const reopened = await api.read([{ name: "study.zip", bytes: await api.save(reading) }]);
  assert.deepEqual(reopened.known, reading.known);
});
