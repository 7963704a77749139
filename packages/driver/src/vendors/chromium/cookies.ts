import type { UserContext } from "../../core/user-context.ts";
import type { Cookie, CookieStore } from "../../network/cookies.ts";

type DevToolsCookie = Omit<Cookie, "sameSite" | "partitionKey"> & {
  sameSite?: Cookie["sameSite"];
  partitionKey?: { topLevelSite: string; hasCrossSiteAncestor: boolean };
};

function fromDevTools(cookie: DevToolsCookie): Cookie {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite, partitionKey } = cookie;
  return {
    ...{ name, value, domain, path, expires, httpOnly, secure },
    ...(sameSite ? { sameSite } : { sameSite: "Lax", sameSiteUnset: true }),
    ...(partitionKey && {
      partitionKey: partitionKey.topLevelSite,
      _crHasCrossSiteAncestor: partitionKey.hasCrossSiteAncestor,
    }),
  };
}

function toDevTools(cookie: Cookie): object {
  const { name, value, domain, path, expires, httpOnly, secure, partitionKey: topLevelSite } = cookie;
  const isOwnSite = (site: string): boolean => `.${domain}`.endsWith(`.${new URL(site).hostname}`);
  return {
    ...{ name, value, domain, path, httpOnly, secure },
    expires: expires > 0 ? expires : undefined,
    sameSite: cookie.sameSiteUnset ? undefined : cookie.sameSite,
    partitionKey: topLevelSite
      ? { topLevelSite, hasCrossSiteAncestor: cookie._crHasCrossSiteAncestor ?? !isOwnSite(topLevelSite) }
      : undefined,
  };
}

/** How DevTools commands name a user context. */
export function scopeOf({ id }: UserContext): { browserContextId?: string } {
  return id === "default" ? {} : { browserContextId: id };
}

/** Over BiDi, Chromium gives a cookie without SameSite a rule, and drops half of a partition's key. */
export function chromiumCookies(context: UserContext): CookieStore {
  const send = <Result>(method: string, params = {}): Promise<Result> =>
    context.browser.devTools(`Storage.${method}`, { ...scopeOf(context), ...params });
  return {
    list: async () => (await send<{ cookies: DevToolsCookie[] }>("getCookies")).cookies.map(fromDevTools),
    add: async (cookie) => send("setCookies", { cookies: [toDevTools(cookie)] }),
    remove: (cookie) => send("setCookies", { cookies: [toDevTools({ ...cookie, expires: 1 })] }),
    clear: () => send("clearCookies"),
  };
}
