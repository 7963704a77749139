import { asItbError, errorFrom, errorReport, type ItbError } from "../../protocol/errors.ts";
import type { Report, SuccessReport } from "../../protocol/messages.ts";
import type { Args, Call } from "../../spec/command.ts";
import { briefAnswer, endsInChanges } from "../brief/answer.ts";
import { noteStep, stepsOf } from "../brief/steps.ts";
import { briefViewOf } from "../brief/view.ts";
import { type SessionCommand, stepKindOf } from "../session/command.ts";
import { Progress } from "../session/progress.ts";
import type { Session } from "../session/session.ts";
import { resolveTargetWord } from "../targets/target-word.ts";
import { type ActionArgs, performAction } from "./action.ts";
import { workOf } from "./work.ts";

/** A command, and its checked arguments. */
export interface Planned {
  command: SessionCommand;
  args: Args;
}

/** A brief answer has its own way to tell what changed, and its reader may use refs from an earlier page. */
async function prepareBrief(call: Progress): Promise<void> {
  const { session, command, args, parent } = call;
  if (!parent && command.kind === "action" && endsInChanges(args as ActionArgs)) call.args = { ...args, diff: false };
  if (!command.stepsIn && /"e\d+"/.test(JSON.stringify(args))) await briefViewOf(session).matchRefs(call);
}

/** A last step that only clicks, with nothing entered just before it, may be made to get to a form. */
async function peekBefore(call: Progress): Promise<void> {
  const { session, command, parent } = call;
  if (!parent || command.target !== "point") return;
  const [done, previous] = [stepsOf(parent).length, stepsOf(parent).at(-1)?.call];
  const isLast = done + 1 === parent.command.stepsIn?.(parent.args).length;
  if (isLast && previous && stepKindOf(previous.command, previous.args) !== "sets")
    await briefViewOf(session).peek(parent);
}

async function perform(call: Progress): Promise<object> {
  const { session, command } = call;
  try {
    await session.enforcePolicy();
    await session.tabs.ensure();
    if (call.brief) await prepareBrief(call);
    call.args = await resolveTargetWord(call);
    if (call.brief) await peekBefore(call);
    for (const listener of session.host.listeners) await listener.onStart?.(call);
    const work = workOf(call);
    const result = await (command.kind === "action" ? performAction(call, work) : work());
    await session.enforcePolicy();
    return result;
  } catch (thrown) {
    // An error may quote the page too.
    const refusal = await session.enforcePolicy().then(() => undefined, asItbError);
    const error = refusal?.code === "blocked" ? refusal : asItbError(thrown);
    if (command.kind !== "action") throw error;
    session.said.putBack(error.details.said);
    const acted = call.acted || asItbError(thrown).details.acted;
    throw asItbError(error, { acted, said: await session.said.forReport() });
  }
}

/** The report as it may be printed. */
function masked<Told extends Args>({ session: { secrets }, command }: Progress, report: Told): Told {
  const verbatim = ["status", ...(report.status === "error" ? ["code"] : []), ...(command.verbatim ?? [])];
  const entries = Object.entries(report).map(([key, value]) => {
    if (verbatim.includes(key)) return [key, value];
    return [key, command.printsLog ? secrets.redactLog(value) : secrets.redact(value)];
  });
  return Object.fromEntries(entries) as Told;
}

/** Enters the call in the journal, and lets the listeners add to its report. */
async function finish(call: Progress, outcome: Report): Promise<Report> {
  const { session, command, args, startedAt } = call;
  const report = masked(call, outcome);
  const error = report.status === "error" ? { code: report.code, message: report.message } : undefined;
  let depth = 0;
  for (let above = call.parent; above; above = above.parent) depth++;
  if (!error || !call.isTrial || call.acted) {
    session.journal.add("call", {
      command: command.name,
      args,
      isAction: command.kind === "action",
      depth,
      startedAt,
      error,
    });
  }
  for (const listener of session.host.listeners) {
    Object.assign(report, session.secrets.redact(await listener.onEnd?.(call, report)));
  }
  if (call.brief && call.parent) noteStep(call, report);
  else if (call.brief) report.brief = await briefAnswer(call, report);
  return report;
}

/**
 * The one way of every command, step, branch and first navigation, on a session whose turn it is:
 * policy, target, run, settle, snapshot, policy, mask. What it throws is masked too.
 */
export async function runCommand(
  session: Session,
  { command, args }: Planned,
  outer: Call,
  { isTrial = false } = {},
): Promise<SuccessReport> {
  outer.signal.throwIfAborted();
  const { shortFor } = command;
  const call = new Progress(session, shortFor?.command ?? command, shortFor?.args(args) ?? args, outer, isTrial);
  const before = session.running;
  session.running = call;
  let failure: ItbError | undefined;
  const run = async (): Promise<Report> => {
    const outcome = await perform(call).then(
      (result): Report => ({ status: "success", ...result }),
      (thrown) => {
        failure = asItbError(thrown);
        return errorReport(failure);
      },
    );
    return finish(call, outcome);
  };
  try {
    const report = await (typeof args.tab === "string" ? session.tabs.within(args.tab, run) : run());
    if (report.status === "success") return report;
    throw Object.assign(errorFrom(report), { cause: failure?.cause });
  } finally {
    session.running = before;
  }
}

export async function runOutOfTurn(session: Session, { command, args }: Planned, outer: Call): Promise<SuccessReport> {
  const call = new Progress(session, command, args, outer);
  return masked(call, { status: "success", ...(await command.run(session, args, call)) });
}
