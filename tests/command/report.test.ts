import assert from "node:assert/strict";
import { test } from "node:test";
import { formatNotices } from "../../web/src/cli/notices.ts";
import { SETTINGS } from "../../web/src/protocol/settings.ts";
import { api } from "../support/api.ts";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const PNG_HEADER = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0);
const knownWithSingleton = [...KNOWN, { author: "Dov", title: "Only text", text: generateText(7, 1) }];
const cwd = createTempDirectory({
  ...CORPUS_FILES,
  ...Object.fromEntries(
    knownWithSingleton.map(({ author, title, text }) => [`singleton/${author}/${title}.txt`, text]),
  ),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((number) => [`scans/${number}.png`, PNG_HEADER])),
  "edited.txt": generateText(1, 99).replaceAll(/\b(upon|their)\b/gi, "of"),
  "short.txt": generateText(1, 99, 12),
  "greek.txt": "Το ποτάμι είναι ψηλό και η γέφυρα δεν είναι ασφαλής για τους ταξιδιώτες. ".repeat(30),
  "works/book/1.txt": generateText(0, 60),
  "works/book/2.txt": generateText(0, 61),
  "cyrillic.txt": Uint8Array.of(0xc4, 0xc1, 0x20, 0xce, 0xc5, 0xd4),
  "table.csv": "who,what,editor\nAda,The river is high.,Basil\nCora,The bridge is narrow.,Basil\n",
});
const runLine = (line) => runPublius(line.split(" "), { cwd });
const runJson = (line) => runPubliusJson(line.split(" "), { cwd });

test("counts the same texts in an evaluation as in the track record, and marks the untestable one", async (t) => {
  const study = new api.Study();
  t.after(() => study.close());
  await study.put(api.studyTexts({ known: knownWithSingleton }));
  const { count, total } = (await study.trackRecord()).accuracy;
  assert.equal(total, KNOWN.length);

  const { stdout } = runLine("evaluate singleton");
  assert.match(stdout, new RegExp(`came first for ${count} of ${total} texts\\.\nNot counted.*“Only text”`));
  const [header, ...rows] = runLine("evaluate singleton --csv").stdout.trimEnd().split("\r\n");
  const column = header.split(",").indexOf("untestable");
  assert.deepEqual(
    rows.map((row) => row.split(",")).flatMap((cells) => (cells[column] === "true" ? [cells[0]] : [])),
    ["Dov/Only text.txt"],
  );
});

test("marks exactly the evidence that is absent from the text", () => {
  const line = "attribute known edited.txt --method delta --punctuation ignore --evidence";
  const { tokens } = runJson("inspect edited.txt --method delta --tokens").texts[0];
  const { evidence } = runJson(line).texts[0];
  for (const { feature, absent = false } of evidence)
    assert.equal(absent, !tokens.includes(feature), feature);
  assert.match(runLine(line).stdout, /“(upon|their)” \(absent\)/);
});

test("prints the advice for an uncertain verdict", () => {
  assert.ok(runJson("attribute known short.txt").texts[0].advice.includes("longer-text"));
  assert.match(
    runLine("attribute known short.txt").stdout,
    /^What would help with “short”: .*a longer text/m,
  );
});

test("answers both questions before the table, and states the likelihood ratio", () => {
  const [headline, someoneElse, ratio] = runLine("attribute known questioned").stdout.split("\n");
  assert.equal(headline, "Of these three, Basil wrote “letter”.");
  assert.match(someoneElse, /^Could it be someone else\? (About|Less than) 1\sin\s\d+\.$/);
  assert.match(ratio, /as probable from Basil as from another writer/);
});

