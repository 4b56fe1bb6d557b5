// What defines a command.
import type { OptionValues } from "../protocol/options.ts";
import type { AllSettings, Label, Notice } from "../protocol/types.ts";
import type { WorkerApi } from "../worker/api.ts";
import type { CommandLine, FlagTable } from "./flags.ts";

/** A large table is generated line by line, as it can exceed the maximum length of a string. */
export type OutputText = string | Iterable<string>;

/** A command's result, in each output format. */
export interface Output {
  /** Present where the JSON has a `notices` field. */
  notices?: Notice[];
  /** The text is for another program, so the notices go to standard error. */
  isFileContent?: boolean;
  /** `notices` replaces the result's own. */
  toJson(notices: Notice[]): OutputText;
  toText(): OutputText;
  toCsv(): OutputText;
}

export interface Context {
  /** Holds the corpus and the settings. */
  engine: WorkerApi;
  labels: Label[];
  /** The settings that the command line gives. */
  flagSettings: AllSettings;
  /** Those of a saved study, unchecked. */
  exploreOptions?: Record<string, unknown>;
}

export interface Command {
  /** `KNOWN`, `PATH` and `CORPUS` are read as known texts, and the rest as questioned ones. */
  paths:
    | "KNOWN"
    | "KNOWN QUESTIONED..."
    | "KNOWN [QUESTIONED...]"
    | "KNOWN TEXT"
    | "PATH..."
    | "CORPUS..."
    | "TEXT";
  help: string;
  flags: FlagTable;
  /** Parses the command's own flags, so that a usage error is reported before the corpus is read. */
  prepare(commandLine: CommandLine): (context: Context) => Promise<Output>;
}

/** Infers the type of `options` from `flags`. */
export function defineCommand<const Flags extends FlagTable>(
  definition: Pick<Command, "paths" | "help"> & {
    flags?: Flags;
    checkFlags?(options: OptionValues<Flags>): void;
    run(context: Context, options: OptionValues<Flags>): Promise<Output>;
  },
): Command {
  const { paths, help, flags, checkFlags, run } = definition;
  return {
    paths,
    help,
    flags: flags ?? {},
    prepare(commandLine) {
      const options = flags ? commandLine.parseFlags(flags) : {};
      checkFlags?.(options);
      return (context) => run(context, options);
    },
  };
}

export function createJsonOutput(result: { notices: Notice[] }): Pick<Output, "toJson" | "notices"> {
  return { toJson: (notices) => JSON.stringify({ ...result, notices }), notices: result.notices };
}
