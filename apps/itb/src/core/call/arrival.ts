import type { Session } from "../session/session.ts";
import type { Arrival } from "./action.ts";

/** What the report of a navigation says of the page that it came to. */
export async function arrival(session: Session): Promise<Arrival> {
  await session.enforceFence();
  const tab = await session.tabs.ensure();
  return { title: tab.dialog ? "" : await session.view.call("title"), http_status: tab.status };
}
