import { findRecord, liveSessions, stopSession } from "../../client/sessions.ts";
import { usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag, text } from "../../spec/options.ts";
import { sessionsHere } from "./list.ts";

export const stop = defineLocal({
  name: "stop",
  summary: "Ends a session, and its browser with the last one.",
  examples: ["stop work", "stop --here", "stop --all"],
  positional: ["session"],
  options: {
    session: text("The session's name or id"),
    all: flag("Every session"),
    here: flag("Every session that was started from this folder"),
  },
  operatorOnly: ["here"],
  tool: "default",
  harmless: true,
  routine: (_, { session }) => (session === undefined ? [] : ["stopped"]),
  check({ session, all = false, here = false }) {
    if ((session !== undefined) === (all || here))
      throw usage("stop needs either a SESSION, or --here or --all.", "stop");
  },
  async run({ session, here }, call) {
    const several = here ? sessionsHere : liveSessions;
    const records = session === undefined ? several(call) : [findRecord(call, session)];
    await Promise.all(records.map((record) => stopSession(call, record)));
    return { stopped: records.map(({ id }) => id) };
  },
});
