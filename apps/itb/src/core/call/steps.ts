import * as z from "zod";
import { asItbError, type ItbError } from "../../protocol/errors.ts";
import type { SuccessReport } from "../../protocol/messages.ts";
import { checkArguments, commandNamed, usage } from "../../spec/arguments.ts";
import type { Call, SessionCommand } from "../../spec/command.ts";
import { seconds } from "../../spec/options.ts";
import { Secrets } from "../policy/secrets.ts";
import { Deadline } from "../session/deadline.ts";
import type { Session } from "../session/session.ts";

interface Planned {
  command: SessionCommand;
  args: Record<string, unknown>;
}

export type Step = Planned | { alternatives: Planned[]; timeout: number };

const firstOf = z.strictObject({
  first_of: z.array(z.record(z.string(), z.unknown())).min(1),
  timeout: seconds(3, ""),
});
/** Failures that more time may mend. */
const NOT_YET = new Set(["not_found", "covered", "not_actionable", "timeout"]);

/** Runs a command on a session whose turn it is. */
export async function runCommand(
  session: Session,
  command: SessionCommand,
  args: Record<string, unknown>,
  call: Call,
): Promise<SuccessReport> {
  call.signal.throwIfAborted();
  await session.enforceFence();
  await session.tabs.ensure();
  const result = await command.run(session, args, call);
  await session.enforceFence();
  return { status: "success", ...result };
}

function plan(
  { command: name, ...given }: Record<string, unknown>,
  commands: readonly SessionCommand[],
  call: Call,
): Planned {
  if (name === undefined) throw usage('A step needs "command" or "first_of".', "do");
  const command = commandNamed(commands, name);
  const args = checkArguments(command, given, call.rules);
  if (command.name === "do") planSteps(args.steps as Record<string, unknown>[], commands, call);
  if ("literal" in command.options && !args.literal) Secrets.check(JSON.stringify([args.text, args.values]), call);
  return { command, args };
}

/** Checks every step. Throws the first mistake, with its `step`. */
export function planSteps(steps: Record<string, unknown>[], commands: readonly SessionCommand[], call: Call): Step[] {
  return steps.map((step, index) => {
    try {
      if (!("first_of" in step)) return plan(step, commands, call);
      const { data } = firstOf.safeParse(step);
      if (!data) throw usage('"first_of" takes a list of steps, and beside it only "timeout".', "do");
      return { alternatives: data.first_of.map((each) => plan(each, commands, call)), timeout: data.timeout };
    } catch (error) {
      throw asItbError(error, { step: index, results: [] });
    }
  });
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
      const waitsForPage = "label" in command.options || command.name === "wait" || command.name === "fill";
      try {
        const quick = waitsForPage ? { ...args, timeout: 0 } : args;
        return {
          ...(await runCommand(session, command, quick, { ...call, controlsOnly: !isLast })),
          alternative: index,
        };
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
          ? runCommand(session, step.command, step.args, call)
          : runFirstOf(session, step.alternatives, step.timeout, call);
      results.push(await running);
    } catch (error) {
      throw asItbError(error, { step: results.length, results });
    }
  }
  return results;
}
