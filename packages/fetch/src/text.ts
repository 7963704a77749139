import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import type { Block } from "./markdown/blocks.ts";
import { fenceFor } from "./markdown/line.ts";

/** A paragraph longer than this is taken for a log or a table, whose lines stand alone. */
const MAX_PARAGRAPH = 2000;

/** Decodes as a browser does: by the BOM, the header, then what the markup declares. Else UTF-8 if it is valid. */
export function decode(bytes: Uint8Array, contentType: string, isHtml = false): string {
  const prolog = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(Buffer.from(bytes.subarray(0, 200)).toString("latin1"));
  const encoding = sniffEncoding(isHtml ? bytes : bytes.subarray(0, 3), {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1] ?? prolog?.[1],
    defaultEncoding: isUtf8(bytes) ? "UTF-8" : "windows-1252",
  });
  return legacyHookDecode(bytes, encoding);
}

/** Text stays as it is written: the blocks only tell passages apart. */
export function textBlocks(text: string): Block[] {
  const paragraphs = text
    .replace(/\r\n?/g, "\n")
    .trimEnd()
    .split(/\n\n(?!\n)/);
  return paragraphs.flatMap((paragraph): Block[] => {
    const heading = /^(#{1,6}) .*$/.exec(paragraph)?.[1]?.length;
    if (paragraph.length <= MAX_PARAGRAPH)
      return [{ markdown: paragraph, plain: paragraph, ...(heading && { heading }) }];
    const group = {};
    return paragraph.split("\n").map((line) => ({ markdown: line, plain: line, group }));
  });
}

/** JSON is not parsed and written again, which would round its long numbers. */
export function jsonBlocks(text: string): Block[] {
  const json = text.trim();
  const fence = fenceFor(json, 3);
  return json ? [{ markdown: `${fence}json\n${json}\n${fence}`, plain: json }] : [];
}
