import type { PoolPlatform } from "../protocol/rpc.ts";

/** For the command and for the API's worker, both of which are bundled beside `worker.js`. */
export const NODE_POOL: PoolPlatform = {
  getThreadCount: () =>
    Number.parseInt(process.env.PUBLIUS_THREADS ?? "", 10) ||
    process.getBuiltinModule("node:os").availableParallelism(),
  startHelper(helperPort, onError) {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
    worker.on("error", onError).unref();
    worker.postMessage({ helperPort }, [helperPort as never]);
    return worker;
  },
};
