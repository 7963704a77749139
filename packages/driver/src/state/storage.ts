import { DriverError, messageOf, ProtocolError } from "../common/error.ts";
import { inTime } from "../common/time.ts";
import { visitEach } from "../core/aside.ts";
import { SANDBOX } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { UserContext } from "../core/user-context.ts";
import type { Cookie } from "../network/cookies.ts";
import { readStorage, type StorageArea, writeStorage } from "../page/storage.ts";

export interface StorageItem {
  name: string;
  value: string;
}

/** Playwright's `storageState`. */
export interface StorageState {
  cookies: Cookie[];
  origins: { origin: string; localStorage: StorageItem[] }[];
}

async function run(tab: Tab, source: (...args: never[]) => string, ...args: string[]): Promise<string> {
  const expression = `(${source})(...${JSON.stringify(args)})`;
  const target = { context: tab.id, sandbox: SANDBOX };
  const answer = await tab.ask((client) => client.scriptEvaluate({ expression, target, awaitPromise: false }));
  if (answer.type === "exception") throw new ProtocolError("javascript error", answer.exceptionDetails.text);
  return (answer.result as { value: string }).value;
}

/** Undefined where the tab shows another origin, or a document that may not use storage. */
async function read(tab: Tab, area: StorageArea, origin: string): Promise<StorageItem[] | undefined> {
  const json = await run(tab, readStorage, area, origin).catch((error) => {
    if (!(error instanceof ProtocolError)) throw error;
  });
  return json ? JSON.parse(json) : undefined;
}

/** The cookies, and the local storage of every origin that the context has shown. No request is sent. */
export async function saveState(context: UserContext): Promise<StorageState> {
  const stored = new Map<string, StorageItem[] | undefined>();
  const origins = [...context.origins];
  for (const origin of origins) {
    const tab = context.tabs.find((tab) => tab.url.startsWith(`${origin}/`) && tab.health === "well" && !tab.obstacle);
    stored.set(origin, tab && (await read(tab, "localStorage", origin)));
  }
  const left = origins.filter((origin) => !stored.get(origin));
  await visitEach(context, left, async (tab, origin) => {
    stored.set(origin, await read(tab, "localStorage", origin));
  });
  return {
    cookies: await context.cookies.list(),
    origins: [...stored].flatMap(([origin, localStorage]) => (localStorage?.length ? { origin, localStorage } : [])),
  };
}

/** Adds to what the context holds. Resolves to what the browser refused, in words that hold no value. */
export async function loadState(context: UserContext, { cookies, origins }: StorageState): Promise<string[]> {
  const refused: string[] = [];
  const now = Date.now() / 1000;
  const adding = cookies
    .filter(({ expires }) => expires < 0 || expires > now)
    .map((cookie) =>
      context.cookies.add(cookie).catch((error) => {
        if (error instanceof DriverError) throw error;
        refused.push(`cookie ${cookie.name} of ${cookie.domain}`);
      }),
    );
  await Promise.all(adding);
  const items = new Map<string, StorageItem[]>();
  for (const { origin, localStorage } of origins) {
    if (localStorage.length > 0) items.set(origin, [...(items.get(origin) ?? []), ...localStorage]);
  }
  for (const origin of items.keys()) {
    if (!/^https?:\/\//.test(origin) && items.delete(origin)) refused.push(`local storage of ${origin}: no web origin`);
  }
  await visitEach(context, [...items.keys()], async (tab, origin) => {
    context.origins.add(origin);
    const why = await run(tab, writeStorage, "localStorage", origin, JSON.stringify(items.get(origin))).catch(
      (error) => (error instanceof ProtocolError ? messageOf(error) : Promise.reject(error)),
    );
    if (why) refused.push(`local storage of ${origin}: ${why}`);
  });
  return refused;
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
