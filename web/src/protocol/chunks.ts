// Deserialising a message blocks the receiving thread, so the arrays of a large result are sent in chunks.

/** Approximate number of values in a chunk, which then takes a few milliseconds to deserialise. */
const CHUNK_VALUE_COUNT = 20_000;
/** Bytes of a string or typed array that cost as much to copy as one value. */
const BYTES_PER_VALUE = 100;

/** Consecutive items of the array `result[field]`. */
export interface Chunk {
  field: string;
  items: unknown[];
}

function countValues(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / BYTES_PER_VALUE;
  if (ArrayBuffer.isView(value)) return 1 + value.byteLength / BYTES_PER_VALUE;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((sum: number, child) => sum + countValues(child), 1);
}

/** Sends all but the last chunk of each top-level array, and returns the remainder of `result`. */
export function splitChunks(result: unknown, sendChunk: (chunk: Chunk) => void): unknown {
  if (result?.constructor !== Object) return result;
  const entries = Object.entries(result).map(([field, array]) => {
    if (!Array.isArray(array)) return [field, array];
    let start = 0;
    for (let end = 0, valueCount = 0; end < array.length; valueCount += countValues(array[end++])) {
      if (valueCount < CHUNK_VALUE_COUNT) continue;
      sendChunk({ field, items: array.slice(start, end) });
      [start, valueCount] = [end, 0];
    }
    return [field, array.slice(start)];
  });
  return Object.fromEntries(entries);
}

/** The inverse of `splitChunks`. Modifies `remainder`. */
export function joinChunks<Result>(chunks: Chunk[], remainder: Result): Result {
  const arrays: Record<string, unknown[]> = Object(remainder);
  for (const field of new Set(chunks.map(({ field }) => field))) {
    const leadingItems = chunks.filter((chunk) => chunk.field === field).map(({ items }) => items);
    arrays[field] = [...leadingItems, arrays[field]].flat();
  }
  return remainder;
}
