// The English of the command's own errors. A key is `CODE/REASON`.
import { createErrorFactory } from "../protocol/error.ts";

const SEE_HELP = 'See "publius --help".';

/** By Node's error code. */
const FILE_ERROR_CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or directory. Check the path",
  ENOTDIR: "a part of its path is not a directory. Check the path",
  EACCES: "permission is denied. Change its permissions, or use a copy",
  EISDIR: "it is a directory. Name a file",
};

export const createCommandError = createErrorFactory({
  "usage/unknown-command": ({ command, commands }: { command: string; commands: string[] }) =>
    `“${command}” is not a command. Begin with one of ${commands.join(", ")}. ${SEE_HELP}`,
  "usage/unknown-flag": ({ command, flag }: { command: string; flag: string }) =>
    `${command} has no flag ${flag}. ${SEE_HELP}`,
  "usage/missing-value": ({ flag }: { flag: string }) => `${flag} needs a value. ${SEE_HELP}`,
  "usage/conflicting-formats": () => `Choose --json or --csv, not both. ${SEE_HELP}`,
  "usage/conflicting-flags": ({ flag, other }: { flag: string; other: string }) =>
    `Choose ${flag} or ${other}, not both. ${SEE_HELP}`,
  "usage/missing-group": () =>
    "contrast needs a group: add --group NAME, with an author or a value of --group-by.",
  "usage/svg-extension": ({ path }: { path: string }) =>
    `--svg takes the file to write, and “${path}” does not end in .svg. Name one such as figure.svg.`,
  "usage/unwritable-file": ({ path, cause }: { path: string; cause: string }) =>
    `“${path}” can't be written (${cause}). Choose another path for --svg.`,
  "usage/path-count": ({ command, form, count }: { command: string; form: string; count: number }) =>
    `The form is "publius ${command} ${form}", and ${count} paths were given. ${SEE_HELP}`,
  "usage/serve-path": () => `serve takes no path: drop your texts on the page. ${SEE_HELP}`,
  "usage/port-unavailable": ({ port, cause }: { port: number; cause: string }) =>
    `Port ${port} can't be used (${cause}). Choose another with --port.`,
  "usage/rolling-text-count": ({ count }: { count: number }) =>
    `rolling follows one questioned text, and ${count} were read. Name one file after the known texts.`,
  "unknown-text/unknown-title": ({
    title,
    titles,
    count,
  }: {
    title: string;
    titles: string[];
    count: number;
  }) =>
    `--questioned names “${title}”, which is no text's title. Name one of the ${count} that were read, such as “${titles.join("”, “")}”.`,
  "usage/missing-passage": () => 'word-table needs its words: add --passage "…".',
  "usage/invalid-word-list": ({ flag, lists, cause }: { flag: string; lists: string[]; cause: string }) =>
    `--${flag} takes a file, or one of ${lists.join(", ")}. ${cause}`,
  "no-texts/empty-paths": ({ paths, role, cause }: { paths: string[]; role: string; cause: string }) =>
    `No text was read from “${paths.join("”, “")}”. ${cause || `Name a file, a directory or a zip that holds ${role} texts.`}`,
  "unreadable/file-system": ({
    path,
    errorCode,
    cause,
  }: {
    path: string;
    errorCode: string;
    cause: string;
  }) => `“${path}” can't be read: ${FILE_ERROR_CAUSES[errorCode] ?? cause}.`,
});
