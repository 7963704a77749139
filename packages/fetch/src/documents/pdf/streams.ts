import { constants, inflateSync } from "node:zlib";
import { reasonOf } from "../../errors.ts";
import type { Limits } from "../../limits.ts";
import { unreadable } from "../common/failures.ts";

/** A PDF's drawings and fonts unpack to several times its size, and are not its text. */
const ALL_STREAMS_FACTOR = 10;
/** A drawing takes some thirty times its size in memory, so it may be larger only under a higher limit. */
const MAX_DRAWING_BYTES = 16 << 20;
const SPAN = /\/Span\s*(?:<<((?:<[\da-f\s]*>|\((?:\\[\s\S]|[^\\)])*\)|[^<>()]){0,400})>>|\/\w+)\s*BDC/gi;
/** A ligature or a cluster. Longer text could say anything in place of what is painted. */
const MAX_ACTUAL_TEXT = 8;

/** The streams of a file, as far as they can be found without parsing it. */
export class Streams {
  readonly #bytes: Buffer;
  readonly #limits: Limits;
  /** The streams that name an `ActualText`, by the number of their object. */
  readonly #withActualText = new Map<string, Buffer>();

  /** PDF.js unpacks streams without a limit, and skips damaged ones without a word: so they are checked first. */
  constructor(bytes: Buffer, limits: Limits) {
    this.#bytes = bytes;
    this.#limits = limits;
    const isScrambled = bytes.includes("/Encrypt");
    let total = 0;
    for (let at = bytes.indexOf("stream"); at >= 0; at = bytes.indexOf("stream", at + 6)) {
      const keyword = /^stream\r?\n/.exec(bytes.toString("latin1", at, at + 8))?.[0];
      if (!keyword || !/>>\s*$/.test(bytes.toString("latin1", Math.max(0, at - 40), at))) continue;
      const before = bytes.toString("latin1", Math.max(0, at - 1000), at);
      const head = before.slice(Math.max(0, before.lastIndexOf(" obj") - 12));
      if (/\/Subtype\s*\/Image|\/EmbeddedFile/.test(head)) continue;
      limits.checkTime();
      try {
        const start = at + keyword.length;
        const content = /\/Filter/.test(head)
          ? this.#inflate(start, /\/Length1|\/Subtype\s*\/(?!Form)/.test(head))
          : bytes.subarray(start, bytes.indexOf("endstream", start));
        total += content.length;
        if (content.includes("/ActualText")) this.#withActualText.set(/(\d+) \d+ obj/.exec(head)?.[1] ?? "", content);
      } catch (error) {
        const isDeflated = !isScrambled && /\/Filter\s*\[?\s*\/FlateDecode/.test(head) && !/\/Length\s+0\b/.test(head);
        if (error instanceof RangeError) total = Number.POSITIVE_INFINITY;
        else if (isDeflated) throw unreadable(`a compressed stream cannot be unpacked (${reasonOf(error)})`);
      }
      limits.checkSize(total / ALL_STREAMS_FACTOR, "The unpacked document");
    }
  }

  #inflate(start: number, isFont: boolean): Buffer {
    const { maxBytes } = this.#limits;
    const maxOutputLength = Math.min(maxBytes, isFont ? 2 ** 31 : Math.max(MAX_DRAWING_BYTES, maxBytes / 4), 2 ** 31);
    return inflateSync(this.#bytes.subarray(start), { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
  }

  /**
   * For each `Span` of a page, the text that its glyphs stand for. Chromium and LibreOffice name ligatures only in
   * this way, and PDF.js does not pass it on.
   */
  actualTexts(pageObject: number | undefined): (string | undefined)[] {
    const start = this.#withActualText.size ? this.#bytes.lastIndexOf(`\n${pageObject} 0 obj`) : -1;
    if (start < 0) return [];
    const page = this.#bytes.toString("latin1", start, this.#bytes.indexOf("endobj", start));
    const stream = this.#withActualText.get(/\/Contents\s*(\d+) \d+ R/.exec(page)?.[1] ?? "");
    if (stream === undefined) return [];
    return Array.from(stream.toString("latin1").matchAll(SPAN), ([, properties = ""]) => {
      const [, hex, literal] = /\/ActualText\s*(?:<FEFF((?:[\da-f]{4})+)>|\(([ -'*-[\]-~]+)\))/i.exec(properties) ?? [];
      const text = hex ? Buffer.from(hex, "hex").swap16().toString("utf16le") : literal;
      return text && text.length <= MAX_ACTUAL_TEXT ? text : undefined;
    });
  }
}
