import { randomUUID } from "node:crypto";
import type { local } from "webdriver";
import { textOf } from "../../bidi/bytes.ts";
import { sleep } from "../../common/time.ts";
import { siteOf } from "../../core/origins.ts";
import type { UserContext } from "../../core/user-context.ts";
import type { Cookie, CookieStore } from "../../network/cookies.ts";
import { runAsExtension } from "./extension.ts";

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
    // Firefox answers with the site's own plain cookies too, and other tools refuse a partition on an insecure one.
    const isForeign = ({ domain, secure }: Cookie): boolean =>
      secure && siteOf(`${new URL(site).protocol}//${domain.replace(/^\./, "")}`) !== siteOf(site);
    for (const key of partition.filter(isForeign).map((cookie) => JSON.stringify(cookie))) {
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

const EXTENSION_LIMIT_MS = 5000;

/**
 * The protocol's command encodes what is not ASCII twice. So it sets a stand-in, by which an extension finds the right
 * store and partition for the true cookie.
 */
async function addByExtension(context: UserContext, cookie: Cookie): Promise<void> {
  const standIn = `${/^__(Host|Secure)-/.exec(cookie.name)?.[0] ?? ""}itb-${randomUUID()}`;
  await add(context, { ...cookie, name: standIn, value: "" });
  const script = `(async (standIn, name, value) => {
    for (const { id: storeId } of await browser.cookies.getAllCookieStores())
      for (const found of await browser.cookies.getAll({ name: standIn, storeId, partitionKey: {} })) {
        const { domain, hostOnly, path, secure, httpOnly, sameSite, expirationDate, partitionKey } = found;
        const place = { url: (secure ? "https://" : "http://") + domain.replace(/^[.]/, "") + path, storeId, partitionKey };
        const rest = { domain: hostOnly ? undefined : domain, path, secure, httpOnly, sameSite, expirationDate };
        await browser.cookies.set({ ...place, ...rest, name, value }).catch(() => {});
        await browser.cookies.remove({ ...place, name: standIn });
      }
  })(...${JSON.stringify([standIn, cookie.name, cookie.value])})`;
  const { client } = context.browser;
  const query = { filter: { name: standIn }, partition: { type: "storageKey", userContext: context.id } } as const;
  try {
    const remove = await runAsExtension(context.browser, ["cookies", "<all_urls>"], script);
    const end = Date.now() + EXTENSION_LIMIT_MS;
    while (Date.now() < end && (await client.storageGetCookies(query)).cookies.length > 0) await sleep(20);
    await remove();
  } finally {
    await client.storageDeleteCookies(query);
  }
}

async function add(context: UserContext, cookie: Cookie): Promise<unknown> {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite, sameSiteUnset, partitionKey } = cookie;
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
    add: (cookie) =>
      /\P{ASCII}/u.test(cookie.name + cookie.value) ? addByExtension(context, cookie) : add(context, cookie),
    remove: ({ name, domain, path }) =>
      context.browser.client.storageDeleteCookies({ partition, filter: { name, domain, path } }),
    clear: () => context.browser.client.storageDeleteCookies({ partition }),
  };
}
