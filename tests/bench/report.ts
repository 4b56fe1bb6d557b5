// The benchmark's tables, and their sections of docs/speed.md.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Sample, Samples } from "./measure.ts";

export function formatSeconds(seconds: number): string {
  return seconds < 0.1 ? `${(1000 * seconds).toFixed(0)} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
}

/** The time, with the peak memory and the longest task where they are known. */
export function formatSample(sample?: Sample): string {
  if (!sample) return "";
  const { seconds, megabytes, longestTaskMs, error } = sample;
  if (error)
    return /not available|limit of/.test(error) ? "Refused" : `Failed: ${error.replace(/[|\n]/g, " ")}`;
  return [
    formatSeconds(seconds),
    megabytes && `${megabytes.toFixed(0)} MB`,
    longestTaskMs && `task ${longestTaskMs.toFixed(0)} ms`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function formatTable(header: string[], rows: string[][]): string {
  const formatRow = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [formatRow(header), `|---|${"--:|".repeat(header.length - 1)}`, ...rows.map(formatRow)].join("\n");
}

/** One row for each job, and one column for each input. */
export function formatSampleTable(jobHeading: string, samplesByInput: Record<string, Samples>): string {
  const columns = Object.values(samplesByInput);
  const jobs = new Set(columns.flatMap((samples) => Object.keys(samples)));
  return formatTable(
    [jobHeading, ...Object.keys(samplesByInput).map((input) => `\`${input}\``)],
    [...jobs].map((job) => [job, ...columns.map((samples) => formatSample(samples[job]))]),
  );
}

export function describeConditions(runs: number): string {
  const method = runs === 1 ? "Single runs" : `Medians of up to ${runs} runs`;
  return `${method} on ${availableParallelism()} cores of ${cpus()[0].model}, with Node ${process.versions.node}.`;
}

/** Replaces what lies between the comments `bench PART` and `end bench` in the file at `path`. */
export function writeSection(path: string, part: string, markdown: string): void {
  const section = new RegExp(`(?<=<!-- bench ${part} -->\n).*?(?=<!-- end bench -->)`, "s");
  const page = readFileSync(path, "utf8");
  if (!section.test(page)) throw new Error(`${path} has no section for the part ${part}.`);
  writeFileSync(
    path,
    page.replace(section, () => `\n${markdown}\n\n`),
  );
}
