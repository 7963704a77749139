import type { Readable, Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";

/** Reads a stream to its end, and stops as soon as it is over the limit. */
export async function readLimited(stream: Readable, limits: Limits, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    limits.checkSize(size, what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decoderFor(coding: string, bytes: Buffer): Transform {
  if (coding === "gzip" || coding === "x-gzip") return createGunzip();
  if (coding === "br") return createBrotliDecompress();
  // Some servers leave out the zlib header that `deflate` calls for.
  if (coding === "deflate") return ((bytes[0] ?? 0) & 0x0f) === 8 ? createInflate() : createInflateRaw();
  throw new Error("that coding was not asked for");
}

/** Undoes the codings of a Content-Encoding header. */
export async function decompress(body: Buffer, header: string, limits: Limits): Promise<Buffer> {
  const codings = header.toLowerCase().split(/[\s,]+/);
  let bytes = body;
  for (const coding of codings.reverse()) {
    if (!bytes.length || /^(|identity|none|utf-8)$/.test(coding)) continue;
    try {
      bytes = await readLimited(decoderFor(coding, bytes).end(bytes), limits, "The decompressed answer");
    } catch (error) {
      if (error instanceof FetchError) throw error;
      const message = `The answer's ${coding} compression cannot be undone: ${reasonOf(error)}.`;
      throw new FetchError("bad_input", message, "Try again, or open it in a browser with `itb start URL`.");
    }
  }
  return bytes;
}
