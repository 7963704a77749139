import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { waitUntil } from "../../core/targets/waiting.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { flag, seconds, text } from "../../spec/options.ts";
import { waitForChange } from "./change.ts";

const LONGEST_PAUSE_S = 3600;

export const wait = defineAction({
  name: "wait",
  summary: "Waits until something shows anywhere on the page, or no longer does.",
  examples: [
    "wait work --text 'Order placed'",
    "wait work --selector .spinner --gone",
    "wait work --url '*/checkout*'",
    "wait work --change --diff",
  ],
  options: {
    text: text("Text that shows"),
    selector: text("A CSS selector of something that shows"),
    url: text("The address, in which * stands for anything"),
    change: flag("Until the page differs from the last snapshot"),
    seconds: z.number().min(0).max(LONGEST_PAUSE_S).optional().describe("Only let this time pass"),
    gone: flag("Until it no longer does"),
    timeout: seconds(10, "How long to wait"),
  },
  tool: "default",
  waitsForPage: true,
  anyTab: true,
  readOnly: true,
  check(args) {
    checkChoice("wait", args, ["text", "selector", "url", "change", "seconds"], true);
    checkChoice("wait", args, ["gone", "change", "seconds"]);
  },
  stepKind: () => "looks",
  async run(session, { text, selector, url, gone, change, seconds: pause, timeout }, call) {
    if (pause !== undefined) await sleep(pause * 1000, undefined, { signal: call.signal });
    else if (change) await waitForChange(call, call.deadline(timeout));
    else await waitUntil(session, { text, selector, url, gone }, call.deadline(timeout));
    return {};
  },
});
