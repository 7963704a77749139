import { MarkupError } from "../error.ts";
import { bytesAsText, decode, wideEncodingOf } from "./encoding.ts";
import { type Resource, resolveUrl, withoutFragment } from "./resources.ts";
import { fromBase64, fromQuotedPrintable, textAsBytes } from "./transfer-encoding.ts";

export interface Archive {
  page: Resource;
  partAt(url: URL): Resource | undefined;
}

/** A MIME entity. Its body has one character for each byte, and is decoded only if it is needed. */
interface Entity {
  headers: Map<string, string>;
  body: string;
}

const MAX_NESTING = 8;
const FALLBACK_BASE = "thismessage:/";
const UTF8_MARK = /^(\xef\xbb\xbf)?\s*/;

function parseEntity(text: string): Entity {
  const gap = /(?:^|\n)\r*\n|\r\r(?![\r\n])/.exec(text);
  const headers = new Map<string, string>();
  const lines = text.slice(0, gap?.index).replace(/[\r\n]+[ \t]+/g, " ");
  for (const [, name = "", value = ""] of lines.matchAll(/^([\w-]+):(.*)/gm))
    headers.set(name.toLowerCase(), value.trim());
  return { headers, body: gap ? text.slice(gap.index + gap[0].length) : "" };
}

const typeOf = (entity: Entity): string => entity.headers.get("content-type") ?? "text/plain";

function parameterOf(entity: Entity, name: string): string | undefined {
  const match = new RegExp(`;\\s*${name}\\s*=\\s*(?:"([^"]*)"|([^\\s;]+))`, "i").exec(typeOf(entity));
  return match?.[1] ?? match?.[2];
}

function leavesOf(entity: Entity, depth = 0): Entity[] {
  const boundary = parameterOf(entity, "boundary");
  if (!/^multipart\//i.test(typeOf(entity)) || !boundary || depth > MAX_NESTING) return [entity];
  const literal = boundary.replace(/\W/g, "\\$&");
  const delimiter = new RegExp(`(?:^|\\r?\\n|\\r)--${literal}(?:--[ \\t]*(?:[\\r\\n][^]*)?$|[ \\t]*(?:\\r*\\n|\\r))`);
  const parts = entity.body.split(delimiter).slice(1);
  return parts.flatMap((part) => (part ? leavesOf(parseEntity(part), depth + 1) : []));
}

function bytesOf({ headers, body }: Entity): Uint8Array {
  const encoding = headers.get("content-transfer-encoding")?.toLowerCase();
  if (encoding === "base64") return fromBase64(body);
  return encoding === "quoted-printable" ? fromQuotedPrintable(body) : textAsBytes(body);
}

function locationOf(entity: Entity, base: string): string | undefined {
  const written = entity.headers.get("content-location");
  const url = written && resolveUrl(decode(textAsBytes(written), "utf-8"), base);
  return url ? withoutFragment(url) : undefined;
}

function startsLikeMime(head: string): boolean {
  if (!/^[\w-]+:/.test(head)) return false;
  const { headers } = parseEntity(head);
  const type = headers.get("content-type") ?? "";
  return /^multipart\//i.test(type) || (headers.has("mime-version") && /^text\/html/i.test(type));
}

/** The archive's text, one character for each byte, even if an editor has saved it again as UTF-16. */
function sourceOf(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return bytesAsText(wide ? new TextEncoder().encode(decode(bytes, wide)) : bytes).replace(UTF8_MARK, "");
}

/** Opens an MHTML file (RFC 2557). Gives nothing for any other kind of file. */
export function openArchive(bytes: Uint8Array): Archive | undefined {
  if (!startsLikeMime(sourceOf(bytes.subarray(0, 65_536)))) return undefined;
  const message = parseEntity(sourceOf(bytes));
  const parts = leavesOf(message);
  const pages = parts.filter((part) => /^(text\/html|application\/xhtml)/i.test(typeOf(part)));
  const start = parameterOf(message, "start");
  const main = pages.find((part) => start && part.headers.get("content-id") === start) ?? pages[0];
  if (!main) {
    const hint = "The file may be cut short or damaged. Save the page again.";
    throw new MarkupError("bad_input", "The MHTML archive has no HTML part.", hint);
  }
  const base = locationOf(main, locationOf(message, FALLBACK_BASE) ?? FALLBACK_BASE) ?? FALLBACK_BASE;
  const byUrl = new Map<string | undefined, Entity>();
  for (const part of parts.toReversed()) {
    byUrl.set(locationOf(part, base), part);
    byUrl.set(part.headers.get("content-id")?.replace(/^<?(.*?)>?$/, "cid:$1"), part);
  }
  const open = (part: Entity): Resource => {
    const location = locationOf(part, base);
    // Chromium files each inline sheet under a cid: URL; what such a sheet refers to is relative to the page.
    const url = location && !location.startsWith("cid:") ? location : base;
    return { url, bytes: bytesOf(part), contentType: typeOf(part), embedded: true };
  };
  return {
    page: open(main),
    partAt(url) {
      const part = byUrl.get(withoutFragment(url));
      return part && open(part);
    },
  };
}
