import { ActionWaiter } from "@itb/driver";
import type { ArgsOf } from "../../spec/command.ts";
import type { actionOptions } from "../../spec/options.ts";
import type { SaidEvent } from "../session/journal.ts";
import type { Progress } from "../session/progress.ts";
import { type Rendered, takeSnapshot } from "../snapshot/snapshot.ts";
import { waitUntil } from "../targets/waiting.ts";
import { skillsFor } from "./skills.ts";

export type ActionArgs = ArgsOf<typeof actionOptions>;

export interface ActionReport {
  url: string;
  said?: SaidEvent[];
  /** After a navigation, the user's notes on the host. */
  skills?: string[];
  snapshot?: Rendered;
}

/** Does the work in the active tab, and waits for all that it caused there. */
async function actInPage(call: Progress, work: () => Promise<object>): Promise<object> {
  const { tab, tabs } = call.session;
  const { page = "needed" } = call.command;
  if (page === "needed") tab.assertUsable();
  call.watchInput(tab);
  const waiter = new ActionWaiter(tab);
  if (page === "needed") await tab.takeFocus();
  const result = await work();
  if (page === "own") return result;
  try {
    await waiter.wait((call.args as ActionArgs).load_timeout * 1000);
  } finally {
    const opened = waiter.newTabs.at(-1);
    if (opened && tabs.active !== opened) await tabs.switchTo(opened);
  }
  return result;
}

/** Runs an action's own work, then waits for what that caused, and gathers what the page said. */
export async function performAction(call: Progress, work: () => Promise<object>): Promise<ActionReport> {
  const { session } = call;
  const args = call.args as ActionArgs;
  session.said.forgetShown();
  session.failure = undefined;
  const result = await (session.tabs.pane ? work() : actInPage(call, work));
  await session.saving;
  if (session.failure) throw session.failure;
  await session.tabs.ensure();
  // Even how long a wait takes would tell of a forbidden file.
  await session.enforcePolicy();
  if (args.wait_for !== undefined) await waitUntil(session, { text: args.wait_for }, call.deadline(args.wait_timeout));
  for (const listener of session.host.listeners) await listener.onSettled?.(call);
  const view = { ...args, timeout: args.stable_timeout };
  const snapshot =
    args.snapshot || args.diff ? await takeSnapshot(session, view, call, { withEvents: false }) : undefined;
  const [{ url }, said] = [session, await session.said.forReport()];
  const arrived = "title" in result || said?.some(({ kind }) => kind === "navigation" || kind === "tab");
  return { ...result, url, said, skills: arrived ? skillsFor(session.settings.home, url) : undefined, snapshot };
}
