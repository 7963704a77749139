import { FetchError } from "../errors.ts";
import type { Limits } from "../limits.ts";
import type { AnswerCache } from "./cache.ts";
import { type Answer, requestOnce } from "./request.ts";
import { type AddressRules, checkAddress, checkUrl } from "./rules.ts";

export interface Resource extends Answer {
  /** Where the redirects ended. */
  url: URL;
  cached: boolean;
}

const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The requests of one call. Cookies last only for it, since some sites set one and redirect to themselves. */
export class Client {
  readonly #rules: AddressRules;
  readonly #limits: Limits;
  readonly #cache: AnswerCache | undefined;
  readonly #fresh: boolean;
  readonly #cookies = new Map<string, Map<string, string>>();

  constructor(rules: AddressRules, limits: Limits, cache: AnswerCache | undefined, fresh: boolean) {
    this.#rules = rules;
    this.#limits = limits;
    this.#cache = cache;
    this.#fresh = fresh;
  }

  /** Follows redirects, and checks the rules before each. `limits` may be narrower than the call's. */
  async get(start: URL, limits = this.#limits): Promise<Resource> {
    let url = start;
    let cached = true;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      checkUrl(url, this.#rules);
      const stored = await this.#stored(url);
      cached &&= stored !== undefined;
      const answer = stored ?? (await this.#request(url, limits));
      if (!answer.location || !REDIRECTS.includes(answer.status)) return { ...answer, url, cached };
      const next = resolveUrl(answer.location, url);
      if (!next) throw redirectFailure(`${url.host} redirects to something that is not a URL.`);
      next.hash ||= url.hash;
      url = next;
    }
    throw redirectFailure(`${start.host} redirects in a loop, or more than ${MAX_REDIRECTS} times.`);
  }

  async #stored(url: URL): Promise<Answer | undefined> {
    // What is known to be out of date must not answer a later call either.
    if (this.#fresh) await this.#cache?.forget(url);
    const answer = this.#fresh ? undefined : await this.#cache?.read(url);
    if (!answer) return undefined;
    for (const address of answer.addresses) checkAddress(address, url, this.#rules);
    this.#limits.checkSize(Math.max(answer.sentBytes, answer.body.length), "The answer");
    return answer;
  }

  async #request(url: URL, limits: Limits): Promise<Answer> {
    const jar = this.#cookies.get(url.origin) ?? new Map<string, string>();
    const answer = await requestOnce(url, [...jar.values()].join("; "), this.#rules, limits);
    for (const cookie of answer.cookies) jar.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    this.#cookies.set(url.origin, jar);
    if (answer.storable && !this.#fresh && !url.password) await this.#cache?.write(url, answer);
    return answer;
  }
}

export function redirectFailure(message: string): FetchError {
  return new FetchError("navigation_failed", message, "Open it in a browser, with `itb start URL`.");
}

export function resolveUrl(reference: string, base: URL | string): URL | undefined {
  return URL.canParse(reference, String(base)) ? new URL(reference, base) : undefined;
}
