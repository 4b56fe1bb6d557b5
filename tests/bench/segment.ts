// Measures `segment` on single texts and on joined texts by two authors, and fits its null distribution.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { listFiles } from "../../scripts/build/shell.ts";
import { api } from "../support/api.ts";

const USAGE = `node tests/bench/segment.ts DIRECTORY... [--count N] [--seed N] [--years N] [--words N]

  DIRECTORY  a corpus with known/AUTHOR/*.txt
  --count    the most single texts, pairs and insertions from each; 100 by default
  --seed     chooses them
  --years    pairs only files whose names begin with years at least this far apart
  --words    takes at most this many words from the middle of each file`;

const MIN_WORDS = 600;
/** A boundary counts if it is within this fraction of the text's length from a joint. */
const MAX_ERROR = 0.1;
const MAX_DRAWS = 1_000_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    years: { type: "string", default: "0" },
    words: { type: "string", default: "Infinity" },
  },
});
const [count, minYears, maxWords] = [values.count, values.years, values.words].map(Number);
let randomState = Number(values.seed);

/** Park and Miller's generator. */
function drawIndex(length: number): number {
  randomState = (randomState * 48_271) % 2_147_483_647;
  return randomState % length;
}

interface Source {
  author: string;
  year: number;
  text: string;
}

function readSources(directory: string): Source[] {
  return listFiles(join(directory, "known"))
    .sort()
    .flatMap((file) => {
      const words = readFileSync(file, "utf8").split(/(?<=\s)(?=\S)/);
      const start = Math.max(0, Math.floor((words.length - maxWords) / 2));
      const text = words.slice(start, start + maxWords).join("");
      return words.length < MIN_WORDS
        ? []
        : [{ author: dirname(file), year: Number.parseInt(basename(file), 10), text }];
    });
}

function drawPair(sources: Source[]): [string, string] {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const [first, second] = [sources[drawIndex(sources.length)], sources[drawIndex(sources.length)]];
    const isFarApart = minYears === 0 || Math.abs(first.year - second.year) >= minYears;
    if (first.author !== second.author && isFarApart) return [first.text, second.text];
  }
  throw new Error("The corpus has no such pair of texts.");
}

const study = new api.Study();

async function segmentParts(parts: string[]) {
  await study.put([{ id: "text", title: "text", role: "questioned", text: parts.join("\n\n") }]);
  const { boundaries, curve, length } = await study.segment("text");
  const joints = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("\n\n").length);
  const errors = joints.map(
    (joint) => Math.min(...boundaries.map(({ offset }) => Math.abs(offset - joint))) / length,
  );
  return {
    isFound: errors.every((error) => error <= MAX_ERROR),
    hasExtra: boundaries.length > joints.length,
    error: errors[0],
    peak: Math.max(...curve.map(({ score }) => score)),
  };
}

async function segmentEach(texts: string[][]) {
  const results: Awaited<ReturnType<typeof segmentParts>>[] = [];
  for (const parts of texts) results.push(await segmentParts(parts));
  return results;
}

function getQuantile(numbers: number[], fraction: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(fraction * numbers.length)];
}

function formatShare(flags: boolean[]): string {
  return `${flags.filter(Boolean).length} of ${flags.length}`;
}

if (positionals.length === 0) throw new Error(USAGE);
console.log(
  "| Corpus | Single texts with a boundary | Joints found | Pairs with more boundaries | Median error | Insertions found |",
);
console.log("|---|--:|--:|--:|--:|--:|");
const logPeaks: number[] = [];
for (const directory of positionals) {
  const sources = readSources(directory);
  const remaining = [...sources];
  const drawSingle = (): string[] => [remaining.splice(drawIndex(remaining.length), 1)[0].text];
  const singles = await segmentEach(Array.from({ length: Math.min(count, sources.length) }, drawSingle));
  const texts = Array.from({ length: count }, () => drawPair(sources));
  const pairs = await segmentEach(texts);
  // Half of the second text, in the middle of the first.
  const halve = (text: string): string[] => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
  const insertions = await segmentEach(
    texts.map(([first, second]) => halve(first).toSpliced(1, 0, halve(second)[0])),
  );
  logPeaks.push(...singles.map(({ peak }) => Math.log(peak)));
  const medianError = getQuantile(
    pairs.filter(({ isFound }) => isFound).map(({ error }) => error),
    0.5,
  );
  const cells = [
    basename(directory),
    formatShare(singles.map(({ hasExtra }) => hasExtra)),
    formatShare(pairs.map(({ isFound }) => isFound)),
    formatShare(pairs.map(({ hasExtra }) => hasExtra)),
    `${(100 * medianError).toFixed(2)}%`,
    formatShare(insertions.map(({ isFound }) => isFound)),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
study.close();

// The Gumbel distribution with the single texts' median and 95th percentile.
const [median, upper] = [0.5, 0.95].map((fraction) => getQuantile(logPeaks, fraction));
const standardize = (fraction: number): number => -Math.log(-Math.log(fraction));
const scale = (upper - median) / (standardize(0.95) - standardize(0.5));
const location = median - scale * standardize(0.5);
console.log(
  `\nNull distribution of ${logPeaks.length} texts: location ${location.toFixed(3)}, scale ${scale.toFixed(3)}`,
);
