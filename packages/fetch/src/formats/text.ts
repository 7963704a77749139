import { decodeText } from "@itb/markup";
import { FetchError } from "../errors.ts";
import type { Block } from "../markdown/blocks.ts";
import { fenceFor } from "../markdown/line.ts";
import type { Source } from "./kind.ts";

/** A paragraph longer than this is taken for a log or a table, whose lines stand alone. */
const MAX_PARAGRAPH = 2000;

export function notText(what: string): FetchError {
  const hint = "Pages, text, JSON, CSV, feeds, mail, MHTML, PDF, DOCX, XLSX, PPTX, ODF and EPUB can be read.";
  return new FetchError("bad_input", `This is ${what}, which cannot be read as text.`, hint, "unknown_format");
}

export function textOfSource({ body, contentType }: Source): string {
  const text = decodeText(body, contentType);
  if (text.includes("\0")) throw notText("binary data");
  return text;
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
