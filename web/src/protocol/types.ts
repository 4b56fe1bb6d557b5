import type { Division, Label, Stage } from "../../generated/engine.js";

export type * from "../../generated/engine.js";

/** A text for a study. Bytes are UTF-8; `read` takes files in any other form. */
export type StudyText = Label & { text: string | Uint8Array; divisions?: Division[] };

export interface Progress {
  stage: Stage;
  /** The completed fraction of the stage, from 0 to 1. */
  done: number;
}

export interface CallOptions {
  onProgress?: (progress: Progress) => void;
  /** On abort, the call rejects at once with the signal's reason. */
  signal?: AbortSignal;
}
