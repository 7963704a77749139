import { resolveUrl } from "@itb/markup";
import type { CookieJar } from "tough-cookie";
import { FetchError } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { AnswerCache, freshSecondsOf } from "./cache.ts";
import { checkHeader, type HostHeader, headersFor } from "./headers.ts";
import { parseProxy } from "./proxy.ts";
import { type Answer, type DefaultMaxBytes, requestOnce } from "./request.ts";
import { type AddressRules, checkAddress, checkUrl } from "./rules.ts";

export interface ClientOptions extends AddressRules {
  headers?: readonly HostHeader[] | undefined;
  /** An `http:`, `https:` or `socks5:` proxy for every request. */
  proxy?: string | undefined;
  /** Accepts a server's certificate that is expired, self-signed or for another name. */
  insecure?: boolean | undefined;
  /** A folder in which answers are kept. Without it, nothing is kept. */
  cacheFolder?: string | undefined;
  /** How many seconds old a kept answer may be. By default 300, or less if its server says so. */
  cacheTtl?: number | undefined;
  /** Neither uses a kept answer nor keeps this one. */
  noCache?: boolean | undefined;
}

export interface Resource extends Answer {
  /** Where the redirects ended. */
  url: URL;
  cached: boolean;
}

const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The requests of one call. Cookies last only for it, since some sites set one and redirect to themselves. */
export class Client {
  readonly #start: URL;
  readonly #options: ClientOptions;
  readonly #limits: Limits;
  readonly #defaultMaxBytesOf: DefaultMaxBytes;
  readonly #proxy: URL | undefined;
  readonly #cache: AnswerCache | undefined;
  #jar: Promise<CookieJar> | undefined;

  constructor(start: URL, options: ClientOptions, limits: Limits, defaultMaxBytesOf: DefaultMaxBytes) {
    const { headers = [], proxy, insecure, cacheFolder, cacheTtl } = options;
    for (const header of headers) checkHeader(header);
    this.#start = start;
    this.#options = options;
    this.#limits = limits;
    this.#defaultMaxBytesOf = defaultMaxBytesOf;
    this.#proxy = proxy === undefined ? undefined : parseProxy(proxy);
    const route = `${this.#proxy ? `${this.#proxy} ` : ""}${insecure ? "insecure " : ""}`;
    this.#cache = cacheFolder === undefined ? undefined : new AnswerCache(cacheFolder, cacheTtl, route);
  }

  /** Follows redirects, and checks the rules before each. `limits` may be narrower than the call's. */
  async get(start: URL, limits = this.#limits): Promise<Resource> {
    let url = start;
    let cached = true;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      checkUrl(url, this.#options);
      const headers = await this.#headersFor(url);
      // An answer to a cookie, a login or a header of the caller's is for that request alone.
      const cache = Object.keys(headers).length || url.username || url.password ? undefined : this.#cache;
      const stored = cache && (await this.#stored(url, cache));
      cached &&= stored !== undefined;
      const answer = stored ?? (await this.#request(url, headers, cache, limits));
      if (!answer.location || !REDIRECTS.includes(answer.status)) return { ...answer, url, cached };
      const next = resolveUrl(answer.location, url.href);
      if (!next) throw redirectFailure(`${url.host} redirects to something that is not a URL.`);
      next.hash ||= url.hash;
      url = next;
    }
    throw redirectFailure(`${start.host} redirects in a loop, or more than ${MAX_REDIRECTS} times.`);
  }

  /** Drops a kept answer that turned out not to be the page. */
  async forget(url: URL): Promise<void> {
    await this.#cache?.forget(url);
  }

  async #headersFor(url: URL): Promise<Record<string, string>> {
    const headers = headersFor(url, this.#start, this.#options.headers ?? []);
    const cookie = [headers.cookie, await (await this.#jar)?.getCookieString(url.href)].filter(Boolean).join("; ");
    return cookie ? { ...headers, cookie } : headers;
  }

  async #stored(url: URL, cache: AnswerCache): Promise<Answer | undefined> {
    // What is known to be out of date must not answer a later call either.
    if (this.#options.noCache) await cache.forget(url);
    const answer = this.#options.noCache ? undefined : await cache.read(url);
    if (!answer) return undefined;
    for (const address of answer.addresses) checkAddress(address, url, this.#options);
    const size = Math.max(answer.sentBytes, answer.body.length);
    this.#limits.checkSize(size, "The answer", this.#defaultMaxBytesOf({ ...answer, url }));
    return answer;
  }

  async #request(
    url: URL,
    headers: Record<string, string>,
    cache: AnswerCache | undefined,
    limits: Limits,
  ): Promise<Answer> {
    const { insecure = false, noCache } = this.#options;
    const request = { url, headers, proxy: this.#proxy, insecure, defaultMaxBytesOf: this.#defaultMaxBytesOf };
    const { answer, headers: received } = await requestOnce(request, this.#options, limits);
    const cookies = received["set-cookie"] ?? [];
    for (const cookie of cookies) {
      this.#jar ??= import("tough-cookie").then(({ CookieJar }) => new CookieJar(undefined, { looseMode: true }));
      await (await this.#jar).setCookie(cookie, url.href, { ignoreError: true });
    }
    const isLasting = answer.status < 300 || (answer.status < 400 && !cookies.length);
    if (!isLasting || /\bno-store\b/i.test(received["cache-control"] ?? "")) await cache?.forget(url);
    else if (!noCache) await cache?.write(url, answer, freshSecondsOf(received));
    return answer;
  }
}

export function redirectFailure(message: string): FetchError {
  return new FetchError("navigation_failed", message, "Open it in a browser.", "needs_browser");
}
