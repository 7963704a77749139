import { toBlocks } from "./blocks.ts";
import { parseHtml } from "./dom.ts";
import { type Converted, type ConvertOptions, cut, render } from "./render.ts";

export type { Converted, ConvertOptions, Format } from "./render.ts";

/** Converts HTML that holds only what is shown, and whose links are absolute. No style sheet is read. */
export function convertHtml(html: string, options: ConvertOptions): Converted {
  if (options.format === "html" && !options.focus?.length) return cut(html, options);
  const { content, truncated } = render(toBlocks([parseHtml(html)]), options);
  return { content, truncated };
}
