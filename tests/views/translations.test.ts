import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deferredMessages } from "../../web/src/i18n/deferred.ts";
import { formatConjunction, formatInteger, formatProbability } from "../../web/src/i18n/format.ts";
import { messages } from "../../web/src/i18n/index.ts";
import { LANGUAGES, matchLanguage } from "../../web/src/i18n/languages.ts";
import { activateLocale, bindToLocale, ENGLISH, runInLocale } from "../../web/src/i18n/locale.ts";
import { listPlaceholders } from "../../web/src/i18n/templates.ts";
import { loadLocale } from "../../web/src/i18n/translations.ts";
import { DIAGNOSTIC_SOURCES } from "../support/diagnostics.ts";
import { ROOT } from "../support/paths.ts";

const I18N = join(ROOT, "web/src/i18n");

function flattenMessages(group, prefix = "") {
  return Object.entries(group).flatMap(([key, value]) =>
    typeof value === "object" ? flattenMessages(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

// The catalogue's own functions hide their number of parameters, so the English comes from its modules.
const englishAreas = Object.assign(
  {},
  ...(await Promise.all(readdirSync(join(I18N, "en")).map((file) => import(join(I18N, "en", file))))),
);
const areaNames = Object.keys({ ...messages, ...deferredMessages });
const english = new Map(
  flattenMessages(Object.fromEntries(areaNames.map((name) => [name, englishAreas[name]]))).filter(
    ([key]) => !key.startsWith("methodNote.references."),
  ),
);
const listDifference = (first, second) => [...new Set(first).difference(new Set(second))];

for (const language of Object.keys(LANGUAGES).filter((language) => language !== "en")) {
  const locale = await loadLocale(language);
  const translated = new Map(flattenMessages(locale.translation));
  const { templates } = await import(join(I18N, language, "diagnostics.ts"));

  test(`${language} has every message, and no other`, () => {
    const missing = listDifference(english.keys(), translated.keys());
    const surplus = listDifference(translated.keys(), english.keys());
    assert.deepEqual({ missing, surplus }, { missing: [], surplus: [] });
  });

  test(`${language} takes the same parameters and defines the same terms as the English`, () => {
    const getShape = (message) =>
      typeof message === "function" ? `${message.length} parameters` : `${message.split("*").length} parts`;
    const mismatches = [...translated].filter(
      ([key, message]) => english.has(key) && getShape(message) !== getShape(english.get(key)),
    );
    assert.deepEqual(
      mismatches.map(([key]) => key),
      [],
    );
  });

  test(`${language} leaves no phrase in English`, () => {
    const copies = [...translated].filter(
      ([key, message]) => message === english.get(key) && / /.test(message),
    );
    assert.deepEqual(
      copies.map(([key]) => key),
      [],
    );
  });

  for (const [table, sources] of Object.entries(DIAGNOSTIC_SOURCES)) {
    test(`${language} has a template in ${table} for every notice and error, with its parameters`, () => {
      const keys = Object.keys(templates[table]);
      const missing = listDifference(sources.keys(), keys);
      const surplus = listDifference(keys, sources.keys());
      const mismatched = [...sources].flatMap(([key, { parameters, shownParameters }]) => {
        if (missing.includes(key)) return [];
        const names = listPlaceholders(templates[table][key]);
        const wrongNames = [...listDifference(names, parameters), ...listDifference(shownParameters, names)];
        return wrongNames.map((name) => `${key}: ${name}`);
      });
      assert.deepEqual({ missing, surplus, mismatched }, { missing: [], surplus: [], mismatched: [] });
    });
  }
}

test("numbers, lists and plurals follow the active language", async () => {
  const format = () => [
    formatInteger(12345),
    formatProbability(0.9999),
    formatProbability(0.899),
    formatConjunction(["A", "B", "C"]),
    messages.counts.texts(0),
  ];
  const expected = {
    en: ["12,345", ">99%", "89%", "A, B and C", "0 texts"],
    de: ["12.345", ">99\u00a0%", "89\u00a0%", "A, B und C", "0 Texte"],
    tr: ["12.345", ">%99", "%89", "A, B ve C", "0 metin"],
  };
  for (const [language, values] of Object.entries(expected))
    assert.deepEqual(runInLocale(await loadLocale(language), format), values);
  assert.equal(
    runInLocale(await loadLocale("fr"), () => messages.counts.texts(0)),
    "0 texte",
  );
});

test("a notice is composed from its parameters, whose own text is never expanded", async () => {
  const german = await loadLocale("de");
  const describe = (code, parameters) =>
    runInLocale(german, () => messages.diagnostics.describe({ code, parameters, message: "English" }));
  assert.match(
    describe("little-text", { reason: "little-text", author: "{words}", words: 1 }),
    /^Von „\{words\}“ gibt es nur 1 Wort\./,
  );
  assert.match(
    describe("other-language", { reason: "other-language", titles: [..."abcdefg"], language: "Turkish" }),
    /^„a“, „b“, „c“, „d“, „e“ und 2 weitere: nicht auf Türkisch,/,
  );
  assert.match(
    describe("unreadable", { reason: "extra-cells", name: "a.csv", line: 2 }),
    /^„a\.csv“ wurde ausgelassen\. Zeile 2 hat mehr Zellen/,
  );
  assert.match(describe("unreadable", { reason: "no-text-column", name: "a", columns: [] }), /gefunden\. /);
  assert.equal(describe("little-text", { reason: "a-newer-reason" }), "English");
  assert.equal(describe("little-text", { reason: "little-text" }), "English");
});

test("a message that a translation lacks is English", () => {
  const locale = { language: "de", translation: { common: { close: "Schließen" } } };
  const { common, counts } = messages;
  assert.deepEqual(
    runInLocale(locale, () => [common.close, common.loading, counts.texts(2000)]),
    ["Schließen", "Loading…", "2.000 texts"],
  );
});

test("a bound call continues in its owner's locale, whatever was activated meanwhile", async (t) => {
  t.after(() => activateLocale(ENGLISH));
  const closeLabels = ["de", "tr"].map(async (language, index) => {
    const locale = await loadLocale(language);
    const worker = { wait: () => new Promise((resolve) => setTimeout(resolve, 10 * (2 - index))) };
    await bindToLocale(worker, () => locale).wait();
    return messages.common.close;
  });
  assert.deepEqual(await Promise.all(closeLabels), ["Schließen", "Kapat"]);
});

test("a language tag is matched without its region or case", () => {
  assert.deepEqual(
    [["DE-ch"], ["it", "tr-TR", "de"], ["en-US", "fr"], ["constructor"], []].map(matchLanguage),
    ["de", "tr", "en", "en", "en"],
  );
});

test("every custom element renders in its own locale", () => {
  const files = globSync("web/src/**/*.ts", { cwd: ROOT });
  assert.deepEqual(
    files.filter((file) => readFileSync(join(ROOT, file), "utf8").includes("extends LitElement")),
    [join("web/src/ui/localized-element.ts")],
  );
});

test("no module keeps a message in a constant, where it would stay in the first language used", () => {
  const constants = globSync(join(ROOT, "web/src/**/*.ts")).flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/^const \{(.*)\} =\s+(?:deferredM|m)essages\.(.*);/gm)].flatMap(
      ([, names, path]) => names.split(",").map((name) => `${path}.${name.split(":")[0].trim()}`),
    ),
  );
  assert.ok(constants.length > 30);
  assert.deepEqual(
    constants.filter((key) => typeof english.get(key) === "string"),
    [],
  );
});
