import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { answers, type UserContext } from "@itb/driver";
import { domainsOf, egressRules, isWithin } from "../core/policy/domains.ts";
import { ItbError } from "../protocol/errors.ts";
import type { Caller, PoolStatus, SessionDetails } from "../protocol/messages.ts";
import { poolStore } from "../protocol/store.ts";
import type { Call } from "../spec/command.ts";
import { type BrowserChoice, type OpenOptions, viewportOf } from "../spec/session-options.ts";
import { type Seat, takeSeat } from "./add-session.ts";
import { LeaseLimit } from "./browsers/lease-limit.ts";
import type { SharedBrowser } from "./browsers/shared-browser.ts";
import { type Host, stopped } from "./host.ts";
import { RecordKeeper } from "./records.ts";

export type PoolOptions = BrowserChoice & {
  name: string;
  size: number;
  width?: number;
  height?: number;
  max?: number;
  lease_timeout?: number;
  persistent?: boolean;
  max_uses?: number;
  max_age?: number;
};

/** The new session's first call should not have to share the processor with a refill. */
const REFILL_DELAY_MS = 300;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 60_000;
const LEASE_WAIT_S = 30;

/** Keeps contexts ready in a browser, and replaces that browser if it dies. Unless it is persistent, a context is leased only once. */
export class Pool {
  isRunning = true;
  readonly #host: Host;
  readonly #options: PoolOptions;
  readonly #starter: Caller;
  readonly #id = randomUUID();
  readonly #records: RecordKeeper<SessionDetails>;
  readonly #limit: LeaseLimit;
  /** Of the contexts that have been leased: how often, and when first. */
  readonly #wear = new WeakMap<UserContext, { uses: number; since: number }>();
  #shared: SharedBrowser | undefined;
  #ready: UserContext[] = [];
  #filling: Promise<void> | undefined;
  #refillTimer: ReturnType<typeof setTimeout> | undefined;
  #problem: string | undefined;

  constructor(host: Host, options: PoolOptions, { cwd, env }: Caller) {
    this.#host = host;
    this.#options = { ...options };
    this.#limit = new LeaseLimit(options.max);
    this.#starter = { cwd, env };
    this.#records = new RecordKeeper(poolStore(host.home));
  }

