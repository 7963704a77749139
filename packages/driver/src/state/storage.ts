import { DriverError, messageOf, ProtocolError } from "../common/error.ts";
import { inTime } from "../common/time.ts";
import { SANDBOX } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { UserContext } from "../core/user-context.ts";
import type { Cookie } from "../network/cookies.ts";
import { readStorage, type StorageArea, writeStorage } from "../page/storage.ts";
import { visitEach } from "./aside.ts";
import { type Database, readDatabases, writeDatabases } from "./databases.ts";
import { type LeftOut, unreachableStorage } from "./left-out.ts";

export interface StorageItem {
  name: string;
  value: string;
}

/** Playwright's `storageState`. */
export interface StorageState {
  cookies: Cookie[];
  origins: { origin: string; localStorage: StorageItem[]; indexedDB?: Database[] }[];
}

const DATABASE_LIMIT_MS = 25_000;

async function run(
  tab: Tab,
  source: (...args: never[]) => string | Promise<string>,
  ...args: string[]
): Promise<string> {
  const expression = `(${source})(...${JSON.stringify(args)})`;
  const target = { context: tab.id, sandbox: SANDBOX };
  const answer = await tab.ask((client) => client.scriptEvaluate({ expression, target, awaitPromise: true }));
  if (answer.type === "exception") throw new ProtocolError("javascript error", answer.exceptionDetails.text);
  return (answer.result as { value: string }).value;
}

/** In the page's own world, for Firefox hides the contents of typed arrays from a sandbox. So only for a tab aside. */
async function runInPage<Result>(
  tab: Tab,
  source: (json: string) => Promise<string>,
  argument?: object,
): Promise<Result> {
  const expression = `(${source})(${JSON.stringify(JSON.stringify(argument))})`;
  const params = { expression, target: { context: tab.id }, awaitPromise: true };
  const answer = await tab.ask((client) => client.scriptEvaluate(params), DATABASE_LIMIT_MS);
  if (answer.type === "exception") throw new ProtocolError("javascript error", answer.exceptionDetails.text);
  return JSON.parse((answer.result as { value: string }).value);
}

async function hasDatabases(tab: Tab): Promise<boolean> {
  if (!tab.context.browser.setup.scripts) return false;
  const count = (): Promise<string> =>
    indexedDB.databases().then(
      (all) => String(all.length),
      () => "0",
    );
  return (await run(tab, count).catch(() => "unknown")) !== "0";
}

/** Undefined where the tab shows another origin, or a document that may not use storage. */
async function read(tab: Tab, area: StorageArea, origin: string): Promise<StorageItem[] | undefined> {
  const json = await run(tab, readStorage, area, origin).catch((error) => {
    if (!(error instanceof ProtocolError)) throw error;
  });
  return json ? JSON.parse(json) : undefined;
}

/** A failure that concerns one origin, and not the browser or the call. */
function isLocal(error: unknown): boolean {
  return error instanceof ProtocolError || (error instanceof DriverError && error.code === "timeout" && !error.reason);
}

/**
 * The cookies, and the storage of every origin that the context has shown. No request is sent. `report` hears of
 * what cannot be carried.
 */
export async function saveState(context: UserContext, report?: (leftOut: LeftOut) => void): Promise<StorageState> {
  const onLeftOut = (text: string): void => report?.({ kind: "record", text });
  if (report) for (const leftOut of await unreachableStorage(context)) report(leftOut);
  const origins: StorageState["origins"] = [...context.origins].map((origin) => ({ origin, localStorage: [] }));
  const unread = new Map<string, (typeof origins)[number]>();
  for (const stored of origins) {
    const { origin } = stored;
    const tab = context.tabs.find((tab) => tab.url.startsWith(`${origin}/`) && tab.health === "well" && !tab.obstacle);
    const items = tab && (await read(tab, "localStorage", origin));
    stored.localStorage = items ?? [];
    if (!tab || !items || (await hasDatabases(tab))) unread.set(origin, stored);
  }
  await visitEach(context, [...unread.keys()], async (tab, origin) => {
    const [stored, items] = [unread.get(origin), await read(tab, "localStorage", origin)];
    if (!stored || !items) return onLeftOut(`storage of ${origin}: the browser would not go there`);
    if (stored.localStorage.length === 0) stored.localStorage = items;
    if (!context.browser.setup.scripts) return;
    try {
      const { databases, left } = await runInPage<{ databases: Database[]; left: string[] }>(tab, readDatabases);
      if (databases.length > 0) stored.indexedDB = databases;
      for (const what of left) onLeftOut(`IndexedDB of ${origin}: ${what}`);
    } catch (error) {
      if (!isLocal(error)) throw error;
      onLeftOut(`IndexedDB of ${origin}: ${messageOf(error)}`);
    }
  });
  return {
    cookies: await context.cookies.list(),
    origins: origins.filter(({ localStorage, indexedDB }) => localStorage.length > 0 || indexedDB),
  };
}

