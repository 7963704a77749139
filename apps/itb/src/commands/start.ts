import { openSession } from "../client/open-session.ts";
import { defineLocal } from "../declaration/command.ts";
import { checkOpenOptions, openOptions } from "../host/open-options.ts";

export const start = defineLocal({
  name: "start",
  summary: "Opens a browser session, which lasts until it is stopped.",
  examples: ["start example.com --name work", "start page.html --browser firefox --snapshot", "start --attach 9222"],
  positional: ["url"],
  options: openOptions,
  tool: "default",
  operatorOnly: ["executable", "attach", "remote", "capabilities", "profile", "proxy", "state", "pool"],
  check: (args) => checkOpenOptions(args),
  async run(args, call) {
    const { report, connection } = await openSession(call, { ...args, tied: call.hold !== undefined });
    if (call.hold) call.hold(connection);
    else connection.close();
    return report;
  },
});