  get status(): PoolStatus {
    const { name, size, browser = "" } = this.#options;
    const leased = this.#host.sessions.size;
    return { name, ready: this.#ready.length, leased, size, browser, pid: process.pid, problem: this.#problem };
  }

  /** Resolves once it is full. */
  async start(signal: AbortSignal): Promise<void> {
    const identity = { id: this.#id, name: this.#options.name, pid: process.pid };
    try {
      this.#records.store.assertFree(identity);
      this.#options.browser = (await this.#browser().ready).kind;
      await this.#fill(signal);
      const details = { ...this.#host.address, browser: this.#options.browser };
      const record = await this.#records.store.add({ ...identity, details });
      this.#records.keep(record, () => void this.#host.during(() => this.stop()));
      signal.throwIfAborted();
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  /** Leased sessions go on. */
  async stop(): Promise<void> {
    this.isRunning = false;
    this.#records.remove(this.#id);
    const [shared, unused] = [this.#shared, this.#ready.splice(0)];
    this.#shared = undefined;
    if (this.#host.sessions.size > 0 && !this.#host.isEnding) await Promise.all(unused.map((each) => each.close()));
    await shared?.release();
  }

  /** A lease's options, with the pool's where it has none. Its allowed hosts may only be narrower than the pool's. */
  complete(lease: OpenOptions): OpenOptions {
    const { name, size, max, persistent, max_uses, max_age, ...own } = this.#options;
    const allowed = domainsOf(own.allow_domains);
    const wider = domainsOf(lease.allow_domains)?.find((domain) => allowed && !isWithin(domain, allowed));
    if (wider) throw new ItbError("blocked", `The pool ${name} does not allow ${wider}.`, `It allows: ${allowed}`);
    return { ...own, ...Object.fromEntries(Object.entries(lease).filter(([, value]) => value !== undefined)) } as never;
  }

  /** Whether its browser is the one that these options and rules describe, for they are fixed at the launch. */
  #suits(options: OpenOptions & { color_scheme?: string }, caller: Caller): boolean {
    if (egressRules(undefined, caller) || options.extension) return false;
    // Firefox has one for all its windows.
    if (options.color_scheme && this.#options.browser === "firefox") return false;
    const keys = [
      "browser",
      "executable",
      "headed",
      "proxy",
      "allow_domains",
      "scripts",
      "insecure",
      "no_sandbox",
      "browser_arg",
    ] as const;
    return keys.every((key) => String(options[key] || "") === String(this.#options[key] || ""));
  }

  /** A seat in its browser, or if that does not suit, in one from `elsewhere`. It waits while all leases are out. */
  async lease(options: OpenOptions, call: Call, elsewhere: () => Promise<Seat>): Promise<Seat> {
    const place = await this.#limit.enter(this.#options.name, options.lease_timeout ?? LEASE_WAIT_S, call);
    const seat = await (this.#suits(options, call) ? this.#leaseOwn(options) : elsewhere()).catch((error) => {
      place.leave();
      throw error;
    });
    const { uses = 0, since = Date.now() } = this.#wear.get(seat.context) ?? {};
    this.#wear.set(seat.context, { uses: uses + 1, since });
    place.shared = seat.shared;
    seat.shared.lend(seat.context, () =>
      this.#takeBack(seat)
        .catch(() => false)
        .finally(place.leave),
    );
    return seat;
  }

  #isWorn(context: UserContext): boolean {
    const { max_uses = Number.POSITIVE_INFINITY, max_age = Number.POSITIVE_INFINITY } = this.#options;
    const wear = this.#wear.get(context);
    return wear !== undefined && (wear.uses >= max_uses || Date.now() - wear.since >= max_age * 1000);
  }

  /** A healthy context is the next to be leased, with its cookies and storage. */
  async #takeBack({ shared, context }: Seat): Promise<boolean> {
    const isWanted = (): boolean => this.isRunning && shared === this.#shared;
    if (!this.#options.persistent || !isWanted() || this.#isWorn(context)) return false;
    if (context.tabs.some(({ health }) => health !== "well")) return false;
    await context.reset();
    if (!isWanted()) return false;
    this.#ready.unshift(context);
    const spare = this.#ready.length > this.#options.size && this.#ready.findLast((each) => !this.#wear.has(each));
    if (spare) {
      this.#ready = this.#ready.filter((each) => each !== spare);
      await spare.close();
    }
    return true;
  }

  async #leaseOwn(options: OpenOptions): Promise<Seat> {
    clearTimeout(this.#refillTimer);
    return this.#lease(options).catch((error) => {
      // The browser may have died this very moment.
      if (error.code !== "browser_gone") throw error;
      return this.#lease(options);
    });
  }

  refillSoon(delayMs = REFILL_DELAY_MS): void {
    clearTimeout(this.#refillTimer);
    this.#refillTimer = setTimeout(() => {
      this.#filling ??= this.#fillAtAnyCost().finally(() => {
        this.#filling = undefined;
      });
    }, delayMs);
  }

  #lease(options: OpenOptions): Promise<Seat> {
    const shared = this.#browser().hold();
    const viewport = viewportOf(options);
    return takeSeat(shared, async () => {
      const browser = await shared.ready;
      for (let context = this.#ready.shift(); context; context = this.#ready.shift()) {
        const [tab] = context.tabs;
        if (!tab || this.#isWorn(context) || !(await answers(tab)) || tab.obstacle) {
          await context.close();
          continue;
        }
        if (JSON.stringify(context.viewport) !== JSON.stringify(viewport)) await context.resize(viewport);
        return context;
      }
      return browser.newContext({ viewport });
    });
  }

  /** Its browser, started anew if there is none. */
  #browser(): SharedBrowser {
    if (!this.isRunning) throw stopped(`The pool ${this.#options.name}`);
    if (this.#shared) return this.#shared;
    // Whatever killed the last browser may have killed the watchdog too.
    this.#host.watchdog.start();
    const shared = this.#host.startBrowser(this.#options, this.#starter);
    const forget = (): void => {
      if (this.#shared !== shared) return;
      this.#shared = undefined;
      this.#ready = [];
      this.refillSoon(FIRST_RETRY_MS);
    };
    shared.ready.then((browser) => browser.ended).then(forget, forget);
    this.#shared = shared;
    return shared;
  }

  async #fill(signal?: AbortSignal): Promise<void> {
    while (this.isRunning && this.#ready.length < this.#options.size && !signal?.aborted) {
      const shared = this.#browser();
      const context = await (await shared.ready).newContext({ viewport: viewportOf(this.#options) });
      if (shared === this.#shared) this.#ready.push(context);
      else await context.close();
    }
    this.#problem = undefined;
  }

  async #fillAtAnyCost(): Promise<void> {
    for (let pauseMs = FIRST_RETRY_MS; this.isRunning; pauseMs = Math.min(2 * pauseMs, LAST_RETRY_MS)) {
      try {
        return await this.#fill();
      } catch (error) {
        this.#problem = (error as Error).message;
        await sleep(pauseMs);
      }
    }
  }
}
