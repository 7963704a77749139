import { setTimeout as sleep } from "node:timers/promises";
import type { local } from "webdriver";
import { type BodyPart, type Exchange, type Header, headersOf, REDIRECTS, typeOf } from "./exchange.ts";

/** A request that starts this long after input, or after another that the input caused, is not its doing. */
const CAUSE_MS = 1000;
/** After this long, a request is taken for a long poll, which never comes to rest. */
const LONG_POLL_MS = 10_000;
const UNREAD_MS = 25;
const MOST_OPEN = 2000;
const LONGEST_URL = 2000;
const NEVER_ENDS = /^(audio|video)\/|event-stream|x-mixed-replace/;

export interface RequestEntry {
  method: string;
  url: string;
  status?: number;
  error?: string;
}

interface Open {
  entry: RequestEntry;
  exchange: Exchange;
  /** When it began, if the last input caused it. */
  causedAt?: number;
}

/** Fetches from the browser what it keeps of a request. */
export type BodyReader = (request: string, frame: string | null, part: BodyPart) => Promise<Uint8Array | undefined>;

/** A longer one is asked of the browser when it is wanted. */
const LONGEST_KEPT_POST = 16_000;

/** A tab's open requests, and which of them the last input caused. */
export class Requests {
  /** When the last caused request ended. */
  lastEndedAt = Number.NEGATIVE_INFINITY;
  #inputAt = performance.now();
  readonly #open = new Map<string, Open>();
  /** Chromium may tell of an answer just before its request. */
  #earlyAnswer: local.NetworkResponseStartedParameters | undefined;

  readonly #readBody: BodyReader;

  constructor(readBody: BodyReader) {
    this.#readBody = readBody;
  }

  get busy(): boolean {
    const since = performance.now() - LONG_POLL_MS;
    for (const { causedAt } of this.#open.values()) if (causedAt !== undefined && causedAt > since) return true;
    return false;
  }

  /** When the newest script that is still on its way was asked for, if that was before this time. */
  newestScriptBefore(time: number): number | undefined {
    const scripts = [...this.#open.values()].filter(
      ({ exchange }) => exchange.type === "script" && exchange.startedAt < time,
    );
    return scripts.at(-1)?.exchange.startedAt;
  }

  noteInput(): void {
    this.#inputAt = performance.now();
  }

  /** The document is gone, and browsers do not always say that its requests are. */
  abandon(): void {
    for (const open of this.#open.values()) open.causedAt = undefined;
  }

  begin(params: local.NetworkBeforeRequestSentParameters): { request: RequestEntry; exchange: Exchange } {
    const { request } = params;
    const now = performance.now();
    const entry: RequestEntry = { method: request.method, url: request.url.slice(0, LONGEST_URL) };
    const follows =
      now - this.#inputAt < CAUSE_MS || (now - this.lastEndedAt < 100 && now - this.#inputAt < LONG_POLL_MS);
    const unseen = /favicon\.ico$/.test(entry.url) || /^(ping|beacon)$/.test(request.initiatorType ?? "");
    // A worker's script is answered in the worker, so no end would come here.
    const caused = follows && !unseen && !/worker/.test(request.destination) && !entry.url.startsWith("blob:");
    const exchange = this.#exchangeOf(params, entry);
    this.#open.set(request.request, { entry, exchange, causedAt: caused ? now : undefined });
    if (this.#open.size > MOST_OPEN) this.#open.delete(this.#open.keys().next().value ?? "");
    if (this.#earlyAnswer?.request.request === request.request) this.answer(this.#earlyAnswer);
    return { request: entry, exchange };
  }

  answer(answer: local.NetworkResponseStartedParameters): void {
    const { request, response } = answer;
    const open = this.#open.get(request.request);
    this.#earlyAnswer = open ? undefined : answer;
    if (!open) return;
    open.entry.status = response.status;
    const { statusText, protocol, mimeType } = response;
    const size = response.content?.size ?? 0;
    open.exchange.response = { statusText, protocol, mimeType, size, headers: headersOf(response.headers) };
    // Only now are the cookies among them.
    if (request.headers?.length) open.exchange.requestHeaders = headersOf(request.headers);
    if (NEVER_ENDS.test(response.mimeType)) open.causedAt = undefined;
  }

  /**
   * Whether this answer has come whole, although no end was told. Chromium tells none for a `no-store` fetch
   * whose body the page does not read, but gives that body once it is complete.
   */
  async arrivesUnread({
    request: { request: id },
    response,
  }: local.NetworkResponseStartedParameters): Promise<boolean> {
    const isNoStore = ({ name, value }: Header): boolean => name === "cache-control" && /no-store/i.test(value);
    // An answer that came before its request has no exchange yet.
    const headers = this.#open.get(id)?.exchange.response?.headers ?? headersOf(response.headers);
    if (NEVER_ENDS.test(response.mimeType) || !headers.some(isNoStore)) return false;
    for (let wait = UNREAD_MS; wait < LONG_POLL_MS; wait *= 2) {
      await sleep(wait, undefined, { ref: false });
      const exchange = this.#open.get(id)?.exchange;
      if (exchange?.type !== "fetch") return false;
      if (await exchange.body("response")) return this.#open.has(id);
    }
    return false;
  }

  /** Returns the request if the last input caused it, and a user would want to hear that it failed. */
  end(id: string, error?: string): RequestEntry | undefined {
    const open = this.#open.get(id);
    this.#open.delete(id);
    if (open) open.exchange.durationMs = Math.max(0, Date.now() - open.exchange.startedAt);
    if (open && error && !open.entry.status) open.entry.error = error;
    if (open?.causedAt === undefined) return undefined;
    this.lastEndedAt = performance.now();
    const { entry, exchange } = open;
    const hasFailed = entry.status ? entry.status >= 400 : error !== undefined;
    // A page asks so what its server has or can do, and "no" is an answer.
    if (/^(OPTIONS|HEAD)$/.test(entry.method)) return undefined;
    return hasFailed && /^(fetch|document)$/.test(exchange.type) ? entry : undefined;
  }

  #exchangeOf(params: local.NetworkBeforeRequestSentParameters, entry: RequestEntry): Exchange {
    const { request, context } = params;
    const id = request.request;
    const posted = (request as { "goog:postData"?: string })["goog:postData"];
    // Chromium forgets what a page has sent as soon as the page is left.
    const kept = posted && posted.length <= LONGEST_KEPT_POST ? posted : undefined;
    const readBody = this.#readBody;
    return {
      type: typeOf(params),
      startedAt: Date.now(),
      requestHeaders: headersOf(request.headers),
      async body(part) {
        if (part === "request" && kept) return Buffer.from(kept);
        // The requests of a chain of redirects share one id.
        const isRedirect = REDIRECTS.includes(entry.status ?? 0);
        const hasNone = part === "request" ? /^(GET|HEAD)$/.test(entry.method) : isRedirect || !entry.status;
        return hasNone ? undefined : readBody(id, context, part);
      },
    };
  }
}
