import { inTime } from "../common/time.ts";

export interface Cookie {
  name: string;
  value: string;
  /** With a leading dot, subdomains get it too. */
  domain: string;
  path: string;
  /** Unix time in seconds; -1 for a session cookie. */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite: "Strict" | "Lax" | "None";
  /** The site named no rule, so `sameSite` is only the nearest: browsers are more lenient with such a cookie. */
  sameSiteUnset?: boolean;
  /** The top-level site that a partitioned cookie belongs to. */
  partitionKey?: string;
  /** The rest of Chromium's partition key, by the name that Playwright gives it. */
  _crHasCrossSiteAncestor?: boolean;
}

/** A browser's own way to its cookies, since the protocol's loses some of what they are. */
export interface CookieStore {
  list(): Promise<Cookie[]>;
  add(cookie: Cookie): Promise<unknown>;
  remove(cookie: Cookie): Promise<unknown>;
  clear(): Promise<unknown>;
}

function goesTo(cookie: Cookie, { hostname, pathname, protocol }: URL): boolean {
  const { domain, path } = cookie;
  const onHost = domain.startsWith(".") ? `.${hostname}`.endsWith(domain) : hostname === domain;
  const onPath = pathname === path || pathname.startsWith(path.endsWith("/") ? path : `${path}/`);
  const isTrusted = protocol === "https:" || /^(127\.0\.0\.1|\[::1\]|(.*\.)?localhost)$/.test(hostname);
  return onHost && onPath && (!cookie.secure || isTrusted);
}

/** The cookies of one user context. */
export class Cookies {
  readonly #store: CookieStore;

  /** @internal */
  constructor(store: CookieStore) {
    this.#store = store;
  }

  /** All of them, or those that a request for this URL would carry. */
  async list(url?: URL): Promise<Cookie[]> {
    return (await inTime(this.#store.list())).filter((cookie) => !url || goesTo(cookie, url));
  }

  async add(cookie: Cookie): Promise<void> {
    // Browsers refuse None on an insecure cookie, which is how some tools write "no rule".
    const sameSiteUnset = cookie.sameSiteUnset || (cookie.sameSite === "None" && !cookie.secure);
    await inTime(this.#store.add({ ...cookie, sameSiteUnset }));
  }

  /** Removes one that `list` gave. */
  async remove(cookie: Cookie): Promise<void> {
    await inTime(this.#store.remove(cookie));
  }

  async clear(): Promise<void> {
    await inTime(this.#store.clear());
  }
}
