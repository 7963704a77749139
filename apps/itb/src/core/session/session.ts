import type { Tab, UserContext } from "@itb/driver";
import type { Snapshot } from "@itb/transform";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import type { Args, ArgsOf } from "../../spec/command.ts";
import type { viewOptions } from "../../spec/options.ts";
import { type FileContent, namesLocalFile, type OutputFile, writeOutput } from "../policy/files.ts";
import type { Policy } from "../policy/policy.ts";
import { Secrets } from "../policy/secrets.ts";
import { receiveEvent } from "./events.ts";
import type { HostServices, SetUp } from "./feature.ts";
import { Journal } from "./journal.ts";
import type { Progress } from "./progress.ts";
import { Said } from "./said.ts";
import { Tabs } from "./tabs.ts";
import { View } from "./view.ts";

/** A fork has its source's. */
export interface SessionSettings {
  policy: Policy;
  /** The folder that downloads go to. */
  downloads: string;
  home: string;
  /** The folder that it was started from. */
  cwd: string;
  proxied: boolean;
  /** Whether a person can see the browser. */
  headed: boolean;
  /** Whether its calls from the command line print brief text. */
  brief: boolean;
  /** All that `start` was given. */
  options: Args;
  setUps: SetUp[];
}

export interface LastSnapshot {
  tree: Snapshot;
  /** The options that chose what it holds. */
  scope: Pick<ArgsOf<typeof viewOptions>, "full" | "within" | "graphics" | "urls" | "frames">;
}

/** One agent's browsing: its tabs, its refs, and its journal. A feature keeps its own state in a WeakMap by session. */
export class Session {
  readonly id: string;
  readonly name: string | undefined;
  readonly host: HostServices;
  readonly context: UserContext;
  readonly settings: SessionSettings;
  readonly tabs: Tabs;
  readonly journal = new Journal();
  readonly said = new Said(this.journal);
  readonly secrets = new Secrets();
  /** The innermost call that is running. */
  running: Progress | undefined;
  /** What went wrong in the background, such as a download. The action that it happened during fails with it. */
  failure: ItbError | undefined;
  /** Resolves when every finished download is in its folder. */
  saving: Promise<void> = Promise.resolve();
  /** The headers that the operator has given for this address, for a request that the host makes itself. */
  credentialsFor: (url: URL) => Record<string, string> = () => ({});
  #warmed: object | undefined;
  readonly #refs = { next: 1 };
  readonly #trespassers = new Map<Tab, ItbError>();
  readonly #lastSnapshots = new WeakMap<object, LastSnapshot | undefined>();
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(
    { id, name }: { id: string; name?: string },
    host: HostServices,
    context: UserContext,
    settings: SessionSettings,
  ) {
    this.id = id;
    this.name = name;
    this.host = host;
    this.context = context;
    this.settings = settings;
    this.tabs = new Tabs(context);
    context.on((event) => {
      if (event.kind === "tab_opened") this.tabs.noteOvertaken();
      receiveEvent(this, event);
    });
  }

  get policy(): Policy {
    return this.settings.policy;
  }

  get tab(): Tab {
    const { active } = this.tabs;
    if (active) return active;
    throw new ItbError("stale", "The last tab has closed.", "Navigate to open a new one.");
  }

  /** The active tab's address, be it a web page or not. */
  get url(): string {
    return (this.tabs.pane ?? this.tabs.active)?.url ?? "about:blank";
  }

  /** The active tab's top document. */
  get view(): View {
    return this.viewOf(this.tab);
  }

  /** The active tab's; each has its own. */
  get lastSnapshot(): LastSnapshot | undefined {
    return this.#lastSnapshots.get(this.tabs.pane ?? this.tab);
  }

  set lastSnapshot(last: LastSnapshot | undefined) {
    this.#lastSnapshots.set(this.tabs.pane ?? this.tab, last);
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

  /** The URL that a caller means, if the session may go there. On a web page, `/path` and `?query` are on its site. */
  admit(address: string, caller: Caller): string {
    const page = this.tabs.active?.url ?? "";
    const isOnSite = /^https?:/.test(page) && /^(\/(?!\/)|\?)/.test(address) && !namesLocalFile(caller, address);
    return this.policy.admit(isOnSite ? new URL(address, page).href : address, caller);
  }

  /** Writes what was taken from the page, unless the page has shown what it may not. */
  async writeFile(path: OutputFile, content: FileContent, options?: { signal?: AbortSignal }): Promise<void> {
    await this.enforcePolicy();
    await writeOutput(path, content, options);
  }

  onClose(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Ends all that it holds besides its browser context. */
  async close(): Promise<void> {
    const panes = this.tabs.panes.map((pane) => this.tabs.closePane(pane));
    await Promise.allSettled([this.saving, ...panes, ...this.#cleanUps.splice(0).map(async (cleanUp) => cleanUp())]);
  }

  /** No proxy sees a file being opened, so a tab that has opened a forbidden one is marked. Says whether it was. */
  noteVisit(tab: Tab, url: string): boolean {
    const refusal = url.startsWith("file:") ? this.policy.refusal(url) : undefined;
    if (refusal) this.#trespassers.set(tab, refusal);
    return refusal !== undefined;
  }

  /** Throws `blocked` if a tab has opened a forbidden file, having closed that tab unread. The pipeline calls it. */
  async enforcePolicy(): Promise<void> {
    if (this.policy.limitsFiles && this.context.browser.kind === "firefox") await this.#noteEmbeddedFiles();
    const trespassers = [...this.#trespassers];
    this.#trespassers.clear();
    for (const [tab] of trespassers) if (tab.health !== "closed") await this.tabs.replace(tab);
    if (!trespassers[0]) return;
    await this.said.forReport();
    this.journal.erase("said");
    this.journal.erase("console");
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
