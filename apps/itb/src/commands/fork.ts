import { defineQuery } from "../declaration/command.ts";
import { loadOptions } from "../declaration/options.ts";
import { plainName } from "../host/open-options.ts";

export const fork = defineQuery({
  name: "fork",
  summary: "Opens a new session with the same login, address, form values and scroll position.",
  examples: ["fork work --name trial"],
  options: { name: plainName("A name to call the new session by"), ...loadOptions },
  tool: "extra",
  async run(session, { name, timeout }, call) {
    const { forkSession } = await import("../host/forking.ts");
    return forkSession(session, name, timeout, call);
  },
});
