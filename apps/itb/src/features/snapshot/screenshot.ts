import { defineQuery, defineShortForm } from "../../core/call/define.ts";
import { takeSnapshot } from "../../core/snapshot/snapshot.ts";
import { FOR_OUTLINE, flag, seconds, viewOptions } from "../../spec/options.ts";

export const screenshot = defineQuery({
  name: "screenshot",
  summary: "Prints what a person would see in the viewport, and what they could do there.",
  examples: [
    "screenshot work",
    "screenshot example.com",
    "screenshot work --format outline --full",
    "screenshot work --diff",
  ],
  options: {
    ...viewOptions,
    controls: flag("Only the controls"),
    ocr: flag("Read the words in canvases and pictures, with Tesseract"),
    timeout: seconds(1, "How long to wait for the page to come to rest"),
  },
  prints: "snapshot",
  tool: "default",
  looks: true,
  anyTab: true,
  forModel: FOR_OUTLINE,
  atAddress: true,
  readOnly: true,
  run: async (session, args, call) => ({ snapshot: await takeSnapshot(session, args, call) }),
});

export const snapshot = defineShortForm(screenshot, {
  name: "snapshot",
  summary: "The same as screenshot.",
  examples: ["snapshot work --within main"],
  tool: "extra",
});
