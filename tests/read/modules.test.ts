import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, readFiles } from "../../web/src/readers/index.ts";
import { TEXT, zip } from "./documents.ts";

const readModule = (name) =>
  readFileSync(new URL(`../../web/generated/${name.replace(".wasm", "_bg.wasm")}`, import.meta.url));

async function readAndListModules(name, bytes) {
  const modules = [];
  await load(readModule("read.wasm"), async (module) => {
    modules.push(module);
    return readModule(module);
  });
  const { known, notices } = await readFiles([{ name, bytes: Buffer.from(bytes) }]);
  return { texts: known.map(({ text }) => text), notices, modules };
}

test("a zip of plain text loads no parser module", async () => {
  const { texts, modules } = await readAndListModules("a.zip", zip({ "known/Ada/a.txt": TEXT }));
  assert.deepEqual([texts, modules], [[TEXT], []]);
});

test("a legacy encoding loads only the formats module", async () => {
  const { texts, notices, modules } = await readAndListModules("a.txt", Buffer.from("Le café", "latin1"));
  assert.deepEqual([texts, modules], [["Le café"], ["formats.wasm"]]);
  assert.deepEqual(notices[0].parameters, { name: "a.txt", encoding: "windows-1252", lines: ["Le café"] });
});

const formatRow = (text) =>
  `<table:table-row><table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell></table:table-row>`;

const createWorkbook = (rows) =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": "<manifest:manifest/>",
    "content.xml": `<office:spreadsheet><table:table table:name="A">${rows}</table:table></office:spreadsheet>`,
  });

test("a workbook that crashes calamine is left out, and the next one is read", async (context) => {
  context.mock.method(console, "error", () => {});
  // The sheet's bounding rectangle overflows a 32-bit allocation.
  const wideRow = formatRow("x").replace("<table:table-cell", '$& table:number-columns-repeated="16000"');
  await load(readModule("read.wasm"), async (module) => readModule(module));
  const { known, notices } = await readFiles([
    { name: "known/Ada/a.ods", bytes: createWorkbook(wideRow + formatRow("x").repeat(7000)) },
    { name: "known/Ada/b.ods", bytes: createWorkbook(formatRow("text") + formatRow("One")) },
  ]);
  assert.deepEqual(
    [known.map(({ text }) => text), notices.map(({ parameters }) => parameters.reason)],
    [["One"], ["damaged"]],
  );
});

test("a spreadsheet loads only the sheets module", async () => {
  const workbook = createWorkbook(formatRow("text") + formatRow("One"));
  const { texts, modules } = await readAndListModules("a.ods", workbook);
  assert.deepEqual([texts, modules], [["One"], ["sheets.wasm"]]);
});

test("a parser's error keeps its parameters across modules", async () => {
  const { notices } = await readAndListModules("a.csv", "author,text\nAda,one,two\nBasil,three");
  assert.deepEqual(notices[0].parameters, { name: "a.csv", reason: "extra-cells", line: 2 });
});

test("a Blob that is no part of the corpus is neither loaded nor counted", async () => {
  class HugeBlob extends Blob {
    get size() {
      return 510_000_000;
    }
    arrayBuffer() {
      assert.fail("loaded");
    }
  }
  await load(readModule("read.wasm"), async (module) => readModule(module));
  const { known, notices } = await readFiles([
    { name: "known/Ada/a.txt", bytes: new Blob([TEXT]) },
    { name: "known/Ada/scan.tif", bytes: new HugeBlob() },
    { name: ".git/pack", bytes: new HugeBlob() },
  ]);
  assert.deepEqual([known.length, notices.map(({ parameters }) => parameters.reason)], [1, ["image"]]);
});
