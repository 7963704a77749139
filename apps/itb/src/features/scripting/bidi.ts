import { ProtocolError } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { ItbError } from "../../protocol/errors.ts";
import { seconds } from "../../spec/options.ts";

export const bidi = defineQuery({
  name: "bidi",
  summary: "Sends a raw WebDriver BiDi command.",
  examples: ["bidi work browsingContext.getTree '{}'"],
  positional: ["method", "params"],
  options: {
    method: z.string().describe("The command's name"),
    params: z.record(z.string(), z.unknown()).optional().describe("Its parameters"),
    timeout: seconds(30, "How long the answer may take"),
  },
  run: (session, { method, params = {}, timeout }) =>
    new Promise<{ result: unknown }>((resolve, reject) => {
      const late = new ItbError("timeout", `${method} got no answer in ${timeout} s.`, "Give a longer --timeout.");
      const timer = setTimeout(() => reject(late), timeout * 1000);
      const explain = (error: unknown): unknown => {
        if (!(error instanceof ProtocolError)) return error;
        const code = /^(unknown command|unsupported operation)$/.test(error.kind) ? "unsupported" : "usage";
        return new ItbError(
          code,
          `${method} failed with "${error.kind}": ${error.message}`,
          "Check it against the WebDriver BiDi specification.",
        );
      };
      session.context.browser
        .send(method, params)
        .then(
          (result) => resolve({ result }),
          (error) => reject(explain(error)),
        )
        .finally(() => clearTimeout(timer));
    }),
});
