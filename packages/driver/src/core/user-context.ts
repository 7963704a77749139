import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { local } from "webdriver";
import { DriverError } from "../common/error.ts";
import { BROWSER_LIMIT_MS, browserSilent, Changes, inTime, within } from "../common/time.ts";
import { Cookies } from "../network/cookies.ts";
import type { Browser } from "./browser.ts";
import { Downloads } from "./downloads.ts";
import { VisitedOrigins } from "./origins.ts";
import { Tab } from "./tab.ts";
import type { PageEvent, Size } from "./types.ts";
import { resizeWindow } from "./window.ts";

export interface ContextOptions {
  /** Without it, the windows keep their size. */
  viewport?: Size;
}

/** Tabs that share cookies and storage. */
export class UserContext {
  readonly browser: Browser;
  readonly id: string;
  /** In the order of opening. */
  readonly tabs: Tab[] = [];
  readonly cookies: Cookies;
  /** The size that its tabs were given. */
  viewport: Size | undefined;
  onEvent: (event: PageEvent) => void = () => {};
  /** @internal Notified after every event of any of its tabs. */
  readonly changes = new Changes();
  /** @internal */
  readonly downloads = new Downloads();
  /** @internal How many tabs it has ever had. */
  tabsOpened = 0;
  /** @internal */
  readonly origins = new VisitedOrigins();
  /** @internal */
  interruption: DriverError | undefined;
  #staging: string | undefined;
  readonly #asides = new Set<Tab>();
  readonly #made = new WeakSet<Tab>();
  #expectsAside = false;

  /** @internal */
  constructor(browser: Browser, id: string) {
    this.browser = browser;
    this.id = id;
    this.cookies = new Cookies(browser.client, id, browser.kind === "chromium");
  }

  /** @internal */
  async prepare({ viewport }: ContextOptions): Promise<void> {
    const { client, setup } = this.browser;
    const userContexts = [this.id];
    this.#staging = setup.scratch && mkdtempSync(join(setup.scratch, "downloads-"));
    const downloadBehavior = this.#staging ? ({ type: "allowed", destinationFolder: this.#staging } as const) : null;
    const settings = Promise.all([
      viewport && this.resize(viewport),
      // Older browsers lack the command, and save to their own folder.
      client.browserSetDownloadBehavior({ downloadBehavior, userContexts }).catch(() => {}),
      !setup.scripts &&
        setup.kind === "chromium" &&
        client.emulationSetScriptingEnabled({ enabled: false, userContexts }),
    ]);
    await inTime(settings);
    if (this.tabs.length === 0) await this.newTab();
  }

  /** Sizes its tabs, and those that open later. */
  async resize(viewport: Size): Promise<void> {
    this.viewport = viewport;
    const devicePixelRatio = 1;
    await inTime(
      this.browser.client.browsingContextSetViewport({ viewport, devicePixelRatio, userContexts: [this.id] }),
    );
  }

  /** In Firefox it opens in the background, until it is activated. */
  async newTab(): Promise<Tab> {
    // Firefox slows the tabs behind the front one, so each context gets a window.
    const type = this.tabs.length === 0 ? "window" : "tab";
    // For a tab in front, it also waits until the old one knows that it is hidden, which a frozen one never does.
    const isBehind = type === "tab" && this.browser.kind === "firefox";
    const tab = await this.#create(type, isBehind);
    this.#made.add(tab);
    return tab;
  }

  /** A tab for the caller's own ends, in the background or in a window of this size: it is not among `tabs`, and causes no events. The caller closes it. */
  async openAside(window?: Size): Promise<Tab> {
    this.#expectsAside = true;
    try {
      const tab = await this.#create(window ? "window" : "tab", !window);
      if (window) await resizeWindow(tab, window);
      return tab;
    } finally {
      this.#expectsAside = false;
    }
  }

  /** Ends every wait on its pages, and fails every command to them until `resume`. */
  interrupt(): void {
    this.interruption = new DriverError("timeout", "The call was cancelled.", "Call again.");
    this.changes.notify();
  }

  async resume(): Promise<void> {
    if (!this.interruption) return;
    this.interruption = undefined;
    await Promise.all(this.tabs.map((tab) => tab.stopWaiting()));
  }

  /** Discards its tabs, cookies and storage. The default context is only let go of, in someone's own browser as it was found. */
  async close(): Promise<void> {
    const { client } = this.browser;
    this.onEvent = () => {};
    if (this.id === "default" && this.browser.origin === "attached") await this.#closeOwnTabs();
    this.browser.forget(this);
    for (const tab of [...this.tabs, ...this.#asides]) tab.removeFrame(tab.id);
    const release =
      this.id === "default"
        ? client.browserSetDownloadBehavior({ downloadBehavior: null, userContexts: [this.id] })
        : client.browserRemoveUserContext({ userContext: this.id });
    await within(BROWSER_LIMIT_MS, release).catch(() => {});
    if (this.#staging) rmSync(this.#staging, { recursive: true, force: true });
  }

  /** @internal */
  adopt(info: local.BrowsingContextInfo): Tab {
    const tab = new Tab(this, info.context, info.url);
    // It is announced before its id is told, but a page's tab would have an opener.
    if (this.#expectsAside && !info.originalOpener) {
      this.#expectsAside = false;
      this.#asides.add(tab);
    } else {
      this.tabs.push(tab);
      this.tabsOpened++;
      this.origins.add(info.url);
    }
    this.emit({ kind: "tab_opened", tab });
    return tab;
  }

  /** @internal */
  drop(tab: Tab): void {
    if (this.tabs.includes(tab)) this.tabs.splice(this.tabs.indexOf(tab), 1);
    this.emit({ kind: "tab_closed", tab });
    this.#asides.delete(tab);
  }

  /** @internal */
  isAside(tab: Tab): boolean {
    return this.#asides.has(tab);
  }

  /** @internal */
  emit(event: PageEvent): void {
    if (!this.isAside(event.tab)) {
      if (event.kind === "navigation") this.origins.add(event.url);
      if (event.kind === "frame_navigation") this.origins.add(event.url, event.tab.url);
      this.onEvent(event);
    }
    this.changes.notify();
  }

  async #closeOwnTabs(): Promise<void> {
    const ours = [...this.tabs.filter((tab) => this.#made.has(tab)), ...this.#asides];
    // A browser ends with its last tab.
    if (this.tabs.every((tab) => this.#made.has(tab))) ours.shift();
    await Promise.all(ours.map((tab) => tab.close()));
  }

  async #create(type: "tab" | "window", background: boolean): Promise<Tab> {
    const { client, kind } = this.browser;
    const referenceContext = kind === "firefox" ? this.tabs[0]?.id : undefined;
    const create = (): Promise<{ context: string }> =>
      client.browsingContextCreate({ type, userContext: this.id, referenceContext, background });
    // Once more, for the new tab's process may have died at its birth.
    const { context } = await inTime(create().catch(create));
    const find = (): Tab | undefined => [...this.tabs, ...this.#asides].find((tab) => tab.id === context);
    await this.changes.until(() => find() !== undefined || client.endReason !== undefined, BROWSER_LIMIT_MS);
    const tab = find();
    if (tab) return tab;
    throw client.endReason ?? browserSilent();
  }
}
