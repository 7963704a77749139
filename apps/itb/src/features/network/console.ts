import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { entriesOf, logOptions, newest } from "./since.ts";

const LEVELS = ["debug", "info", "warn", "error"] as const;
const SPELLINGS: Record<string, string> = { warning: "warn", log: "info" };

export const consoleCommand = defineQuery({
  name: "console",
  summary: "Gives the newest 1,000 console messages and uncaught errors, with their sources.",
  examples: ["console work", "console work --level error --since-action"],
  options: {
    level: z
      .enum([...LEVELS, "warning", "log"])
      .optional()
      .describe("Only this level and those above it"),
    ...logOptions,
  },
  tool: "extra",
  readOnly: true,
  printsLog: true,
  anyTab: true,
  async run(session, { level = "debug", since_action, limit }) {
    const rank = (name: string): number => Math.max(0, LEVELS.indexOf((SPELLINGS[name] ?? name) as never));
    const all = entriesOf(session, "console", since_action).map(({ value }) => value);
    const [messages, omitted] = newest(
      all.filter((message) => rank(message.level) >= rank(level)),
      limit,
    );
    return { messages, omitted };
  },
});
