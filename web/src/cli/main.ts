import { fileURLToPath } from "node:url";
import { getSiteUrl } from "#platform";
import manifest from "../../../package.json" with { type: "json" };
import { FAULT, toPubliusError } from "../protocol/error.ts";
import { type ProcessOutput, runAnalysis } from "./analyse.ts";
import { COMMANDS } from "./commands.ts";
import { createCommandError } from "./errors.ts";
import { CommandLine, SERVE_FLAGS } from "./flags.ts";
import { formatHelp } from "./help.ts";
import { ProgressLine, stripControlCharacters } from "./terminal.ts";

const EXIT_STATUS = { fault: 1, invalidInput: 2 };

async function runServer(args: string[]): Promise<ProcessOutput> {
  const commandLine = new CommandLine("serve", args, [SERVE_FLAGS]);
  if (commandLine.paths.length > 0) throw createCommandError("usage/serve-path");
  const { port } = commandLine.parseFlags(SERVE_FLAGS);
  const { serveDirectory } = await import("./serve.ts");
  const address = await serveDirectory(fileURLToPath(getSiteUrl() as URL), port);
  return { stdout: [`Publius is at ${address} (Ctrl+C stops it)\n`] };
}

async function dispatchCommand(argv: string[], progress: ProgressLine): Promise<ProcessOutput> {
  const [name = "help", ...args] = argv;
  if (name === "help" || argv.includes("--help") || argv.includes("-h")) return { stdout: [formatHelp()] };
  if (name === "--version") return { stdout: [`${manifest.version}\n`] };
  if (name === "serve") return runServer(args);
  if (Object.hasOwn(COMMANDS, name)) return runAnalysis(name, COMMANDS[name], args, progress.update);
  throw createCommandError("usage/unknown-command", {
    command: name,
    commands: [...Object.keys(COMMANDS), "serve"],
  });
}

async function main(): Promise<void> {
  const progress = new ProgressLine();
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early.
    if (error.code !== "EPIPE") throw error;
  });
  try {
    const { stdout, stderr } = await dispatchCommand(process.argv.slice(2), progress).finally(() =>
      progress.clear(),
    );
    if (stderr) process.stderr.write(stderr);
    for (const output of stdout) {
      for (const text of typeof output === "string" ? [output] : output) {
        const writeError = await new Promise((resolve) => process.stdout.write(text, resolve));
        if (writeError) return;
      }
    }
  } catch (thrown) {
    const { code, message } = toPubliusError(thrown);
    process.stderr.write(`publius: ${stripControlCharacters(message)}\n`);
    process.exitCode = code === FAULT ? EXIT_STATUS.fault : EXIT_STATUS.invalidInput;
  }
}

void main();
