import type { local } from "webdriver";
import { textOf } from "../../bidi/bytes.ts";
import { visitEach } from "../../core/aside.ts";
import { evaluate } from "../../core/evaluate.ts";
import { siteOf } from "../../core/origins.ts";
import type { UserContext } from "../../core/user-context.ts";
import type { Cookie, CookieStore } from "../../network/cookies.ts";

const RULES: Record<string, Cookie["sameSite"]> = { strict: "Strict", lax: "Lax", none: "None" };

function fromProtocol({ name, value, domain, path, expiry, httpOnly, secure, sameSite }: local.NetworkCookie): Cookie {
  const rule = sameSite === "none" && !secure ? undefined : RULES[sameSite];
  const plain = { name, value: textOf(value), domain, path, expires: expiry ?? -1, httpOnly, secure };
  return rule ? { ...plain, sameSite: rule } : { ...plain, sameSite: "Lax", sameSiteUnset: true };
}

async function listIn({ browser, id }: UserContext, sourceOrigin?: string): Promise<Cookie[]> {
  const partition = { type: "storageKey", userContext: id, sourceOrigin } as const;
  return (await browser.client.storageGetCookies({ partition })).cookies.map(fromProtocol);
}

/** Firefox lists a cookie without its partition, so the partition of each site that was visited is asked for. */
async function list(context: UserContext): Promise<Cookie[]> {
  const cookies = await listIn(context);
  if (cookies.length === 0) return cookies;
  const sites = [...new Set([...context.origins].map((origin) => origin.replace(/:\d+$/, "")))];
  const partitions = await Promise.all(sites.map((site) => listIn(context, site)));
  const unplaced: (string | undefined)[] = cookies.map((cookie) => JSON.stringify(cookie));
  const seen = new Set<string>();
  for (const [index, partition] of partitions.entries()) {
    const site = sites[index] ?? "";
    for (const key of partition.map((cookie) => JSON.stringify(cookie))) {
      // Hosts of one site give the same partition.
      const inSite = `${siteOf(site)} ${key}`;
      const at = seen.has(inSite) ? -1 : unplaced.indexOf(key);
      seen.add(inSite);
      if (at < 0) continue;
      unplaced[at] = undefined;
      Object.assign(cookies[at] ?? {}, { partitionKey: site });
    }
  }
  return cookies;
}

function cookieLine({ name, value, domain, path, expires, httpOnly, secure, sameSite, sameSiteUnset }: Cookie): string {
  const parts = [
    `${name}=${value}`,
    `Path=${path}`,
    domain.startsWith(".") && `Domain=${domain}`,
    expires > 0 && `Expires=${new Date(expires * 1000).toUTCString()}`,
    httpOnly && "HttpOnly",
    secure && "Secure",
    !sameSiteUnset && `SameSite=${sameSite}`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** The protocol's command encodes what is not ASCII twice, so such a cookie comes as a server's would. */
async function addByAnswer(context: UserContext, cookie: Cookie): Promise<void> {
  const line = cookieLine(cookie);
  if (cookie.partitionKey || /[;\r\n]/.test(cookie.name + cookie.value + cookie.path))
    throw new Error("it cannot be set");
  const origin = `${cookie.secure ? "https" : "http"}://${cookie.domain.replace(/^\./, "")}`;
  await visitEach(
    context,
    [origin],
    async (tab) => {
      if (!cookie.httpOnly) await evaluate(tab.top, `void (document.cookie = ${JSON.stringify(line)})`);
    },
    cookie.httpOnly ? [{ name: "set-cookie", value: line }] : [],
  );
}

async function add(context: UserContext, cookie: Cookie): Promise<unknown> {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite, sameSiteUnset, partitionKey } = cookie;
  if (/[^\0-\x7f]/.test(value)) return addByAnswer(context, cookie);
  const expiry = expires > 0 ? Math.floor(expires) : undefined;
  const rule = sameSiteUnset ? undefined : sameSite.toLowerCase();
  return context.browser
    .send("storage.setCookie", {
      cookie: { name, value: { type: "string", value }, domain, path, expiry, httpOnly, secure, sameSite: rule },
      partition: { type: "storageKey", userContext: context.id, sourceOrigin: partitionKey },
    })
    .then(() => partitionKey && context.origins.add(partitionKey));
}

export function firefoxCookies(context: UserContext): CookieStore {
  const partition = { type: "storageKey", userContext: context.id } as const;
  return {
    list: () => list(context),
    add: (cookie) => add(context, cookie),
    clear: () => context.browser.client.storageDeleteCookies({ partition }),
  };
}
