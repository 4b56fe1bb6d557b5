import { loadAsset } from "#platform";
import { withExplorationMethod } from "../protocol/exploration.ts";
import { overrideSettings, SETTINGS } from "../protocol/settings.ts";
import type { Progress, Role } from "../protocol/types.ts";
import { createWorkerApi } from "../worker/api.ts";
import { NODE_POOL } from "../worker/node-pool.ts";
import type { Command, OutputText } from "./command.ts";
import { CorpusLoader } from "./corpus.ts";
import { createCommandError } from "./errors.ts";
import { COMMON_FLAGS, CommandLine, READ_FLAGS } from "./flags.ts";
import { formatNotices } from "./notices.ts";
import { raiseTieringBudget } from "./runtime.ts";

export interface ProcessOutput {
  stdout: OutputText[];
  /** The notices that the output format has no field for. */
  stderr?: string;
}

const MAX_PATH_COUNTS: Partial<Record<Command["paths"], number>> = { KNOWN: 1, "KNOWN TEXT": 2, TEXT: 1 };
const EXPLORING_FORMS: Command["paths"][] = ["CORPUS...", "TEXT"];

async function loadPaths(corpus: CorpusLoader, form: Command["paths"], paths: string[]): Promise<void> {
  const allRoles: Role[] = ["known", "background", "questioned"];
  if (form === "TEXT") return corpus.addPaths(paths, "questioned", allRoles);
  if (form === "PATH..." || form === "CORPUS...") return corpus.addPaths(paths, "known", allRoles);
  const [knownPath, ...questionedPaths] = paths;
  // A study's own questioned texts are used unless others are named.
  const skipsQuestioned = form === "KNOWN" || questionedPaths.length > 0;
  await corpus.addPaths([knownPath], "known", skipsQuestioned ? ["known", "background"] : allRoles);
  await corpus.addPaths(questionedPaths, "questioned");
}

/** Runs the engine on this thread: a command has nothing else to do, and a worker would slow its start. */
export async function runAnalysis(
  name: string,
  command: Command,
  args: string[],
  reportProgress: (progress: Progress) => void,
): Promise<ProcessOutput> {
  const commandLine = new CommandLine(name, args, [SETTINGS, COMMON_FLAGS, READ_FLAGS, command.flags]);
  const { background = [], questioned = [], metadata = [], json, csv } = commandLine.parseFlags(COMMON_FLAGS);
  const { xmlSkip, ...readOptions } = commandLine.parseFlags(READ_FLAGS);
  const runCommand = command.prepare(commandLine);
  if (json && csv) throw createCommandError("usage/conflicting-formats");
  const { paths } = commandLine;
  if (paths.length === 0 || paths.length > (MAX_PATH_COUNTS[command.paths] ?? Number.POSITIVE_INFINITY)) {
    throw createCommandError("usage/path-count", { command: name, form: command.paths, count: paths.length });
  }

  raiseTieringBudget();
  const engine = createWorkerApi({ loadAsset, reportProgress, pool: NODE_POOL });
  await engine.loadReaders();
  const settings = await commandLine.readSettings();
  const corpus = new CorpusLoader(
    engine,
    reportProgress,
    {
      ...readOptions,
      xmlSkip: xmlSkip?.split(/[\s,]+/).filter(Boolean),
    },
    metadata,
  );
  await loadPaths(corpus, command.paths, paths);
  await corpus.addPaths(background, "background");
  await corpus.markQuestioned(questioned);
  await corpus.applyMetadata();
  const usesExplorationMethod = EXPLORING_FORMS.includes(command.paths) && !settings.preset;
  const baseSettings = usesExplorationMethod ? withExplorationMethod(corpus.settings) : corpus.settings;
  await engine.configure(overrideSettings(baseSettings, settings));

  const output = await runCommand({
    engine,
    labels: corpus.labels,
    flagSettings: settings,
    exploreOptions: corpus.exploreOptions,
  });
  const notices = [...corpus.notices, ...(output.notices ?? [])];
  if (json) {
    const stderr = output.notices ? "" : formatNotices(notices, { fold: false });
    return { stdout: [output.toJson(notices), "\n"], stderr };
  }
  const noticeText = formatNotices(notices, { fold: true });
  if (csv) return { stdout: [output.toCsv()], stderr: noticeText };
  return output.notices && !output.isFileContent
    ? { stdout: [output.toText(), noticeText] }
    : { stdout: [output.toText()], stderr: noticeText };
}
