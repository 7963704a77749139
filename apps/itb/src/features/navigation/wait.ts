import { defineAction } from "../../core/call/define.ts";
import { waitUntil } from "../../core/targets/waiting.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { flag, seconds, text } from "../../spec/options.ts";

export const wait = defineAction({
  name: "wait",
  summary: "Waits until something shows anywhere on the page, or no longer does.",
  examples: [
    "wait work --text 'Order placed'",
    "wait work --selector .spinner --gone",
    "wait work --url '*/checkout*'",
  ],
  options: {
    text: text("Text that shows"),
    selector: text("A CSS selector of something that shows"),
    url: text("The address, in which * stands for anything"),
    gone: flag("Until it no longer does"),
    timeout: seconds(10, "How long to wait"),
  },
  tool: "default",
  waitsForPage: true,
  anyTab: true,
  readOnly: true,
  check: (args) => checkChoice("wait", args, ["text", "selector", "url"], true),
  async run(session, { text, selector, url, gone, timeout }, call) {
    await waitUntil(session, { text, selector, url, gone }, call.deadline(timeout));
    return {};
  },
});
