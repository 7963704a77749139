import type { local } from "webdriver";
import { textOf } from "../bidi/bytes.ts";

export interface Header {
  name: string;
  value: string;
}

export type BodyPart = "request" | "response";

/** All that is known of one request. It is completed in place as the answer comes. */
export interface Exchange {
  /** Such as document, script, stylesheet, image, font, fetch or other. */
  type: string;
  /** Unix time in milliseconds. */
  startedAt: number;
  /** In milliseconds, once it has ended. */
  durationMs?: number;
  requestHeaders: Header[];
  response?: { statusText: string; protocol: string; mimeType: string; headers: Header[]; size: number };
  /** Undefined if there is none, or the browser no longer keeps it. */
  body(part: BodyPart): Promise<Uint8Array | undefined>;
}

/** The browser keeps the newest bodies up to this size in all, so that this process keeps none. */
export const KEPT_BODY_BYTES = 48_000_000;
export const LARGEST_BODY_BYTES = 24_000_000;
export const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_HEADERS = 100;
const LONGEST_HEADER = 4000;
const TYPES: Record<string, string> = {
  iframe: "document",
  frame: "document",
  style: "stylesheet",
  xhr: "fetch",
  xmlhttprequest: "fetch",
  audio: "media",
  video: "media",
  beacon: "ping",
};

/** Chromium lists a header twice, and joins the values of a repeated one with line ends. */
export function headersOf(headers: local.NetworkHeader[] = []): Header[] {
  const found = new Map<string, Header>();
  for (const { name, value } of headers.slice(0, MOST_HEADERS)) {
    if (name.startsWith(":")) continue;
    for (const line of textOf(value).split("\n", MOST_HEADERS)) {
      const header = { name: name.toLowerCase(), value: line.length > LONGEST_HEADER ? "(too long)" : line };
      found.set(`${header.name}:${header.value}`, header);
    }
  }
  return [...found.values()];
}

export function typeOf({ request, navigation }: local.NetworkBaseParameters): string {
  if (navigation) return "document";
  const named = (request as { "goog:resourceType"?: string })["goog:resourceType"];
  const type = (named || request.destination || request.initiatorType || "other").toLowerCase();
  return TYPES[type] ?? type;
}
