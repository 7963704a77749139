import { defineQuery } from "../../core/call/define.ts";
import { loadOptions } from "../../spec/options.ts";
import { plainName } from "../../spec/session-options.ts";
import { forkSession } from "./forking.ts";

export const fork = defineQuery({
  name: "fork",
  summary: "Opens a new session with the same login, address, form values and scroll position.",
  examples: ["fork work --name trial"],
  options: { name: plainName("A name to call the new session by"), ...loadOptions },
  tool: "extra",
  verbatim: ["session_id", "pid"],
  run: (session, { name, timeout }, call) => forkSession(session, name, timeout, call),
});
