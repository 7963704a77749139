import { defineQuery } from "../../core/call/define.ts";
import { personOf } from "../../core/person/person.ts";
import type { SaidEvent } from "../../core/session/journal.ts";
import { seconds } from "../../spec/options.ts";
import type { News } from "./news.ts";

export const said = defineQuery({
  name: "said",
  summary: "Gives what the person and the page have said since the last report.",
  examples: ["said work", "said work --wait 50"],
  options: { wait: seconds(0, "How long to wait for the person to comment or hand back") },
  tool: "extra",
  readOnly: true,
  anyTab: true,
  async run(session, { wait }, call): Promise<News & { said?: SaidEvent[]; paused?: boolean }> {
    const person = personOf(session);
    const deadline = call.deadline(wait);
    const hasNews = (): boolean => person.unread.length > 0 || (person.takenOver !== undefined && !person.hasControl);
    while (!hasNews() && (await deadline.pause()));
    // The listener adds the person's news, as it does to any report.
    return { said: await session.said.forReport(), paused: person.hasControl || undefined };
  },
});
