import { navigate, reload } from "@itb/driver";
import { arrival } from "../../core/call/arrival.ts";
import { defineAction } from "../../core/call/define.ts";
import { loadOptions } from "../../spec/options.ts";

export const refresh = defineAction({
  name: "refresh",
  summary: "Loads the page again.",
  examples: ["refresh work"],
  options: loadOptions,
  tool: "extra",
  page: "own",
  async run(session, { timeout }) {
    const before = session.tab;
    const tab = await session.tabs.revive();
    await (tab === before ? reload(tab, timeout * 1000) : navigate(tab, before.url, timeout * 1000));
    return arrival(session);
  },
});
