import { findRecord, liveSessions, stopSession } from "../../client/sessions.ts";
import { usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag, text } from "../../spec/options.ts";

export const stop = defineLocal({
  name: "stop",
  summary: "Ends a session, and its browser with the last one.",
  examples: ["stop work", "stop --all"],
  positional: ["session"],
  options: { session: text("The session's name or id"), all: flag("Every session") },
  tool: "default",
  harmless: true,
  routine: (_, { session }) => (session === undefined ? [] : ["stopped"]),
  check({ session, all = false }) {
    if ((session !== undefined) === all) throw usage("stop needs either a SESSION or --all.", "stop");
  },
  async run({ session }, call) {
    const records = session === undefined ? liveSessions(call) : [findRecord(call, session)];
    await Promise.all(records.map((record) => stopSession(call, record)));
    return { stopped: records.map(({ id }) => id) };
  },
});
