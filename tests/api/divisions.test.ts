import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { runPublius } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

const SCENES = [1, 2, 3].map((index) => `𝔒 ${generateText(index % 2, 50 + index, 150).trim()}`);
const TITLES = ["Act 1, Scene 1", "Act 1, Scene 2", "Act 2, Scene 1"];

function createScene(number, index) {
  const speech = `<sp><speaker>Ada</speaker><p>${SCENES[index]}</p></sp>`;
  return `<div type="scene" n="${number}"><head>Scaena</head>${speech}</div>`;
}

const PLAY = `<TEI><text><div type="play"><head>The Harbour</head>
  <div type="act" n="1">${createScene(1, 0)}${createScene(2, 1)}</div>
  <div type="act" n="2">${createScene(1, 2)}</div></div></text></TEI>`;

async function readText(name, source) {
  const { questioned } = await api.read([{ name, bytes: Buffer.from(source) }], { role: "questioned" });
  return questioned[0];
}

async function attributeSections(text) {
  const { windows, notices } = await api.rolling({ known: KNOWN, questioned: [text], sections: true });
  return { windows, titles: windows.map(({ title }) => title), codes: notices.map(({ code }) => code) };
}

test("each scene is a window, named by its act and scene", async () => {
  const play = await readText("play.xml", PLAY);
  const { windows, titles } = await attributeSections(play);
  assert.deepEqual(titles, TITLES);
  const toWords = (text) => text.split(/\s+/);
  assert.deepEqual(
    windows.map(({ start, end }) => toWords(play.text.slice(start, end))),
    SCENES.map(toWords),
  );
});

test("the command prints each window's title", () => {
  const directory = createTempDirectory({ ...CORPUS_FILES, "play.xml": PLAY });
  const { stdout } = runPublius([
    "rolling",
    join(directory, "known"),
    join(directory, "play.xml"),
    "--sections",
  ]);
  assert.deepEqual(stdout.match(/^Act \d, Scene \d/gm), TITLES);
});

test("headings name the windows of a document and of a plain text", async () => {
  const [first, second, third] = SCENES;
  const markdown = `# The Harbour\n\n## Morning\n\n${first}\n\n## Evening\n\n### Dusk\n\n${second}\n\n### Night\n\n${third}`;
  const document = await attributeSections(await readText("novel.md", markdown));
  assert.deepEqual(document.titles, ["Morning", "Evening, Dusk", "Evening, Night"]);
  const text = `ACT I.\n\nSCENE 1\n\n${first}\n\nSCENE 2\n\n${second}\n\nACT II. SCENE 1\n\n${third}`;
  assert.deepEqual((await attributeSections({ text })).titles, [
    "ACT I, SCENE 1",
    "ACT I, SCENE 2",
    "ACT II. SCENE 1",
  ]);
});

test("divisions from another version of the text are ignored, with a notice", async () => {
  const play = await readText("play.xml", PLAY);
  for (const text of [play.text.slice(0, -100), `Onceuponatime ${play.text}`]) {
    const { codes } = await attributeSections({ ...play, text });
    assert.ok(codes.includes("stale-divisions") && codes.includes("no-sections"), codes.join());
  }
});

test("divisions survive saving and relabelling, but not a put without them", async (context) => {
  const study = new api.Study();
  context.after(() => study.close());
  const bytes = await study.save({ known: KNOWN, questioned: [await readText("play.xml", PLAY)] });
  const { known, questioned } = await study.read([{ name: "study.zip", bytes }]);
  const play = { ...questioned[0], role: "questioned" };
  await study.put([...known.map((text) => ({ ...text, role: "known" })), play]);
  await study.relabel([{ id: play.id, role: "questioned", title: "Renamed" }]);
  const listTitles = async () =>
    (await study.rolling(play.id, { sections: true })).windows.map(({ title }) => title);
  assert.deepEqual(await listTitles(), TITLES);
  await study.put([{ ...play, divisions: undefined }]);
  assert.deepEqual((await listTitles()).slice(0, 2), ["play, window 1", "play, window 2"]);
  for (const divisions of ["acts", [{ kind: "verse", start: 0, end: 1 }]]) {
    await assert.rejects(study.put([{ ...play, divisions }]), { code: "malformed" });
  }
});
