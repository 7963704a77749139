import { decodeText } from "@itb/markup";
import { FetchError } from "../errors.ts";
import type { Block } from "../markdown/blocks.ts";
import { fenceFor } from "../markdown/line.ts";
import type { Source } from "./kind.ts";

/** A paragraph longer than this is taken for a log or a table, whose lines stand alone. */
const MAX_PARAGRAPH = 2000;
const MOST_STRAYS = 8;
/** But for white space, and the escape that colours a log. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const CONTROL = /[\0-\x08\x0e-\x1a]/g;

export function notText(what: string): FetchError {
  const hint = "Pages, text, JSON, CSV, feeds, mail, MHTML, PDF, DOCX, XLSX, PPTX, ODF and EPUB can be read.";
  return new FetchError("bad_input", `This is ${what}, which cannot be read as text.`, hint, "unknown_format");
}

/** A stray control character turns up in real text, and is replaced. Many are a sign that the rest is not text. */
export function printable(text: string): string {
  let count = 0;
  const replaced = text.replace(CONTROL, () => {
    count++;
    return "\ufffd";
  });
  if (count > Math.max(MOST_STRAYS, text.length / 100)) throw notText("binary data");
  return replaced;
}

export const textOfSource = ({ body, contentType }: Source): string => printable(decodeText(body, contentType));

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
