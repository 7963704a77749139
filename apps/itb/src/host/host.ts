import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type Browser, navigate } from "@itb/driver";
import type { SessionStore } from "@itb/session-store";
import type { Call } from "../declaration/command.ts";
import { allowedDomains } from "../policy/domains.ts";
import { Fence } from "../policy/fence.ts";
import { reachablePath } from "../policy/files.ts";
import { asItbError, ItbError } from "../protocol/errors.ts";
import type { Caller, HostAddress, SessionDetails } from "../protocol/messages.ts";
import { sessionStore } from "../protocol/store.ts";
import { performAction } from "../session/action.ts";
import { arrival } from "../session/arrival.ts";
import { Session } from "../session/session.ts";
import { HostedSession } from "./hosted-session.ts";
import { openBrowser } from "./open-browser.ts";
import type { OpenOptions } from "./open-options.ts";

/** One browser and its sessions. It ends with the last of them. */
export class Host {
  readonly address: HostAddress;
  readonly sessions = new Map<string, HostedSession>();
  /** Resolves when the process has nothing left to do. */
  readonly ended: Promise<void>;
  readonly #home: string;
  readonly #store: SessionStore<SessionDetails>;
  #browser: Promise<Browser> | undefined;
  #opening = 0;
  #ending: Promise<void> | undefined;
  #announceEnd = (): void => {};

  constructor(home: string, address: HostAddress) {
    this.#home = home;
    this.address = address;
    this.#store = sessionStore(home);
    this.ended = new Promise((resolve) => {
      this.#announceEnd = resolve;
    });
  }

  get isUnused(): boolean {
    return this.sessions.size === 0 && this.#opening === 0;
  }

  find(id: string, { rules }: Caller): HostedSession {
    const hosted = this.sessions.get(id);
    if (hosted && (rules?.owner === undefined || rules.owner === hosted.record?.details.owner)) return hosted;
    throw new ItbError("no_session", `The session ${id} has been stopped.`, "Start a new one: itb start URL");
  }

  /** Opens a session, with the browser if it is the first, and resolves to the report of `start`. */
  async open(options: OpenOptions, call: Call): Promise<{ session_id: string; pid: number }> {
    this.#opening++;
    let hosted: HostedSession | undefined;
    try {
      const fence = new Fence(call, allowedDomains(options.allow_domains, call));
      const url = options.url === undefined ? undefined : fence.admit(options.url, call);
      hosted = await this.#add(options, fence, call);
      const { session } = hosted;
      const report = await hosted.inTurn(call, (turn) => this.#arrive(session, url, options, turn));
      return { pid: process.pid, session_id: session.id, ...report };
    } catch (error) {
      if (hosted) await this.#remove(hosted, asItbError(error));
      throw error;
    } finally {
      this.#opening--;
      if (this.isUnused) await this.shutDown();
    }
  }

  /** Resolves to whether it was the last one, so that the host ends too. */
  async stop(hosted: HostedSession): Promise<boolean> {
    await this.#remove(
      hosted,
      new ItbError("no_session", "The session was stopped.", "Start a new one: itb start URL"),
    );
    if (this.isUnused) await this.shutDown();
    return this.#ending !== undefined;
  }

  /** Stops every session, and the browser. */
  shutDown(): Promise<void> {
    this.#ending ??= (async () => {
      const reason = new ItbError("no_session", "The session's host was stopped.", "Start a new one: itb start URL");
      const sessions = [...this.sessions.values()];
      for (const hosted of sessions) hosted.end(reason);
      await Promise.all(sessions.map(({ session }) => session.saving));
      await (await this.#browser?.catch(() => {}))?.close();
      // Only now is a lasting profile free for the next session.
      for (const { record } of sessions) if (record) this.#store.remove(record.id);
      this.sessions.clear();
    })().finally(this.#announceEnd);
    return this.#ending;
  }

  async #add(options: OpenOptions, fence: Fence, call: Call): Promise<HostedSession> {
    const { name, profile, attach, width = 1024, height = 800 } = options;
    const identity = {
      id: randomUUID(),
      name,
      pid: process.pid,
      claims: profile ? [`profile "${profile}"`] : undefined,
    };
    this.#store.assertFree(identity);
    const downloads =
      options.downloads === undefined
        ? (call.rules?.downloads ?? join(this.#home, "downloads"))
        : reachablePath(call, options.downloads);
    const isFirst = this.#browser === undefined;
    this.#browser ??= this.#openBrowser(options, call);
    const browser = await this.#browser;
    const viewport = attach === undefined ? { width, height } : undefined;
    const context = await (isFirst ? browser.defaultContext({ viewport }) : browser.newContext({ viewport }));
    const settings = { fence, downloads, home: this.#home, proxied: options.proxy !== undefined };
    const hosted: HostedSession = new HostedSession(
      new Session(identity.id, this, context, settings),
      options.idle_timeout,
      () => void this.stop(hosted),
    );
    this.sessions.set(identity.id, hosted);
    try {
      hosted.record = await this.#store.add({
        ...identity,
        details: { ...this.address, browser: browser.kind, owner: call.rules?.owner },
      });
    } catch (error) {
      await this.#remove(hosted, asItbError(error));
      throw error;
    }
    return hosted;
  }

  async #openBrowser(options: OpenOptions, call: Call): Promise<Browser> {
    const browser = await openBrowser(options, call, this.address.scratch);
    void browser.ended.then((reason) => {
      if (this.#ending) return;
      // The records stay, so that the next call learns what happened.
      for (const hosted of this.sessions.values()) {
        hosted.end(asItbError(reason));
        hosted.record = undefined;
      }
      void this.shutDown();
    });
    return browser;
  }

  async #arrive(session: Session, url: string | undefined, options: OpenOptions, call: Call): Promise<object> {
    const go = async (): Promise<object> => {
      if (url === undefined) return {};
      // In someone's own browser, the page that they have open is left alone.
      if (options.attach !== undefined) await session.tabs.switchTo(await session.context.newTab());
      await navigate(session.tab, url, options.timeout * 1000);
      return arrival(session);
    };
    const { said, ...report } = await performAction(session, options, call, go, "own");
    const news = said?.filter(({ kind }) => kind !== "navigation" && kind !== "tab");
    return { ...report, said: news?.length ? news : undefined };
  }

  async #remove(hosted: HostedSession, reason: ItbError): Promise<void> {
    const { session, record } = hosted;
    hosted.end(reason);
    if (
      this.sessions.size === 1 &&
      this.sessions.has(session.id) &&
      this.#opening <= (reason.code === "no_session" ? 0 : 1)
    ) {
      if (session.context.browser.origin === "attached") await session.context.close();
      return this.shutDown();
    }
    if (!this.sessions.delete(session.id)) return;
    if (record) this.#store.remove(record.id);
    await session.saving;
    const { context } = session;
    if (context.id === "default" && context.browser.origin !== "attached")
      await Promise.all(context.tabs.map((tab) => tab.close()));
    await context.close();
  }
}
