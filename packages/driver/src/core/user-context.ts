import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { local } from "webdriver";
import { DriverError } from "../common/error.ts";
import { Listeners } from "../common/listeners.ts";
import { BROWSER_LIMIT_MS, browserSilent, Changes, inTime, within } from "../common/time.ts";
import { Cookies } from "../network/cookies.ts";
import type { Browser } from "./browser.ts";
import { Downloads } from "./downloads.ts";
import { changeEmulation, type Emulation } from "./emulation.ts";
import { type ChallengeHandler, handlerOf, type RequestGuard, type RequestHandler } from "./interception.ts";
import { VisitedOrigins } from "./origins.ts";
import { Tab } from "./tab.ts";
import type { PageEvent, Size } from "./types.ts";
import { resizeWindow } from "./window.ts";

export interface ContextOptions {
  /** Without it, the windows keep their size. */
  viewport?: Size;
}

const CANCEL_LIMIT_MS = 3000;

/** Tabs that share cookies and storage. */
export class UserContext {
  readonly browser: Browser;
  readonly id: string;
  /** In the order of opening. */
  readonly tabs: Tab[] = [];
  readonly cookies: Cookies;
  /** The size that its tabs were given. */
  viewport: Size | undefined;
  /** What `emulate` was last given. */
  emulation: Emulation = {};
  /** What its pages last copied, and what a paste in them gets, by media type. Replace it to set it. */
  clipboard: Record<string, string> | undefined;
  /** @deprecated It serves one reader; use `on`. */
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
  /** @internal */
  readonly requestHandlers: RequestHandler[] = [];
  /** @internal */
  readonly challengeHandlers: ChallengeHandler[] = [];
  /** @internal */
  readonly guards: RequestGuard[] = [];
  /** @internal Where its downloads land. */
  staging: string | undefined;
  /** @internal How many waits of `withoutTimeLimits` are running. */
  untimedWaits = 0;
  /** @internal The driver's own listeners, which a reset leaves. */
  readonly ownListeners = new Listeners<PageEvent>();
  readonly #listeners = new Listeners<PageEvent>();
  /** What it has set up in the browser that would outlast it. */
  readonly #undo = new Set<() => Promise<void>>();
  #guardsDisk = false;
  readonly #asides = new Set<Tab>();
  readonly #made = new WeakSet<Tab>();
  #expectsAside = false;

  /** @internal */
  constructor(browser: Browser, id: string) {
    this.browser = browser;
    this.id = id;
    this.cookies = new Cookies(browser.delegate.cookieStore(this));
  }

  /** @internal */
  async prepare({ viewport }: ContextOptions): Promise<void> {
    const { setup, delegate } = this.browser;
    this.staging = setup.scratch && mkdtempSync(join(setup.scratch, "downloads-"));
    const settings = Promise.all([
      viewport && this.resize(viewport),
      // Older browsers lack the command, and save to their own folder.
      delegate.saveDownloadsIn(this, this.staging).catch(() => {}),
      delegate.prepareContext(this),
    ]);
    await inTime(settings);
    if (this.tabs.length === 0) await this.newTab();
  }

