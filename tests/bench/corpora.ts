import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { listFiles } from "../../scripts/build/shell.ts";
import { generateText } from "../support/authors.ts";
import { createTempDirectory } from "../support/paths.ts";

export interface Corpus {
  name: string;
  directory: string;
  known: string;
  /** The corpus's questioned directory or, without one, `longest`. */
  questioned: string;
  /** Its longest known file. */
  longest: string;
  knownBytes: number;
  questionedCount: number;
}

function describeCorpus(directory: string, name = basename(directory)): Corpus {
  const known = join(directory, "known");
  const sizes = listFiles(known).map((file) => ({ file, size: statSync(file).size }));
  const longest = sizes.reduce((largest, next) => (next.size > largest.size ? next : largest)).file;
  const questioned = existsSync(join(directory, "questioned")) ? join(directory, "questioned") : longest;
  const knownBytes = sizes.reduce((sum, { size }) => sum + size, 0);
  return {
    name,
    directory,
    known,
    questioned,
    longest,
    knownBytes,
    questionedCount: listFiles(questioned).length,
  };
}

/** A directory that holds `known/`, or each such directory within it. */
export function findCorpora(path: string): Corpus[] {
  const directories = [resolve(path), ...readdirSync(path).map((name) => resolve(path, name))];
  return directories
    .filter((directory) => existsSync(join(directory, "known")))
    .map((directory) => describeCorpus(directory));
}

function generateCorpus(
  name: string,
  authorCount: number,
  textsPerAuthor: number,
  wordCount: number,
  questionedWords = 1000,
): Corpus {
  const files: Record<string, string> = { "questioned/questioned.txt": generateText(0, -1, questionedWords) };
  for (let author = 0; author < authorCount; author++) {
    for (let text = 0; text < textsPerAuthor; text++)
      files[`known/Author ${author}/${text}.txt`] = generateText(author, text, wordCount);
  }
  return describeCorpus(createTempDirectory(files), name);
}

/** Synthetic corpora, each growing along one dimension in proportion to `scale`. */
export const SCALING_CORPORA: Record<string, (scale: number) => Corpus> = {
  texts: (scale) => generateCorpus(`${2000 * scale - 20} short texts`, 20, 100 * scale - 1, 100),
  works: (scale) => generateCorpus(`${250 * scale} texts of 1,000 words`, 10, 25 * scale, 1000),
  authors: (scale) => generateCorpus(`${100 * scale} authors`, 100 * scale, 4, 500),
  length: (scale) => generateCorpus(`one text of ${5 * scale} MB`, 3, 6, 2000, 980_000 * scale),
};
