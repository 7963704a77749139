import { DriverError } from "../common/error.ts";
import { seconds, within } from "../common/time.ts";
import type { Intentions } from "../page/intentions.ts";
import { assertHeard } from "./hearing.ts";
import { CALLED_OFF, loadFailure, type Navigation } from "./navigations.ts";
import { driverScript } from "./page-script.ts";
import type { Tab } from "./tab.ts";

/** How long the browser may take to report what the page has visibly begun. */
const REPORT_LAG_MS = 1500;
const DOWNLOAD_LAG_MS = 5000;
const ERROR_PAGE_MS = 3000;
const STATUS_LAG_MS = 500;
const FRAME_LOAD_MS = 5000;
const RECHECK_MS = 250;

/** Made before input is sent. It then waits for the navigations, tabs and downloads that the input caused. */
export class ActionWaiter {
  readonly #tab: Tab;
  readonly #navigations: number;
  readonly #downloads: number;
  readonly #tabsOpened: number;
  readonly #oldTabs: Set<Tab>;
  readonly #oldFrames: string[];
  readonly #madeAt = performance.now();
  #deadline = 0;
  #timeoutMs = 0;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#navigations = tab.navigations.begun;
    this.#downloads = tab.context.downloads.begun;
    this.#tabsOpened = tab.context.tabsOpened;
    this.#oldTabs = new Set(tab.context.tabs);
    this.#oldFrames = [...tab.frames.keys()];
  }

  /** The tabs that have opened since, and are still open. */
  get newTabs(): Tab[] {
    return this.#tab.context.tabs.filter((tab) => !this.#oldTabs.has(tab));
  }

  /** Throws if a navigation failed, or the time ran out. An open dialog ends the wait. */
  async wait(timeoutMs: number): Promise<void> {
    const tab = this.#tab;
    this.#timeoutMs = timeoutMs;
    this.#deadline = performance.now() + timeoutMs;
    const intends = await this.#askIntentions();
    const begun = (): boolean => tab.navigations.begun > this.#navigations || this.#opened() || this.#downloading();
    const hasAnswered = (): boolean => begun() || !!tab.obstacle || this.#oldFrames.some((id) => !tab.frames.has(id));
    if (intends && tab.pressedAt > this.#madeAt) await assertHeard(tab, intends.heardAgo, hasAnswered);
    if (intends?.navigation) await this.#until(begun, REPORT_LAG_MS);
    if (intends?.tab) await this.#until(() => this.#opened() || this.#downloading(), REPORT_LAG_MS);
    for (let count = 1; count <= (intends?.downloads ?? 0); count++) {
      const hasBegun = (): boolean => this.#downloading(count) || this.#caused(tab)?.committed === true;
      if (!(await this.#until(hasBegun, DOWNLOAD_LAG_MS))) break;
    }
    await this.#load(tab, this.#navigations);
    for (const opened of this.newTabs) await this.#firstLoad(opened);
    const loading = (frame: string): boolean => this.#caused(tab, frame)?.ended === false;
    await this.#until(() => !this.#oldFrames.some(loading), FRAME_LOAD_MS);
    await this.#saveDownloads();
    if (tab.client.endReason || tab.health === "crashed") tab.assertUsable();
  }

  /** One that is given up on is cancelled, for it would go on filling the disk. */
  async #saveDownloads(): Promise<void> {
    const { context, client } = this.#tab;
    const saved = (): boolean => context.downloads.runningSince(this.#downloads).length === 0;
    const isOver = (): boolean => saved() || (client.endReason ?? context.interruption) !== undefined;
    const endedInTime = await context.changes.until(isOver, this.#left);
    if (!saved() && !client.endReason) await context.cancelDownloads(this.#downloads);
    if (endedInTime) return;
    const message = `The download did not end in ${seconds(this.#timeoutMs)}.`;
    throw new DriverError("timeout", message, "It was cancelled. Allow more time.", { reason: "download_timeout" });
  }

  get #left(): number {
    if (this.#tab.context.untimedWaits > 0) this.#deadline = performance.now() + this.#timeoutMs;
    return this.#deadline - performance.now();
  }

  #opened(): boolean {
    return this.#tab.context.tabsOpened > this.#tabsOpened;
  }

  #downloading(count = 1): boolean {
    return this.#tab.context.downloads.begun >= this.#downloads + count;
  }

  #caused(tab: Tab, frame = tab.id, since = this.#navigations): Navigation | undefined {
    const navigation = tab.navigations.of(frame);
    return navigation && navigation.index >= since ? navigation : undefined;
  }

  #until(holds: () => boolean, limitMs: number, tab = this.#tab): Promise<boolean> {
    return tab.context.changes.until(() => holds() || tab.obstacle !== undefined, Math.min(limitMs, this.#left));
  }

  /** Chromium holds the question back while a navigation waits for its server, so that start ends the wait too. */
  #askIntentions(): Promise<(Intentions & { heardAgo: number }) | undefined> {
    const tab = this.#tab;
    if (tab.obstacle || this.#caused(tab)) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const unwatch = tab.context.changes.watch(() => this.#caused(tab) && resolve(undefined));
      tab.top
        .call(driverScript, "afterInput")
        .then(({ notices, intentions, url, heardAgo }) => {
          // The event for a router's new address may come later than this.
          if (!this.#caused(tab) && /^(https?|file):/.test(url) && !tab.navigations.of(tab.id)?.error)
            tab.top.url = url;
          tab.hear(tab.top, notices);
          resolve({ ...intentions, heardAgo });
        })
        .catch((error) => (error.code === "timeout" ? reject(error) : resolve(undefined)))
        .finally(unwatch);
    });
  }

  async #load(tab: Tab, since: number): Promise<void> {
    const newest = (): Navigation | undefined => this.#caused(tab, tab.id, since);
    while (!(await this.#until(() => newest()?.ended !== false, RECHECK_MS, tab))) {
      const going = newest() as Navigation;
      // A page from the back-forward cache, or one that called stop(), fires no load event.
      if (going.committed && (await this.#isLoaded(tab)) && going === newest()) going.ended = true;
      else if (this.#left <= 0) throw await this.#giveUp(tab, going);
    }
    const navigation = newest();
    if (navigation && !tab.obstacle) await this.#judge(tab, navigation);
    // One that was called off may have had a successor meanwhile.
    if (navigation && !navigation.committed && newest() !== navigation && this.#left > 0) await this.#load(tab, since);
  }

  /** A new tab is blank until its first navigation begins, and for ever if the page only writes into it. */
  async #firstLoad(tab: Tab): Promise<void> {
    const hasBegun = (): boolean => (tab.navigations.of(tab.id)?.url ?? "about:blank") !== "about:blank";
    const giveUpAt = performance.now() + Math.min(REPORT_LAG_MS, this.#left);
    while (!(await this.#until(hasBegun, RECHECK_MS, tab))) {
      // One that is written into takes its opener's address, and may never count as loaded.
      if ((await this.#learnAddress(tab)) && (await this.#isLoaded(tab))) break;
      if (performance.now() >= giveUpAt) return;
    }
    await this.#load(tab, 0);
    while (!tab.obstacle && !this.#downloading() && this.#left > 0 && !(await this.#isLoaded(tab))) {
      await this.#until(() => false, 30, tab);
    }
    await this.#load(tab, 0);
    if (tab.health === "closed") await this.#until(() => this.#downloading(), REPORT_LAG_MS);
    else await this.#learnAddress(tab);
  }

  /** A new tab's page may arrive before Chromium reports on that tab. False while it is blank. */
  async #learnAddress(tab: Tab): Promise<boolean> {
    const isBlank = (): boolean => tab.url === "about:blank" || tab.url === "";
    if (!isBlank()) return true;
    const asked = tab.top.call(driverScript, "address").catch(() => tab.navigations.of(tab.id)?.url);
    const address = await within(RECHECK_MS, asked);
    if (address && isBlank() && /^(https?|file):/.test(address)) tab.top.url = address;
    return !isBlank();
  }

  async #isLoaded(tab: Tab): Promise<boolean> {
    const answer = tab.top.call(driverScript, "isLoaded").catch(() => false);
    return (await within(Math.max(this.#left, RECHECK_MS), answer)) === true;
  }

  async #judge(tab: Tab, navigation: Navigation): Promise<void> {
    const { url, committed } = navigation;
    // The browser's error page is still on its way, and would be taken for the next navigation's page.
    if (navigation.error && !CALLED_OFF.test(navigation.error))
      await this.#until(() => navigation.shown === true, ERROR_PAGE_MS, tab);
    if (tab.context.browser.setup.egress?.refuses(url)) {
      throw new DriverError("blocked", `${url} is not on an allowed host.`, "Go back, or allow that host.", { url });
    }
    // One that has ended with no page and no fault is a download, unless its status turns out to say otherwise.
    const mayBeDownload = (): boolean => {
      const { status = 200, error } = navigation;
      return !committed && status < 300 && status !== 204 && status !== 205 && (!error || CALLED_OFF.test(error));
    };
    const isKnown = (): boolean => !mayBeDownload() || this.#downloading() || tab.navigations.of(tab.id) !== navigation;
    if (/^(https?|file|blob|data):/.test(url))
      await this.#until(isKnown, navigation.status ? DOWNLOAD_LAG_MS : REPORT_LAG_MS, tab);
    // A busy Chromium tells of the answer after the page that came with it.
    if (committed && /^https?:/.test(url)) await this.#until(() => navigation.status !== undefined, STATUS_LAG_MS, tab);
    const { status = 0, error } = navigation;
    // A browser shows its own page for an error status with an empty body, but the server did answer.
    if (!error || CALLED_OFF.test(error) || status >= 400) return;
    const why = tab.context.browser.setup.egress?.failureOf(url) ?? error;
    throw loadFailure(url, why, "Check the address and the network.");
  }

  async #giveUp(tab: Tab, going: Navigation): Promise<DriverError> {
    if (going.committed) return this.#late(`${going.url} shows, but did not finish loading`);
    await tab.stopWaiting();
    return this.#late(`${going.url} gave no answer`);
  }

  #late(what: string): DriverError {
    const hint = "Take a snapshot to see what is there, or allow more time.";
    return new DriverError("timeout", `${what} in ${seconds(this.#timeoutMs)}.`, hint);
  }
}

/** @deprecated Use `ActionWaiter`. */
export class Aftermath extends ActionWaiter {}
