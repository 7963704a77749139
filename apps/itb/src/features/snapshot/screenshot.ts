import { takeSnapshot } from "../../core/snapshot/snapshot.ts";
import { defineQuery } from "../../spec/command.ts";
import { seconds, viewOptions } from "../../spec/options.ts";

export const screenshot = defineQuery({
  name: "screenshot",
  summary: "Prints what a person would see in the viewport, and what they could do there.",
  examples: ["screenshot work", "screenshot work --format outline --full", "screenshot work --diff"],
  options: { ...viewOptions, timeout: seconds(1, "How long to wait for the page to come to rest") },
  prints: "snapshot",
  tool: "default",
  readOnly: true,
  run: async (session, args, call) => ({ snapshot: await takeSnapshot(session, args, call) }),
});
