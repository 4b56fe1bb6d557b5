// Each part of the benchmark measures its jobs, and returns Markdown.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createTempDirectory } from "../support/paths.ts";
import { createBaselineJob, createCommandJobs, createFeatureJobs, type Jobs } from "./command.ts";
import { type Corpus, SCALING_CORPORA } from "./corpora.ts";
import { generateFormatFiles } from "./formats.ts";
import { measureMedians, type Samples } from "./measure.ts";
import { measureExamples, preparePageBenchmark } from "./page.ts";
import { formatSample, formatSampleTable, formatSeconds, formatTable } from "./report.ts";

export interface PartOptions {
  corpora: Corpus[];
  runs: number;
  jobPattern: RegExp;
  baseline?: string;
}

/** A corpus with at least this many questioned files is timed on attributing them, and any other on its evaluation. */
const MIN_ATTRIBUTED_FILES = 1000;
/** The page's memory is measured on a corpus of at least this many bytes. */
const MIN_LARGE_CORPUS_BYTES = 50e6;

/** Runs the jobs round-robin, so that drift in machine speed affects them equally. */
function measureInterleaved(runs: number, jobs: Jobs): Promise<Samples> {
  return measureMedians(runs, () =>
    Object.fromEntries(Object.entries(jobs).map(([job, run]) => [job, run()])),
  );
}

function filterJobs(jobs: Jobs, pattern: RegExp): Jobs {
  return Object.fromEntries(Object.entries(jobs).filter(([job]) => pattern.test(job)));
}

function measureApiScenario(runs: number, corpus: Corpus, ...scenario: string[]): Promise<Samples> {
  const args = [
    ...process.execArgv,
    join(import.meta.dirname, "api.ts"),
    JSON.stringify(corpus),
    ...scenario,
  ];
  return measureMedians(runs, () => JSON.parse(String(execFileSync(process.execPath, args))));
}

async function measureEach(corpora: Corpus[], measure: (corpus: Corpus) => Promise<Samples>) {
  const samplesByInput: Record<string, Samples> = {};
  for (const corpus of corpora) samplesByInput[corpus.name] = await measure(corpus);
  return samplesByInput;
}

async function measureHeadline({ corpora, runs, baseline }: PartOptions): Promise<string> {
  const rows: string[][] = [];
  for (const corpus of corpora) {
    const isAttributed = corpus.questionedCount >= MIN_ATTRIBUTED_FILES;
    const method = isAttributed ? "svm" : "delta";
    const jobs = createCommandJobs(
      corpus,
      isAttributed ? ["attribute"] : ["evaluate", "evaluate --method delta"],
    );
    const { reference, ...samples } = await measureInterleaved(runs, {
      ...(baseline && { reference: createBaselineJob(baseline, method, corpus) }),
      ...jobs,
    });
    for (const [job, sample] of Object.entries(samples)) {
      const comparison = reference
        ? [`\`${method}\`: ${formatSample(reference)}`, (reference.seconds / sample.seconds).toFixed(1)]
        : ["", ""];
      rows.push([`\`${job}\` on \`${corpus.name}\``, formatSample(sample), ...comparison]);
    }
    if (corpus.knownBytes >= MIN_LARGE_CORPUS_BYTES) {
      const [[job, sample]] = Object.entries(
        await (await preparePageBenchmark(corpus)).measureFirstVerdict(),
      );
      rows.push([`On the page: ${job}, on \`${corpus.name}\``, formatSample(sample), "", ""]);
    }
    if (isAttributed) {
      for (const [variant, scope] of [
        ["all-questions", ""],
        ["one-question", " with one questioned text"],
      ]) {
        const samples = await measureApiScenario(1, corpus, "refit", variant);
        for (const [job, sample] of Object.entries(samples).slice(1))
          rows.push([`Through the API: ${job}, on \`${corpus.name}\`${scope}`, formatSample(sample), "", ""]);
      }
    }
  }
  return formatTable(["Job", "Publius", "Baseline", "Times as fast"], rows);
}

async function measureCommand({ corpora, runs, jobPattern }: PartOptions): Promise<string> {
  const measure = (corpus: Corpus) =>
    measureInterleaved(runs, filterJobs(createFeatureJobs(corpus), jobPattern));
  return formatSampleTable("Job", await measureEach(corpora, measure));
}

async function measureApi({ corpora, runs }: PartOptions): Promise<string> {
  const measure = async (corpus: Corpus) => ({
    ...(await measureApiScenario(runs, corpus, "queries")),
    ...(await measureApiScenario(runs, corpus, "edits")),
  });
  return formatSampleTable("Call", await measureEach(corpora, measure));
}

async function measurePage({ corpora, runs }: PartOptions): Promise<string> {
  const examples = await measureMedians(runs, measureExamples);
  const measure = async (corpus: Corpus) => {
    const { zip, measureSession } = await preparePageBenchmark(corpus);
    const { attribute } = createCommandJobs({ known: zip }, ["attribute"]);
    return measureMedians(runs, async () => ({
      "the command, on the same zip": attribute(),
      ...(await measureSession()),
    }));
  };
  const exampleRows = Object.entries(examples).map(([name, sample]) => [name, formatSample(sample)]);
  const steps = formatSampleTable("Step", await measureEach(corpora, measure));
  return `${steps}\n\n${formatTable(["Example", "From its button to a verdict"], exampleRows)}`;
}

async function measureCancel({ corpora, runs }: PartOptions): Promise<string> {
  const measure = async (corpus: Corpus) => {
    const { measureCancellation } = await preparePageBenchmark(corpus);
    return {
      Node: (await measureApiScenario(runs, corpus, "cancel")).cancel,
      ...(await measureMedians(runs, async () => ({ Chromium: await measureCancellation() }))),
    };
  };
  return formatSampleTable("Longest wait in", await measureEach(corpora, measure));
}

async function measureReaders({ runs }: PartOptions): Promise<string> {
  const files = await generateFormatFiles();
  const directory = createTempDirectory(files);
  const jobs = Object.keys(files).map((name) => [
    `\`${name}\``,
    createCommandJobs({ known: join(directory, name) }, ["inspect"]).inspect,
  ]);
  return formatSampleTable("File", { inspect: await measureInterleaved(runs, Object.fromEntries(jobs)) });
}

async function measureScaling({ runs, jobPattern }: PartOptions): Promise<string> {
  const rows: string[][] = [];
  for (const [dimension, generateCorpus] of Object.entries(SCALING_CORPORA)) {
    // The long text is a questioned one, which an evaluation does not read.
    const names = dimension === "length" ? ["attribute"] : ["attribute", "evaluate"];
    const lines = names.flatMap((name) => [name, `${name} --method delta`]);
    const [small, large] = [generateCorpus(1), generateCorpus(10)];
    for (const [job, run] of Object.entries(filterJobs(createCommandJobs(large, lines), jobPattern))) {
      const { before, after } = await measureInterleaved(runs, {
        before: createCommandJobs(small, lines)[job],
        after: run,
      });
      const ratio = (after.seconds / before.seconds).toFixed(1);
      rows.push([`\`${job}\` on ${large.name}`, formatSample(after), formatSeconds(before.seconds), ratio]);
    }
  }
  return formatTable(["Job", "Whole", "A tenth", "Ratio"], rows);
}

export const PARTS: Record<string, (options: PartOptions) => Promise<string>> = {
  headline: measureHeadline,
  command: measureCommand,
  api: measureApi,
  page: measurePage,
  cancel: measureCancel,
  readers: measureReaders,
  scaling: measureScaling,
};
