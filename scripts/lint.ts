// npm run lint
import { runCargo } from "./build/rust.ts";
import { ROOT, runTool } from "./build/shell.ts";
import { runAllSteps, runTask } from "./build/task.ts";
import { checkImportCycles } from "./lint/cycles.ts";

await runTask(() =>
  runAllSteps({
    biome: () => runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]),
    tsc: () => runTool("typescript/bin/tsc", []),
    "import cycles": () => checkImportCycles(ROOT),
    rustfmt: () => runCargo("fmt", "--all", "--check"),
    clippy: () =>
      runCargo("clippy", "--workspace", "--all-targets", "--all-features", "--", "--deny", "warnings"),
    "cargo package": () =>
      runCargo("package", "--package", "publius-common", "--package", "publius", "--allow-dirty"),
  }),
);
