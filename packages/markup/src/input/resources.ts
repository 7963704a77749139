import { fromBase64, fromPercentEncoding } from "./transfer-encoding.ts";

/** Gives the bytes at an absolute URL, or nothing if they are missing or must not be read. */
export type ReadResource = (url: URL) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

export interface Resource {
  url: string;
  bytes: Uint8Array;
  /** Known for parts of an archive and `data:` URLs. */
  contentType?: string;
  /** It lies inside another file, whose bytes have been counted. */
  embedded?: boolean;
}

/** Finds what a page refers to. */
export type Resources = (url: URL) => Promise<Resource | undefined>;

export function resolveUrl(reference: string, base: string | undefined): URL | undefined {
  if (URL.canParse(reference, base)) return new URL(reference, base);
  return URL.canParse(reference) ? new URL(reference) : undefined;
}

export const withoutFragment = (url: URL): string => url.href.replace(/#.*/s, "");

function readDataUrl(url: URL): Resource {
  const [, contentType = "", body = ""] = /^data:([^,]*),(.*)/s.exec(withoutFragment(url)) ?? [];
  const isBase64 = /;\s*base64\s*$/i.test(contentType);
  const bytes = isBase64 ? fromBase64(body.replace(/%3d/gi, "")) : fromPercentEncoding(body);
  return { url: url.href, bytes, contentType, embedded: true };
}

export function resourcesFrom(read: (url: URL) => Promise<Resource | undefined> | Resource | undefined): Resources {
  return async (url) => (url.protocol === "data:" ? readDataUrl(url) : read(url));
}
