import { defineQuery } from "../../spec/command.ts";

export const consoleCommand = defineQuery({
  name: "console",
  summary: "Gives the newest 1,000 console messages and uncaught errors.",
  examples: ["console work"],
  options: {},
  tool: "extra",
  readOnly: true,
  run: async ({ messages, secrets }) => ({ messages: secrets.redactLog(messages) }),
});

export const network = defineQuery({
  name: "network",
  summary: "Gives the newest 1,000 requests.",
  examples: ["network work"],
  options: {},
  tool: "extra",
  readOnly: true,
  run: async ({ requests, secrets }) => ({ requests: secrets.redactLog(requests) }),
});
