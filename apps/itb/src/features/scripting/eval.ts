import { evaluate } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { seconds } from "../../spec/options.ts";
import { withTraits } from "../../spec/traits.ts";

export const evalCommand = defineQuery({
  name: "eval",
  summary: "Runs JavaScript in the page's own world, and gives its awaited value.",
  examples: [
    "eval work document.title",
    "eval work 'const r = await fetch(\"/api\"); return r.status'",
    "eval work - < script.js",
  ],
  positional: ["source"],
  options: {
    source: withTraits(z.string().describe("An expression, or a body with return; - for standard input"), {
      stdin: true,
    }),
    timeout: seconds(10, "How long it may take"),
  },
  tool: "extra",
  looks: true,
  stepKind: () => "unsaved",
  async run({ tab }, { source, timeout }) {
    tab.noteCause();
    return { value: await evaluate(tab.top, source, timeout * 1000) };
  },
});
