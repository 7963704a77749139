import { existsSync, realpathSync } from "node:fs";
import { askBriefly, liveSessions } from "../../client/sessions.ts";
import type { Caller, StoredSession } from "../../protocol/messages.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag } from "../../spec/options.ts";

const realFolder = (folder: string): string => (existsSync(folder) ? realpathSync.native(folder) : folder);

/** The live sessions that were started from the caller's folder. */
export function sessionsHere(caller: Caller): StoredSession[] {
  const here = realFolder(caller.cwd);
  return liveSessions(caller).filter(({ details }) => details?.cwd !== undefined && realFolder(details.cwd) === here);
}

export const list = defineLocal({
  name: "list",
  summary: "Lists the live sessions, and clears dead ones away.",
  examples: ["list", "list --here"],
  options: { here: flag("Only those that were started from this folder") },
  operatorOnly: ["here"],
  tool: "extra",
  readOnly: true,
  async run({ here }, call) {
    const sessions = (here ? sessionsHere(call) : liveSessions(call)).map(async (record) => {
      const { id, name, pid, details } = record;
      const answer = await askBriefly(call, record, { operation: "status", params: { session: id } }).catch((e) => e);
      // Its host lives, but is on its way out.
      if (answer.code === "browser_gone" || answer.code === "no_session") return [];
      return { session_id: id, name, pid, url: answer.url as string | undefined, browser: details?.browser };
    });
    return { sessions: (await Promise.all(sessions)).flat() };
  },
});
