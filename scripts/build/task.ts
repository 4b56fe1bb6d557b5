import { BuildError } from "./shell.ts";

/** Runs a script's main function. A failure is printed and sets exit status 1. */
export async function runTask(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof BuildError ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs every step, also after one has failed, and then throws if any did. */
export function runAllSteps(steps: Record<string, () => void>): void {
  const failedSteps: string[] = [];
  for (const [name, step] of Object.entries(steps)) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      console.error(error.message);
      failedSteps.push(name);
    }
  }
  if (failedSteps.length > 0) throw new BuildError(`Failed steps: ${failedSteps.join(", ")}.`);
}
