// Lists and inflates an ordinary zip with the platform's decompressor. The zip libraries that check CRC-32 are over
// 25 kB gzipped. Each function throws on whatever it does not support, such as Zip64 or an archive comment.
import { freeBytes } from "../protocol/buffers.ts";

export interface ZipEntry {
  name: string;
  /** In bytes, after inflation. */
  size: number;
  crc32: number;
  /** Rejects unless the bytes match `size` and `crc32`. */
  inflate(): Promise<Uint8Array>;
}

type Bytes = Uint8Array<ArrayBuffer>;

const END_RECORD = { signature: 0x06054b50, length: 22 };
const CENTRAL_HEADER = { signature: 0x02014b50, length: 46 };
const LOCAL_HEADER_LENGTH = 30;
const METHODS = { stored: 0, deflated: 8 };
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
/** The decompressor inflates each chunk whole, to at most a thousand times its size. */
const INPUT_CHUNK_BYTES = 1 << 16;
const MAX_STORED_BLOCK_LENGTH = 0xffff;

/** `bytes` as a deflate stream of uncompressed blocks. */
function toStoredBlocks(bytes: Bytes): Bytes[] {
  const parts: Bytes[] = [];
  for (let start = 0; start <= bytes.length; start += MAX_STORED_BLOCK_LENGTH) {
    const { length } = bytes.subarray(start, start + MAX_STORED_BLOCK_LENGTH);
    const isLast = Number(length < MAX_STORED_BLOCK_LENGTH);
    parts.push(Uint8Array.of(isLast, length, length >> 8, ~length, ~length >> 8));
    parts.push(bytes.subarray(start, start + length));
  }
  return parts;
}

/** A stream of `parts` in short chunks. One from a `Blob` would copy them twice. */
function createStream(parts: Bytes[]): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller): void {
      for (const part of parts) {
        for (let start = 0; start < part.length; start += INPUT_CHUNK_BYTES)
          controller.enqueue(part.subarray(start, start + INPUT_CHUNK_BYTES));
      }
      controller.close();
    },
  });
}

/** `trailer` is the CRC-32 and the size, which the decompressor checks when they end a gzip member. */
async function inflateMember(deflated: Bytes[], trailer: Bytes[], size: number): Promise<Uint8Array> {
  const gzip = createStream([GZIP_HEADER, ...deflated, ...trailer]);
  const bytes = new Uint8Array(size);
  let offset = 0;
  const write = (chunk: Uint8Array): void => {
    // Throws past `size`, which stops a decompression bomb.
    bytes.set(chunk, offset);
    offset += chunk.length;
    freeBytes(chunk);
  };
  await gzip.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  return bytes;
}

export function listZipEntries(zip: Bytes): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const getUint16 = (offset: number): number => view.getUint16(offset, true);
  const getUint32 = (offset: number): number => view.getUint32(offset, true);
  const slice = (start: number, length: number): Bytes => zip.subarray(start, start + length);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const end = zip.length - END_RECORD.length;
  if (getUint32(end) !== END_RECORD.signature) throw new RangeError("no end-of-central-directory record");
  let nextHeader = getUint32(end + 16);
  return Array.from({ length: getUint16(end + 10) }, () => {
    const header = nextHeader;
    const [method, nameLength, size] = [
      getUint16(header + 10),
      getUint16(header + 28),
      getUint32(header + 24),
    ];
    if (getUint32(header) !== CENTRAL_HEADER.signature || !Object.values(METHODS).includes(method))
      throw new RangeError(`unsupported central directory header at offset ${header}`);
    nextHeader += CENTRAL_HEADER.length + nameLength + getUint16(header + 30) + getUint16(header + 32);
    const localHeader = getUint32(header + 42);
    const start =
      localHeader + LOCAL_HEADER_LENGTH + getUint16(localHeader + 26) + getUint16(localHeader + 28);
    const data = slice(start, getUint32(header + 20));
    const trailer = [slice(header + 16, 4), slice(header + 24, 4)];
    return {
      name: decoder.decode(slice(header + CENTRAL_HEADER.length, nameLength)),
      size,
      crc32: getUint32(header + 16),
      inflate: () => inflateMember(method === METHODS.stored ? toStoredBlocks(data) : [data], trailer, size),
    };
  });
}
