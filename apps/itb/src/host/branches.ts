import { randomUUID } from "node:crypto";
import { planSteps, type Step } from "../core/call/plan.ts";
import { runSteps } from "../core/call/steps.ts";
import type { Session } from "../core/session/session.ts";
import { asItbError } from "../protocol/errors.ts";
import type { Report } from "../protocol/messages.ts";
import type { Call } from "../spec/command.ts";
import { type ParallelOptions, viewportOf } from "../spec/session-options.ts";
import { addSession, takeSeat } from "./add-session.ts";
import { arrive } from "./arrive.ts";
import type { Host } from "./host.ts";
import { settingsFor } from "./opening.ts";

function planBranches(host: Host, { branches }: ParallelOptions, call: Call): { url?: string; steps: Step[] }[] {
  return branches.map(({ url, steps = [] }, branch) => {
    try {
      return { url, steps: planSteps(steps, host.commands, call) };
    } catch (error) {
      throw asItbError(error, { branch });
    }
  });
}

/** Runs each branch in a fresh session of one browser. Only a mistake in the call, or no browser, fails it. */
export async function runBranches(host: Host, options: ParallelOptions, outer: Call): Promise<{ results: Report[] }> {
  // A branch has no reader who remembers, so its reports stay whole.
  const call = { ...outer, brief: false };
  const branches = planBranches(host, options, call);
  const settings = await settingsFor(host, options, call);
  if (branches.length === 0) return { results: [] };
  const failed = (error: unknown): Report => host.reportFailure("parallel", error);
  const shared = host.startBrowser(options, call);

  async function run({ url: address, steps }: (typeof branches)[number]): Promise<Report> {
    const url = address === undefined ? undefined : settings.policy.admit(address, call);
    const work = async (session: Session, turn: Call): Promise<object> => {
      const arrived = await arrive(session, { url, timeout: options.timeout }, turn);
      return { ...arrived, results: await runSteps(session, steps, turn) };
    };
    const browser = await shared.ready;
    const seat = await takeSeat(shared.hold(), () => browser.newContext({ viewport: viewportOf(options) }));
    const plan = { id: randomUUID(), owner: call.rules?.owner, idleSeconds: 0, unlisted: true, settings };
    const report = await addSession(host, seat, plan, call, (session, turn) =>
      work(session, turn).then((result): Report => ({ status: "success", ...result }), failed),
    );
    const hosted = host.sessions.get(plan.id);
    if (hosted) await host.stop(hosted);
    return report;
  }

  try {
    await shared.ready;
    const results: Report[] = [];
    const queue = branches.entries();
    const work = async (): Promise<void> => {
      for (const [index, branch] of queue) if (!call.signal.aborted) results[index] = await run(branch).catch(failed);
    };
    await Promise.all(Array.from({ length: Math.min(options.concurrency, branches.length) }, work));
    return { results };
  } finally {
    await shared.release();
  }
}
