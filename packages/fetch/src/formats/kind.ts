import { decodeText, otherKindOf } from "@itb/markup";
import { DEFAULT_MAX_BYTES, HEAD_BYTES } from "../limits.ts";

/** Bytes to read, from a server or a file. */
export interface Source {
  url: URL;
  /** Empty if nothing names one. */
  contentType: string;
  body: Buffer;
}

export type Kind =
  "html" | "xhtml" | "mhtml" | "json" | "text" | "csv" | "feed" | "mail" | "mbox" | "document" | "binary";

const BY_TYPE: [RegExp, Kind][] = [
  [/^text\/html$/, "html"],
  [/^application\/xhtml\+xml$/, "xhtml"],
  [/^multipart\/related$|mimearchive$/, "mhtml"],
  [/^message\/(rfc822|global)$/, "mail"],
  [/\/mbox$/, "mbox"],
  [/\/(x-)?(csv|tsv|(tab|comma)-separated-values)$/, "csv"],
  [/[/+]json$/, "json"],
];
const BY_NAME: [RegExp, Kind][] = [
  [/\.mht(ml)?$/i, "mhtml"],
  [/\.eml$/i, "mail"],
  [/\.mbo?x$/i, "mbox"],
  [/\.[ct]sv$/i, "csv"],
];
/** A server that calls these text means their source. */
const BY_NAME_IF_UNTYPED: [RegExp, Kind][] = [
  [/\.html?$/i, "html"],
  [/\.xht(ml)?$/i, "xhtml"],
  [/\.json$/i, "json"],
  [/\.(txt|md|log|patch|diff)$/i, "text"],
  [/\.(pdf|docx|xlsx|pptx|od[tsp]|epub)$/i, "document"],
];

const PROLOG = String.raw`^\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*|<!doctype[^>]*>\s*)*`;
const FEED = new RegExp(String.raw`${PROLOG}<(rss[\s>]|(\w+:)?feed\s[^>]*/atom|rdf:RDF\s[^>]*/rss/)`, "i");
const XHTML = new RegExp(String.raw`${PROLOG}<html\s[^>]*/1999/xhtml`, "i");
const HTML = /^\s*<(!doctype html|html|head|body|title|h1|p|div|!--)\b/i;

const firstMatch = (rules: [RegExp, Kind][], text: string): Kind | undefined =>
  rules.find(([rule]) => rule.test(text))?.[1];

export function mediaTypeOf({ contentType }: Pick<Source, "contentType">): string {
  return contentType
    .replace(/[;,].*/, "")
    .trim()
    .toLowerCase();
}

/** Mail and web archives share one format, and servers call both by either name. */
function messageKindOf(head: string): Kind | undefined {
  if (/^From \S.*\r?\n[\w-]+:/.test(head)) return "mbox";
  if (!/^[\w-]+:/.test(head)) return undefined;
  const [headers = ""] = head.split(/\r?\n\r?\n/, 1);
  const has = (pattern: string): boolean => new RegExp(`^(${pattern})`, "im").test(headers);
  if (
    has("snapshot-content-location:") ||
    (has("content-type:\\s*multipart/related") && !has("to:|received:|message-id:|from:.*@"))
  )
    return "mhtml";
  return has("received:|delivered-to:") || (has("from:") && has("subject:|date:|mime-version:")) ? "mail" : undefined;
}

/** Servers often give a file a wrong type, so its first bytes count before its label, and that before its name. */
export function kindOf(source: Source): Kind {
  const type = mediaTypeOf(source);
  const bytes = source.body.subarray(0, HEAD_BYTES);
  if (
    ["PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-"].some((magic) => bytes.toString("latin1").trimStart().startsWith(magic))
  )
    return "document";
  if (/pdf|officedocument|opendocument|epub/.test(type)) return "document";
  const isWide = /utf-?16/i.test(source.contentType);
  if ((!isWide && otherKindOf(bytes)) || /^(image|audio|video|font)\/(?!svg)/.test(type))
    return bytes.includes("%PDF-") ? "document" : "binary";
  const head = decodeText(bytes, source.contentType);
  if (FEED.test(head)) return "feed";
  const isTyped = /^text\/|[/+](xml|javascript|x-ndjson|yaml|toml)$/.test(type);
  const name = source.url.pathname;
  const named =
    firstMatch(BY_TYPE, type) ??
    firstMatch(BY_NAME, name) ??
    (isTyped ? undefined : firstMatch(BY_NAME_IF_UNTYPED, name));
  if (named === "mail" || named === "mbox")
    return /\.mht(ml)?$/i.test(name) ? "mhtml" : (messageKindOf(head) ?? "mail");
  // Browsers save an archive under a page's name, too.
  if (named === "html" && !type && messageKindOf(head) === "mhtml") return "mhtml";
  if (named) return named;
  if (type.endsWith("xml") && XHTML.test(head)) return "xhtml";
  if (isTyped) return "text";
  return XHTML.test(head) && head.startsWith("<?xml")
    ? "xhtml"
    : HTML.test(head)
      ? "html"
      : (messageKindOf(head) ?? "text");
}

/** The most bytes of such content that are read, unless the caller sets a limit. Its first bytes are enough to tell. */
export function defaultMaxBytesOf(source: Source): number {
  const kind = kindOf(source);
  if (kind === "csv") return DEFAULT_MAX_BYTES.table;
  return ["document", "mail", "mbox", "mhtml"].includes(kind) ? DEFAULT_MAX_BYTES.document : DEFAULT_MAX_BYTES.text;
}
