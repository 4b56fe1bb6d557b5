import type { PoolPlatform } from "../protocol/rpc.ts";
import { startRpcServer } from "./server.ts";

/** How long to wait for a browser that has Web Locks but is slow to grant one. */
const LOCK_TIMEOUT_MS = 2000;

// A worker can exit without any event. That releases its lock, which the page observes.
// Requests wait for the lock, or an exit during the first request would go unnoticed.
const lock = `publius-${Math.random()}`;
const lockAcquired = new Promise<void>((resolve) => {
  if (!navigator.locks) return resolve();
  setTimeout(resolve, LOCK_TIMEOUT_MS);
  navigator.locks
    .request(lock, () => {
      postMessage({ lock });
      resolve();
      return new Promise(() => {});
    })
    .catch(() => resolve());
});

const pool: PoolPlatform = {
  getThreadCount: () => navigator.hardwareConcurrency,
  startHelper(helperPort, onError) {
    // The one-file page has a classic worker, without `import.meta`.
    const worker = new Worker(location.href, {
      type: import.meta.url ? "module" : "classic",
      name: "publius-helper",
    });
    worker.onerror = (event): void => {
      // Otherwise the event would reach the page as this worker's own.
      event.preventDefault();
      onError();
    };
    worker.postMessage({ helperPort }, [helperPort]);
    return worker;
  },
};

startRpcServer(
  {
    post: (message) => postMessage(message),
    on: (listener) => addEventListener("message", ({ data }) => lockAcquired.then(() => listener(data))),
  },
  pool,
);
postMessage({ started: true });
