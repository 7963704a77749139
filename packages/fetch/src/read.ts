import type { Content, DocumentReader, ReadOptions } from "./content.ts";
import { FetchError } from "./errors.ts";
import type { Client, Resource } from "./http/client.ts";
import { Limits } from "./limits.ts";
import { Page } from "./page/page.ts";
import type { SheetLoader } from "./page/sheets.ts";
import { decode, jsonBlocks, textBlocks } from "./text.ts";

/** A slow style sheet is given up on, so that the page itself can still be read. */
const SHEET_SECONDS = 5;

export function mediaTypeOf(resource: Resource): string {
  return resource.contentType
    .replace(/[;,].*/, "")
    .trim()
    .toLowerCase();
}

/** The address without the user's name and password, which must not be printed with every link. */
export function publicUrl(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

/** Servers often give a document a wrong type, so its first bytes count before its label. */
export function kindOf(resource: Resource): "html" | "json" | "text" | "document" {
  const type = mediaTypeOf(resource);
  const start = resource.body.subarray(0, 1024).toString("latin1");
  const isPacked = ["PK\x03\x04", "\xd0\xcf\x11\xe0"].some((magic) => start.startsWith(magic));
  if (isPacked || start.trimStart().startsWith("%PDF-")) return "document";
  if (/pdf|officedocument|opendocument|epub/.test(type)) return "document";
  if (type === "text/html" || type === "application/xhtml+xml") return "html";
  if (/[/+]json$/.test(type)) return "json";
  if (/^text\/|[/+](xml|javascript|x-ndjson|yaml|toml)$/.test(type)) return "text";
  if (/^(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body|title|h1|p|div|!--)\b/i.test(start)) return "html";
  return /^(image|audio|video|font)\//.test(type) || start.includes("\0") ? "document" : "text";
}

function sheetLoader(client: Client, limits: Limits): SheetLoader {
  let loadedBytes = 0;
  return async (url) => {
    const sheetLimits = new Limits(limits.maxBytes, Math.min(SHEET_SECONDS, limits.secondsLeft / 3), limits.signal);
    try {
      if (url.protocol === "data:") return { css: await (await fetch(url)).text(), url };
      const sheet = await client.get(url, sheetLimits);
      loadedBytes += sheet.body.length;
      const usable = sheet.status < 300 && loadedBytes <= 2 * limits.maxBytes;
      return usable ? { css: decode(sheet.body, sheet.contentType), url: sheet.url } : undefined;
    } catch {
      return undefined;
    } finally {
      sheetLimits.release();
    }
  };
}

export function readPage(resource: Resource, client: Client, limits: Limits): Promise<Page> {
  const page = new Page(decode(resource.body, resource.contentType, true), publicUrl(resource.url), limits);
  return page.loadStyles(sheetLoader(client, limits));
}

/** Reads anything but a page. Each kind of document loads its reader only now. */
export async function readOther(resource: Resource, limits: Limits, options: ReadOptions): Promise<Content> {
  const { selector } = options;
  const kind = kindOf(resource);
  if (kind === "document") {
    const read: DocumentReader = (await import("./documents/index.ts")).readDocument;
    const { html, title, ...about } = await limits.race(read(resource.body, mediaTypeOf(resource), limits, options));
    const content = new Page(html, publicUrl(resource.url), limits).content(selector);
    return { ...content, title: title || (content.blocks.find((block) => block.heading === 1)?.plain ?? ""), ...about };
  }
  if (selector !== undefined) {
    const message = `A selector needs a page or a document, but this is ${mediaTypeOf(resource) || "plain text"}.`;
    throw new FetchError("usage", message, "Leave out --selector, or use --focus.");
  }
  const text = decode(resource.body, resource.contentType);
  return { title: "", metadata: {}, blocks: kind === "json" ? jsonBlocks(text) : textBlocks(text) };
}
