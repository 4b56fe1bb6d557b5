import assert from "node:assert/strict";
import { after, test } from "node:test";
import { getDefaultSettings } from "../../web/src/protocol/defaults.ts";
import { METHODS, overrideSettings, SETTINGS, supportsSetting } from "../../web/src/protocol/settings.ts";
import { api } from "../support/api.ts";
import { KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";

const study = new api.Study();
after(() => study.close());
await study.put(api.studyTexts({ known, questioned }));

const SAMPLE_VALUES = {
  string: "words",
  number: 0.5,
  integer: 5,
  "integer-or-all": 5,
  boolean: true,
  strings: ["Ada"],
  "word-list": ["the"],
  pairs: [["u", "v"]],
};

const SPECIAL_VALUES = { language: "en", filter: ["author=Ada"] };

// `sampling` and `sampleCount` need a `sampleSize`.
const isAccepted = (settings) =>
  study.configure({ sampleSize: 100, ...settings }).then(
    () => true,
    ({ code }) => (code === "bad-setting" ? false : assert.fail(code)),
  );

test("gives the defaults that the engine reports", async () => {
  const presets = [{ preset: "stylo" }, { preset: "stylo", method: "eder" }];
  for (const settings of [{}, ...presets, ...METHODS.map((method) => ({ method }))]) {
    await study.configure(settings);
    assert.deepEqual(getDefaultSettings(settings), (await study.attribute()).settings);
  }
  await study.configure({ authors: ["Ada"] });
  assert.deepEqual({ ...getDefaultSettings({}, 1), authors: ["Ada"] }, (await study.attribute()).settings);
});

test("agrees with the engine on which method takes which setting", async () => {
  for (const method of METHODS) {
    for (const [name, { type, values }] of Object.entries(SETTINGS)) {
      const value = SPECIAL_VALUES[name] ?? values?.[0] ?? SAMPLE_VALUES[type];
      assert.equal(
        await isAccepted({ [name]: value, method }),
        supportsSetting(method, name),
        `${method}, ${name}`,
      );
    }
  }
});

test("agrees with the engine on each range", async () => {
  for (const [name, { min, max, exclusiveMax, methods = METHODS }] of Object.entries(SETTINGS)) {
    if (min === undefined) continue;
    const acceptsValue = (value) => isAccepted({ method: methods[0], [name]: value });
    assert.deepEqual([await acceptsValue(min), await acceptsValue(min - 1)], [true, false], name);
    if (max) assert.deepEqual([await acceptsValue(max), await acceptsValue(max + 1)], [true, false], name);
    if (exclusiveMax) assert.equal(await acceptsValue(exclusiveMax), false, name);
  }
});

test("drops the saved settings that an override rules out", () => {
  const saved = { method: "delta", features: 40, compare: "profile", case: "keep" };
  assert.deepEqual(overrideSettings(saved, { method: "recommended" }), {
    method: "recommended",
    case: "keep",
  });
  assert.deepEqual(overrideSettings(saved, { method: "unigram", wordList: ["the"], case: undefined }), {
    method: "unigram",
    wordList: ["the"],
  });
  assert.deepEqual(overrideSettings({ method: "recommended" }, { preset: "stylo" }), { preset: "stylo" });
});
