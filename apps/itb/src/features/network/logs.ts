import { defineQuery } from "../../core/call/define.ts";

export const consoleCommand = defineQuery({
  name: "console",
  summary: "Gives the newest 1,000 console messages and uncaught errors.",
  examples: ["console work"],
  options: {},
  tool: "extra",
  readOnly: true,
  printsLog: true,
  anyTab: true,
  run: async ({ journal }) => ({ messages: journal.read("console").map(({ value }) => value) }),
});

export const network = defineQuery({
  name: "network",
  summary: "Gives the newest 1,000 requests.",
  examples: ["network work"],
  options: {},
  tool: "extra",
  readOnly: true,
  printsLog: true,
  anyTab: true,
  run: async ({ journal }) => ({ requests: journal.read("request").map(({ value }) => value) }),
});