test("validates the likelihood ratio with one candidate and background texts", () => {
  const line = "evaluate known --author Ada --background known/Basil --background known/Cora";
  const { verification, texts } = runJson(line);
  assert.deepEqual(
    [verification.sameAuthor.length, verification.differentAuthor.length],
    [texts.length, KNOWN.length - texts.length],
  );
  const { stdout } = runLine(line);
  assert.ok(stdout.includes(`Cllr is ${verification.cllr.toFixed(2)} `), stdout);
  assert.match(stdout, /^Likelihood ratio +Texts by Ada +Background texts$/m);
  assert.match(stdout, /background texts have no author’s name/);
  assert.doesNotMatch(stdout, /came first/);
});

test("prints every setting used", () => {
  const line = "attribute known questioned --method kld --author Ada --author Basil --replace u=v";
  const printed = /^Settings: (.*)\.$/m.exec(runLine(line).stdout)[1].split("; ");
  assert.deepEqual(
    printed.map((entry) => entry.split(" ")[0]),
    Object.keys(runJson(line).settings).map((name) => SETTINGS[name].flag),
  );
  for (const entry of ["method kld", "features 300", "author [Ada, Basil]", "replace [u=v]"]) {
    assert.ok(printed.includes(entry), entry);
  }
});

test("prints no probability for someone else when the set is closed", () => {
  assert.match(runLine("attribute known questioned").stdout, /Someone else\nletter .*% .*% .*%\n/);
  for (const command of ["attribute known questioned", "rolling known questioned"]) {
    const { stdout } = runLine(`${command} --outsider-prior 0`);
    assert.doesNotMatch(stdout, /Someone else|% .*% .*%/);
    assert.match(stdout, /the author is one of the candidates/);
  }
});

test("names no author for a not-comparable text, in the table or the CSV", () => {
  const line = "attribute known greek.txt --evidence";
  for (const { stdout } of [runLine(line), runLine(`${line} --csv`)]) {
    assert.match(stdout, /not.comparable/);
    assert.doesNotMatch(stdout.replaceAll(/^Notice: .*/gm, ""), /Ada|Basil|Cora/);
  }
});

test("writes a CSV row for a work and for each of its files", () => {
  const rows = runLine("attribute known works --csv").stdout.trimEnd().split("\r\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",")[1]),
    ["book", "1", "2"],
  );
});

test("folds a repeated notice, and lists every one with --json", () => {
  const scans = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `scans/${number}.png`).join(" ");
  const line = `attribute known questioned ${scans}`;
  const { stdout } = runLine(line);
  assert.equal(stdout.match(/^Notice: .*\.png/gm).length, 3);
  assert.match(stdout, /^Notice: 5 more of this kind/m);
  assert.equal(runJson(line).notices.filter(({ message }) => message.includes(".png")).length, 8);
});

test("prints a notice's lines without control characters", () => {
  const notice = {
    code: "author-named",
    message: "Check it.",
    ids: [],
    parameters: { lines: ["By \x1bAda", "Yours"] },
  };
  assert.equal(formatNotices([notice], { fold: true }), "Notice: Check it.\n  | By  Ada\n  | Yours\n");
});

test("passes --encoding to the reader", () => {
  assert.equal(runJson("inspect cyrillic.txt --encoding koi8-r").texts[0].preview, "да нет");
  assert.equal(runJson("inspect cyrillic.txt --encoding windows-1252").texts[0].preview, "ÄÁ ÎÅÔ");
  assert.equal(runLine("inspect cyrillic.txt --encoding unknown").status, 2);
});

test("passes --author-column and --text-column to the reader", () => {
  const { texts } = runJson("inspect table.csv --author-column who --text-column what");
  assert.deepEqual(
    texts.map(({ author, preview }) => [author, preview]),
    [
      ["Ada", "The river is high."],
      ["Cora", "The bridge is narrow."],
    ],
  );
});

test("shows each setting's values, defaults and methods in the help", () => {
  const { stdout } = runLine("--help");
  assert.match(stdout, /--features .*\(default 300, all for unigram; not for recommended/);
  assert.match(stdout, /--outsider-prior .*\(default 0\.2, 0\.5 with one candidate\)/);
  assert.match(stdout, /--case .*: keep, ignore/);
});
