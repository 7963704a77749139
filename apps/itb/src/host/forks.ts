import { randomUUID } from "node:crypto";
import type { Size } from "@itb/driver";
import type { Session } from "../core/session/session.ts";
import { usage } from "../spec/arguments.ts";
import type { Call } from "../spec/command.ts";
import { addSession, takeSeat } from "./add-session.ts";
import { setUp } from "./arrive.ts";
import type { Host } from "./host.ts";

export async function addFork<T>(
  host: Host,
  source: Session,
  { name, viewport }: { name?: string; viewport: Size },
  call: Call,
  begin: (fork: Session, turn: Call) => Promise<T>,
): Promise<T> {
  const { shared, plan: inherited } = host.find(source.id, call);
  if (inherited.unlisted) throw usage("A branch of parallel cannot fork; only a session from start can.", "fork");
  const plan = { ...inherited, id: randomUUID(), name };
  if (name !== undefined) host.records.store.assertFree({ ...plan, pid: process.pid });
  source.tabs.noteOvertaken();
  const seat = await takeSeat(shared.hold(), () => source.context.browser.newContext({ viewport }));
  return addSession(host, seat, plan, call, async (fork, turn) => {
    fork.secrets.inherit(source.secrets);
    await setUp(fork, turn, source);
    return begin(fork, turn);
  });
}
