// A flag that a worker can read in the middle of a WebAssembly call, when it receives no messages. It is shared
// memory where there is any. A page without cross-origin isolation has none, and there the flag is a blob URL: revoking
// it makes the worker's synchronous request for it fail. Such a request never leaves the browser.

/** What the worker receives. */
export type CancelToken = Int32Array | string;

const createEmptyBlobUrl = (): string => URL.createObjectURL(new Blob());

/** It can be set only once. */
export class CancelFlag {
  readonly token: CancelToken = globalThis.SharedArrayBuffer
    ? new Int32Array(new SharedArrayBuffer(4))
    : createEmptyBlobUrl();

  set(): void {
    if (typeof this.token === "string") URL.revokeObjectURL(this.token);
    else Atomics.store(this.token, 0, 1);
  }
}

function canRequest(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** False under a content security policy without `blob:` in `connect-src`. */
let canRequestBlobs: boolean | undefined;

export function isFlagSet(token: CancelToken): boolean {
  if (typeof token !== "string") return Atomics.load(token, 0) === 1;
  // A page from disk or in a sandboxed frame has an opaque origin, whose blobs Chromium's worker can never request.
  if (!/^blob:https?:/.test(token)) return false;
  canRequestBlobs ??= canRequest(createEmptyBlobUrl());
  return canRequestBlobs && !canRequest(token);
}
