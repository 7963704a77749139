import serialize from "dom-serializer";
import { toBlocks } from "./blocks.ts";
import { descendants, parseHtml } from "./dom.ts";
import { type Converted, type ConvertOptions, cut, render } from "./render.ts";

export { articleOf } from "./article.ts";
export type { Converted, ConvertOptions, Format } from "./render.ts";

/** Converts HTML that holds only what is shown, and whose links are absolute. No style sheet is read. */
export function convertHtml(html: string, options: ConvertOptions): Converted {
  const isMarkup = options.format === "html" && !options.focus?.length;
  if (isMarkup && options.urls !== false) return cut(html, options);
  const document = parseHtml(html);
  if (options.urls === false) {
    const elements = descendants(document);
    for (const { attribs } of elements) for (const name of ["href", "src"]) delete attribs[name];
    const body = elements.find(({ name }) => name === "body");
    if (isMarkup) return cut(serialize(body?.children ?? [], { encodeEntities: "utf8" }), options);
  }
  const { content, truncated } = render(toBlocks([document]), options);
  return { content, truncated };
}
