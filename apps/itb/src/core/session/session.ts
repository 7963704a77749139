import type { RequestEntry, Tab, UserContext } from "@itb/driver";
import type { Host } from "../../host/host.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Policy } from "../policy/policy.ts";
import { Secrets } from "../policy/secrets.ts";
import type { LastSnapshot } from "../snapshot/snapshot.ts";
import { receiveEvent } from "./events.ts";
import { Said } from "./said.ts";
import { Tabs } from "./tabs.ts";
import { View } from "./view.ts";

export interface SessionSettings {
  fence: Policy;
  /** The folder that downloads go to. */
  downloads: string;
  home: string;
  proxied: boolean;
  /** Whether a person can see the browser. */
  headed: boolean;
}

/** One agent's browsing: its tabs, its refs, and what its pages have said. */
export class Session {
  readonly id: string;
  readonly host: Host;
  readonly context: UserContext;
  readonly settings: SessionSettings;
  readonly tabs: Tabs;
  readonly said = new Said();
  readonly secrets = new Secrets();
  readonly messages: { level: string; text: string }[] = [];
  readonly requests: RequestEntry[] = [];
  lastSnapshot: LastSnapshot | undefined;
  /** What went wrong in the background, such as a download. The action that it happened during fails with it. */
  failure: ItbError | undefined;
  /** Resolves when every finished download is in its folder. */
  saving: Promise<void> = Promise.resolve();
  #warmed: object | undefined;
  readonly #refs = { next: 1 };
  readonly #trespassers = new Map<Tab, ItbError>();

  constructor(id: string, host: Host, context: UserContext, settings: SessionSettings) {
    this.id = id;
    this.host = host;
    this.context = context;
    this.settings = settings;
    this.tabs = new Tabs(context);
    context.onEvent = (event) => {
      if (event.kind === "tab_opened") this.tabs.noteOvertaken();
      receiveEvent(this, event);
    };
  }

  get tab(): Tab {
    const { active } = this.tabs;
    if (active) return active;
    throw new ItbError("stale", "The last tab has closed.", "Navigate to open a new one.");
  }

  /** The active tab's top document. */
  get view(): View {
    return this.viewOf(this.tab);
  }

  viewOf(tab: Tab): View {
    return new View(tab.top, this.#refs);
  }

  /** Prepares a new document for its first snapshot, while the caller's next process is still starting. */
  warmUp(): void {
    const tab = this.tabs.active;
    if (!tab?.arrival || this.#warmed === tab.arrival) return;
    this.#warmed = tab.arrival;
    this.viewOf(tab)
      .call("warmUp")
      .catch(() => {});
  }

  /** No proxy sees a file being opened, so a tab that has opened a forbidden one is marked. Says whether it was. */
  noteVisit(tab: Tab, url: string): boolean {
    const refusal = url.startsWith("file:") ? this.settings.fence.refusal(url) : undefined;
    if (refusal) this.#trespassers.set(tab, refusal);
    return refusal !== undefined;
  }

  /** Throws `blocked` if a tab has opened a forbidden file, having closed that tab unread. */
  async enforceFence(): Promise<void> {
    if (this.settings.fence.limitsFiles && this.context.browser.kind === "firefox") await this.#noteEmbeddedFiles();
    const trespassers = [...this.#trespassers];
    this.#trespassers.clear();
    for (const [tab] of trespassers) if (tab.health !== "closed") await this.tabs.replace(tab);
    if (!trespassers[0]) return;
    await this.said.forReport();
    this.messages.length = 0;
    this.lastSnapshot = undefined;
    throw trespassers[0][1];
  }

  /** Firefox tells of no request for a file, so a local page is asked which ones it holds. */
  async #noteEmbeddedFiles(): Promise<void> {
    for (const tab of this.tabs.all) {
      if (!tab.url.startsWith("file:") || tab.dialog || tab.health !== "well") continue;
      for await (const view of this.viewOf(tab).andBelow()) {
        for (const url of await view.call("embeddedFiles")) this.noteVisit(tab, url);
      }
    }
  }
}
