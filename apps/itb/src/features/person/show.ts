import { defineQuery } from "../../core/call/define.ts";
import { personOf } from "../../core/person/person.ts";
import { ItbError } from "../../protocol/errors.ts";

export function noOneSees(): ItbError {
  const hint = "The person can open the window (`itb window`); or start the session with --headed or --attach.";
  return new ItbError("unsupported", "No one can see this session: it is headless, and no window is open.", hint);
}

export const show = defineQuery({
  name: "show",
  summary: "Brings the active tab before the person's eyes, in the window or in a headed browser.",
  examples: ["show work", "show work --tab t2"],
  options: {},
  tool: "extra",
  harmless: true,
  anyTab: true,
  whilePaused: () => true,
  async run(session) {
    const { tabs, settings } = session;
    const person = personOf(session);
    const isInBrowser = settings.headed && !tabs.pane;
    if (!isInBrowser && !person.hasWindow) throw noOneSees();
    if (isInBrowser) await session.tab.bringToFront();
    person.shown = { tab: tabs.idOf(tabs.pane ?? session.tab), time: Date.now() };
    person.notify();
    return { shown: person.shown.tab, url: session.url };
  },
});