  /** Hears every event from now on. Returns the function that stops listening. */
  on(listener: (event: PageEvent) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Shows each request to the handler before it leaves, after the handlers that came earlier. Resolves to the function that ends this. */
  async intercept(handler: RequestHandler): Promise<() => Promise<void>> {
    await inTime(Promise.resolve(this.browser.delegate.openGate?.(this.browser)));
    return this.#handle("beforeRequestSent", this.requestHandlers, handler);
  }

  /** Like `intercept`, for a rule that nothing may slip past, not even a new tab's first request. It lasts until the context is reset. */
  async guardRequests(guard: RequestGuard): Promise<void> {
    this.guards.push(guard);
    if (!(await this.browser.delegate.openGate?.(this.browser))) await this.intercept(handlerOf(guard));
  }

  /** For a handler that holds a request for long: meanwhile no page counts as frozen, and no load as late. */
  async withoutTimeLimits<T>(wait: Promise<T>): Promise<T> {
    this.untimedWaits++;
    try {
      return await wait;
    } finally {
      this.untimedWaits--;
    }
  }

  /** Answers HTTP authentication in place of the browser's dialog. Resolves to the function that ends this. */
  onChallenge(handler: ChallengeHandler): Promise<() => Promise<void>> {
    return this.#handle("authRequired", this.challengeHandlers, handler);
  }

  /** Replaces all that was emulated, for its tabs and those that open later. */
  async emulate(emulation: Emulation): Promise<void> {
    await changeEmulation(this, this.emulation, emulation);
    this.emulation = emulation;
  }

  /** Runs a script in the page's own world of each later document, before the page's scripts. */
  async addInitScript(source: string): Promise<void> {
    const { client } = this.browser;
    const preload = { functionDeclaration: `()=>{${source}\n}`, userContexts: [this.id] };
    const { script } = await inTime(client.scriptAddPreloadScript(preload));
    this.#undo.add(async () => void (await client.scriptRemovePreloadScript({ script })));
  }

  /** Stops the downloads that run, from the one with this number on, and removes what they have written. */
  async cancelDownloads(since = 0): Promise<void> {
    const running = this.downloads.runningSince(since);
    const cancelling = running.map((download) => this.browser.delegate.cancelDownload(this, download));
    await within(CANCEL_LIMIT_MS, Promise.allSettled(cancelling));
    await this.changes.until(
      () => !this.downloads.runningSince(since).some((each) => running.includes(each)),
      CANCEL_LIMIT_MS,
    );
    for (const download of running) this.downloads.forget(download);
  }

  /** @internal A page may begin a download that no one waits for, and that no timeout ends. */
  guardDisk(): void {
    if (this.#guardsDisk || !this.staging) return;
    this.#guardsDisk = true;
    void this.downloads
      .fillsDisk(this.staging, () => this.browser.client.endReason !== undefined)
      .then((fills) => (fills ? this.cancelDownloads() : undefined))
      .catch(() => {})
      .finally(() => {
        this.#guardsDisk = false;
      });
  }

  /** Sizes its tabs, and those that open later. */
  async resize(viewport: Size): Promise<void> {
    this.viewport = viewport;
    const devicePixelRatio = this.emulation.pixelRatio ?? 1;
    await inTime(
      this.browser.client.browsingContextSetViewport({ viewport, devicePixelRatio, userContexts: [this.id] }),
    );
  }

  /** It may open in the background, until it is activated. */
  async newTab(): Promise<Tab> {
    // Firefox slows the tabs behind the front one, so each context gets a window.
    const type = this.tabs.length === 0 ? "window" : "tab";
    const { origin, delegate } = this.browser;
    const isBehind = origin === "attached" || (type === "tab" && delegate.placeOfNewTab(this).background === true);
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
    this.interruption = new DriverError("timeout", "The call was cancelled.", "Call again.", { reason: "cancelled" });
    this.changes.notify();
  }

  async resume(): Promise<void> {
    if (!this.interruption) return;
    this.interruption = undefined;
    await Promise.all(this.tabs.map((tab) => tab.stopWaiting()));
  }

  /** Leaves it with its cookies and storage and one blank tab, but none of its listeners, handlers or emulation. */
  async reset(): Promise<void> {
    await this.#forgetUser();
    this.interruption = undefined;
    const old = [...this.tabs];
    const fresh = await this.newTab();
    await Promise.all([this.cancelDownloads(), ...old.map((tab) => tab.close())]);
    await this.emulate({});
    await fresh.activate();
  }

  /** Discards its tabs, cookies and storage. The default context is only let go of, in someone's own browser as it was found. */
  async close(): Promise<void> {
    const { client } = this.browser;
    await this.#forgetUser();
    if (this.id === "default" && this.browser.origin === "attached") await this.#closeOwnTabs();
    this.browser.forget(this);
    for (const tab of [...this.tabs, ...this.#asides]) tab.removeFrame(tab.id);
    const release =
      this.id === "default"
        ? this.browser.delegate.saveDownloadsIn(this, undefined)
        : client.browserRemoveUserContext({ userContext: this.id });
    await within(BROWSER_LIMIT_MS, release).catch(() => {});
    if (this.staging) rmSync(this.staging, { recursive: true, force: true });
  }

  /** @internal */
  adopt(info: local.BrowsingContextInfo): Tab {
    const tab = new Tab(this, info.context, info.url);
    tab.prepared = this.browser.delegate.prepareTab(tab).catch(() => {});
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
      this.ownListeners.emit(event);
      this.onEvent(event);
      this.#listeners.emit(event);
    }
    this.changes.notify();
  }

  async #forgetUser(): Promise<void> {
    this.onEvent = () => {};
    this.#listeners.clear();
    await within(CANCEL_LIMIT_MS, Promise.allSettled([...this.#undo].map((undo) => undo())));
    this.#undo.clear();
    this.guards.length = 0;
  }

  async #handle<Handler>(
    phase: "beforeRequestSent" | "authRequired",
    handlers: Handler[],
    handler: Handler,
  ): Promise<() => Promise<void>> {
    const release = await this.browser.interception.enable(phase);
    handlers.push(handler);
    const stop = async (): Promise<void> => {
      if (!this.#undo.delete(stop)) return;
      handlers.splice(handlers.indexOf(handler), 1);
      await release();
    };
    this.#undo.add(stop);
    return stop;
  }

  async #closeOwnTabs(): Promise<void> {
    const ours = [...this.tabs.filter((tab) => this.#made.has(tab)), ...this.#asides];
    // A browser ends with its last tab.
    if (this.tabs.every((tab) => this.#made.has(tab))) ours.shift();
    await Promise.all(ours.map((tab) => tab.close()));
  }

  async #create(type: "tab" | "window", background: boolean): Promise<Tab> {
    const { client, delegate } = this.browser;
    const { referenceContext } = delegate.placeOfNewTab(this);
    const create = (): Promise<{ context: string }> =>
      client.browsingContextCreate({ type, userContext: this.id, referenceContext, background });
    // Once more, for the new tab's process may have died at its birth.
    const { context } = await inTime(create().catch(create));
    const find = (): Tab | undefined => [...this.tabs, ...this.#asides].find((tab) => tab.id === context);
    await this.changes.until(() => find() !== undefined || client.endReason !== undefined, BROWSER_LIMIT_MS);
    const tab = find();
    if (!tab) throw client.endReason ?? browserSilent();
    await within(BROWSER_LIMIT_MS, Promise.resolve(tab.prepared));
    return tab;
  }
}
