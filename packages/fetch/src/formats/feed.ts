import { resolveUrl } from "@itb/markup";
import serialize from "dom-serializer";
import { DomHandler, type Element } from "domhandler";
import { Parser } from "htmlparser2";
import { brief, type Content, metadataOf } from "../content.ts";
import { FetchError } from "../errors.ts";
import type { ExcerptOptions } from "../html/excerpt.ts";
import type { Limits } from "../limits.ts";
import { checkDepth, childElements, escapeHtml, parseHtml, textOf } from "../markdown/dom.ts";
import { Parts } from "./parts.ts";

/** The root, and whether its end is missing. The text of CDATA sections is plain text in it. */
function parseFeed(xml: string): { root: Element | undefined; isCutShort: boolean } {
  const handler = new DomHandler(undefined, { xmlMode: true });
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        checkDepth(++depth);
        handler.onopentag(name, attributes);
      },
      onclosetag(): void {
        depth--;
        handler.onclosetag();
      },
      ontext: (data): void => handler.ontext(data),
    },
    { xmlMode: true },
  );
  parser.write(xml);
  const isCutShort = depth > 0;
  parser.end();
  return { root: childElements(handler.root)[0], isCutShort };
}

/** Atom's elements may have a prefix; that of any other vocabulary is part of the name. */
function all(parent: Element | undefined, name: string): Element[] {
  return parent ? childElements(parent).filter((each) => each.name.replace(/^(a10|atom|a):/, "") === name) : [];
}

/** The first of these children that has text. */
function first(parent: Element | undefined, ...names: string[]): Element | undefined {
  return names.flatMap((name) => all(parent, name)).find((each) => textOf(each).trim());
}

/** RSS leaves open whether a title is text or HTML: its entities are decoded, and its tags are text. */
function lineOf(element: Element | undefined): string {
  if (!element) return "";
  const text = textOf(element);
  const isHtml = element.attribs.type === "html";
  const decoded =
    /[&<]/.test(text) && element.attribs.type !== "text"
      ? childElements(parseHtml(isHtml ? text : text.replaceAll("<", "&lt;")))
          .map(textOf)
          .join("")
      : text;
  return decoded.replace(/\s+/g, " ").trim();
}

function htmlOf(element: Element, isAtom: boolean): string {
  if (childElements(element).length) return serialize(element.children, { encodeEntities: "utf8" });
  const isText = isAtom && !/html/.test(element.attribs.type ?? "");
  return isText ? escapeHtml(textOf(element).trim()).replaceAll("\n", "<br>") : textOf(element);
}

function linkOf(entry: Element): string | undefined {
  const links = all(entry, "link");
  const alternate = links.find(({ attribs }) => attribs.href && (attribs.rel ?? "alternate") === "alternate")?.attribs
    .href;
  const id = all(entry, "guid").find(
    (guid) => guid.attribs.isPermaLink !== "false" && /^\s*https?:/.test(textOf(guid)),
  );
  return lineOf(first(entry, "link")) || alternate || lineOf(id) || undefined;
}

function authorOf(entry: Element | undefined): string {
  const author = first(entry, "dc:creator", "author");
  return lineOf(first(author, "name") ?? author);
}

const linked = (text: string, url: string | undefined): string =>
  url ? `<a href="${escapeHtml(url)}">${escapeHtml(text)}</a>` : escapeHtml(text);

function baseOf(element: Element, outer: string): string {
  return resolveUrl(element.attribs["xml:base"] ?? "", outer)?.href ?? outer;
}

async function addEntry(entry: Element, feedBase: string, parts: Parts): Promise<void> {
  const base = baseOf(entry, feedBase);
  const link = linkOf(entry);
  const date = lineOf(first(entry, "pubDate", "published", "dc:date", "updated"));
  const files = [
    ...all(entry, "enclosure"),
    ...all(entry, "link").filter(({ attribs }) => attribs.rel === "enclosure"),
  ];
  const facts = [
    ...[date, authorOf(entry)].filter(Boolean).map(escapeHtml),
    ...files.map(({ attribs }) => linked(brief(attribs.type) || "file", attribs.url ?? attribs.href)),
  ];
  parts.addOwnHtml(
    `<h2>${linked(lineOf(first(entry, "title")) || "(no title)", link)}</h2><p>${facts.join(" · ")}</p>`,
    base,
  );
  const body =
    first(entry, "content:encoded", "content", "description", "summary") ??
    first(all(entry, "media:group")[0], "media:description");
  const isAtom = entry.name !== "item";
  // RSS has no base of its own, and readers take the entry's page for it.
  if (body)
    await parts.addAuthorsHtml(
      htmlOf(body, isAtom),
      isAtom ? baseOf(body, base) : (resolveUrl(link ?? "", base)?.href ?? base),
    );
}

/** An RSS or Atom feed: its title, then each entry under a heading that links to it. */
export async function readFeed(xml: string, url: string, limits: Limits, options: ExcerptOptions): Promise<Content> {
  const { root, isCutShort } = limits.run(() => parseFeed(xml));
  const channel = root?.name.endsWith("feed") ? root : all(root, "channel")[0];
  if (!root || !channel)
    throw new FetchError("bad_input", "The feed is damaged: it has no channel.", "Ask its owner for a whole copy.");
  const base = baseOf(root, url);
  const parts = new Parts(limits, options);
  const [title, description] = [lineOf(first(channel, "title")), lineOf(first(channel, "description", "subtitle"))];
  parts.addOwnHtml(`<h1>${escapeHtml(title)}</h1><p>${escapeHtml(description)}</p>`);
  for (const entry of [...all(channel, "item"), ...all(root, "item"), ...all(root, "entry")])
    await addEntry(entry, base, parts);
  if (isCutShort) parts.omit("missing_end", "the feed", "the rest of the feed, which is cut short");
  const metadata = metadataOf({
    description,
    author: authorOf(channel),
    language: lineOf(first(channel, "language", "dc:language")) || root.attribs["xml:lang"],
    modified: lineOf(first(channel, "lastBuildDate", "updated", "pubDate", "dc:date")),
  });
  return { title: brief(title), metadata, blocks: parts.blocks, omitted: parts.omitted };
}
