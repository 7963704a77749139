import type { local } from "webdriver";
import type { BidiClient, BidiEvent } from "../bidi/client.ts";
import { inTime } from "../common/time.ts";
import { type Header, headersOf, REDIRECTS, typeOf } from "../network/exchange.ts";
import type { Tab } from "./tab.ts";

/** A request that has not left yet. Each hop of a redirect is one. WebSockets and workers pass unseen. */
export interface InterceptedRequest {
  url: string;
  method: string;
  /** As in `Exchange`. */
  type: string;
  headers: Header[];
  /** Absent where the browser does not say who asks. */
  tab?: Tab;
  body(): Promise<Uint8Array | undefined>;
}

export interface MockResponse {
  status: number;
  headers?: Header[];
  body?: Uint8Array | string;
}

/** `abort` and `respond` end the request. `setHeaders`, like no verdict, passes it to the next handler. */
export type RequestVerdict = { abort: true } | { respond: MockResponse } | { setHeaders: Header[] };
/** The request waits for as long as the handler does. One that throws aborts it. */
export type RequestHandler = (
  request: InterceptedRequest,
) => RequestVerdict | undefined | Promise<RequestVerdict | undefined>;

/** With no verdict the request leaves. "no content" answers it with 204, so that a page which would navigate stays. */
export type RequestGuard = (request: InterceptedRequest) => Promise<"abort" | "no content" | undefined>;

export function handlerOf(guard: RequestGuard): RequestHandler {
  return async (request) => {
    const verdict = await guard(request);
    return verdict && (verdict === "abort" ? { abort: true } : { respond: { status: 204 } });
  };
}

export interface Credentials {
  username: string;
  password: string;
}

/** Asked when a server wants a login. If no handler has one, or the server refuses it, the page gets the 401. */
export type ChallengeHandler = (challenge: { url: string; tab?: Tab }) => Credentials | undefined;

type Phase = "beforeRequestSent" | "authRequired";

const REMEMBERED_REQUESTS = 2000;

const toProtocol = ({ name, value }: Header): local.NetworkHeader => ({ name, value: { type: "string", value } });

function remember<Value>(map: Map<string, Value>, request: string, value: Value): void {
  map.set(request, value);
  if (map.size > REMEMBERED_REQUESTS) map.delete(map.keys().next().value ?? "");
}

/** The first verdict that ends the request, or else all the headers that were set. */
export async function verdictOf(request: InterceptedRequest, handlers: RequestHandler[]): Promise<RequestVerdict> {
  const setHeaders: Header[] = [];
  for (const handler of handlers) {
    const verdict = await handler(request);
    if (verdict && !("setHeaders" in verdict)) return verdict;
    setHeaders.push(...(verdict?.setHeaders ?? []));
  }
  return { setHeaders };
}

/** One intercept of the protocol for each phase, shared by all handlers: a paused request takes only one answer. */
export class Interception {
  readonly #client: BidiClient;
  readonly #intercepts = new Map<Phase, { users: number; added: Promise<{ intercept: string }> }>();
  /** The headers that handlers have set, by request. Firefox would carry them along a redirect to any host. */
  readonly #setBefore = new Map<string, string[]>();
  /** The address for which a request has had its login. */
  readonly #challenged = new Map<string, string>();

  /** Where each redirected request has got to. The address is unknown between two hops. */
  readonly #hops = new Map<string, { count: number; url?: string }>();

  constructor(client: BidiClient) {
    this.#client = client;
  }

  /** Requests pause in this phase until every caller has called what this resolves to. */
  async enable(phase: Phase): Promise<() => Promise<void>> {
    const client = this.#client;
    const shared = this.#intercepts.get(phase) ?? { users: 0, added: client.networkAddIntercept({ phases: [phase] }) };
    this.#intercepts.set(phase, shared);
    shared.users++;
    const release = async (): Promise<void> => {
      if (--shared.users > 0) return;
      this.#intercepts.delete(phase);
      await inTime(shared.added.then((added) => client.networkRemoveIntercept(added))).catch(() => {});
    };
    await inTime(shared.added).catch((error) => {
      void release();
      throw error;
    });
    return release;
  }

