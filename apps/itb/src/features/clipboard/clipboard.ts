import { defineQuery } from "../../core/call/define.ts";
import { text } from "../../spec/options.ts";

export const clipboard = defineQuery({
  name: "clipboard",
  summary: "Gives the text that the session's pages last copied, or sets it.",
  examples: ["clipboard work", "clipboard work -t 'for the next paste'"],
  options: { text: text("The text to put there, as it is") },
  tool: "extra",
  anyTab: true,
  async run({ context }, args) {
    if (args.text !== undefined) context.clipboard = { "text/plain": args.text };
    return { text: context.clipboard?.["text/plain"] ?? "" };
  },
});
