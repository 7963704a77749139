import { Aftermath } from "@itb/driver";
import { asItbError } from "../../protocol/errors.ts";
import type { ArgsOf, Call } from "../../spec/command.ts";
import type { actionOptions } from "../../spec/options.ts";
import { Deadline } from "../session/deadline.ts";
import type { SaidEvent } from "../session/said.ts";
import type { Session } from "../session/session.ts";
import { type Rendered, takeSnapshot } from "../snapshot/snapshot.ts";
import { waitUntil } from "../targets/waiting.ts";
import { skillsFor } from "./skills.ts";

export type ActionArgs = ArgsOf<typeof actionOptions>;

/**
 * - "needed": it sends input to a page that answers.
 * - "blocked": it is for a page that waits on a dialog.
 * - "own": it needs no page to begin with, and waits for its own navigations.
 */
export type PageUse = "needed" | "blocked" | "own";

export interface ActionReport {
  url: string;
  said?: SaidEvent[];
  /** After a navigation, the user's notes on the host. */
  skills?: string[];
  snapshot?: Rendered;
}

/** What an action that loads a page has in its report besides. */
export interface Arrival {
  title: string;
  http_status?: number;
}

async function followUp(session: Session, args: ActionArgs, call: Call): Promise<Rendered | undefined> {
  await session.enforceFence();
  if (args.wait_for !== undefined)
    await waitUntil(session, { text: args.wait_for }, new Deadline(args.wait_timeout, call));
  if (!args.snapshot && !args.diff) return undefined;
  return takeSnapshot(session, { ...args, timeout: args.stable_timeout }, call, { withEvents: false });
}

/** Runs an action's own work, then waits for what that caused, and gathers what the page said. */
export async function performAction<Result extends object>(
  session: Session,
  args: ActionArgs,
  call: Call,
  work: () => Promise<Result>,
  page: PageUse = "needed",
): Promise<Result & ActionReport> {
  const { tab, said, tabs } = session;
  if (page === "needed") tab.assertUsable();
  said.forgetShown();
  session.failure = undefined;
  const sent = tab.inputsSent;
  const aftermath = new Aftermath(tab);
  try {
    if (page === "needed") await tab.takeFocus();
    const result = await work();
    try {
      if (page !== "own") await aftermath.wait(args.load_timeout * 1000);
    } finally {
      const opened = aftermath.newTabs.at(-1);
      if (opened && page !== "own" && tabs.active !== opened) await tabs.switchTo(opened);
    }
    await session.saving;
    if (session.failure) throw session.failure;
    await tabs.ensure();
    const snapshot = await followUp(session, args, call);
    const [{ url }, events] = [session.tab, await said.forReport()];
    const arrived = "title" in result || events?.some(({ kind }) => kind === "navigation" || kind === "tab");
    return {
      ...result,
      url,
      said: events,
      skills: arrived ? skillsFor(session.settings.home, url) : undefined,
      snapshot,
    };
  } catch (error) {
    const acted = tab.inputsSent > sent || asItbError(error).details.acted;
    await session.enforceFence().catch((refusal) => Promise.reject(asItbError(refusal, { acted })));
    said.putBack(asItbError(error).details.said);
    throw asItbError(error, { acted, said: await said.forReport() });
  }
}