async function loadOrigin(
  tab: Tab,
  { origin, localStorage, indexedDB = [] }: StorageState["origins"][number],
): Promise<string[]> {
  const told = (error: unknown): string | Promise<never> => (isLocal(error) ? messageOf(error) : Promise.reject(error));
  const why = await run(tab, writeStorage, "localStorage", origin, JSON.stringify(localStorage)).catch(told);
  const refused = why && localStorage.length > 0 ? [`local storage of ${origin}: ${why}`] : [];
  if (indexedDB.length === 0) return refused;
  const isThere = (await run(tab, () => location.origin).catch(told)) === origin;
  const names =
    isThere && tab.context.browser.setup.scripts
      ? await runInPage<string[]>(tab, writeDatabases, indexedDB).catch(async (error) => [await told(error)])
      : ["no script can run there"];
  return [...refused, ...names.map((name) => `IndexedDB of ${origin}: ${name}`)];
}

/** Browsers drop some cookies without a word, so only a look tells which they took. */
async function loadCookies({ cookies: jar }: UserContext, cookies: Cookie[]): Promise<Cookie[]> {
  const now = Date.now() / 1000;
  const fresh = cookies.filter(({ expires }) => expires < 0 || expires > now);
  if (fresh.length === 0) return [];
  const failed = new Set<Cookie>();
  const add = (cookie: Cookie): Promise<unknown> =>
    jar.add(cookie).catch((error) => (error instanceof DriverError ? Promise.reject(error) : failed.add(cookie)));
  await Promise.all(fresh.map(add));
  const keyOf = ({ name, domain }: Cookie): string => `${name} ${domain.replace(/^\./, "").toLowerCase()}`;
  const held = new Set((await jar.list()).map(keyOf));
  return fresh.filter((cookie) => failed.has(cookie) || !held.has(keyOf(cookie)));
}

/** Adds to what the context holds. Resolves to what the browser refused, in words that hold no value. */
export async function loadState(
  context: UserContext,
  { cookies, origins }: StorageState,
  onRefusedCookie?: (cookie: Cookie) => void,
): Promise<string[]> {
  const filled = origins.filter(({ localStorage, indexedDB }) => localStorage.length > 0 || indexedDB?.length);
  const names = [...new Set(filled.map(({ origin }) => origin))];
  const isWeb = (origin: string): boolean => /^https?:\/\//.test(origin);
  const refused = names.filter((origin) => !isWeb(origin)).map((origin) => `local storage of ${origin}: no web origin`);
  await visitEach(context, names.filter(isWeb), async (tab, origin) => {
    context.origins.add(origin);
    for (const stored of filled) if (stored.origin === origin) refused.push(...(await loadOrigin(tab, stored)));
  });
  // Last, for with some cookies Firefox tells of no request, and so lets none be answered.
  const dropped = await loadCookies(context, cookies);
  for (const cookie of dropped) onRefusedCookie?.(cookie);
  return [...dropped.map(({ name, domain }) => `cookie ${name} of ${domain}`), ...refused];
}

/** Runs a navigation of `to`, whose document then begins with the storage that only the tab `from` has. */
export async function withStorageOf(from: Tab, to: Tab, navigation: () => Promise<void>): Promise<void> {
  const origin = await run(from, () => location.origin);
  // A file has no origin that a tab aside could visit.
  const areas: StorageArea[] = from.url.startsWith("file:") ? ["sessionStorage", "localStorage"] : ["sessionStorage"];
  const writes: string[] = [];
  for (const area of areas) {
    const items = await read(from, area, origin);
    if (items?.length)
      writes.push(`(${writeStorage})(...${JSON.stringify([area, origin, JSON.stringify(items), true])})`);
  }
  if (writes.length === 0) return navigation();
  const preload = { functionDeclaration: `()=>{${writes.join(";")}}`, contexts: [to.id], sandbox: SANDBOX };
  const { script } = await inTime(to.client.scriptAddPreloadScript(preload));
  try {
    await navigation();
  } finally {
    await inTime(to.client.scriptRemovePreloadScript({ script })).catch(() => {});
  }
}
