// What `flow save` and `replay` ask of a session's host.
import { outputFile } from "../../core/policy/files.ts";
import type { HostServices, OperationCall } from "../../core/session/feature.ts";
import type { CallEntry } from "../../core/session/journal.ts";
import type { Session } from "../../core/session/session.ts";
import { asItbError } from "../../protocol/errors.ts";
import type { Run } from "./binding.ts";
import { printFlow } from "./model/format.ts";
import { variablesIn } from "./model/variables.ts";
import { NO_CHANGES, readChanges, unlessBusy } from "./observing.ts";
import { type Played, playFlow } from "./player.ts";
import { MOST_LATE_CHANGES } from "./recorder.ts";
import { flowOf, type Range } from "./saving.ts";

export interface Saving extends Range {
  session: string;
  output: string;
  values: Record<string, string>;
}

export interface Saved {
  path: string;
  steps: number;
  variables?: string[];
  /** The environment variables that a replay needs. */
  secrets?: string[];
  note?: string;
}

/** Names the calls that may have changed the page or the session, and that a flow does not hold. */
function noteOnLeftOut(
  { journal, host }: Session,
  { from = 1, to = Number.POSITIVE_INFINITY }: Range,
): string | undefined {
  const isUnsaved = ({ command, args }: CallEntry): boolean =>
    host.commands.find(({ name }) => name === command)?.stepKind?.(args) === "unsaved";
  const steps = journal.read("step");
  const after = steps.findLast(({ value }) => value.number < from)?.number;
  const end = steps.find(({ value }) => value.number === to)?.number ?? Number.POSITIVE_INFINITY;
  const calls = journal
    .read("call", after)
    .filter(({ number, value }) => number < end && !value.error && isUnsaved(value));
  const names = [...new Set(calls.map(({ value }) => value.command))];
  return names.length > 0
    ? `A flow holds no calls of ${names.join(", ")}. Whatever they changed, a replay will lack.`
    : undefined;
}

export function saveFlow(host: HostServices, saving: Saving, call: OperationCall): Promise<Saved> {
  const session = host.sessionNamed(saving.session, call);
  return host.inTurn(session, call, async () => {
    await session.enforcePolicy();
    const { appeared, isNewDocument } =
      (await unlessBusy(readChanges(session, undefined, MOST_LATE_CHANGES, false))) ?? NO_CHANGES;
    const flow = flowOf(session, saving, new Map(Object.entries(saving.values)), isNewDocument ? [] : appeared);
    const [path, source] = [outputFile(call, saving.output), printFlow(flow)];
    await session.writeFile(path, source);
    const secrets = new Set([...source.matchAll(/\{\{secret:([^{}]*)\}\}/g)].map(([, name]) => `ITB_SECRET_${name}`));
    const listed = (names: Set<string>): string[] | undefined => (names.size > 0 ? [...names] : undefined);
    return {
      path,
      steps: flow.steps.length,
      variables: listed(variablesIn(flow.steps)),
      secrets: listed(secrets),
      note: noteOnLeftOut(session, saving),
    };
  });
}

/** Ends the session when the caller hangs up. Unlike a start's own tie, this is not passed on to its forks. */
export async function tieSession(
  host: HostServices,
  { session: id }: { session: string },
  call: OperationCall,
): Promise<object> {
  const session = host.sessionNamed(id, call);
  call.signal.addEventListener("abort", () => host.stopSession(session).catch(() => {}));
  return {};
}

/** `isOwn`: the session was opened for this run, and must not outlive a caller that hangs up. */
export async function replayFlow(
  host: HostServices,
  run: Run & { session: string; isOwn: boolean },
  call: OperationCall,
): Promise<Played> {
  const session = host.sessionNamed(run.session, call);
  try {
    return await host.inTurn(session, call, async (turn) => {
      session.secrets.expect(JSON.stringify(run.flow.steps), call);
      return playFlow(session, run, { ...turn, brief: false });
    });
  } catch (thrown) {
    // Masked here, for the session may be gone by the time that the host would do it.
    const { code, message, hint, details } = asItbError(thrown);
    const masked = session.secrets.redactLog({ message, hint, details });
    if (run.isOwn && call.signal.aborted) await host.stopSession(session);
    throw asItbError({ code, ...masked, cause: thrown });
  }
}
