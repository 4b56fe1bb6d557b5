// Synthetic authors, each with a distinct word distribution, for tests and benchmarks that need no real corpus.

const FUNCTION_WORDS =
  `the of and to in a that it is was for as with be by not on this which or from at but have an
  they we all their has been would there so if no will upon more when any may such than them these must while`.split(
    /\s+/,
  );
const CONTENT_WORDS = `river letter garden morning council harbour winter question bridge candle market reason
  journey window promise village answer shadow silver harvest walked found thought carried opened remembered
  wrote asked quiet narrow honest distant early bitter plain ancient gentle careful`.split(/\s+/);

/** A seeded generator of numbers in [0, 1) (mulberry32). */
export function createRng(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Generates a deterministic text of `wordCount` words. */
export function generateText(authorIndex: number, textIndex: number, wordCount = 800): string {
  const authorRng = createRng(authorIndex + 1);
  const weightedWords = [
    ...FUNCTION_WORDS.flatMap((word, rank) =>
      Array(Math.ceil((120 / (rank + 3)) * (0.3 + 1.4 * authorRng()))).fill(word),
    ),
    ...CONTENT_WORDS.flatMap((word) => Array(5).fill(word)),
  ];
  const commaRate = 0.03 + 0.1 * authorRng();
  const random = createRng(authorIndex * 1_000_003 + textIndex * 7919 + 17);
  const sentences: string[] = [];
  for (let remaining = wordCount; remaining > 0;) {
    const length = Math.min(remaining, 8 + Math.floor(random() * 18));
    remaining -= length;
    const words = Array.from({ length }, () => weightedWords[Math.floor(random() * weightedWords.length)]);
    const sentence = words
      .map((word, index) => (index < length - 1 && random() < commaRate ? `${word},` : word))
      .join(" ");
    sentences.push(`${sentence[0].toUpperCase()}${sentence.slice(1)}.${random() < 0.2 ? "\n\n" : " "}`);
  }
  return sentences.join("").trimEnd();
}

export const AUTHORS = ["Ada", "Basil", "Cora"];

/** Six texts by each of three authors, and a questioned one by Basil. */
export const KNOWN = AUTHORS.flatMap((author, index) =>
  [1, 2, 3, 4, 5, 6].map((number) => ({
    author,
    title: `${author} ${number}`,
    text: generateText(index, number),
  })),
);
export const QUESTIONED = [{ title: "letter", text: generateText(1, 99) }];

/** The same texts as files, in `known/` and `questioned/`. */
export const CORPUS_FILES: Record<string, string> = Object.fromEntries([
  ...KNOWN.map(({ author, title, text }) => [`known/${author}/${title}.txt`, text]),
  ...QUESTIONED.map(({ title, text }) => [`questioned/${title}.txt`, text]),
]);
