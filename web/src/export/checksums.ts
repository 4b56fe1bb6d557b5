import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { CallOptions } from "../protocol/types.ts";
import { TimeSlicer } from "./time-slice.ts";

const CHUNK_BYTES = 1 << 18;

/** The SHA-256 of each text as UTF-8. Uses a library, because `crypto.subtle` is absent on plain HTTP. */
export async function computeChecksums(
  texts: string[],
  { signal, onProgress }: CallOptions,
): Promise<string[]> {
  const checksums: string[] = [];
  const slicer = new TimeSlicer(signal);
  for (const text of texts) {
    const bytes = new TextEncoder().encode(text);
    const hash = sha256.create();
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
      hash.update(bytes.subarray(offset, offset + CHUNK_BYTES));
      if (!slicer.isExpired) continue;
      onProgress?.({ stage: "reading", done: checksums.length / texts.length });
      await slicer.yieldToEventLoop();
    }
    checksums.push(bytesToHex(hash.digest()));
  }
  return checksums;
}
