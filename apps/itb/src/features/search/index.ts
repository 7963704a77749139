import * as z from "zod";
import { defineLocal, type LocalCommand } from "../../spec/command.ts";
import { seconds } from "../../spec/options.ts";

const searchCommand = defineLocal({
  name: "search",
  summary: "Searches the web, through the SearXNG server in ITB_SEARCH_URL or Brave's API with ITB_SEARCH_BRAVE_KEY.",
  examples: ['search "tide tables Cork" --limit 5'],
  positional: ["query"],
  options: {
    query: z.string().trim().min(1).describe("The words to search for"),
    limit: z.int().min(1).max(100).default(10).describe("The most results"),
    timeout: seconds(30, "How long it may take"),
  },
  tool: "extra",
  readOnly: true,
  run: async ({ query, limit, timeout }, call) => (await import("./asking.ts")).search(query, limit, timeout, call),
});

export const localCommands = (): LocalCommand[] => [searchCommand];
