import { spawnSync } from "node:child_process";

export interface Sample {
  seconds: number;
  /** Peak resident memory of the process so far. */
  megabytes?: number;
  /** On the page, the longest main-thread task over 50 ms. */
  longestTaskMs?: number;
  /** Set if the job failed. */
  error?: string;
}

/** One run of each job, keyed by job name. */
export type Samples = Record<string, Sample>;

export async function measureCall(callback: () => unknown): Promise<Sample> {
  const start = performance.now();
  try {
    await callback();
  } catch (error) {
    return { seconds: Number.NaN, error: String(error) };
  }
  return { seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** Measures a process, which must write its peak RSS in kB to file descriptor 3 on exit. */
export function measureProcess(command: string, args: string[]): Sample {
  const start = performance.now();
  const { status, output } = spawnSync(command, args, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 31,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) return { seconds: Number.NaN, error: String(output?.[2]).trim().split("\n").at(-1) };
  return { seconds, megabytes: Number(output[3]) / 1024 };
}

function computeMedian(values: (number | undefined)[]): number | undefined {
  const sorted = values.filter((value) => value !== undefined).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : undefined;
}

/** No further run starts after this long. */
const REPETITION_BUDGET_MS = 15_000;

/** Each job's medians over at most `runs` runs. */
export async function measureMedians(runs: number, run: () => Samples | Promise<Samples>): Promise<Samples> {
  const allRuns: Samples[] = [];
  const deadline = performance.now() + REPETITION_BUDGET_MS;
  do allRuns.push(await run());
  while (allRuns.length < runs && performance.now() < deadline);
  const summarizeJob = (job: string): Sample => {
    const getMedian = (field: "seconds" | "megabytes" | "longestTaskMs") =>
      computeMedian(allRuns.map((samples) => samples[job]?.[field]));
    const error = allRuns.find((samples) => samples[job]?.error)?.[job].error;
    return {
      seconds: Number(getMedian("seconds")),
      megabytes: getMedian("megabytes"),
      longestTaskMs: getMedian("longestTaskMs"),
      error,
    };
  };
  return Object.fromEntries(Object.keys(allRuns[0]).map((job) => [job, summarizeJob(job)]));
}
