import type { Block } from "./blocks.ts";
import { escapeHtml } from "./dom.ts";
import { focusOn } from "./focus.ts";

export type Format = "markdown" | "text" | "html";

export interface ConvertOptions {
  format: Format;
  /** Keeps only the passages about any of these terms. */
  focus?: readonly string[] | undefined;
  /** The most characters of `content`. */
  maxChars?: number | undefined;
  /** With `false`, links and pictures lose their addresses. */
  urls?: boolean | undefined;
}

export interface Converted {
  content: string;
  /** Whether `maxChars` cut something off. */
  truncated: boolean;
}

/** A part of the content that an answer can cite by its number. */
export interface Passage {
  number: number;
  /** The nearest heading above it. */
  heading?: string;
  text: string;
}

const PASSAGE_CHARS = 1000;

/** Cuts after a line, else a word, if one ends near the limit; never inside a character or a tag. */
export function cut(content: string, { maxChars, format }: ConvertOptions): Converted {
  if (maxChars === undefined || content.length <= maxChars) return { content, truncated: false };
  const ends = ["\n", " "].map((gap) => content.lastIndexOf(gap, maxChars));
  let kept = content.slice(0, ends.find((end) => end > maxChars * 0.8) ?? maxChars).replace(/[\ud800-\udbff]$/, "");
  if (format === "html" && kept.lastIndexOf("<") > kept.lastIndexOf(">")) kept = kept.slice(0, kept.lastIndexOf("<"));
  return { content: kept.trimEnd(), truncated: true };
}

function written(block: Block, format: Format): string {
  if (format !== "html") return format === "markdown" ? block.markdown : block.plain;
  const tag = block.heading ? `h${block.heading}` : block.plain.includes("\n") ? "pre" : "p";
  return block.plain && `<${tag}>${escapeHtml(block.plain)}</${tag}>`;
}

/** The content, and the passages that it holds. A passage has the same number whatever the focus. */
export function render(blocks: readonly Block[], options: ConvertOptions): Converted & { passages: Passage[] } {
  const shown = options.focus?.length ? new Set(focusOn(blocks, options.focus)) : undefined;
  const limit = options.maxChars ?? Number.POSITIVE_INFINITY;
  const passages: Passage[] = [];
  let content = "";
  let last: Block | undefined;
  let heading: string | undefined;
  let passage = { number: 0, size: 0, group: undefined as object | undefined };
  for (const block of blocks) {
    if (block.heading) heading = block.plain.slice(0, 200);
    else if (block.group && block.group === passage.group && passage.size < PASSAGE_CHARS) {
      passage.size += block.plain.length;
    } else passage = { number: passage.number + 1, size: block.plain.length, group: block.group };

    let text = !shown || shown.has(block) ? written(block, options.format) : "";
    if (!text) continue;
    // An indented item whose list is left out would read as code.
    if (shown && block.group !== last?.group) text = text.replace(/^ +(?=- |\w+\. )/, "");
    if (last) content += block.group && block.group === last.group ? "\n" : "\n\n";
    last = block;
    const room = limit - content.length;
    content += text;
    if (!block.heading && block.plain && room > 0) {
      const part = cut(block.plain, { format: "text", maxChars: text.length > room ? room : undefined }).content;
      const open = passages.at(-1);
      if (open?.number === passage.number) open.text += `\n${part}`;
      else passages.push({ number: passage.number, ...(heading && { heading }), text: part });
    }
    if (content.length > limit) break;
  }
  return { ...cut(content, options), passages };
}
