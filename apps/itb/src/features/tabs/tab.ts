import { setTimeout as sleep } from "node:timers/promises";
import { navigate, type Tab } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { PaneKind } from "../../core/session/pane.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { usage } from "../../spec/arguments.ts";
import { flag, list, loadOptions, text } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";

/** One frozen tab must not hold up the list. */
const TITLE_LIMIT_MS = 2000;

async function describe(
  session: Session,
  tab: Tab,
): Promise<{ id: string; url: string; title: string; active: boolean }> {
  const asked = tab.title();
  const title = await Promise.race([asked.catch(() => ""), sleep(TITLE_LIMIT_MS, "")]);
  return { id: session.tabs.idOf(tab), url: tab.url, title, active: !session.tabs.pane && tab === session.tabs.active };
}

async function open(args: { url?: string; timeout: number }, paneKinds: PaneKind[], call: Progress): Promise<void> {
  const { tabs, context } = call.session;
  for (const kind of paneKinds) {
    const pane = await kind.open(args, call);
    if (pane) return tabs.switchToPane(pane);
  }
  const address = args.url === undefined ? undefined : call.session.admit(args.url, call);
  await tabs.switchTo(await context.newTab());
  if (address) await navigate(call.session.tab, address, args.timeout * 1000);
}

/** All are checked before the first is opened. The last one is then active. */
async function openAll(
  args: { url?: string; more?: string[]; timeout: number },
  paneKinds: PaneKind[],
  call: Progress,
): Promise<void> {
  const { more = [], url } = args;
  if (url !== undefined && more.length > 0) for (const each of [url, ...more]) call.session.admit(each, call);
  for (const each of url === undefined && more.length > 0 ? more : [url, ...more])
    await open({ ...args, url: each }, paneKinds, call);
}

async function closeAll(session: Session, ids: string[]): Promise<void> {
  const { tabs } = session;
  const named = ids.length > 0 ? ids.map((id) => tabs.paneNamed(id) ?? tabs.named(id)) : [tabs.pane ?? session.tab];
  for (const each of new Set(named)) {
    const pane = tabs.panes.find((other) => other === each);
    if (pane) await tabs.closePane(pane);
    // A window that loses its last tab may take the browser with it.
    else if (tabs.all.length === 1) await tabs.replace(each as Tab);
    else await each.close();
  }
}

export const tabWith = (paneKinds: PaneKind[]) =>
  defineAction({
    name: "tab",
    summary: "Lists, opens, switches to or closes tabs.",
    examples: ["tab work list", "tab work new example.com", "tab work switch t1", "tab work close t2 t3"],
    positional: ([action]) => ["action", action === "switch" || action === "close" ? "id" : "url", "more"],
    options: {
      action: z.enum(["list", "new", "switch", "close"]).default("list").describe("What to do"),
      url: text("The address for new"),
      id: text("The tab for switch or close; close takes the active one by default"),
      more: operator(list("Further addresses for new, or tabs for close").optional()),
      front: operator(flag("With --attach, also show the tab to the person")),
      ...loadOptions,
      ...(Object.assign({}, ...paneKinds.map(({ options }) => options)) as object),
    },
    tool: "default",
    page: "own",
    anyTab: true,
    leavesPage: true,
    whilePaused: ({ action }) => action === "list",
    check({ action, id, url, more }) {
      if (more && action !== "new" && action !== "close")
        throw usage("Only tab new and tab close take several.", "tab");
      if (action === "switch" && id === undefined) throw usage("tab switch needs a tab's ID.", "tab");
      if (url !== undefined && action !== "new") throw usage("Only tab new takes a URL.", "tab");
    },
    stepKind: ({ action }) => (action === "list" ? "none" : "moves"),
    async run(session, args, call) {
      const { tabs } = session;
      const { action, id, more = [] } = args;
      if (action === "new") await openAll(args, paneKinds, call);
      if (action === "close") await closeAll(session, id === undefined ? more : [id, ...more]);
      if (action === "switch" && id !== undefined) {
        const pane = tabs.paneNamed(id);
        if (pane) tabs.switchToPane(pane);
        else await tabs.switchTo(tabs.named(id));
      }
      if (args.front) await tabs.active?.bringToFront();
      const pages = await Promise.all(tabs.all.map((each) => describe(session, each)));
      const panes = tabs.panes.map((each) => ({
        id: tabs.idOf(each),
        url: each.url,
        title: each.title,
        active: each === tabs.pane,
      }));
      return { tabs: [...pages, ...panes] };
    },
  });
