// node scripts/compare.ts OTHER_CHECKOUT [--tolerance 1e-9]
// Runs each command and method on the examples, here and in another built checkout, and prints each JSON field that
// differs. Fields that only this checkout has are ignored.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

const ROOT = join(import.meta.dirname, "..");
const METHODS = "recommended delta kld labbe bayes unigram cosine-delta eder argamon minmax impostors".split(
  " ",
);
const MAX_REPORTED_FIELDS = 6;

function listJobs(): string[][] {
  const [federalist, sotu] = ["federalist", "sotu"].map((name) => join(ROOT, `build/examples/${name}.zip`));
  const methodJobs = METHODS.flatMap((method) =>
    [
      ["attribute", federalist, "--evidence"],
      ["evaluate", federalist],
      ["rolling", federalist, join(ROOT, "docs/method.md")],
      ["distances", federalist],
      ["attribute", sotu],
      ["evaluate", sotu],
    ].map((job) => [...job, "--method", method]),
  );
  const otherJobs = [federalist, sotu].flatMap((study) => [
    ["inspect", study],
    ["compare", study],
    ["side-by-side", study],
    ["frequencies", study],
    ["common-words", study],
    ["word-table", study, "--passage", "upon the power of the states"],
  ]);
  const unitJobs = ["lemmas", "stems", "chars:4", "words:2"].map((units) => [
    "evaluate",
    federalist,
    "--method",
    "delta",
    "--units",
    units,
  ]);
  return [...methodJobs, ...otherJobs, ...unitJobs];
}

function runJob(checkout: string, job: string[]): Json {
  const command = [join(checkout, "web/bin/publius.js"), ...job, "--json"];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 30 });
  return status === 0 ? JSON.parse(stdout) : { status };
}

/** Yields each differing field's path without array indices, and its two values. */
function* findDifferences(expected: Json, actual: Json, path: string): Generator<[string, Json, Json]> {
  if (typeof expected === "number" && typeof actual === "number") {
    if (Math.abs(expected - actual) > tolerance * Math.max(1, Math.abs(expected)))
      yield [path, expected, actual];
  } else if (Array.isArray(expected) && Array.isArray(actual)) {
    if (expected.length !== actual.length) yield [`${path}.length`, expected.length, actual.length];
    else
      for (const [index, item] of expected.entries())
        yield* findDifferences(item, actual[index], `${path}[]`);
  } else if (expected instanceof Object && actual instanceof Object) {
    const fields = new Map(Object.entries(actual));
    for (const [key, item] of Object.entries(expected)) {
      yield* findDifferences(item, fields.get(key) ?? null, `${path}.${key}`);
    }
  } else if (expected !== actual) yield [path, expected, actual];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tolerance: { type: "string", default: "1e-9" } },
});
const tolerance = Number(values.tolerance);
if (positionals.length !== 1)
  throw new Error("Usage: node scripts/compare.ts OTHER_CHECKOUT [--tolerance N]");

const jobs = listJobs();
let changedCount = 0;
for (const job of jobs) {
  const differences = findDifferences(runJob(positionals[0], job), runJob(ROOT, job), "");
  const byPath = Map.groupBy(differences, ([path]) => path);
  if (byPath.size === 0) continue;
  changedCount += 1;
  console.log(job.join(" ").replaceAll(`${ROOT}/`, ""));
  for (const [path, group] of byPath.entries().take(MAX_REPORTED_FIELDS)) {
    const [expected, actual] = group[0].slice(1).map((value) => JSON.stringify(value).slice(0, 80));
    console.log(`  ${path}: ${group.length} differ, such as ${expected} → ${actual}`);
  }
}
console.log(`${jobs.length - changedCount} of ${jobs.length} outputs are unchanged.`);
process.exitCode = changedCount === 0 ? 0 : 1;
