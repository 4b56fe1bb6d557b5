import { readdirSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, runPublius } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";
import type { Corpus } from "./corpora.ts";
import { measureProcess, type Sample } from "./measure.ts";

export type Jobs = Record<string, () => Sample>;

const METHODS = "delta kld labbe bayes unigram cosine-delta eder argamon minmax impostors".split(" ");
const UNITS = "lemmas stems nouns chars:4 words:2 chars:10".split(" ");
const COMMAND_LINES = [
  "inspect",
  "attribute",
  "attribute --evidence",
  "attribute --method impostors",
  "evaluate",
  ...METHODS.map((method) => `evaluate --method ${method}`),
  ...UNITS.map((units) => `evaluate --method delta --units ${units}`),
  "evaluate --method unigram --tune-per-author",
  "evaluate --sample-size 1000 --sample-count 5",
  "rolling",
  "cluster",
  "cluster --consensus 100:1000:100",
  "project",
  "project --projection mds",
  "segment",
  "compare",
  "side-by-side",
  "frequencies --preset stylo",
  "distances --preset stylo",
  "common-words",
  "cluster",
  "cluster --consensus 100:1000:100",
  "project",
];

/** It measures a whole process, whose JSON output is read from a pipe. */
function createCommandJob(args: string[]): () => Sample {
  const preload = join(import.meta.dirname, "report-peak-memory.cjs");
  return () => measureProcess(process.execPath, ["--require", preload, COMMAND, ...args, "--json"]);
}

export function createCommandJobs({ known, questioned, longest }: Partial<Corpus>, lines: string[]): Jobs {
  const createJob = (line: string) => {
    const [name, ...flags] = line.split(" ");
    const paths = {
      attribute: [known, questioned],
      "side-by-side": [known, questioned],
      rolling: [known, longest],
      segment: [longest],
    }[name] ?? [known];
    return createCommandJob([name, ...paths.filter((path) => path !== undefined), ...flags]);
  };
  return Object.fromEntries(lines.map((line) => [line, createJob(line)]));
}

/** A job for each feature of the command. */
export function createFeatureJobs(corpus: Corpus): Jobs {
  const { known } = corpus;
  const [author, ...otherAuthors] = readdirSync(known).sort();
  const background = otherAuthors.flatMap((other) => ["--background", join(known, other)]);
  const { stdout: frequencies } = runPublius([
    "frequencies",
    known,
    "--preset",
    "stylo",
    "--features",
    "1000",
  ]);
  const tableName = "table_with_frequencies.txt";
  const table = join(createTempDirectory({ [tableName]: frequencies }), tableName);
  const jobs = Object.entries(createCommandJobs(corpus, COMMAND_LINES)).map(([line, job]) => [
    `\`${line}\``,
    job,
  ]);
  return {
    ...Object.fromEntries(jobs),
    "`contrast`, one author against the rest": createCommandJob(["contrast", known, "--group", author]),
    "`evaluate`, one candidate with the rest as background": createCommandJob([
      "evaluate",
      known,
      "--author",
      author,
      ...background,
    ]),
    "`cluster` on a frequency table": createCommandJob(["cluster", table]),
    "`evaluate` on a frequency table": createCommandJob(["evaluate", table]),
  };
}

const RUN_PYTHON = `import os, resource, runpy, sys
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
os.write(3, b"%d" % (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (1024 if sys.platform == "darwin" else 1)))`;

/** Runs `SCRIPT METHOD DIRECTORY`. */
export function createBaselineJob(
  script: string,
  method: "delta" | "svm",
  { directory }: Corpus,
): () => Sample {
  return () => measureProcess("python3", ["-c", RUN_PYTHON, script, method, directory]);
}
