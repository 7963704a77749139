import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { text } from "../../spec/options.ts";

export const query = defineQuery({
  name: "query",
  summary: "Lists the elements that a CSS selector matches, shown or not.",
  examples: ["query work 'nav a' --attribute href"],
  positional: ["selector"],
  options: {
    selector: z.string().describe("The CSS selector"),
    attribute: text("An attribute to give for each match"),
    limit: z.int().positive().default(1000).describe("The most matches to give"),
  },
  tool: "extra",
  looks: true,
  readOnly: true,
  async run(session, { selector, attribute, limit }) {
    const { matches, count } = await session.view.call("query", selector, attribute, limit);
    return { matches, truncated: count > limit || undefined };
  },
});
