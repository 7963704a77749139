import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@itb/driver";
import type { SessionCommand } from "../core/session/command.ts";
import type { CallListener, Feature, HostServices, Operation } from "../core/session/feature.ts";
import type { Session } from "../core/session/session.ts";
import { asItbError, type ErrorReport, ItbError } from "../protocol/errors.ts";
import { reportFailure } from "../protocol/log.ts";
import type { Caller, HostAddress, SessionDetails } from "../protocol/messages.ts";
import { sessionStore } from "../protocol/store.ts";
import type { BrowserChoice } from "../spec/session-options.ts";
import { takeEarlyBrowser } from "./browsers/early-browser.ts";
import { openBrowser } from "./browsers/open-browser.ts";
import { SharedBrowser } from "./browsers/shared-browser.ts";
import { Watchdog } from "./browsers/watchdog.ts";
import { addFork } from "./forks.ts";
import type { HostedSession } from "./hosted-session.ts";
import type { Pool } from "./pool.ts";
import { RecordKeeper } from "./records.ts";

const REMEMBERED_DEATHS = 1000;

export function stopped(what = "The session"): ItbError {
  return new ItbError("no_session", `${what} was stopped.`, "Start a new one: itb start URL");
}

/** A process's browsers and sessions. It has one browser, unless it keeps a pool, and ends when nothing needs it. */
export class Host implements HostServices {
  readonly home: string;
  readonly address: HostAddress;
  readonly features: readonly Feature[];
  readonly commands: readonly SessionCommand[];
  readonly listeners: readonly CallListener[];
  readonly operations: Map<string, Operation>;
  readonly sessions = new Map<string, HostedSession>();
  readonly records: RecordKeeper<SessionDetails>;
  readonly watchdog: Watchdog;
  /** Resolves when the process has nothing left to do. */
  readonly ended: Promise<void>;
  pool: Pool | undefined;
  #browsers: SharedBrowser[] = [];
  /** Why sessions died, until their next call has been told. */
  readonly #deaths = new Map<string, ItbError>();
  #busy = 0;
  #ending: Promise<void> | undefined;
  #announceEnd = (): void => {};

  constructor(home: string, address: HostAddress, features: readonly Feature[]) {
    this.features = features;
    this.commands = features.flatMap(({ commands }) => commands);
    this.listeners = features.flatMap(({ listener }) => listener ?? []);
    this.operations = new Map(features.flatMap(({ operations }) => Object.entries(operations ?? {})));
    this.home = home;
    this.address = address;
    this.records = new RecordKeeper(sessionStore(home));
    this.watchdog = new Watchdog(address.scratch);
    this.ended = new Promise((resolve) => {
      this.#announceEnd = resolve;
    });
  }

  get isUnused(): boolean {
    return this.sessions.size === 0 && this.#busy === 0 && !this.pool?.isRunning;
  }

  get isEnding(): boolean {
    return this.#ending !== undefined;
  }

  find(id: string, { rules }: Caller): HostedSession {
    const hosted = this.sessions.get(id);
    if (hosted && (rules?.owner === undefined || rules.owner === hosted.plan.owner)) return hosted;
    const death = this.#deaths.get(id);
    if (this.#deaths.delete(id)) this.records.remove(id);
    throw death ?? stopped(`The session ${id}`);
  }

  sessionsFor({ rules }: Caller): Session[] {
    const visible = [...this.sessions.values()].filter(({ plan }) => (rules?.owner ?? plan.owner) === plan.owner);
    return visible.map(({ session }) => session);
  }

  sessionNamed(id: string, caller: Caller): Session {
    return this.find(id, caller).session;
  }

  inTurn: HostServices["inTurn"] = (session, call, work) => this.find(session.id, call).inTurn(call, work);

  addFork: HostServices["addFork"] = (...args) => addFork(this, ...args);

  async stopSession({ id }: Session): Promise<void> {
    const hosted = this.sessions.get(id);
    if (hosted) await this.stop(hosted);
  }

  /** For what leaves the host outside any one session's call: no session's secret or password is in it. */
  mask<T>(value: T): T {
    return [...this.sessions.values()].reduce((rest, { session }) => session.secrets.redactLog(rest), value);
  }

  reportFailure(during: string, thrown: unknown): ErrorReport {
    return reportFailure(this.home, during, thrown, (text) => this.mask(text));
  }

  /** Keeps the host for this work, and ends it afterwards if nothing else needs it. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.isEnding) throw stopped("The host");
    this.#busy++;
    try {
      return await work();
    } finally {
      this.#busy--;
      if (this.isUnused) await this.shutDown();
    }
  }

  /** The caller holds the browser, and releases it. */
  startBrowser(choice: BrowserChoice, caller: Caller, claims?: string[]): SharedBrowser {
    if (this.isEnding) throw stopped("The host");
    const open = async (): Promise<Browser> => {
      // A browser's folder goes when it does, and a pool's socket must outlast that.
      const scratch = this.pool ? mkdtempSync(join(this.address.scratch, "b")) : this.address.scratch;
      const browser = await (takeEarlyBrowser() ?? openBrowser(choice, caller, scratch));
      if (browser.origin !== "launched") this.watchdog.start(browser.leftover);
      void browser.ended.then((reason) => this.#noteDeath(shared, asItbError(reason)));
      return browser;
    };
    const shared: SharedBrowser = new SharedBrowser(open(), claims);
    this.#browsers = [...this.#browsers.filter(({ isClosing }) => !isClosing), shared];
    return shared;
  }

  /** Fails its calls, and discards all that it had. */
  async stop(hosted: HostedSession, reason = stopped()): Promise<void> {
    if (this.isEnding) return this.#ending;
    await this.during(async () => {
      const { id } = hosted.session;
      if (!this.sessions.delete(id)) return;
      this.records.release(id);
      await hosted.close(reason);
      // Only now is a lasting profile free for the next session.
      this.records.remove(id);
    });
  }

  /** Stops every session, the pool and the browsers. */
  shutDown(): Promise<void> {
    const end = async (): Promise<void> => {
      const sessions = [...this.sessions.values()];
      this.sessions.clear();
      const closing = sessions.map((hosted) => hosted.close(stopped("The session's host")));
      await Promise.allSettled([this.pool?.stop(), ...closing]);
      await Promise.all(this.#browsers.map((shared) => shared.close()));
      await takeEarlyBrowser()?.then(
        (unused) => unused.close(),
        () => {},
      );
      for (const { session } of sessions) this.records.remove(session.id);
      this.watchdog.stop();
    };
    this.#ending ??= Promise.resolve().then(end).finally(this.#announceEnd);
    return this.#ending;
  }

  /** A browser has died. Its sessions' records stay, so that the next call learns what happened. */
  async #noteDeath(shared: SharedBrowser, reason: ItbError): Promise<void> {
    if (shared.isClosing || this.isEnding) return;
    await this.during(async () => {
      const dead = [...this.sessions.values()].filter((hosted) => hosted.shared === shared);
      const marking = dead.map((hosted) => {
        const { session, record } = hosted;
        hosted.end(reason);
        this.sessions.delete(session.id);
        this.records.release(session.id);
        if (this.#deaths.size >= REMEMBERED_DEATHS) this.#deaths.clear();
        this.#deaths.set(session.id, reason);
        return record && this.pool && this.records.store.markEnded(record);
      });
      await Promise.allSettled([shared.close(), ...marking, ...dead.map(({ session }) => session.close())]);
    });
  }
}
