// Frees large buffers at once. Otherwise tens of megabytes accumulate between garbage collections.

/** Frees the buffer of `bytes`, unless they are only a part of it. */
export function freeBytes(bytes: Uint8Array): void {
  const buffer = bytes.buffer as ArrayBuffer;
  if (bytes.length > 0 && bytes.length === buffer.byteLength) buffer.transfer(0);
}

/** Concatenates `chunks`, and frees them. */
export function joinBytes(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
    freeBytes(chunk);
  }
  return bytes;
}
