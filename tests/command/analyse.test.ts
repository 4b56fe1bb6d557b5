import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, generateText, KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";
import { COMMAND, runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const cwd = createTempDirectory({
  ...CORPUS_FILES,
  "study.zip": await api.save({ known, questioned, settings: { method: "delta", features: 40 } }),
  "other.txt": generateText(2, 99),
  "words.txt": "\ufeffthe\r\nupon\r\n",
  "long.txt": generateText(0, 7, 40_000),
  "first/book/1.txt": generateText(0, 60),
  "first/book/2.txt": generateText(0, 61),
  "second/book/1.txt": generateText(2, 60),
  "second/book/2.txt": generateText(2, 61),
  "others/Dov/1.txt": generateText(7, 1),
  "photo.png": Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0),
});
const runJson = (line) => runPubliusJson(line.split(" "), { cwd });
const runLine = (line) => runPublius(line.split(" "), { cwd });
const getFirstCandidates = ({ texts }) => texts.map(({ id, ranking }) => [id, ranking[0].author]);

test("attributes a directory, with the API's numbers", async () => {
  const report = runJson("attribute known questioned");
  assert.deepEqual(getFirstCandidates(report), [["letter.txt", "Basil"]]);
  assert.deepEqual(report.texts[0].ranking, (await api.attribute({ known, questioned })).texts[0].ranking);
});

test("prints a table without 100% or 0%, and nothing on standard error", () => {
  const { stdout, stderr } = runLine("attribute known questioned --evidence");
  assert.match(stdout, /^letter +800 +(Likely Basil|Basil, if one of these) +Basil +>?\d+%/m);
  assert.match(stdout, /Evidence in letter\n {2}for Basil: “/);
  assert.doesNotMatch(stdout, /\b(100|0)%/);
  assert.equal(stderr, "");
});

test("writes an evaluation as CSV", () => {
  const lines = runLine("evaluate known --method delta --csv").stdout.trimEnd().split("\r\n");
  assert.match(lines[0], /^id,title,author,words,verdict,first,probability,/);
  assert.match(lines[1], /^Ada\/Ada 1.txt,Ada 1,Ada,800,[a-z-]+,Ada,[\d.]+,/);
  assert.equal(lines.length, 19);
});

test("repeats a saved study, and overrides its settings or its questioned texts", () => {
  assert.equal(runJson("attribute study.zip").settings.features, 40);
  assert.equal(runJson("attribute study.zip --method kld").settings.features, 40);
  assert.equal(runJson("attribute study.zip --method recommended").settings.method, "recommended");
  assert.deepEqual(runJson("attribute study.zip --word-list words.txt").settings.wordList, ["the", "upon"]);
  assert.deepEqual(getFirstCandidates(runJson("attribute study.zip other.txt")), [["other.txt", "Cora"]]);
});

test("parses each type of setting from its flag", () => {
  const flags =
    "--method unigram --tune-per-author --author Ada --author=Basil --outsider-prior 0 --features all";
  const { settings, texts } = runJson(
    `attribute known questioned ${flags} --leave-out pronouns --replace u=v --candidates 1`,
  );
  assert.deepEqual(settings, {
    ...settings,
    tunePerAuthor: true,
    authors: ["Ada", "Basil"],
    features: "all",
    leaveOut: "pronouns",
    replacements: [["u", "v"]],
  });
  assert.deepEqual([texts[0].someoneElse, texts[0].ranking.length], [0, 1]);
});

test("keeps apart the same-named works of two directories", () => {
  const { texts } = runJson("attribute known first second");
  assert.deepEqual(texts.map(({ ranking, parts }) => [ranking[0].author, parts.length]).sort(), [
    ["Ada", 2],
    ["Cora", 2],
  ]);
});

test("reads a text from standard input", () => {
  const report = runPubliusJson(["attribute", "known", "-"], { cwd, input: generateText(0, 99) });
  assert.equal(report.texts[0].ranking[0].author, "Ada");
});

test("reads background texts, which are never candidates", () => {
  const { texts } = runJson("inspect known --background others");
  assert.equal(texts.filter(({ role }) => role === "background").length, 1);
  assert.equal(runJson("attribute known questioned --background others").texts[0].ranking.length, 3);
});

