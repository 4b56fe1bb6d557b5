import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BuildError, ROOT } from "../../scripts/build/shell.ts";
import { runTask } from "../../scripts/build/task.ts";
import { findCorpora } from "./corpora.ts";
import { PARTS, type PartOptions } from "./parts.ts";
import { describeConditions, writeSection } from "./report.ts";

const USAGE = `npm run bench -- DIRECTORY... [--part NAME]... [--runs N] [--job PATTERN] [--baseline SCRIPT] [--write]

  DIRECTORY   a corpus with known/ and perhaps questioned/, or a directory of such corpora
  --part      ${Object.keys(PARTS).join(", ")}; all by default
  --runs      the most runs for a median; 3 by default. Slow jobs run fewer times
  --job       only the command's jobs that match this regular expression
  --baseline  a Python script to compare with, run as SCRIPT delta|svm CORPUS
  --write     put each part's table into docs/speed.md`;

const PARTS_WITHOUT_CORPUS = ["readers", "scaling"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    part: { type: "string", multiple: true, default: Object.keys(PARTS) },
    job: { type: "string", default: "" },
    baseline: { type: "string" },
    write: { type: "boolean" },
  },
});
const resolveArgumentPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

// Node reads that file at every start, which can add 60 ms.
delete process.env.NODE_EXTRA_CA_CERTS;

await runTask(async () => {
  const options: PartOptions = {
    corpora: positionals.flatMap((path) => findCorpora(resolveArgumentPath(path))),
    runs: Number(values.runs),
    jobPattern: new RegExp(values.job),
    baseline: values.baseline && resolveArgumentPath(values.baseline),
  };
  const canRun = (part: string): boolean =>
    Object.hasOwn(PARTS, part) && (options.corpora.length > 0 || PARTS_WITHOUT_CORPUS.includes(part));
  if (!(options.runs >= 1) || !values.part.every(canRun)) throw new BuildError(USAGE);
  for (const part of values.part) {
    const markdown = `${await PARTS[part](options)}\n\n${describeConditions(options.runs)}`;
    console.log(`## ${part}\n\n${markdown}\n`);
    if (values.write) writeSection(join(ROOT, "docs/speed.md"), part, markdown);
  }
});
