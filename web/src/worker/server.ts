import { type BirpcReturn, type ChannelOptions, createBirpc } from "birpc";
import { type CancelToken, isFlagSet } from "../protocol/cancellation.ts";
import { splitChunks } from "../protocol/chunks.ts";
import { serializeError } from "../protocol/error.ts";
import type { ClientApi, PoolPlatform } from "../protocol/rpc.ts";
import { createWorkerApi, type WorkerApi } from "./api.ts";

/** A call first reads the cancel flag after this long, as on a page that costs a request. */
const FIRST_POLL_DELAY_MS = 30;
/** The pause after a read is this many times its duration, so that a busy browser can't stall the call. */
const POLL_PAUSE_FACTOR = 15;
const MAX_POLL_PAUSE_MS = 40;

export interface ServerApi extends WorkerApi {
  /** Sets the flag that cancels the following calls. */
  setCancelToken(token: CancelToken): void;
}

/** Serves the worker's API on `channel`. If its first message has a `helperPort`, serves a pool on that instead. */
export function startRpcServer(channel: ChannelOptions, pool: PoolPlatform): void {
  let cancelToken: CancelToken | undefined;
  let nextPollTime = 0;
  let wasCancelled = false;
  const isCancelled = (): boolean => {
    const startTime = performance.now();
    if (wasCancelled || cancelToken === undefined || startTime < nextPollTime) return wasCancelled;
    wasCancelled = isFlagSet(cancelToken);
    const endTime = performance.now();
    nextPollTime = endTime + Math.min(POLL_PAUSE_FACTOR * (endTime - startTime), MAX_POLL_PAUSE_MS);
    return wasCancelled;
  };
  const api = createWorkerApi({
    loadAsset: (name) => client.loadAsset(name),
    // birpc posts an event synchronously, so it arrives while WebAssembly still blocks this thread.
    reportProgress: (progress) => void client.reportProgress(progress),
    isCancelled,
    pool,
  });
  const setCancelToken = (token: CancelToken): void => {
    cancelToken = token;
  };
  const client: BirpcReturn<ClientApi, ServerApi> = createBirpc<ClientApi, ServerApi>(
    { ...api, setCancelToken },
    {
      post: channel.post,
      on: (listener) =>
        channel.on((message) => {
          if (!message.helperPort) return listener(message);
          void import("./pool/helper.ts").then(({ servePool }) => servePool(message.helperPort));
        }),
      timeout: -1,
      eventNames: ["reportProgress", "receiveChunk"],
      resolver:
        (_name, call) =>
        async (...args) => {
          [nextPollTime, wasCancelled] = [performance.now() + FIRST_POLL_DELAY_MS, false];
          try {
            return splitChunks(await call(...args), (chunk) => void client.receiveChunk(chunk));
          } catch (thrown) {
            throw serializeError(thrown);
          }
        },
    },
  );
}
