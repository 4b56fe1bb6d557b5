// npm test -- [FILE_OR_DIRECTORY...] [--FLAG=VALUE...]
// With paths, runs only the Node tests there. Flags go to `node --test`.
import { join, resolve } from "node:path";
import { BROWSERS } from "../tests/support/browsers.ts";
import { runCargo } from "./build/rust.ts";
import { BuildError, listFiles, ROOT, runCommand } from "./build/shell.ts";
import { runAllSteps, runTask } from "./build/task.ts";

await runTask(() => {
  const { flags = [], paths } = Object.groupBy(process.argv.slice(2), (arg) =>
    arg.startsWith("--") ? "flags" : "paths",
  );
  const roots = paths?.map((path) => resolve(path)) ?? [join(ROOT, "tests")];
  const files = roots.flatMap(listFiles).filter((file) => file.endsWith(".test.ts"));
  if (files.length === 0) throw new BuildError(`No *.test.ts file in ${roots.join(", ")}.`);
  if (BROWSERS.every(({ skip }) => skip)) {
    throw new BuildError(
      "The tests require a browser: install Chromium or Chrome, or set PUBLIUS_CHROMIUM to its path.",
    );
  }
  console.log(`Browsers: ${BROWSERS.map(({ name, skip }) => skip || name).join(", ")}`);
  runAllSteps({
    ...(!paths && { "Rust tests": () => runCargo("test", "--workspace", "--quiet", "--no-fail-fast") }),
    "Node tests": () => runCommand(process.execPath, ["--test", "--test-reporter=spec", ...flags, ...files]),
  });
});
