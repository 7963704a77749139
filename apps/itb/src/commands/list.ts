import { setTimeout as sleep } from "node:timers/promises";
import { liveSessions, requestOnce } from "../client/sessions.ts";
import { defineLocal } from "../declaration/command.ts";

const ANSWER_LIMIT_MS = 3000;

export const list = defineLocal({
  name: "list",
  summary: "Lists the live sessions, and clears dead ones away.",
  examples: ["list"],
  options: {},
  tool: "extra",
  readOnly: true,
  async run(_, call) {
    const sessions = liveSessions(call).map(async (record) => {
      const asked = requestOnce(call, record, { operation: "status", params: { session: record.id } }).catch(
        () => undefined,
      );
      const status = await Promise.race([asked, sleep(ANSWER_LIMIT_MS, undefined, { ref: false })]);
      const { id, name, pid, details } = record;
      return { session_id: id, name, pid, url: status?.url as string | undefined, browser: details?.browser };
    });
    return { sessions: await Promise.all(sessions) };
  },
});
