import { setTimeout as sleep } from "node:timers/promises";
import { navigate, type Tab } from "@itb/driver";
import * as z from "zod";
import type { Session } from "../../core/session/session.ts";
import { usage } from "../../spec/arguments.ts";
import { defineAction } from "../../spec/command.ts";
import { loadOptions, text } from "../../spec/options.ts";

/** One frozen tab must not hold up the list. */
const TITLE_LIMIT_MS = 2000;

async function describe(
  session: Session,
  tab: Tab,
): Promise<{ id: string; url: string; title: string; active: boolean }> {
  const asked = session.viewOf(tab).call("title");
  const title = await Promise.race([asked.catch(() => ""), sleep(TITLE_LIMIT_MS, "")]);
  return { id: session.tabs.idOf(tab), url: tab.url, title, active: tab === session.tabs.active };
}

export const tab = defineAction({
  name: "tab",
  summary: "Lists, opens, switches to or closes tabs.",
  examples: ["tab work list", "tab work new example.com", "tab work switch t1", "tab work close"],
  positional: ([action]) => ["action", action === "switch" || action === "close" ? "id" : "url"],
  options: {
    action: z.enum(["list", "new", "switch", "close"]).default("list").describe("What to do"),
    url: text("The address for new"),
    id: text("The tab for switch or close; close takes the active one by default"),
    ...loadOptions,
  },
  tool: "default",
  page: "own",
  check({ action, id, url }) {
    if (action === "switch" && id === undefined) throw usage("tab switch needs a tab's ID.", "tab");
    if (url !== undefined && action !== "new") throw usage("Only tab new takes a URL.", "tab");
  },
  async run(session, { action, url, id, timeout }, call) {
    const { tabs, context } = session;
    const address = url === undefined ? undefined : session.settings.fence.admit(url, call);
    const named = id === undefined ? session.tab : tabs.named(id);
    if (action === "switch") await tabs.switchTo(named);
    if (action === "new") await tabs.switchTo(await context.newTab());
    if (address) await navigate(session.tab, address, timeout * 1000);
    if (action === "close") {
      // A window that loses its last tab may take the browser with it.
      if (tabs.all.length === 1) await tabs.replace(named);
      else await named.close();
    }
    return { tabs: await Promise.all(tabs.all.map((each) => describe(session, each))) };
  },
});
