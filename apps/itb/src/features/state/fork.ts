import { defineQuery } from "../../spec/command.ts";
import { loadOptions } from "../../spec/options.ts";
import { plainName } from "../../spec/session-options.ts";

export const fork = defineQuery({
  name: "fork",
  summary: "Opens a new session with the same login, address, form values and scroll position.",
  examples: ["fork work --name trial"],
  options: { name: plainName("A name to call the new session by"), ...loadOptions },
  tool: "extra",
  async run(session, { name, timeout }, call) {
    const { forkSession } = await import("./forking.ts");
    return forkSession(session, name, timeout, call);
  },
});
