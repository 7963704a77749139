import { navigate as load } from "@itb/driver";
import * as z from "zod";
import { arrival } from "../../core/call/arrival.ts";
import { defineAction } from "../../core/call/define.ts";
import { loadOptions } from "../../spec/options.ts";

export const navigate = defineAction({
  name: "navigate",
  summary: "Goes to an address. An error page is a success, with its status.",
  examples: ["navigate work example.com/pricing --snapshot", "navigate work ./page.html"],
  positional: ["url"],
  options: { url: z.string().describe("A URL, a host or a file"), ...loadOptions },
  tool: "default",
  harmless: true,
  page: "own",
  leavesPage: true,
  async run(session, { url, timeout }, call) {
    const address = session.admit(url, call);
    await load(await session.tabs.revive(), address, timeout * 1000);
    return arrival(session);
  },
});
