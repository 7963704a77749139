import { MIMEType } from "node:util";
import type { Exchange, Header, RequestEntry } from "@itb/driver";
import type { Session } from "../../core/session/session.ts";
import { ownHeaderNames } from "./credentials.ts";
import { credentialsIn, maskBody, maskHeader, maskUrl } from "./masking.ts";

export interface LoggedRequest extends RequestEntry {
  id: number;
  type?: string;
  /** In seconds, once it has ended. */
  duration?: number;
}

/** One direction of an exchange, masked. It has `text` or `bytes`, or neither if there is no body or it is gone. */
export interface Message {
  headers: Header[];
  mimeType: string;
  text?: string;
  bytes?: Uint8Array;
}

const TEXT_TYPE = /^text\/|json|xml\b(?!formats)|javascript|urlencoded|graphql|yaml|^multipart\/|^$/;
/** A secret that a cut would split must still be found whole. */
const MASK_MARGIN = 5000;

/** It lives as long as the journal keeps the request. */
const exchanges = new WeakMap<RequestEntry, Exchange>();

export function followExchanges({ context }: Session): void {
  context.on((event) => event.kind === "request" && exchanges.set(event.request, event.exchange));
}

export const exchangeOf = (request: RequestEntry): Exchange | undefined => exchanges.get(request);

export function logged({ secrets }: Session, id: number, request: RequestEntry): LoggedRequest {
  const { type, durationMs } = exchanges.get(request) ?? {};
  return {
    id,
    ...request,
    url: maskUrl(secrets.redactLog(request.url)),
    type,
    duration: durationMs && durationMs / 1000,
  };
}

/** Undefined for a body that is not text, or whose charset no decoder knows. */
function textOf(bytes: Uint8Array, mimeType: string): string | undefined {
  if (!TEXT_TYPE.test(mimeType.toLowerCase())) return undefined;
  try {
    return new TextDecoder((mimeType && new MIMEType(mimeType).params.get("charset")) || "utf-8").decode(bytes);
  } catch {
    return undefined;
  }
}

export async function messageOf(
  session: Session,
  request: RequestEntry,
  part: "request" | "response",
  mostChars = Number.POSITIVE_INFINITY,
): Promise<Message> {
  const exchange = exchanges.get(request);
  const both = { request: exchange?.requestHeaders ?? [], response: exchange?.response?.headers ?? [] };
  const own = ownHeaderNames(session);
  const mimeType = both[part].find(({ name }) => name === "content-type")?.value ?? "";
  const headers = session.secrets.redactLog(both[part].map((header) => maskHeader(header, own)));
  // A local page can load files that its caller may not read.
  const bytes = /^https?:/.test(request.url) ? await exchange?.body(part) : undefined;
  const text = bytes && textOf(bytes, mimeType);
  if (text === undefined) return { headers, mimeType, bytes };
  const known = session.secrets.redactLog(text.slice(0, mostChars + MASK_MARGIN));
  return {
    headers,
    mimeType,
    text: maskBody(known, mimeType, credentialsIn([...both.request, ...both.response], own)),
  };
}
