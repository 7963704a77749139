import type { local } from "webdriver";
import type { BidiClient, BidiEvent } from "../bidi/client.ts";
import type { DriverError } from "../common/error.ts";
import { inTime } from "../common/time.ts";
import type { Egress } from "../network/egress.ts";
import type { BrowserDelegate } from "./delegate.ts";
import { DevTools } from "./devtools.ts";
import type { InputDevices } from "./input-devices.ts";
import { handlerOf, Interception } from "./interception.ts";
import type { Leftover } from "./leftover.ts";
import { NOTICE_CHANNEL, preloadDeclaration, SANDBOX } from "./page-script.ts";
import type { Tab } from "./tab.ts";
import type { BrowserKind } from "./types.ts";
import { type ContextOptions, UserContext } from "./user-context.ts";

/** @internal */
export interface Setup {
  delegate: BrowserDelegate;
  /** What the session said of the browser. */
  capabilities: { browserName?: string; browserVersion?: string; platformName?: string; userAgent?: string };
  origin: Browser["origin"];
  scripts: boolean;
  headed?: boolean;
  /** A function that runs in each page's own world, before its scripts. */
  preload?: string;
  inputDevices(tab: Tab): InputDevices;
  /** Absent where the browser cannot see our disk. */
  scratch?: string;
  egress?: Egress;
  leftover?: Leftover;
  /** A blank tab that belongs to no context, and keeps the browser running when a page closes the last other one. */
  keeper?: string;
  /** Where the browser cannot see our disk: resolves to the path of a copy that it can. */
  sendFile?(path: string): Promise<string>;
  /** Whether a navigation to a file of this machine goes to a copy of it. */
  sendsPages?: boolean;
  /** Throws if this browser will not do. */
  check?(browser: Browser): void;
  release(): Promise<unknown>;
}

const EVENTS = [
  "browsingContext",
  "log.entryAdded",
  "network.beforeRequestSent",
  "network.responseStarted",
  "network.responseCompleted",
  "network.fetchError",
  "network.authRequired",
  "script.message",
  "input.fileDialogOpened",
];
const EMPTY_PAGE = {
  status: 200,
  headers: [
    { name: "content-type", value: "text/html; charset=utf-8" },
    { name: "cache-control", value: "no-store" },
  ],
  body: '<!doctype html><link rel="icon" href="data:,">',
};

const MOST_DEPARTED = 100;

function contextOf({ params }: BidiEvent): string | null | undefined {
  if ("source" in params) return params.source.context;
  return "context" in params ? params.context : undefined;
}

