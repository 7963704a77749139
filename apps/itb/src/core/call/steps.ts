import { asItbError, type ItbError } from "../../protocol/errors.ts";
import type { SuccessReport } from "../../protocol/messages.ts";
import type { Args, Call } from "../../spec/command.ts";
import { Deadline } from "../session/deadline.ts";
import type { Session } from "../session/session.ts";
import { type Planned, runCommand } from "./call.ts";
import { planCommand, type Step } from "./plan.ts";

/** Failures that more time may mend. */
const NOT_YET = new Set(["not_found", "covered", "not_actionable", "timeout"]);

/** Checks and runs any command by its name, as a step of this call. So one feature uses another without importing it. */
export function runStep(session: Session, name: string, given: Args, call: Call): Promise<SuccessReport> {
  return runCommand(session, planCommand(name, given, session.host.commands, call), call);
}

/** Looks at each alternative in turn, again and again, so that none waits out another's time. */
async function runFirstOf(
  session: Session,
  alternatives: Planned[],
  timeout: number,
  call: Call,
): Promise<SuccessReport> {
  const deadline = new Deadline(timeout, call);
  for (let isLast = false; ; isLast = !(await deadline.pause())) {
    const failures: ItbError[] = [];
    for (const [index, { command, args }] of alternatives.entries()) {
      try {
        const quick = { command, args: command.waitsForPage ? { ...args, timeout: 0 } : args };
        return { ...(await runCommand(session, quick, call, { isTrial: !isLast })), alternative: index };
      } catch (thrown) {
        const error = asItbError(thrown);
        // Once input has reached the page, another alternative might do the same thing twice.
        if (error.details.acted || call.signal.aborted) throw error;
        session.said.putBack(error.details.said);
        failures.push(error);
      }
    }
    if (!isLast && failures.some(({ code }) => NOT_YET.has(code))) continue;
    const [first] = failures as [ItbError];
    first.message = `No alternative worked. ${failures.map(({ message }) => message).join(" ")}`;
    throw asItbError(first, { said: undefined });
  }
}

/** Runs steps in order. The first failure is thrown with its `step`, and the `results` before it. */
export async function runSteps(session: Session, steps: Step[], call: Call): Promise<SuccessReport[]> {
  const results: SuccessReport[] = [];
  for (const step of steps) {
    try {
      const running =
        "command" in step
          ? runCommand(session, step, call)
          : runFirstOf(session, step.alternatives, step.timeout, call);
      results.push(await running);
    } catch (error) {
      throw asItbError(error, { step: results.length, results });
    }
  }
  return results;
}
