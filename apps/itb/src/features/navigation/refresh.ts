import { navigate, reload } from "@itb/driver";
import { arrival } from "../../core/call/arrival.ts";
import { defineAction } from "../../core/call/define.ts";
import { ItbError } from "../../protocol/errors.ts";
import { flag, loadOptions } from "../../spec/options.ts";

export const refresh = defineAction({
  name: "refresh",
  summary: "Loads the page again.",
  examples: ["refresh work"],
  options: { ...loadOptions, resend: flag("Send the form again that the page came from") },
  tool: "extra",
  page: "own",
  async run(session, { timeout, resend }, call) {
    const before = session.tab;
    // A tab that must be replaced is only sent to the address.
    if (before.arrival?.method === "POST" && before.health === "well") {
      const message = "The page is the answer to a form, which a refresh would send again.";
      if (!resend) throw new ItbError("blocked", message, "Navigate to its address instead, or add --resend.");
      call.noteActed();
    }
    const tab = await session.tabs.revive();
    await (tab === before ? reload(tab, timeout * 1000) : navigate(tab, before.url, timeout * 1000));
    return arrival(session);
  },
});