test("reports an unreadable file and reads the others", () => {
  const report = runJson("attribute known photo.png other.txt");
  assert.deepEqual(getFirstCandidates(report), [["other.txt", "Cora"]]);
  assert.ok(report.notices.some(({ message }) => message.includes("photo.png")));
  assert.match(runLine("attribute known photo.png other.txt --csv").stderr, /photo\.png/);
});

test("reads a symlink cycle once, and reports a broken link", () => {
  const directory = createTempDirectory({ "Ada/1.txt": "One text." });
  symlinkSync(directory, join(directory, "Ada/loop"));
  symlinkSync(join(directory, "absent"), join(directory, "Ada/2.txt"));
  const { texts, notices } = runPubliusJson(["inspect", directory]);
  assert.deepEqual(
    texts.map(({ id }) => id),
    ["Ada/1.txt"],
  );
  assert.ok(notices.some(({ code, ids }) => code === "unreadable" && ids[0] === "Ada/2.txt"));
});

test("prints a name with control characters as plain text", () => {
  const { stdout } = runPublius(["inspect", createTempDirectory({ "A\x1b[31mda/1.txt": "One \x07text." })]);
  assert.match(stdout, /A \[31mda/);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
});

test("runs rolling attribution with --window and --step", () => {
  const { windows } = runJson("rolling known questioned/letter.txt --window 400 --step 200");
  assert.deepEqual(
    windows.map(({ words }) => words),
    [400, 400, 400],
  );
});

test("exports stylo's and Tür's tables", () => {
  const frequencies = runLine("frequencies known --preset stylo --features 5").stdout.trimEnd().split("\n");
  assert.deepEqual(
    frequencies.map((line) => line.match(/"[^"]*"|\S+/g).length),
    [18, 19, 19, 19, 19, 19],
  );
  assert.equal(
    runLine("distances known questioned --method eder --csv").stdout.trimEnd().split("\n").length,
    20,
  );
  const { rows, columns, values } = runJson("distances known questioned");
  assert.deepEqual([rows.length, columns, values.length, values[3][3]], [19, rows, 19, 0]);
  assert.ok(values[0][18] > 0 && values[0][18] === values[18][0]);
  assert.match(runLine("common-words known --count 2").stdout, /^Cora +2 +\w+ +\d+$/m);
  assert.match(runLine("word-table known --passage river --csv").stdout, /^author,river,/);
});

test("writes a large report to a pipe, and exits with 0 on EPIPE", async () => {
  assert.ok(runJson("inspect long.txt --tokens").texts[0].tokens.length > 40_000);
  const child = spawn(process.execPath, [COMMAND, "inspect", "long.txt", "--tokens"], { cwd });
  child.stdout.destroy();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

for (const [line, message] of [
  ["guess known", /“guess” is not a command/],
  ["attribute", /attribute KNOWN QUESTIONED/],
  ["evaluate known questioned", /evaluate KNOWN/],
  ["attribute known", /no questioned text/],
  ["attribute absent questioned", /“absent” can't be read: there is no such file/],
  ["attribute known photo.png", /photo\.png/],
  ["attribute known questioned --metod delta", /no flag --metod/],
  ["attribute known questioned --window 5", /no flag --window/],
  ["attribute known questioned --method", /--method needs a value/],
  ["attribute known questioned --method --json", /--method needs a value/],
  ["attribute known questioned --outsider-prior 0,2", /can't be "0,2"/],
  ["attribute known questioned --outsider-prior -1", /can't be -1/],
  ["attribute known questioned --units lemmas", /recommended has no setting units/],
  ["attribute known questioned --author Zed", /“Zed”.*Ada/],
  ["attribute known questioned --method delta --word-list stopwords", /stop-words.*“stopwords”/],
  ["attribute known questioned --replace u=v=w", /replacements can't be/],
  ["attribute known questioned --json --csv", /--json or --csv/],
  ["rolling known first", /one questioned text, and 2 were read/],
  ["common-words known --count 0", /count can't be 0/],
]) {
  test(`exits with status 2 and one message for: ${line}`, () => {
    const { status, stdout, stderr } = runLine(line);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^publius: .+\n$/);
    assert.match(stderr, message);
  });
}
