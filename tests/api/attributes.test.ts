import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSettingAttributes } from "../../web/src/protocol/settings.ts";

const parseAttributes = (attributes) =>
  parseSettingAttributes({ getAttribute: (name) => attributes[name] ?? null });

test("parses settings from an element's attributes", () => {
  assert.deepEqual(
    parseAttributes({
      method: "delta",
      author: "Austen, Jane; Burney",
      evidence: "",
      "word-list": "upon while",
      replace: "u=v; doe=do",
      "outsider-prior": ".1",
    }),
    {
      method: "delta",
      authors: ["Austen, Jane", "Burney"],
      evidence: true,
      wordList: ["upon", "while"],
      replacements: [
        ["u", "v"],
        ["doe", "do"],
      ],
      outsiderPrior: 0.1,
    },
  );
});

test("rejects an empty or malformed number instead of parsing it as 0", () => {
  for (const input of ["", "0,2", "0x1", "20%"]) {
    assert.throws(() => parseAttributes({ "outsider-prior": input }), /outsiderPrior can't be/);
  }
});

test("parses shared-passages and conventions", () => {
  assert.deepEqual(parseAttributes({ "shared-passages": "keep", conventions: "auto" }), {
    sharedPassages: "keep",
    conventions: "auto",
  });
});
