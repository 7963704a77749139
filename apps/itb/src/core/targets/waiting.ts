import { ItbError } from "../../protocol/errors.ts";
import { matchesGlob } from "../policy/glob.ts";
import type { Deadline } from "../session/deadline.ts";
import type { Session } from "../session/session.ts";
import { unlessGone } from "../session/view.ts";
import { followPopup } from "./popups.ts";

export interface Awaited {
  text?: string;
  selector?: string;
  url?: string;
  gone?: boolean;
}

async function isThere(session: Session, { text, selector, url }: Awaited): Promise<boolean> {
  const { pane } = session.tabs;
  if (pane) return text !== undefined && (await pane.text()).includes(text);
  session.tab.assertUsable();
  if (url !== undefined)
    return matchesGlob(session.tab.url, url) || matchesGlob(session.secrets.redact(session.tab.url), url);
  for await (const view of session.view.andBelow()) {
    const look = text === undefined ? view.call("showsSelector", selector ?? "") : view.call("showsUntyped", text);
    if (await unlessGone(view, look)) return true;
  }
  return false;
}

export async function waitUntil(session: Session, awaited: Awaited, deadline: Deadline): Promise<void> {
  do {
    await followPopup(session);
    // While a tab closes or navigates, the answer is not yet known.
    const there = await isThere(session, awaited).catch((error) =>
      error.code === "stale" ? undefined : Promise.reject(error),
    );
    if (there === !awaited.gone) return;
  } while (await deadline.pause());
  const what = JSON.stringify(awaited.text ?? awaited.selector ?? awaited.url);
  const address = `The address is ${session.tab.url}, and ${awaited.gone ? "still matches" : "does not match"} ${what}`;
  const problem = awaited.url === undefined ? `${what} ${awaited.gone ? "still shows" : "does not show"}` : address;
  throw new ItbError("timeout", `${problem} after ${deadline.seconds} s.`, "Take a snapshot to see what is there.");
}
