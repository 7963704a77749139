import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { local } from "webdriver";
import type { Browser } from "./browser.ts";
import { Cookies } from "./cookies.ts";
import { Downloads } from "./downloads.ts";
import { DriverError } from "./error.ts";
import { Tab } from "./tab.ts";
import { Changes, within } from "./time.ts";
import type { PageEvent, Size } from "./types.ts";

export interface ContextOptions {
  /** Without it, the windows keep their size. */
  viewport?: Size;
}

const ANSWER_LIMIT_MS = 20_000;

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
  #staging: string | undefined;

  /** @internal */
  constructor(browser: Browser, id: string) {
    this.browser = browser;
    this.id = id;
    this.cookies = new Cookies(browser.client, id);
  }

  /** @internal */
  async prepare({ viewport }: ContextOptions): Promise<void> {
    const { client, setup } = this.browser;
    const userContexts = [this.id];
    this.#staging = setup.scratch && mkdtempSync(join(setup.scratch, "downloads-"));
    const downloadBehavior = this.#staging ? ({ type: "allowed", destinationFolder: this.#staging } as const) : null;
    await Promise.all([
      viewport && this.resize(viewport),
      // Older browsers lack the command, and save to their own folder.
      client.browserSetDownloadBehavior({ downloadBehavior, userContexts }).catch(() => {}),
      !setup.scripts &&
        setup.kind === "chromium" &&
        client.emulationSetScriptingEnabled({ enabled: false, userContexts }),
    ]);
    if (this.tabs.length === 0) await this.newTab();
  }

  /** Sizes its tabs, and those that open later. */
  async resize(viewport: Size): Promise<void> {
    this.viewport = viewport;
    const devicePixelRatio = 1;
    await this.#answer(
      this.browser.client.browsingContextSetViewport({ viewport, devicePixelRatio, userContexts: [this.id] }),
    );
  }

  async newTab(): Promise<Tab> {
    // Firefox slows the tabs behind the front one, so each context gets a window.
    const type = this.tabs.length === 0 ? "window" : "tab";
    const referenceContext = this.browser.kind === "firefox" ? this.tabs[0]?.id : undefined;
    const create = this.browser.client.browsingContextCreate({ type, userContext: this.id, referenceContext });
    const { context } = await this.#answer(create);
    const find = (): Tab | undefined => this.tabs.find((tab) => tab.id === context);
    await this.changes.until(() => find() !== undefined, ANSWER_LIMIT_MS);
    return find() ?? this.#silent();
  }

  /** Discards its tabs, cookies and storage. The default context is only let go of. */
  async close(): Promise<void> {
    const { client } = this.browser;
    this.onEvent = () => {};
    this.browser.forget(this);
    for (const tab of [...this.tabs]) tab.removeFrame(tab.id);
    const release =
      this.id === "default"
        ? client.browserSetDownloadBehavior({ downloadBehavior: null, userContexts: [this.id] })
        : client.browserRemoveUserContext({ userContext: this.id });
    await within(ANSWER_LIMIT_MS, release).catch(() => {});
    if (this.#staging) rmSync(this.#staging, { recursive: true, force: true });
  }

  /** @internal */
  adopt(info: local.BrowsingContextInfo): Tab {
    const tab = new Tab(this, info.context, info.url);
    this.tabs.push(tab);
    this.tabsOpened++;
    this.emit({ kind: "tab_opened", tab });
    return tab;
  }

  /** @internal */
  emit(event: PageEvent): void {
    this.onEvent(event);
    this.changes.notify();
  }

  async #answer<T extends object>(command: Promise<T>): Promise<T> {
    return (await within(ANSWER_LIMIT_MS, command)) ?? this.#silent();
  }

  #silent(): never {
    throw new DriverError("timeout", "The browser gives no answer.", "Try again, or start a new session.");
  }
}
