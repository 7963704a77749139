import { constants, inflateSync } from "node:zlib";
import { reasonOf } from "../../errors.ts";
import type { Limits } from "../../limits.ts";
import { unreadable } from "../common/failures.ts";
import type { Stream } from "./actual-text.ts";

/** A PDF's drawings and fonts unpack to several times its size, and are not its text. */
const ALL_STREAMS_FACTOR = 10;
/** A drawing takes some thirty times its size in memory, so it may be larger only under a higher limit. */
const MAX_DRAWING_BYTES = 16 << 20;
/** A form's dictionary may list all its fonts and pictures. */
const MAX_HEAD_BYTES = 16_000;

function inflate(packed: Buffer, isFont: boolean, { maxBytes }: Limits): Buffer {
  const maxOutputLength = Math.min(maxBytes, isFont ? 2 ** 31 : Math.max(MAX_DRAWING_BYTES, maxBytes / 4), 2 ** 31);
  return inflateSync(packed, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
}

/** What stands before a stream's keyword: from its object's number on, if that is near. */
function headOf(bytes: Buffer, keyword: number): string {
  const before = bytes.subarray(Math.max(0, keyword - MAX_HEAD_BYTES), keyword);
  const text = before.toString("latin1", Math.max(0, before.lastIndexOf(" obj") - 20));
  return text.slice(Math.max(0, text.search(/\d{1,10}\s+\d{1,5} obj/)));
}

/**
 * PDF.js unpacks streams without a limit, and skips damaged ones without a word: so they are checked first, as far as
 * they can be found without parsing the file. Gives those that name an `ActualText`.
 */
export function checkStreams(bytes: Buffer, limits: Limits): Iterable<Stream> {
  const withActualText = new Map<number, Stream>();
  const isScrambled = bytes.includes("/Encrypt");
  let total = 0;
  for (let at = bytes.indexOf("stream"); at >= 0; at = bytes.indexOf("stream", at + 6)) {
    const keyword = /^stream\r?\n/.exec(bytes.toString("latin1", at, at + 8))?.[0];
    if (!keyword || !/>>\s*$/.test(bytes.toString("latin1", Math.max(0, at - 40), at))) continue;
    limits.checkTime();
    const head = headOf(bytes, at);
    const number = Number.parseInt(head, 10);
    // A later object replaces an earlier one of its number.
    withActualText.delete(number);
    if (/\/Subtype\s*\/Image|\/EmbeddedFile/.test(head)) continue;
    try {
      const start = at + keyword.length;
      const content = /\/Filter/.test(head)
        ? inflate(bytes.subarray(start), /\/Length1|\/Subtype\s*\/(?!Form)/.test(head), limits)
        : bytes.subarray(start, bytes.indexOf("endstream", start));
      total += content.length;
      if (number && !isScrambled && content.includes("/ActualText"))
        withActualText.set(number, { head: head.slice(0, head.lastIndexOf(">>")), content });
    } catch (error) {
      const isDeflated = !isScrambled && /\/Filter\s*\[?\s*\/FlateDecode/.test(head) && !/\/Length\s+0\b/.test(head);
      if (error instanceof RangeError) total = Number.POSITIVE_INFINITY;
      else if (isDeflated) throw unreadable(`a compressed stream cannot be unpacked (${reasonOf(error)})`);
    }
    limits.checkSize(total / ALL_STREAMS_FACTOR, "The unpacked document");
  }
  return withActualText.values();
}
