import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { generateText, KNOWN, QUESTIONED } from "../support/authors.ts";

const UNLABELLED = KNOWN.map(({ title, text }) => ({ title, text }));
const getCodes = ({ notices }) => notices.map(({ code }) => code);
const findConfound = ({ notices }) => notices.find(({ code }) => code === "cluster-confound")?.parameters;

async function createStudy(context, corpus, settings = {}) {
  const study = new api.Study();
  context.after(() => study.close());
  await study.configure(settings);
  await study.put(api.studyTexts(corpus));
  return study;
}

/** The first words of the labels in leaf order, without repeats. Each author of a correct tree appears once. */
function listRuns({ labels, order }) {
  return order
    .map((text) => labels[text].split(" ")[0])
    .filter((name, index, names) => name !== names[index - 1]);
}

for (const linkage of ["ward", "average", "complete", "single"]) {
  test(`${linkage} linkage groups texts without authors by their source`, async () => {
    const clustering = await api.cluster({ known: UNLABELLED, linkage });
    assert.deepEqual(listRuns(clustering).sort(), ["Ada", "Basil", "Cora"]);
    assert.equal(clustering.settings.method, "cosine-delta");
    assert.deepEqual(clustering.notices, []);
  });
}

test("texts of every role take part, and no role, author or id changes a number", async () => {
  const expected = await api.project({ known: UNLABELLED });
  const texts = KNOWN.map((text, index) => ({ ...text, id: String(100 - index) }));
  const actual = await api.project({
    known: texts.slice(0, 8),
    questioned: texts.slice(8, 12),
    background: texts.slice(12),
  });
  assert.equal(actual.labels.length, 18);
  for (const [text, label] of actual.labels.entries()) {
    const coordinates = expected.coordinates[expected.labels.indexOf(label)];
    assert.ok(
      coordinates.every((value, axis) => Math.abs(value - actual.coordinates[text][axis]) < 1e-8),
      label,
    );
  }
});

for (const method of ["delta", "cosine-delta", "argamon", "eder", "minmax", "kld", "labbe", "bayes"]) {
  test(`the last tree of a consensus by ${method} starts from the distance table`, async (context) => {
    const study = await createStudy(context, { known: KNOWN }, { method, features: 31 });
    const { values } = await study.distanceTable();
    const { merges } = await study.cluster({ consensus: "10:35:7", linkage: "single" });
    const nearest = Math.min(...values.flatMap((row, index) => [...row].slice(index + 1)));
    assert.ok(Math.abs(merges[0].height - nearest) < 1e-12);
    assert.ok(Math.abs(values[merges[0].left][merges[0].right] - nearest) < 1e-12);
  });
}

test("a query's features equal the setting's, and leave the study's settings alone", async (context) => {
  const study = await createStudy(context, { known: KNOWN, questioned: QUESTIONED });
  await study.cluster();
  const clustering = await study.cluster({ features: 12, method: "delta" });
  assert.equal(clustering.featureCount, 12);
  assert.deepEqual(
    clustering,
    await api.cluster({ known: KNOWN, questioned: QUESTIONED, settings: clustering.settings }),
  );
  assert.equal((await study.attribute()).settings.method, "recommended");
});

test("the cached counts follow every edit", async (context) => {
  const study = await createStudy(context, { known: [] });
  let [texts, settings] = [api.studyTexts({ known: KNOWN }), {}];
  const assertFresh = async () =>
    assert.deepEqual(await study.project(), await api.project({ known: texts, settings }));
  await study.put(texts);
  await assertFresh();
  texts = texts.with(0, { ...texts[0], text: texts[1].text });
  await study.put([texts[0]]);
  await assertFresh();
  texts = texts.with(0, { ...texts[0], title: "A copy", author: "Dora" });
  await study.relabel([texts[0]]);
  await assertFresh();
  await study.remove([texts.pop().id]);
  await assertFresh();
  for (settings of [
    { punctuation: "ignore" },
    { sampleSize: 400 },
    { replacements: [["the", "a"]] },
    { authors: ["Ada"] },
  ]) {
    await study.configure(settings);
    await assertFresh();
  }
});

test("ids select the texts, and repeated titles give way to ids", async (context) => {
  const study = await createStudy(context, {
    known: KNOWN.map((text) => ({ ...text, id: text.title, title: text.title.at(-1) })),
  });
  const { labels } = await study.cluster({ ids: ["Ada 1", "Basil 1", "Cora 2"] });
  assert.deepEqual(labels, ["Ada 1", "Basil 1", "2"]);
});

test("names the column that explains the clusters, categorical or numeric", async () => {
  const known = KNOWN.map(({ author, title, text }, index) => ({
    title,
    text,
    author: `Author ${index % 3}`,
    metadata: { printer: author, shelf: String(index % 2) },
  }));
  const clustering = await api.cluster({ known });
  assert.deepEqual(findConfound(clustering), { reason: "column-confound", column: "printer" });
  assert.deepEqual(
    clustering.associations.filter(({ isSignificant }) => isSignificant).map(({ name }) => name),
    ["printer"],
  );
  assert.ok(clustering.associations[0].score > 0.99);

  const dated = UNLABELLED.slice(0, 12).map((text, index) => ({
    ...text,
    metadata: { date: `${(index < 6 ? 1600 : 1900) + index}-05-01` },
  }));
  const projection = await api.project({ known: dated });
  assert.deepEqual([findConfound(projection).column, projection.associations[0].isNumeric], ["date", true]);
});

