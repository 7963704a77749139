import type { DevToolsEvent } from "../../bidi/client.ts";
import type { Browser } from "../../core/browser.ts";
import { type InterceptedRequest, verdictOf } from "../../core/interception.ts";
import type { UserContext } from "../../core/user-context.ts";
import { scopeOf } from "./cookies.ts";

/** The event by which our transport tells of a request that the browser itself has paused. */
export const PAUSED_IN_BROWSER = "goog:cdp.Browser.requestPaused";

interface Paused {
  requestId: string;
  /** A worker's is the id of its target. */
  frameId: string;
  resourceType: string;
  request: {
    url: string;
    method: string;
    headers: Record<string, string>;
    hasPostData?: boolean;
    postDataEntries?: { bytes?: string }[];
  };
}

const gates = new WeakMap<Browser, Promise<unknown>>();

function bodyOf({ request: { hasPostData, postDataEntries = [] } }: Paused): Uint8Array | undefined {
  // A file's or a stream's part comes without its bytes.
  const isWhole =
    !hasPostData || (postDataEntries.length > 0 && postDataEntries.every(({ bytes }) => bytes !== undefined));
  return isWhole ? Buffer.concat(postDataEntries.map(({ bytes = "" }) => Buffer.from(bytes, "base64"))) : undefined;
}

/** If the browser no longer knows who asks, every context that has a guard is asked. */
async function ownersOf(browser: Browser, targetId: string): Promise<UserContext[]> {
  const { contexts } = browser;
  if (contexts.length === 1) return contexts;
  type Answer = { targetInfo: { browserContextId?: string } };
  const answer = await browser.devTools<Answer>("Target.getTargetInfo", { targetId }).catch(() => undefined);
  const owner = contexts.find(
    (context) => answer && scopeOf(context).browserContextId === answer.targetInfo.browserContextId,
  );
  return owner ? [owner] : contexts;
}

async function decide(browser: Browser, paused: Paused): Promise<[method: string, params?: object]> {
  const { url, method, headers } = paused.request;
  const tab = browser.tabs.find(({ frames }) => frames.has(paused.frameId));
  const type = paused.resourceType.toLowerCase();
  const request: InterceptedRequest = {
    url,
    method,
    tab,
    type: type === "xhr" ? "fetch" : type,
    headers: Object.entries(headers).map(([name, value]) => ({ name: name.toLowerCase(), value })),
    body: async () => bodyOf(paused),
  };
  const owners = tab ? [tab.context] : await ownersOf(browser, paused.frameId);
  for (const guard of owners.flatMap(({ guards }) => guards)) {
    const verdict = await guard(request);
    if (verdict === "abort") return ["Fetch.failRequest", { errorReason: "BlockedByClient" }];
    if (verdict === "no content") return ["Fetch.fulfillRequest", { responseCode: 204, body: "" }];
  }
  // The mapper shows the handlers all but the first request of a tab that it has yet to announce.
  const [owner, other] = owners;
  if (tab || type !== "document" || !owner || other) return ["Fetch.continueRequest"];
  const verdict = await verdictOf(request, [...owner.requestHandlers]);
  if ("abort" in verdict) return ["Fetch.failRequest", { errorReason: "Failed" }];
  if ("respond" in verdict) {
    const { status, headers: responseHeaders, body = "" } = verdict.respond;
    const answer = {
      responseCode: status,
      responsePhrase: "Answered",
      responseHeaders,
      body: Buffer.from(body).toString("base64"),
    };
    return ["Fetch.fulfillRequest", answer];
  }
  const kept = request.headers.filter(({ name }) => !verdict.setHeaders.some((set) => set.name.toLowerCase() === name));
  return ["Fetch.continueRequest", verdict.setHeaders.length > 0 ? { headers: [...kept, ...verdict.setHeaders] } : {}];
}

/**
 * Pauses requests in the browser's own process. The mapper does it in each tab and frame, and lets a new one run before
 * it has; nor does it see what a worker sends, or a page that is closing.
 */
export function openGate(browser: Browser): Promise<unknown> {
  const known = gates.get(browser);
  if (known) return known;
  browser.client.events.add(async (event) => {
    if (event.method !== PAUSED_IN_BROWSER) return;
    const paused = (event as DevToolsEvent).params.params as Paused;
    const failed: [string, object] = ["Fetch.failRequest", { errorReason: "Failed" }];
    const [method, params] = await decide(browser, paused).catch(() => failed);
    // It may be gone already, with its page.
    await browser.devTools(method, { requestId: paused.requestId, ...params }).catch(() => {});
  });
  const opened = browser.devTools("Fetch.enable");
  gates.set(browser, opened);
  return opened;
}
