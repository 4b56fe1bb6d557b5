// A frequency table, and a metadata table, as the command's input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { AUTHORS, CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory, ROOT } from "../support/paths.ts";

const STYLO = join(ROOT, "crates/publius/src/models/frequency/stylo");
const TABLE = join(STYLO, "table_with_frequencies.txt");
const rows = KNOWN.map(
  ({ author, title }) => `${author}/${title}\t${author === "Basil" ? "north" : "south"}`,
);
const cwd = createTempDirectory({ ...CORPUS_FILES, "known/about.tsv": ["text\tschool", ...rows].join("\n") });
const runJson = (line) =>
  runPubliusJson(
    line.split(" ").map((word) => (word === "TABLE" ? TABLE : word)),
    { cwd },
  );

for (const [method, name] of Object.entries({
  delta: "delta",
  "cosine-delta": "wurzburg",
  eder: "eder",
  argamon: "argamon",
  minmax: "minmax",
})) {
  test(`${method} on stylo's table gives stylo's distances`, () => {
    const lines = readFileSync(join(STYLO, `distances-${name}.csv`), "utf8")
      .trim()
      .split("\n")
      .slice(1);
    const expected = lines.flatMap((line) => line.split(",").slice(1).map(Number));
    const { rows, values } = runJson(`distances TABLE --method ${method}`);
    assert.deepEqual(
      rows,
      lines.map((line) => JSON.parse(line.split(",")[0])),
    );
    for (const [index, actual] of values.flat().entries())
      assert.ok(Math.abs(actual - expected[index]) < 1e-9, `${actual}, ${expected[index]}`);
  });
}

test("inspect recovers each text's author and length", () => {
  const counts = readFileSync(join(ROOT, "tests/fixtures/stylo/sample-counts.csv"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  assert.deepEqual(
    runJson("inspect TABLE").texts.map(({ title, author, words, language }) => [
      title,
      author,
      words,
      language,
    ]),
    counts
      .map((line) => JSON.parse(`[${line}]`))
      .map(([title, words]) => [title, title.split("_")[0], words, "en"]),
  );
});

test("a column is attributed under the default settings, with a notice that names the method", () => {
  const { texts, settings, notices } = runJson("attribute TABLE --questioned Jay_No_04 --evidence");
  assert.deepEqual([texts.length, texts[0].ranking[0].author, settings.method], [1, "Jay", "cosine-delta"]);
  assert.ok(texts[0].evidence.length > 0);
  assert.match(notices.find(({ code }) => code === "frequency-table").message, /cosine-delta/);
  assert.equal(runJson("evaluate TABLE --features 20").accuracy.tested, 12);
  assert.deepEqual(runJson("frequencies TABLE --features 3 --leave-out pronouns").rows, ["the", "of", "and"]);
  assert.equal(
    runJson("attribute TABLE --questioned Jay_No_04 --method impostors").texts[0].ranking[0].author,
    "Jay",
  );
  const methods = runJson("compare TABLE").map(({ method }) => method);
  assert.ok(methods.includes("kld") && !methods.includes("unigram"));
});

test("a written table gives the distances of its texts", () => {
  const settings = "--preset stylo --features 40";
  const { stdout } = runPublius(`frequencies known --metadata known/about.tsv ${settings} --csv`.split(" "), {
    cwd,
  });
  const fromTable = runPubliusJson(`distances - ${settings}`.split(" "), { input: stdout }).values.flat();
  const fromTexts = runJson(`distances known --metadata known/about.tsv ${settings}`).values.flat();
  const [actual, expected] = [fromTable, fromTexts].map((values) =>
    values.toSorted((first, second) => first - second),
  );
  assert.equal(actual.length, expected.length);
  for (const [index, value] of actual.entries()) assert.ok(Math.abs(value - expected[index]) < 1e-9);
});

test("a name that is frequent only in the questioned column is not counted", () => {
  const [header, ...lines] = readFileSync(TABLE, "utf8").trim().split("\n");
  const row = [
    '"strike"',
    ...Array.from({ length: 12 }, (_, column) => (column === 6 ? 3 : column === 0 ? 0.001 : 0)),
  ];
  const input = [header, ...lines.toSpliced(5, 0, row.join(" "))].join("\n");
  const { rows } = runPubliusJson("frequencies - --questioned Jay_No_04 --features 30".split(" "), { input });
  assert.deepEqual(
    rows,
    lines.slice(0, 30).map((line) => JSON.parse(line.split(" ")[0])),
  );
});

test("a column far shorter than the known ones is not likely", async () => {
  const splitWords = (text) => text.toLowerCase().match(/\p{L}+/gu);
  const features = [...new Set(splitWords(generateText(0, 0, 3000) + generateText(1, 0, 3000)))];
  const createColumn = (author, index, length) => {
    const words = splitWords(generateText(author, index, length));
    const counts = Map.groupBy(words, (word) => word);
    const lines = features.map(
      (word) => `${word}\t${(100 * (counts.get(word)?.length ?? 0)) / words.length}`,
    );
    return { title: `${index}`, author: AUTHORS[author], kind: "frequencies", text: lines.join("\n") };
  };
  const known = Array.from({ length: 60 }, (_, index) => createColumn(index % 3, index, 6000));
  const questioned = [createColumn(1, 70, 6000), createColumn(1, 71, 1900)];
  const { texts } = await api.attribute({ known, questioned, settings: { outsiderPrior: 0 } });
  assert.deepEqual(
    texts.map(({ verdict, ranking }) => `${verdict} ${ranking[0].author}`),
    ["likely Basil", "uncertain Basil"],
  );
});

test("what needs running text says so", () => {
  for (const [args, message] of [
    [["evaluate", TABLE, "--method", "recommended"], /method recommended needs more than a frequency table/],
    [["evaluate", TABLE, "--sample-size", "100"], /sampleSize needs running text/],
    [["rolling", TABLE, "--questioned", "Jay_No_04"], /words in their order/],
    [["contrast", TABLE, "--group", "Jay", "--against", "Madison"], /words in their order/],
    [["attribute", TABLE, "questioned"], /“letter” is running text/],
    [["attribute", TABLE, "--questioned", "Jay"], /“Jay”, which is no text's title.*“Hamilton_No_01”/],
  ]) {
    const { status, stderr } = runPublius(args, { cwd });
    assert.deepEqual([status, message.test(stderr)], [2, true], stderr);
  }
});

test("a saved study keeps a table, and the API gives the command's result", async () => {
  const { known } = await api.read([{ name: "table_with_frequencies.txt", bytes: readFileSync(TABLE) }]);
  const { author: _, ...questioned } = known.splice(6, 1)[0];
  const zip = await api.save({ known, questioned: [questioned] });
  const reopened = await api.read([{ name: "study.zip", bytes: zip }]);
  const { texts } = await api.attribute({ ...reopened, settings: { features: 40 } });
  assert.deepEqual(texts, runJson("attribute TABLE --questioned Jay_No_04 --features 40").texts);
});

test("--metadata names a table of any headings, even one in the corpus", () => {
  const { texts, notices } = runJson(
    "attribute known questioned --metadata known/about.tsv --group-by school",
  );
  assert.deepEqual(
    texts[0].ranking.map(({ author }) => author),
    ["north", "south"],
  );
  assert.deepEqual(notices.find(({ code }) => code === "missing-rows").ids, ["letter.txt"]);
});