test("gives no notice where the author explains the clusters as well as any column", async () => {
  const known = KNOWN.map((text, index) => ({
    ...text,
    metadata: { printer: text.author, shelf: String(index % 2) },
  }));
  const clustering = await api.cluster({ known, settings: { groupBy: "shelf" } });
  assert.deepEqual([clustering.associations[0].kind, findConfound(clustering)], ["author", undefined]);
  assert.deepEqual([...new Set(clustering.texts.map(({ group }) => group))].sort(), ["0", "1"]);
});

for (const [reason, convert] of [
  [
    "quotation-mark-confound",
    (text, isOld) => text.replace(/\b(river|letter|garden)\b/g, isOld ? "“$1”" : "‘$1’"),
  ],
  [
    "spelling-confound",
    (text, isOld) => text.replace(/\b(river|letter|garden)\b/g, isOld ? "colour" : "color"),
  ],
]) {
  test(`gives the notice ${reason} for two editions`, async () => {
    const known = UNLABELLED.slice(0, 12).map(({ title, text }, index) => ({
      title,
      text: convert(text, index < 6),
    }));
    assert.equal(findConfound(await api.cluster({ known })).reason, reason);
  });
}

test("conventions auto evens out an edition without capitals", async () => {
  const known = UNLABELLED.map(({ title, text }, index) => ({
    title,
    text: index % 2 ? text.toUpperCase() : text,
  }));
  const kept = await api.cluster({ known, settings: { case: "keep" } });
  assert.equal(findConfound(kept).reason, "typography-confound");
  const folded = await api.cluster({ known, settings: { case: "keep", conventions: "auto" } });
  assert.deepEqual(listRuns(folded).sort(), ["Ada", "Basil", "Cora"]);
});

test("contrast, distinguish and occurrences find a word that only one author has", async (context) => {
  const addMarker = (text) => text.replace(/\bthe\b/gi, "thy");
  const known = KNOWN.map((text) => (text.author === "Ada" ? { ...text, text: addMarker(text.text) } : text));
  const questioned = [{ title: "letter", text: addMarker(generateText(0, 99)) }];
  const study = await createStudy(context, { known, questioned });
  const { features, slices, groupIds, againstIds } = await study.contrast({ group: "Ada", slice: 200 });
  assert.deepEqual(features[0], { feature: "thy", score: 1, groupShare: 1, againstShare: 0 });
  assert.deepEqual([features.at(-1).feature, groupIds.length, againstIds.length], ["the", 6, 12]);
  const getLean = (name) =>
    slices.filter(({ side }) => side === name).map(({ preferred, avoided }) => preferred - avoided);
  assert.equal(getLean("other").length, 4);
  assert.ok(Math.min(...getLean("other")) > Math.max(...getLean("against")));

  const distinction = await study.distinguish(groupIds);
  assert.ok(
    distinction.features
      .slice(0, 3)
      .some(({ feature, rate, otherRate }) => feature === "thy" && rate > 3 * otherRate),
  );
  const { count, lines } = await study.occurrences("thy", groupIds);
  assert.equal(count, known.flatMap(({ text }) => text.match(/\bthy\b/g) ?? []).length);
  assert.equal(lines.length, 12);
  for (const { title, start, end } of lines)
    assert.equal(known.find((text) => text.title === title).text.slice(start, end), "thy");
  assert.deepEqual(await study.occurrences("thy", againstIds), { count: 0, lines: [] });
});

test("contrast takes its groups from a column, and names a text without a slice", async () => {
  const known = [...KNOWN, { author: "Ada", title: "A note", text: "A short note." }].map(
    ({ author, ...text }) => ({ ...text, metadata: { genre: author } }),
  );
  const expected = await api.contrast({ known: KNOWN, group: "Ada", against: "Cora", slice: 100 });
  for (const grouping of [{ groupBy: "genre" }, { settings: { groupBy: "genre" } }]) {
    const contrast = await api.contrast({ known, group: "Ada", against: "Cora", slice: 100, ...grouping });
    const getScores = ({ features }) => new Map(features.map(({ feature, score }) => [feature, score]));
    assert.deepEqual(getScores(contrast), getScores(expected));
    assert.deepEqual(getCodes(contrast), ["shorter-than-slice"]);
  }
});

for (const authors of [[0], [0, 1], [0, 1, 0], [0, 1, 2]]) {
  test(`segment finds each joint of a text by the authors ${authors}`, async () => {
    const parts = authors.map((author, index) => `😀 ${generateText(author, 50 + index, 4000)}\n\n`);
    const text = parts.join("");
    const { boundaries, curve, threshold, length } = await api.segment({ text });
    assert.deepEqual([length, boundaries.length], [text.length, authors.length - 1]);
    for (const [index, { offset, pValue, after }] of boundaries.entries()) {
      assert.ok(Math.abs(offset - parts.slice(0, index + 1).join("").length) < 0.03 * length);
      assert.ok(pValue < 0.05 && text.startsWith(after.split(" ")[0], offset));
    }
    assert.equal(
      curve.some(({ score }) => score > threshold),
      authors.length > 1,
    );
  });
}