/** One running browser. It routes the protocol's events to the tabs of its user contexts. */
export class Browser {
  readonly kind: BrowserKind;
  readonly origin: "launched" | "attached" | "remote";
  readonly version: string;
  /** Its own, whatever is emulated. */
  readonly userAgent: string;
  /** Whether the browser runs on macOS, wherever this process does. */
  readonly isOnMac: boolean;
  /** Whether `devTools` of the browser, a tab and a frame can be used. Else they throw `unsupported`. */
  readonly hasDevTools: boolean;
  readonly emulatesTouch: boolean;
  /** Resolves with the reason once the browser has ended, or was closed. */
  readonly ended: Promise<DriverError>;
  /** What would stay behind if this process were killed; see `endLeftover`. */
  readonly leftover: Leftover | undefined;
  /** @internal */
  readonly client: BidiClient;
  /** @internal */
  readonly setup: Setup;
  /** @internal */
  readonly delegate: BrowserDelegate;
  /** @internal */
  readonly cdp: DevTools;
  /** @internal */
  readonly interception: Interception;
  /** @internal The `clipboard` of a context, if the browser's own holds that. */
  lastCopied: object | undefined;
  readonly #contexts = new Map<string, UserContext>();
  /** By the id of each top-level context and frame. */
  readonly #tabs = new Map<string, Tab>();
  /** A download may outlast the tab or frame that began it. */
  readonly #departed = new Map<string, Tab>();
  #creating: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  private constructor(client: BidiClient, setup: Setup) {
    this.client = client;
    this.setup = setup;
    const { delegate, capabilities } = setup;
    this.delegate = delegate;
    this.kind = delegate.kind;
    this.hasDevTools = delegate.hasDevTools;
    this.emulatesTouch = delegate.emulatesTouch;
    // The mapper gives the version with the name, and a revision in its place.
    this.version = capabilities.browserName?.split("/")[1] ?? capabilities.browserVersion ?? "";
    this.userAgent = capabilities.userAgent ?? "";
    this.isOnMac = /^(mac|darwin)/i.test(capabilities.platformName ?? "") || this.userAgent.includes("Macintosh");
    this.cdp = new DevTools(client, delegate.hasDevTools);
    this.interception = new Interception(client);
    this.origin = setup.origin;
    this.ended = client.ended;
    this.leftover = setup.leftover;
    client.events.add((event) => this.#route(event));
    void client.ended.then(() => {
      for (const context of this.#contexts.values()) context.changes.notify();
    });
    if (setup.egress) setup.egress.onRefusedTunnel = (url) => this.#reportRefusal(url);
  }

  /** @internal */
  static async over(client: BidiClient, setup: Setup): Promise<Browser> {
    const browser = new Browser(client, setup);
    setup.check?.(browser);
    await Promise.all([
      client.sessionSubscribe({ events: EVENTS }),
      client.scriptAddPreloadScript({
        functionDeclaration: preloadDeclaration,
        arguments: [{ type: "channel", value: { channel: NOTICE_CHANNEL } }],
        sandbox: SANDBOX,
      }),
      setup.preload && client.scriptAddPreloadScript({ functionDeclaration: setup.preload }),
      setup.delegate.prepareBrowser(browser),
      // The browser's own dialog would wait for ever, and take all input. In a person's browser it is theirs to answer.
      setup.origin !== "attached" && browser.interception.enable("authRequired"),
    ]);
    return browser;
  }

  /** @internal */
  get contexts(): UserContext[] {
    return [...this.#contexts.values()];
  }

  /** @internal Those aside included. */
  get tabs(): Tab[] {
    return [...new Set(this.#tabs.values())];
  }

  /** The browser's own profile, with the tabs that are open in it. */
  async defaultContext(options: ContextOptions = {}): Promise<UserContext> {
    return this.#contexts.get("default") ?? this.#open("default", options);
  }

  /** A context that shares no cookies or storage with any other. */
  newContext(options: ContextOptions = {}): Promise<UserContext> {
    // One at a time: many at once stall Chromium for seconds.
    const created = this.#creating.then(async () => {
      const { userContext } = await inTime(this.client.browserCreateUserContext({}));
      return this.#open(userContext, options);
    });
    this.#creating = created.catch(() => {});
    return created;
  }

  /** Sends any WebDriver BiDi command, and resolves to its result. */
  send(method: string, params: object): Promise<unknown> {
    return this.client.raw(method, params);
  }

  /** Sends a DevTools command to the browser itself. */
  devTools<Result>(method: string, params: object = {}): Promise<Result> {
    return this.cdp.send(method, params);
  }

  /** Resolves to a path by which the browser can read this file: a copy's, where it cannot see our disk. */
  async shareFile(path: string): Promise<string> {
    return this.setup.sendFile?.(path) ?? path;
  }

  close(): Promise<void> {
    this.#closing ??= this.setup.release().then(() => this.client.end("The browser was closed."));
    return this.#closing;
  }

  /** @internal */
  forget(context: UserContext): void {
    this.#contexts.delete(context.id);
    for (const [id, tab] of this.#tabs) if (tab.context === context) this.#tabs.delete(id);
    for (const [id, tab] of this.#departed) if (tab.context === context) this.#departed.delete(id);
  }

  async #open(id: string, options: ContextOptions): Promise<UserContext> {
    const context = new UserContext(this, id);
    this.#contexts.set(id, context);
    if (id === "default") {
      const { contexts } = await inTime(this.client.browsingContextGetTree({}));
      for (const info of contexts) this.#adopt(info);
    }
    await context.prepare(options).catch(async (error) => {
      await context.close();
      throw error;
    });
    return context;
  }

  #adopt(info: local.BrowsingContextInfo, parent = info.parent): void {
    if (info.context === this.setup.keeper) return;
    const owner = this.#tabs.get(parent ?? info.context);
    const tab = owner ?? (parent ? undefined : this.#contexts.get(info.userContext)?.adopt(info));
    if (!tab) return;
    if (parent) tab.addFrame(info.context, info.url, parent);
    this.#tabs.set(info.context, tab);
    for (const child of info.children ?? []) this.#adopt(child, info.context);
  }

  #drop(info: local.BrowsingContextInfo): void {
    for (const child of info.children ?? []) this.#drop(child);
    const tab = this.#tabs.get(info.context);
    if (!tab) return;
    tab.removeFrame(info.context);
    this.#departed.set(info.context, tab);
    if (this.#departed.size > MOST_DEPARTED) this.#departed.delete(this.#departed.keys().next().value ?? "");
    this.#tabs.delete(info.context);
  }

  /** The proxy cannot tell who asked, so only a lone context hears of it. */
  #reportRefusal(url: string): void {
    const [context, other] = this.#contexts.values();
    const tab = context?.tabs[0];
    if (tab && !other) context.emit({ kind: "blocked", url, tab });
  }

  #route(event: BidiEvent): void {
    if (event.method === "browsingContext.contextCreated") this.#adopt(event.params);
    else if (event.method === "browsingContext.contextDestroyed") this.#drop(event.params);
    else {
      const id = contextOf(event) ?? "";
      const departed = event.method.startsWith("browsingContext.download") ? this.#departed.get(id) : undefined;
      const tab = this.#tabs.get(id) ?? departed;
      tab?.receive(event);
      this.interception.followRedirects(event);
      if ("isBlocked" in event.params && event.params.isBlocked) this.#release(event, tab);
    }
  }

  /** Every paused request gets an answer, also one that no handler wants. */
  #release(event: BidiEvent, tab: Tab | undefined): void {
    const context = tab?.context ?? (this.#contexts.size === 1 ? this.contexts[0] : undefined);
    if (event.method === "network.authRequired") {
      const url = this.interception.answer(event.params, context?.challengeHandlers ?? [], tab);
      if (url && tab) tab.context.emit({ kind: "prompt", type: "credentials", url, tab });
    } else if (event.method !== "network.beforeRequestSent") return;
    else if (tab?.getsEmptyPages) {
      this.interception.respond(event.params.request.request, EMPTY_PAGE).catch(() => {});
    } else {
      // One that no tab owns up to is held to every context's guards.
      const handlers = context?.requestHandlers ?? this.contexts.flatMap(({ guards }) => guards.map(handlerOf));
      void this.interception.decide(event.params, [...handlers], tab);
    }
  }
}
