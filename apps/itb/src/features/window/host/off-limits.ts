// A model could approve its own requests in the window, so it is kept from a tab that shows it, however that got there.
// The tab is not closed, for in an attached browser it is the person's own.
import type { Progress } from "../../../core/session/progress.ts";
import type { Session } from "../../../core/session/session.ts";
import { errorReport, ItbError } from "../../../protocol/errors.ts";
import type { Report } from "../../../protocol/messages.ts";
import { windowSecretIn } from "../../../protocol/window.ts";
import type { Args } from "../../../spec/command.ts";

const isOnWindow = ({ session, rules }: Progress): boolean =>
  rules?.toolsOnly === true && windowSecretIn(session.url) !== undefined;

const offLimits = (): ItbError =>
  new ItbError("blocked", "This tab shows the person's window.", "It is not for you. Go to another tab or address.");

/** Keeps its secret out of the list of tabs and the logs. */
export async function hideWindowAddress({ context, secrets }: Session): Promise<undefined> {
  const hide = (url: string): void => secrets.hide(windowSecretIn(url) ?? "");
  for (const { url } of context.tabs) hide(url);
  context.on((event) => hide(event.kind === "request" ? event.request.url : event.tab.url));
}

export function refuseWindowTab(call: Progress, isStart = false): void {
  if (isOnWindow(call) && !(isStart && call.command.leavesPage)) throw offLimits();
}

/** For a look during which the page has gone there. */
export function withholdWindowTab(call: Progress, report: Report): Args | undefined {
  if (report.status === "error" || !isOnWindow(call)) return undefined;
  return { ...Object.fromEntries(Object.keys(report).map((key) => [key, undefined])), ...errorReport(offLimits()) };
}
