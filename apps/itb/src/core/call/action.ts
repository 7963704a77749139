import { ActionWaiter, settle, type Tab } from "@itb/driver";
import type { ArgsOf } from "../../spec/command.ts";
import type { actionOptions } from "../../spec/options.ts";
import type { SaidEvent } from "../session/journal.ts";
import type { Progress } from "../session/progress.ts";
import { writesSince } from "../session/writes.ts";
import { type Rendered, takeSnapshot } from "../snapshot/snapshot.ts";
import { followPopup } from "../targets/popups.ts";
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

/** A request that takes longer is left to run. */
const LONGEST_WRITE_S = 5;
const AFTER_WRITE_MS = 500;

/** A form that a script sends goes to its next page only with the answer. False if the action has sent none. */
async function outwaitWrites(call: Progress, tab: Tab): Promise<boolean> {
  const [{ journal }, since] = [call.session, call.journalMark];
  const writes = writesSince(journal, since, tab.url);
  if (
    writes.length === 0 ||
    !call.acted ||
    journal.read("said", since).some(({ value }) => value.kind === "navigation")
  )
    return false;
  const isAnswered = (): boolean => writes.every(({ status, error }) => (status ?? error) !== undefined);
  const deadline = call.deadline(LONGEST_WRITE_S);
  while (!isAnswered() && tab.awaitsAnswer && !tab.obstacle && (await deadline.pause()));
  if (!isAnswered() || tab.obstacle) return false;
  await settle(tab, AFTER_WRITE_MS).catch((error) => (tab.obstacle ? undefined : Promise.reject(error)));
  return true;
}

/** Does the work in the active tab, and waits for all that it caused there. */
async function actInPage(call: Progress, work: () => Promise<object>): Promise<object> {
  const { tab, tabs } = call.session;
  const { page = "needed" } = call.command;
  if (page === "needed") tab.assertUsable();
  call.watchInput(tab);
  const waiter = new ActionWaiter(tab);
  if (page === "needed") await tab.takeFocus();
  if (page === "own") return work();
  try {
    const result = await work();
    const loadMs = (call.args as ActionArgs).load_timeout * 1000;
    await waiter.wait(loadMs);
    if (await outwaitWrites(call, tab)) await waiter.wait(loadMs);
    return result;
  } finally {
    const opened = waiter.newTabs.at(-1);
    if (opened && tabs.active !== opened) await tabs.switchTo(opened);
    await followPopup(call.session);
  }
}

/** A pop-up may open only once a request has been answered. Resolves to the seconds left for coming to rest. */
async function followLatePopup(call: Progress): Promise<number> {
  const { session } = call;
  const { stable_timeout, load_timeout, no_wait_stable } = call.args as ActionArgs;
  if (no_wait_stable || session.tabs.pane || call.command.page === "own" || session.tab.obstacle) return stable_timeout;
  const [{ tab }, deadline] = [session, call.deadline(stable_timeout)];
  const waiter = new ActionWaiter(tab);
  // Whatever keeps the page from answering, the snapshot will meet it too.
  await settle(tab, deadline.leftMs).catch((error) => (tab.obstacle ? undefined : Promise.reject(error)));
  if (waiter.newTabs.length > 0) await waiter.wait(load_timeout * 1000);
  await followPopup(session);
  return session.tabs.active === tab ? deadline.leftMs / 1000 : stable_timeout;
}

/** Runs an action's own work, then waits for what that caused, and gathers what the page said. */
export async function performAction(call: Progress, work: () => Promise<object>): Promise<ActionReport> {
  const { session } = call;
  const args = call.args as ActionArgs;
  session.said.forgetShown();
  session.failure = undefined;
  const result = await (session.tabs.pane ? work() : actInPage(call, work));
  for (const listener of session.host.listeners) await listener.onActed?.(call);
  await session.saving;
  if (session.failure) throw session.failure;
  await session.tabs.ensure();
  // Even how long a wait takes would tell of a forbidden file.
  await session.enforcePolicy();
  if (args.wait_for !== undefined) await waitUntil(session, { text: args.wait_for }, call.deadline(args.wait_timeout));
  const looks = args.snapshot || args.diff;
  const timeout = looks ? await followLatePopup(call) : 0;
  for (const listener of session.host.listeners) await listener.onSettled?.(call);
  const snapshot = looks ? await takeSnapshot(session, { ...args, timeout }, call, { withEvents: false }) : undefined;
  const [{ url }, said] = [session, await session.said.forReport()];
  const arrived = "title" in result || said?.some(({ kind }) => kind === "navigation" || kind === "tab");
  return { ...result, url, said, skills: arrived ? skillsFor(session.settings.home, url) : undefined, snapshot };
}
