import type { Session } from "../session/session.ts";

/** Goes to the newest tab that a report is about to name as opened, unless the session has been there. */
export async function followPopup({ tabs, said, context }: Session): Promise<void> {
  // In someone's own browser, a tab that opens between actions is theirs.
  if (context.browser.origin === "attached" || tabs.pane) return;
  const opened = said.ofKind("tab").flatMap(({ id, event }) => (event === "opened" ? id : []));
  const popup = tabs.all.findLast((tab) => opened.includes(tabs.idOf(tab)) && !tabs.isOurs(tab));
  if (popup) await tabs.switchTo(popup);
}
