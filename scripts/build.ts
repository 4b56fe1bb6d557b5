import { buildAll } from "./build/all.ts";
import { runTask } from "./build/task.ts";

await runTask(buildAll);
