// From bytes of any kind to content. Each format loads its reader only when it is met.
import { openArchive, otherKindOf, type Resources, resourcesFrom } from "@itb/markup";
import type { Content, DocumentReader } from "../content.ts";
import { FetchError } from "../errors.ts";
import { type Kind, mediaTypeOf, type Source } from "../formats/kind.ts";
import { jsonBlocks, notText, textBlocks, textOfSource } from "../formats/text.ts";
import { excerptOfHtml } from "../html/excerpt.ts";
import type { Page } from "../html/page.ts";
import type { Limits } from "../limits.ts";
import { loadArticleFinder } from "../markdown/article.ts";
import type { ContentOptions } from "./options.ts";

/** The address without the user's name and password, which must not be printed with every link. */
export function publicUrl(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

export const isPage = (kind: Kind): boolean => kind === "html" || kind === "xhtml";

export async function openPage(source: Source, kind: Kind, limits: Limits, sheets: Resources): Promise<Page> {
  const contentType = source.contentType.replace(/^[^;]*/, kind === "xhtml" ? "application/xhtml+xml" : "text/html");
  const { Page } = await import("../html/page.ts");
  return Page.open({ url: publicUrl(source.url).href, bytes: source.body, contentType }, limits, sheets);
}

/** With `main`, a page's content is cut down to its article. */
export async function narrowed(
  content: Content,
  base: string,
  limits: Limits,
  { main }: ContentOptions,
): Promise<Content> {
  const { html } = content;
  if (!main || !html || content.omitted?.length) return content;
  const article = await loadArticleFinder().then((find) => limits.run(() => find(html())));
  return { ...content, ...limits.run(() => excerptOfHtml(article, base)) };
}

export function readPage(page: Page, limits: Limits, options: ContentOptions): Promise<Content> {
  return narrowed(page.content(options), page.base, limits, options);
}

async function readWebArchive({ body }: Source, limits: Limits, options: ContentOptions): Promise<Content> {
  const { asFetchError, Page } = await import("../html/page.ts");
  try {
    const archive = limits.run(() => openArchive(body));
    if (!archive)
      throw new FetchError(
        "bad_input",
        "This is no MHTML archive: it lacks the headers of one.",
        "Save the page again.",
      );
    return await readPage(await Page.open(archive.page, limits, resourcesFrom(archive.partAt)), limits, options);
  } catch (error) {
    throw asFetchError(error);
  }
}

async function readDocument(source: Source, limits: Limits, options: ContentOptions): Promise<Content> {
  const { selector, include = [] } = options;
  const read: DocumentReader = (await import("../documents/index.ts")).readDocument;
  const { html, blocks, title, ...about } = await limits.race(
    read(source.body, mediaTypeOf(source), limits, { selector, include }),
  );
  const markup = typeof html === "string" ? (): string => html : html;
  const hasLinksToDrop = options.urls === false && blocks?.some((block) => block.markdown.includes("]("));
  const excerpt =
    blocks && selector === undefined && !hasLinksToDrop
      ? { blocks, html: markup }
      : limits.run(() => excerptOfHtml(markup(), publicUrl(source.url).href, options));
  return { ...excerpt, title: title || (excerpt.blocks.find((block) => block.heading === 1)?.plain ?? ""), ...about };
}

/** Reads anything but a page. */
export async function readOther(source: Source, kind: Kind, limits: Limits, options: ContentOptions): Promise<Content> {
  const type = mediaTypeOf(source);
  if (kind === "binary") throw notText(otherKindOf(source.body)?.kind ?? type);
  if (kind === "document") return readDocument(source, limits, options);
  if (kind === "mhtml") return readWebArchive(source, limits, options);
  if (options.selector !== undefined) {
    const message = `A selector needs a page or a document, but this is ${type || "plain text"}.`;
    throw new FetchError("usage", message, "Leave out the selector, or give a focus.", "no_markup");
  }
  if (kind === "mail" || kind === "mbox")
    return (await import("../formats/mail.ts")).readMail(source.body, kind === "mbox", limits, options);
  const text = textOfSource(source);
  if (kind === "feed")
    return (await import("../formats/feed.ts")).readFeed(text, publicUrl(source.url).href, limits, options);
  const untitled = { title: "", metadata: {} };
  if (kind !== "csv" || options.format === "text")
    return { ...untitled, blocks: kind === "json" ? jsonBlocks(text) : textBlocks(text) };
  const { csvBlocks } = await import("../formats/csv.ts");
  return { ...untitled, blocks: limits.run(() => csvBlocks(text)) };
}
