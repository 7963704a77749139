import type { local } from "webdriver";
import type { BidiClient } from "./bidi/client.ts";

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
}

function fromProtocol({ name, value, domain, path, expiry, httpOnly, secure, sameSite }: local.NetworkCookie): Cookie {
  const text = value.type === "base64" ? Buffer.from(value.value, "base64").toString() : value.value;
  // Chromium reads a cookie without SameSite as "none", which it refuses to set unless it is secure.
  const rule = sameSite === "strict" ? "Strict" : sameSite === "none" && secure ? "None" : "Lax";
  return { name, value: text, domain, path, expires: expiry ?? -1, httpOnly, secure, sameSite: rule };
}

function goesTo(cookie: Cookie, { hostname, pathname, protocol }: URL): boolean {
  const { domain, path } = cookie;
  const onHost = domain.startsWith(".") ? `.${hostname}`.endsWith(domain) : hostname === domain;
  const onPath = pathname === path || pathname.startsWith(path.endsWith("/") ? path : `${path}/`);
  return onHost && onPath && (!cookie.secure || protocol === "https:");
}

/** The cookies of one user context. */
export class Cookies {
  readonly #client: BidiClient;
  readonly #partition: { type: "storageKey"; userContext: string };

  /** @internal */
  constructor(client: BidiClient, userContext: string) {
    this.#client = client;
    this.#partition = { type: "storageKey", userContext };
  }

  /** All of them, or those that a request for this URL would carry. */
  async list(url?: URL): Promise<Cookie[]> {
    const { cookies } = await this.#client.storageGetCookies({ partition: this.#partition });
    return cookies.map(fromProtocol).filter((cookie) => !url || goesTo(cookie, url));
  }

  async add({ name, value, domain, path, expires, httpOnly, secure, sameSite }: Cookie): Promise<void> {
    const expiry = expires > 0 ? Math.floor(expires) : undefined;
    const cookie = { name, value: { type: "string", value }, domain, path, expiry, httpOnly, secure };
    await this.#client.raw("storage.setCookie", {
      cookie: { ...cookie, sameSite: sameSite.toLowerCase() },
      partition: this.#partition,
    });
  }
}
