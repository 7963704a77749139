import type { local } from "webdriver";
import type { BidiClient } from "../bidi/client.ts";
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
  /** The top-level site that a partitioned cookie belongs to. */
  partitionKey?: string;
}

type DevToolsCookie = Omit<Cookie, "sameSite" | "partitionKey"> & {
  sameSite?: Cookie["sameSite"];
  partitionKey?: { topLevelSite: string };
};

function fromProtocol({ name, value, domain, path, expiry, httpOnly, secure, sameSite }: local.NetworkCookie): Cookie {
  const text = value.type === "base64" ? Buffer.from(value.value, "base64").toString() : value.value;
  const rule = sameSite === "strict" ? "Strict" : sameSite === "none" && secure ? "None" : "Lax";
  return { name, value: text, domain, path, expires: expiry ?? -1, httpOnly, secure, sameSite: rule };
}

function fromDevTools(cookie: DevToolsCookie): Cookie {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite = "Lax", partitionKey } = cookie;
  const plain = { name, value, domain, path, expires, httpOnly, secure, sameSite };
  return partitionKey ? { ...plain, partitionKey: partitionKey.topLevelSite } : plain;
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
  readonly #client: BidiClient;
  readonly #userContext: string;
  readonly #isChromium: boolean;

  /** @internal */
  constructor(client: BidiClient, userContext: string, isChromium: boolean) {
    this.#client = client;
    this.#userContext = userContext;
    this.#isChromium = isChromium;
  }

  /** All of them, or those that a request for this URL would carry. */
  async list(url?: URL): Promise<Cookie[]> {
    const cookies = await inTime(this.#isChromium ? this.#listByDevTools() : this.#listByProtocol());
    return cookies.filter((cookie) => !url || goesTo(cookie, url));
  }

  async add({ name, value, domain, path, expires, httpOnly, secure, sameSite, partitionKey }: Cookie): Promise<void> {
    const expiry = expires > 0 ? Math.floor(expires) : undefined;
    // Browsers refuse None on an insecure cookie, which is how some tools write "no rule".
    const rule = sameSite === "None" && !secure ? "lax" : sameSite.toLowerCase();
    const cookie = { name, value: { type: "string", value }, domain, path, expiry, httpOnly, secure, sameSite: rule };
    const partition = { type: "storageKey", userContext: this.#userContext, sourceOrigin: partitionKey };
    await inTime(this.#client.raw("storage.setCookie", { cookie, partition }));
  }

  async #listByProtocol(): Promise<Cookie[]> {
    const partition = { type: "storageKey", userContext: this.#userContext } as const;
    return (await this.#client.storageGetCookies({ partition })).cookies.map(fromProtocol);
  }

  /** Over BiDi, Chromium calls a cookie without SameSite "none", and a copy of it would then go to other sites. */
  async #listByDevTools(): Promise<Cookie[]> {
    const params = this.#userContext === "default" ? {} : { browserContextId: this.#userContext };
    const { result } = await this.#client.raw<{ result: { cookies: DevToolsCookie[] } }>("goog:cdp.sendCommand", {
      method: "Storage.getCookies",
      params,
    });
    return result.cookies.map(fromDevTools);
  }
}
