import type { Session } from "../session/session.ts";

/** What an action that loads a page has in its report besides. */
export interface Arrival {
  title: string;
  http_status?: number;
}

export async function arrival(session: Session): Promise<Arrival> {
  const tab = await session.tabs.ensure();
  return { title: tab.dialog ? "" : await tab.title(), http_status: tab.status };
}
