import { type Command, defineLocal } from "../../spec/command.ts";
import { checkOpenOptions } from "../../spec/session-options.ts";
import { operatorOptions } from "./operator.ts";

/** It is handed the commands, for no command imports another. */
export const mcpFor = (all: () => readonly Command[]) =>
  defineLocal({
    name: "mcp",
    summary: "Serves the commands as Model Context Protocol tools, on standard streams. Its options bind every call.",
    examples: ["mcp", "mcp --root ./files --allow-domains shop.test,*.shop.test", "mcp --attach 9222 --tools all"],
    options: operatorOptions,
    prints: "nothing",
    // Domain rules still bind fetch where they cannot bind a browser; there it is `start` that fails.
    check: (flags) => checkOpenOptions({ ...flags, allow_domains: undefined }, "mcp"),
    async run(flags, call) {
      const { serve } = await import("./server.ts");
      await serve(all(), flags, call);
      return {};
    },
  });