test("segment finds no boundary in a text without variation", async () => {
  const { boundaries, curve } = await api.segment({ text: "word ".repeat(1000) });
  assert.deepEqual([boundaries, [...new Set(curve.map(({ score }) => score))]], [[], [0]]);
});

test("copies get a notice, and lie at distance 0", async () => {
  const clustering = await api.cluster({ known: [...UNLABELLED, { ...UNLABELLED[0], title: "A copy" }] });
  assert.deepEqual(getCodes(clustering), ["copies"]);
  assert.ok(clustering.merges[0].height < 1e-12);
});

test("a consensus beyond the texts' features says where it stopped", async () => {
  const clustering = await api.cluster({ known: UNLABELLED, consensus: "20:200:20" });
  assert.deepEqual(
    [clustering.consensus.featureCounts, getCodes(clustering)],
    [[20, 40, 60, 80], ["few-features"]],
  );
});

const copies = ["a", "b", "c"].map((title) => ({ title, text: KNOWN[0].text }));
const createMany = (count) =>
  Array.from({ length: count }, (_, index) => ({ title: String(index), text: "a b" }));

for (const [name, input, code, reason] of [
  ["cluster", { known: [] }, "too-few-texts", "too-few-texts"],
  ["project", { known: [...UNLABELLED.slice(0, 2), { text: "" }] }, "too-few-texts", "too-few-texts"],
  ["cluster", { known: copies }, "no-variance", "no-variance"],
  ["project", { known: copies }, "no-variance", "no-variance"],
  ["project", { axes: 101 }, "too-large", "too-many-axes"],
  ["project", { axes: 0 }, "bad-setting", "not-positive-integer"],
  ["project", { groupBy: "genre" }, "bad-setting", "unknown-column"],
  ["project", { ids: ["nothing"] }, "unknown-text", "unknown-text"],
  ["cluster", { method: "unigram" }, "bad-setting", "not-frequency-distance"],
  ["cluster", { linkage: "median" }, "bad-setting", "wrong-type"],
  ["cluster", { consensus: "100:200:100" }, "bad-setting", "invalid-consensus"],
  ["cluster", { consensus: "10:50:0" }, "bad-setting", "invalid-consensus"],
  ["cluster", { consensus: "10:50:10", consensusStrength: 0.4 }, "bad-setting", "invalid-consensus-strength"],
  ["cluster", { consensusStrength: 0.6 }, "bad-setting", "missing-setting"],
  ["cluster", { consensus: "100:1000:100" }, "no-features", "too-few-consensus-features"],
  ["cluster", { consensus: "1:501:1" }, "too-large", "too-many-trees"],
  ["cluster", { known: createMany(5001) }, "too-large", "too-many-explored-texts"],
  ["contrast", { group: "Dora" }, "unknown-group", "unknown-group"],
  ["contrast", { group: "Ada", against: "Dora" }, "unknown-group", "unknown-group"],
  ["contrast", { group: "Ada", against: "Ada" }, "unknown-group", "nothing-to-contrast"],
  ["contrast", { known: UNLABELLED, group: "Ada" }, "unknown-group", "no-groups"],
  ["contrast", { group: "Ada", slice: 900 }, "too-short", "group-too-short"],
  ["segment", { text: generateText(0, 0, 399) }, "too-short", "too-short-to-segment"],
  ["segment", {}, "malformed", "segment-text-count"],
]) {
  test(`${name} rejects ${JSON.stringify({ ...input, known: input.known?.length, text: undefined })} as ${reason}`, () =>
    assert.rejects(api[name]({ known: KNOWN, ...input }), (error) => {
      assert.deepEqual([error.code, error.parameters.reason], [code, reason]);
      return true;
    }));
}

test("a frequency table gives the tree of its texts, and refuses the queries that need running text", async (context) => {
  const source = await createStudy(context, { known: KNOWN }, { preset: "stylo", features: 40 });
  const { rows, columns, values } = await source.frequencyTable();
  const known = columns.map((title, column) => ({
    title,
    kind: "frequencies",
    text: rows.map((word, row) => `${word}\t${values[row][column]}`).join("\n"),
  }));
  const table = await createStudy(context, { known }, { method: "delta" });
  const [expected, actual] = [await source.cluster(), await table.cluster()];
  assert.equal(actual.merges.length, expected.merges.length);
  assert.ok(
    actual.merges.every(({ height }, step) => Math.abs(height - expected.merges[step].height) < 1e-9),
  );
  const { id } = actual.texts[0];
  for (const query of [
    () => table.contrast({ group: "Ada" }),
    () => table.segment(id),
    () => table.occurrences("the", [id]),
  ])
    await assert.rejects(query, { code: "needs-running-text" });
});
