import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { runPublius, runPubliusJson } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";
import { SAVED, TEXT, zip } from "./documents.ts";

test("a text gives the same tokens in every format and encoding", () => {
  const { texts } = runPubliusJson(["inspect", createTempDirectory({ "0.txt": TEXT, ...SAVED }), "--tokens"]);
  const plain = texts.find(({ id }) => id === "0.txt");
  assert.deepEqual(plain.tokens.slice(2, 6), ["daughter", "kept", "a", "café"]);
  assert.equal(texts.length, Object.keys(SAVED).length + 1);
  for (const { id, tokens } of texts) assert.deepEqual(tokens, plain.tokens, id);
});

test("a file that can't be read is named, and alone it ends the command", () => {
  const directory = createTempDirectory({ "Ada/a.txt": TEXT, "Ada/old.doc": "" });
  const { texts, notices } = runPubliusJson(["inspect", directory]);
  assert.equal(texts.length, 1);
  assert.deepEqual(notices.find(({ code }) => code === "unreadable").ids, ["Ada/old.doc"]);
  const { status, stderr } = runPublius(["inspect", join(directory, "Ada/old.doc")]);
  assert.equal(status, 2);
  assert.match(stderr, /old\.doc.*save it as DOCX/s);
});

test("input past a limit is refused with a code", async () => {
  const bytes = Buffer.from("<a>".repeat(1001));
  await assert.rejects(api.read([{ name: "deep.xml", bytes }]), { code: "too-large", message: /deep\.xml/ });
});

test("a saved study opens with the same texts, labels and settings", async (t) => {
  const study = new api.Study();
  t.after(() => study.close());
  const saved = {
    known: [
      { id: "one", title: "a/b: c?", author: "Ada & <Co>", work: "..", text: `\ufeff${TEXT}\r\n` },
      { id: "two", title: "a/b: c?", text: "<html>stays as it is" },
    ],
    questioned: [{ id: "three", title: "", text: "" }],
    background: [],
    settings: { method: "delta", replacements: [["v", "u"]] },
    xmlSkip: ["note"],
  };
  const bytes = await study.save(saved);
  assert.deepEqual(await api.read([{ name: "study.zip", bytes }]), { ...saved, notices: [] });
});

test("a study from a newer Publius is refused", async () => {
  const bytes = zip({ "known/Ada/a.txt": TEXT, "publius.json": '{"format": 3}' });
  await assert.rejects(api.read([{ name: "study.zip", bytes }]), { code: "newer-format" });
});
