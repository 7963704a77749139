import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { loadState, navigate, type StorageState } from "@itb/driver";
import { type ActionArgs, performAction } from "../core/call/action.ts";
import { arrival } from "../core/call/arrival.ts";
import { allowedDomains } from "../core/policy/domains.ts";
import { reachablePath } from "../core/policy/files.ts";
import { Policy } from "../core/policy/policy.ts";
import type { Session, SessionSettings } from "../core/session/session.ts";
import { readState } from "../features/state/state-file.ts";
import type { Call } from "../spec/command.ts";
import { type BrowserChoice, type OpenOptions, viewportOf } from "../spec/session-options.ts";
import { addSession, recordFor, type Seat, takeSeat } from "./add-session.ts";
import type { Host } from "./host.ts";
import type { SessionPlan } from "./hosted-session.ts";

export function settingsFor(host: Host, options: BrowserChoice & { downloads?: string }, call: Call): SessionSettings {
  const { allow_domains, remote, downloads, proxy, headed, attach } = options;
  return {
    fence: new Policy(call, allowedDomains(allow_domains, call), remote !== undefined),
    downloads:
      downloads === undefined
        ? (call.rules?.downloads ?? join(host.home, "downloads"))
        : reachablePath(call, downloads),
    home: host.home,
    proxied: proxy !== undefined,
    headed: headed === true || attach !== undefined,
  };
}

/** What a new session does first. Resolves to what `start` reports of it. */
export async function arrive(
  session: Session,
  { url, state, ...args }: ActionArgs & { url?: string; state?: StorageState; timeout: number },
  call: Call,
): Promise<object> {
  const { context, tabs } = session;
  const isAttached = context.browser.origin === "attached";
  if (isAttached) await tabs.startInFront();
  const refused = state ? await loadState(context, state) : [];
  const go = async (): Promise<object> => {
    if (url === undefined) return {};
    // In someone's own browser, the page that they have open is left alone.
    if (isAttached) await tabs.switchTo(await context.newTab());
    await navigate(session.tab, url, args.timeout * 1000);
    return arrival(session);
  };
  const { said, ...report } = await performAction(session, args, call, go, "own");
  const news = said?.filter(({ kind }) => kind !== "navigation" && kind !== "tab");
  return { ...report, said: news?.length ? news : undefined, refused: refused.length > 0 ? refused : undefined };
}

/** A browser for this session, and its default context, as a profile and someone's own browser need. */
async function seatInNewBrowser(host: Host, options: OpenOptions, plan: SessionPlan, call: Call): Promise<Seat> {
  const claims = options.profile === undefined ? undefined : [`profile "${options.profile}"`];
  // Before the launch, for two browsers must never meet in one profile.
  if (claims) await host.records.store.add(recordFor(host, plan, options.browser ?? "", claims));
  const shared = host.startBrowser(options, call, claims);
  const viewport = options.attach === undefined ? viewportOf(options) : undefined;
  return takeSeat(shared, async () => (await shared.ready).defaultContext({ viewport })).catch((error) => {
    host.records.remove(plan.id);
    throw error;
  });
}

/** Opens a session, and resolves to the report of `start`. */
export async function openSession(host: Host, given: OpenOptions, call: Call): Promise<object> {
  const pool = given.pool === undefined ? undefined : host.pool;
  const options = pool ? pool.complete(given) : given;
  const plan: SessionPlan = {
    id: randomUUID(),
    name: options.name,
    owner: call.rules?.owner,
    idleSeconds: options.idle_timeout,
    tie: options.tied ? call.signal : undefined,
    settings: settingsFor(host, options, call),
  };
  const url = options.url === undefined ? undefined : plan.settings.fence.admit(options.url, call);
  const state = options.state === undefined ? undefined : await readState(call, options.state);
  if (plan.name !== undefined) host.records.store.assertFree({ ...plan, pid: process.pid });
  try {
    const seat = await (pool?.suits(options, call) ? pool.lease(options) : seatInNewBrowser(host, options, plan, call));
    const report = await addSession(host, seat, plan, call, (session, turn) =>
      arrive(session, { ...options, url, state }, turn),
    );
    return { pid: process.pid, session_id: plan.id, ...report };
  } finally {
    pool?.refillSoon();
  }
}
