import { askBriefly, liveSessions } from "../../client/sessions.ts";
import { defineLocal } from "../../spec/command.ts";

export const list = defineLocal({
  name: "list",
  summary: "Lists the live sessions, and clears dead ones away.",
  examples: ["list"],
  options: {},
  tool: "extra",
  readOnly: true,
  async run(_, call) {
    const sessions = liveSessions(call).map(async (record) => {
      const { id, name, pid, details } = record;
      const answer = await askBriefly(call, record, { operation: "status", params: { session: id } }).catch((e) => e);
      // Its host lives, but is on its way out.
      if (answer.code === "browser_gone" || answer.code === "no_session") return [];
      return { session_id: id, name, pid, url: answer.url as string | undefined, browser: details?.browser };
    });
    return { sessions: (await Promise.all(sessions)).flat() };
  },
});
