import { randomUUID } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { allowedDomains } from "../core/policy/domains.ts";
import { reachablePath } from "../core/policy/files.ts";
import { Policy } from "../core/policy/policy.ts";
import type { SetUp } from "../core/session/feature.ts";
import type { SessionSettings } from "../core/session/session.ts";
import type { Call } from "../spec/command.ts";
import { type OpenOptions, viewportOf } from "../spec/session-options.ts";
import { addSession, recordFor, type Seat, takeSeat } from "./add-session.ts";
import { arrive } from "./arrive.ts";
import type { Host } from "./host.ts";
import type { SessionPlan } from "./hosted-session.ts";

async function setUpsFor({ features }: Host, options: Partial<OpenOptions>, call: Call): Promise<SetUp[]> {
  const setUps: (SetUp | undefined)[] = [];
  for (const { prepare, sessionOptions = {} } of features) {
    if (prepare) setUps.push(await prepare({ ...options, ...z.object(sessionOptions).parse(options) }, call));
  }
  return setUps.filter((setUp) => setUp !== undefined);
}

export async function settingsFor(host: Host, options: Partial<OpenOptions>, call: Call): Promise<SessionSettings> {
  const { allow_domains, remote, downloads, proxy, headed, attach } = options;
  return {
    policy: new Policy(call, allowedDomains(allow_domains, call), remote !== undefined),
    downloads:
      downloads === undefined
        ? (call.rules?.downloads ?? join(host.home, "downloads"))
        : reachablePath(call, downloads),
    home: host.home,
    cwd: call.cwd,
    brief: call.brief === true,
    options,
    setUps: await setUpsFor(host, options, call),
    // Only the browser accepts a bad certificate, so it too must do the downloading.
    proxied: proxy !== undefined || options.insecure === true,
    headed: headed === true || attach !== undefined,
  };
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
    settings: await settingsFor(host, options, call),
  };
  const url = options.url === undefined ? undefined : plan.settings.policy.admit(options.url, call);
  if (plan.name !== undefined) host.records.store.assertFree({ ...plan, pid: process.pid });
  try {
    const elsewhere = (): Promise<Seat> => seatInNewBrowser(host, options, plan, call);
    const seat = await (pool ? pool.lease(options, call, elsewhere) : elsewhere());
    const report = await addSession(host, seat, plan, call, (session, turn) =>
      arrive(session, { ...options, url }, turn),
    );
    const opened = { pid: process.pid, session_id: plan.id, ...report };
    // A session without a name is called by the start of its id.
    const called = plan.name === undefined && call.commandLine ? `ok session=${plan.id.slice(0, 8)}` : "ok";
    return typeof report.brief === "string" ? { ...opened, brief: report.brief.replace(/^ok/, called) } : opened;
  } finally {
    pool?.refillSoon();
  }
}
