import { parentPort } from "node:worker_threads";
import { NODE_POOL } from "./node-pool.ts";
import { startRpcServer } from "./server.ts";

startRpcServer(
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on("message", listener),
  },
  NODE_POOL,
);
