import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { load, readFiles, writeStudy } from "../../web/src/readers/index.ts";
import { readPlainZip } from "../../web/src/readers/plain-zip.ts";
import { TEXT } from "./documents.ts";

const loadModule = async (name) =>
  readFileSync(new URL(`../../web/generated/${name.replace(".wasm", "_bg.wasm")}`, import.meta.url));
await load(await loadModule("read.wasm"), loadModule);

function createZip(files, level = 6) {
  const entries = Object.entries(files).map(([name, body]) => [
    name,
    typeof body === "string" ? strToU8(body) : body,
  ]);
  return zipSync(Object.fromEntries(entries), { level });
}

async function assertReadLikeReader(zip, loadAsset = loadModule) {
  assert.deepEqual(await readPlainZip(zip, loadAsset), await readFiles([{ name: "corpus.zip", bytes: zip }]));
}

const CORPUS = {
  "known/Ada Löw/No. 1.txt": TEXT,
  "known/Basil/Emma/Chapter_1.txt": `\ufeffFrom the New York Packet.\r\n${TEXT.repeat(2000)}`,
  "known/unlabelled.txt": TEXT,
  "questioned/Letters/unsigned.txt": "",
  "background/Cleo/essay.txt": "x".repeat(0xffff),
  "background/anonymous.txt": TEXT,
};

test("a zip of plain text is read as the reader reads it, deflated or stored", async () => {
  for (const level of [0, 6]) await assertReadLikeReader(createZip(CORPUS, level));
});

test("an enclosing directory, macOS metadata and a manifest of settings need no reader", async () => {
  const files = { ...CORPUS, "publius.json": '{"format":1,"settings":{"method":"delta"}}', ".DS_Store": "x" };
  const enclosed = Object.entries(files).map(([name, text]) => [`corpus/${name}`, text]);
  await assertReadLikeReader(createZip({ ...Object.fromEntries(enclosed), "__MACOSX/corpus/._known": "x" }));
});

test("a saved study is read as the reader reads it, with no WebAssembly", async () => {
  const divisions = [{ kind: "chapter", start: 0, end: 5 }];
  const zip = await writeStudy({
    known: [{ id: "a", title: "A/B", author: "Ada?", work: "W", text: "\ufeff<html>", divisions }],
    questioned: [{ id: "q", title: "README", text: TEXT }],
    settings: { method: "delta" },
    xmlSkip: ["note"],
  });
  await assertReadLikeReader(zip, () => assert.fail("loaded a module"));
});

const READER_ONLY_FILES = {
  "another format": { "known/Ada/a.html": TEXT },
  "markup in a .txt": { "known/Ada/a.txt": `<html><p>${TEXT}</p></html>` },
  "mail in a .txt": { "known/Ada/a.txt": `From: a@example.org\nMessage-ID: <1>\n\n${TEXT}` },
  "a legacy encoding": { "known/Ada/a.txt": Buffer.from("Le café", "latin1") },
  "garbled letters": { "known/Ada/a.txt": "Le cafÃ© est fermÃ©" },
  "an author in a file name": { "known/Austen_Emma.txt": TEXT },
  "a name that is not in NFC": { "known/Lo\u0308w/a.txt": TEXT },
  "a system file": { "known/Ada/~$a.txt": TEXT },
  "a description of the corpus": { "questioned/README.txt": TEXT },
  "a file outside the roles' directories": { "Ada/a.txt": TEXT },
  "a newer format": { "publius.json": '{"format":99}' },
  "stale divisions": {
    "publius.json": JSON.stringify({
      format: 1,
      texts: [{ file: "known/unlabelled.txt", label: { id: "a", title: "a", divisions: [] }, crc32: 1 }],
    }),
  },
};
for (const [name, files] of Object.entries(READER_ONLY_FILES)) {
  test(`a zip with ${name} is left to the reader`, async () => {
    assert.equal(await readPlainZip(createZip({ ...CORPUS, ...files }), loadModule), undefined);
  });
}

test("a zip with one changed or missing byte is left to the reader, or read the same", async () => {
  const zip = createZip({ "known/Ada/a.txt": "Upon my word, it is." }, 0);
  const { known } = await readPlainZip(zip, loadModule);
  for (let offset = 0; offset < zip.length; offset++) {
    const result = await readPlainZip(zip.with(offset, zip[offset] ^ 1), loadModule);
    if (result) assert.equal(result.known[0].text, known[0].text, `offset ${offset}`);
    assert.equal(await readPlainZip(zip.slice(0, offset), loadModule), undefined);
  }
});