  async decide(params: local.NetworkBeforeRequestSentParameters, handlers: RequestHandler[], tab?: Tab): Promise<void> {
    const { request: id, url, method } = params.request;
    const posted = (params.request as { "goog:postData"?: string })["goog:postData"];
    // Chromium answers no question while a navigation is paused.
    const canAsk = !/^(GET|HEAD)$/.test(method) && !(params.navigation && "goog:resourceType" in params.request);
    const request: InterceptedRequest = {
      url,
      method,
      tab,
      type: typeOf(params),
      headers: headersOf(params.request.headers),
      async body() {
        if (posted) return Buffer.from(posted);
        return canAsk ? tab?.readBody(id, params.context, "request") : undefined;
      },
    };
    try {
      const verdict = await verdictOf(request, handlers);
      if ("abort" in verdict) await this.#abort(id);
      else if ("respond" in verdict) await this.respond(id, verdict.respond);
      else await this.#continue(params.request, verdict.setHeaders);
    } catch {
      await this.#abort(id);
    }
  }

  async respond(request: string, { status, headers = [], body = "" }: MockResponse): Promise<void> {
    const { STATUS_CODES } = await import("node:http");
    await this.#client.raw("network.provideResponse", {
      request,
      statusCode: status,
      reasonPhrase: STATUS_CODES[status] ?? "Unknown",
      headers: headers.map(toProtocol),
      body: { type: "base64", value: Buffer.from(body).toString("base64") },
    });
  }

  /** Firefox names the first address in the challenge of a later one, which would get the first one's login. */
  followRedirects({ method, params }: BidiEvent): void {
    const note = (id: string, count: number, url?: string): void => {
      if (count > (this.#hops.get(id)?.count ?? 0) || (url && count === this.#hops.get(id)?.count))
        remember(this.#hops, id, { count, url });
    };
    if (method === "network.beforeRequestSent") note(params.request.request, params.redirectCount, params.request.url);
    else if (method === "network.responseStarted" && REDIRECTS.includes(params.response.status))
      note(params.request.request, params.redirectCount + 1);
  }

  /** Returns the address whose challenge it has cancelled, if it has. */
  answer(
    { request, response, redirectCount }: local.NetworkAuthRequiredParameters,
    handlers: ChallengeHandler[],
    tab?: Tab,
  ): string | undefined {
    const id = request.request;
    const hop = this.#hops.get(id);
    const url = hop && hop.count > redirectCount ? hop.url : request.url;
    const offered = url === undefined ? undefined : handlers.map((handler) => handler({ url, tab })).find(Boolean);
    // A site's login is not for the proxy on the way to it.
    const login = response.status === 407 || this.#challenged.get(id) === url ? undefined : offered;
    remember(this.#challenged, id, url ?? "");
    const answer = login
      ? { action: "provideCredentials", credentials: { type: "password", ...login } }
      : { action: "cancel" };
    this.#client.raw("network.continueWithAuth", { request: id, ...answer }).catch(() => {});
    return login ? undefined : (url ?? request.url);
  }

  #continue({ request, headers: own }: local.NetworkRequestData, set: Header[]): Promise<unknown> {
    const names = set.map(({ name }) => name.toLowerCase());
    const replaced = [...names, ...(this.#setBefore.get(request) ?? [])];
    if (replaced.length === 0) return this.#client.raw("network.continueRequest", { request });
    remember(this.#setBefore, request, names);
    const kept = own.filter(({ name }) => !name.startsWith(":") && !replaced.includes(name.toLowerCase()));
    return this.#client.raw("network.continueRequest", { request, headers: [...kept, ...set.map(toProtocol)] });
  }

  /** It may be gone already, with its page. */
  async #abort(request: string): Promise<void> {
    await this.#client.networkFailRequest({ request }).catch(() => {});
  }
}
