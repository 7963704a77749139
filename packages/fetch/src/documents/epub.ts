import { resourcesFrom } from "@itb/markup";
import type { ReadDocument } from "../content.ts";
import { brief, metadataOf } from "../content.ts";
import { Page } from "../html/page.ts";
import type { Limits } from "../limits.ts";
import { textOf } from "../markdown/dom.ts";
import { type Archive, resolvePart } from "./common/archive.ts";
import { encrypted } from "./common/failures.ts";
import { child, children, findAll, findText } from "./common/xml.ts";

/** The address that the book's own files have while it is read. Links to them are dropped afterwards. */
const INSIDE = "book://inside/";

/** The chapters in reading order, each under the book's own style sheets. */
export async function readEpub(archive: Archive, limits: Limits): Promise<ReadDocument> {
  const path = findAll(archive.xml("META-INF/container.xml"), "rootfile")[0]?.attribs["full-path"] ?? "content.opf";
  const book = archive.xml(path);
  const items = children(child(book, "manifest"), "item");
  const parts = new Map(items.map(({ attribs }) => [attribs.id, resolvePart(path, attribs.href ?? "")]));
  // Fonts are often scrambled in a book that is otherwise open.
  const locked = findAll(archive.optionalXml("META-INF/encryption.xml"), "CipherReference").map(({ attribs }) =>
    resolvePart("", attribs.URI ?? ""),
  );
  const read = new Map<string, Uint8Array>();
  const sheets = resourcesFrom((url) => {
    const part = resolvePart("", url.pathname);
    if (!url.href.startsWith(INSIDE) || !archive.has(part)) return undefined;
    const bytes = read.get(part) ?? archive.bytes(part);
    read.set(part, bytes);
    return { url: url.href, bytes };
  });
  let html = "";
  for (const { attribs } of children(child(book, "spine"), "itemref")) {
    const part = parts.get(attribs.idref) ?? String(attribs.idref);
    if (locked.includes(part)) throw encrypted();
    const chapter = {
      url: new URL(part, INSIDE).href,
      bytes: archive.bytes(part),
      contentType: "application/xhtml+xml",
    };
    const page = await Page.open(chapter, limits, sheets);
    html += `<section>${page.content().html()}</section>`;
  }
  const about = child(book, "metadata");
  return {
    html: html.replace(new RegExp(` (href|src)="${INSIDE}[^"]*"`, "g"), ""),
    title: brief(findText(about, "title")),
    metadata: metadataOf({
      description: findText(about, "description"),
      author: findAll(about, "creator").map(textOf).join(", "),
      language: findText(about, "language"),
      keywords: findAll(about, "subject").map(textOf).join(", "),
      published: findText(about, "date"),
    }),
  };
}
