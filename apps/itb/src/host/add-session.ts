import type { UserContext } from "@itb/driver";
import type { NewRecord } from "@itb/session-store";
import { Session } from "../core/session/session.ts";
import { asItbError } from "../protocol/errors.ts";
import type { SessionDetails } from "../protocol/messages.ts";
import type { Call } from "../spec/command.ts";
import type { SharedBrowser } from "./browsers/shared-browser.ts";
import { type Host, stopped } from "./host.ts";
import { HostedSession, type SessionPlan } from "./hosted-session.ts";

/** A context, and one hold on its browser. */
export interface Seat {
  shared: SharedBrowser;
  context: UserContext;
}

/** Turns a hold on a browser into a seat in it, or lets go. */
export async function takeSeat(shared: SharedBrowser, open: () => Promise<UserContext>): Promise<Seat> {
  try {
    return { shared, context: await open() };
  } catch (error) {
    await shared.release();
    throw error;
  }
}

export function recordFor(
  host: Host,
  plan: SessionPlan,
  browser: string,
  claims?: string[],
): NewRecord<SessionDetails> {
  const { id, name, owner } = plan;
  const { cwd, brief } = plan.settings;
  return { id, name, pid: process.pid, claims, details: { ...host.address, browser, owner, cwd, brief } };
}

/** Makes a session in the seat, and runs its first work. If that fails, nothing is left of it. */
export async function addSession<T>(
  host: Host,
  { shared, context }: Seat,
  plan: SessionPlan,
  call: Call,
  begin: (session: Session, turn: Call) => Promise<T>,
): Promise<T> {
  const stop = (): void => void host.stop(hosted);
  const hosted = new HostedSession(new Session(plan, host, context, plan.settings), shared, plan, stop);
  host.sessions.set(plan.id, hosted);
  try {
    return await hosted.inTurn(call, async (turn) => {
      if (host.isEnding) throw stopped("The host");
      if (!plan.unlisted) {
        const record = await host.records.store.add(recordFor(host, plan, context.browser.kind, shared.claims));
        if (turn.signal.aborted) host.records.remove(plan.id);
        turn.signal.throwIfAborted();
        hosted.record = record;
        // Without a record, only a connection that is already open could ever reach it or stop it.
        host.records.keep(record, () => plan.tie || stop());
      }
      const result = await begin(hosted.session, turn);
      // A caller that has hung up never learns the session's id.
      turn.signal.throwIfAborted();
      return result;
    });
  } catch (error) {
    await host.stop(hosted, asItbError(error));
    host.records.remove(plan.id);
    throw error;
  }
}
