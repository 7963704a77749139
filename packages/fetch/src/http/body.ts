import type { Readable, Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { FetchError, reasonOf } from "../errors.ts";
import { HEAD_BYTES } from "../limits.ts";

/** Throws if a body that begins so may not be this large. */
export type SizeCheck = (size: number, head: Buffer, what: string) => void;

const CODINGS = /^((x-)?gzip|br|deflate)$/;
/** Real codings, which were not asked for. Any other word is a server's mistake, which browsers ignore. */
const OTHER_CODINGS = /^(zstd|(x-)?compress|dc[bz]|aes128gcm)$/;

/** Reads a stream to its end, and stops as soon as it is, or is announced to be, over the limit. */
export async function readLimited(stream: Readable, check: SizeCheck, what: string, announced = 0): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let head: Buffer | undefined;
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    chunks.push(chunk);
    if (size >= HEAD_BYTES) head ??= Buffer.concat(chunks, HEAD_BYTES);
    check(head ? Math.max(size, announced) : size, head ?? Buffer.concat(chunks), what);
  }
  return Buffer.concat(chunks);
}

export function codingsOf(header = ""): string[] {
  return header
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((coding) => CODINGS.test(coding) || OTHER_CODINGS.test(coding));
}

function decoderFor(coding: string, bytes: Buffer): Transform {
  if (coding === "gzip" || coding === "x-gzip") return createGunzip();
  if (coding === "br") return createBrotliDecompress();
  // Some servers leave out the zlib header that `deflate` calls for.
  if (coding === "deflate") return ((bytes[0] ?? 0) & 0x0f) === 8 ? createInflate() : createInflateRaw();
  throw new Error("that coding was not asked for");
}

export async function decompress(body: Buffer, codings: readonly string[], check: SizeCheck): Promise<Buffer> {
  let bytes = body;
  for (const coding of codings.toReversed()) {
    if (!bytes.length) break;
    try {
      bytes = await readLimited(decoderFor(coding, bytes).end(bytes), check, "The decompressed answer");
    } catch (error) {
      if (error instanceof FetchError) throw error;
      const message = `The answer's ${coding} compression cannot be undone: ${reasonOf(error)}.`;
      throw new FetchError("bad_input", message, "Try again, or open it in a browser.", "needs_browser");
    }
  }
  return bytes;
}
