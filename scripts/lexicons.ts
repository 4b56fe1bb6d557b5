// Writes the lexicons that lemmas, Turkish roots and nouns need. Their format is described beside the code that
// reads them, in crates/publius/src/features.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

type Entries = Map<string, string>;
type ByWord<Value> = Record<string, Value | undefined>;

const require = createRequire(import.meta.url);
const OUTPUT_DIRECTORY = new URL("../build/lexicons/", import.meta.url);

/** The one-letter code of a Penn Treebank tag. Any other tag is `o`. */
const TAG_CODES: ByWord<string> = {
  NN: "n",
  NNP: "n",
  NNS: "N",
  NNPS: "N",
  VBD: "V",
  VBG: "V",
  VBN: "V",
  VBP: "V",
  VBZ: "V",
  JJR: "A",
  JJS: "A",
  RBR: "A",
  RBS: "A",
};

function buildEnglishEntries(): Entries {
  const loadTable = <Table>(name: string): Table => require(`wink-lexicon/src/${name}.js`);
  const wordIndices = loadTable<ByWord<number>>("wn-words");
  const senses = loadTable<number[][]>("wn-word-senses");
  const senseNames = loadTable<string[]>("wn-senses");
  const tags = loadTable<ByWord<string[]>>("lexicon");
  const irregular: ByWord<ByWord<string>> = {
    V: loadTable("wn-verb-exceptions"),
    N: loadTable("wn-noun-exceptions"),
    A: loadTable("wn-adjective-exceptions"),
  };

  const entries: Entries = new Map();
  for (const word of [wordIndices, tags, ...Object.values(irregular)].flatMap((table) =>
    Object.keys(table ?? {}),
  )) {
    if (!/^[a-z]+$/.test(word)) continue;
    const names = (senses[wordIndices[word] ?? -1] ?? []).map((sense) => senseNames[sense] ?? "");
    const classes = new Set(names.map((name) => (name.startsWith("adv") ? "r" : name.charAt(0))));
    const tag = tags[word]?.[0];
    const irregularTag =
      classes.size > 0 ? undefined : Object.keys(irregular).find((kind) => irregular[kind]?.[word]);
    const defaultTag = tag ? (TAG_CODES[tag] ?? "o") : (irregularTag ?? "");
    const fields = [[...classes].sort().join(""), defaultTag, irregular[defaultTag]?.[word] ?? ""];
    entries.set(word, fields.join(",").replace(/,+$/, ""));
  }
  return entries;
}

/** Each stem alternation's letter, the flags that trigger it, and the flag that makes it optional. */
const NOMINAL_ALTERNATIONS: [letter: string, flags: string[], optionalFlag?: string][] = [
  ["s", ["IS_SD", "IS_SDD", "IS_UDOD"], "IS_SDD"],
  ["d", ["IS_UD"], "IS_UDD"],
  ["t", ["IS_ST"], "IS_STT"],
  ["f", ["IS_UU"], "IS_UUU"],
  ["c", ["IS_BILEŞ"], "IS_BILEŞ"],
];

function convertTurkishFlags(flags: string[]): string[] {
  const hasAnyFlag = (...expectedFlags: (string | undefined)[]): boolean =>
    flags.some((flag) => expectedFlags.includes(flag));
  const tags: string[] = [];
  if (hasAnyFlag("CL_FIIL")) tags.push(`v${hasAnyFlag("F_SD") ? "s" : ""}${hasAnyFlag("F_UD") ? "d" : ""}`);
  if (hasAnyFlag("IS_ZM")) tags.push("r");
  if (hasAnyFlag("IS_CONJ", "IS_QUES", "IS_DET", "IS_POSTP")) tags.push("g");

  const isModifier = hasAnyFlag(
    "IS_ADJ",
    "IS_PUREADJ",
    "IS_ADVERB",
    "IS_SAYI",
    "IS_ORD",
    "IS_POSTP",
    "IS_INTERJ",
    "IS_DUP",
  );
  const kinds = [hasAnyFlag("CL_ISIM") && "n", isModifier && "j"].filter((kind) => kind !== false);
  // Many common words are also proper names.
  if (kinds.length === 0 && hasAnyFlag("IS_OA", "IS_KIS") && tags.length === 0) kinds.push("p");
  let nominal = kinds;
  for (const [letter, triggerFlags, optionalFlag] of NOMINAL_ALTERNATIONS) {
    if (!hasAnyFlag(...triggerFlags)) continue;
    nominal = nominal.flatMap((tag) => (hasAnyFlag(optionalFlag) ? [tag + letter, tag] : [tag + letter]));
  }
  return [...tags, ...nominal];
}

async function buildTurkishEntries(): Promise<Entries> {
  const dictionary = await readFile(require.resolve("nlptoolkit-dictionary/turkish_dictionary.txt"), "utf8");
  const entries: Entries = new Map();
  for (const line of dictionary.split(/\r?\n/)) {
    const [spelling = "", ...flags] = line.trim().split(" ");
    // Most writers omit the circumflex.
    const root = spelling.normalize("NFD").replaceAll("\u0302", "").normalize("NFC");
    const tags = new Set([...(entries.get(root)?.split(" ") ?? []), ...convertTurkishFlags(flags)]);
    if (/^\p{Ll}+$/u.test(root) && tags.size > 0) entries.set(root, [...tags].join(" "));
  }
  return entries;
}

export async function buildLexicons(): Promise<void> {
  await mkdir(OUTPUT_DIRECTORY, { recursive: true });
  for (const [name, entries] of Object.entries({
    en: buildEnglishEntries(),
    tr: await buildTurkishEntries(),
  })) {
    const lines = [...entries].map(([word, entry]) => `${word}\t${entry}\n`).sort();
    await writeFile(new URL(`${name}.txt`, OUTPUT_DIRECTORY), `publius-lexicon ${name}\n${lines.join("")}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildLexicons();
