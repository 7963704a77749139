import { ProtocolError } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { ItbError } from "../../protocol/errors.ts";
import { seconds } from "../../spec/options.ts";

const options = {
  method: z.string().describe("The command's name"),
  params: z.record(z.string(), z.unknown()).optional().describe("Its parameters"),
  timeout: seconds(30, "How long the answer may take"),
};

function answerTo(
  sent: Promise<unknown>,
  method: string,
  timeout: number,
  protocol: string,
): Promise<{ result: unknown }> {
  return new Promise((resolve, reject) => {
    const late = new ItbError("timeout", `${method} got no answer in ${timeout} s.`, "Give a longer --timeout.");
    const timer = setTimeout(() => reject(late), timeout * 1000);
    const explain = (error: unknown): unknown => {
      if (!(error instanceof ProtocolError)) return error;
      const code = /^(unknown command|unsupported operation)$/.test(error.kind) ? "unsupported" : "usage";
      return new ItbError(
        code,
        `${method} failed with "${error.kind}": ${error.message}`,
        `Check it against ${protocol}.`,
      );
    };
    sent
      .then(
        (result) => resolve({ result }),
        (error) => reject(explain(error)),
      )
      .finally(() => clearTimeout(timer));
  });
}

export const bidi = defineQuery({
  name: "bidi",
  summary: "Sends a raw WebDriver BiDi command.",
  examples: ["bidi work browsingContext.getTree '{}'"],
  positional: ["method", "params"],
  options,
  stepKind: () => "unsaved",
  run: ({ context }, { method, params = {}, timeout }) =>
    answerTo(context.browser.send(method, params), method, timeout, "the WebDriver BiDi specification"),
});

export const cdp = defineQuery({
  name: "cdp",
  summary: "Sends a raw DevTools command to the active tab, on Chromium.",
  examples: [`cdp work Emulation.setCPUThrottlingRate '{"rate":4}'`],
  positional: ["method", "params"],
  options,
  stepKind: () => "unsaved",
  run: ({ tab }, { method, params = {}, timeout }) =>
    answerTo(tab.devTools(method, params), method, timeout, "the DevTools protocol"),
});
