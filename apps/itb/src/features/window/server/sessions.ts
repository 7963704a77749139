import { isAlive } from "@itb/session-store";
import type { Act, SessionState, WatchMessage } from "@itb/window/messages";
import { HostConnection } from "../../../client/connection.ts";
import { stopSession } from "../../../client/sessions.ts";
import { asItbError, ItbError } from "../../../protocol/errors.ts";
import type { Caller, StoredSession } from "../../../protocol/messages.ts";
import { homeOf, sessionStore } from "../../../protocol/store.ts";

const SCAN_EVERY_MS = 400;
const RETRY_MS = 3000;
/** A person who reloads the page keeps control. One who has closed it gives it up after this long. */
const LINGER_MS = 15_000;

interface Followed {
  record: StoredSession;
  connection?: HostConnection;
  state?: SessionState;
  retryAt?: number;
}

function unreachable({ id, name, details }: StoredSession, problem: string): SessionState {
  const idle = { takenOver: false, working: false, writes: "allow" } as const;
  return { id, name, browser: details?.browser ?? "", folder: details?.cwd, tabs: [], questions: [], ...idle, problem };
}

/** Every session of one ITB_HOME. Their hosts hear from it only while a page of the window is open. */
export class Sessions {
  readonly #caller: Caller;
  readonly #followed = new Map<string, Followed>();
  readonly #subscribers = new Set<(states: SessionState[]) => void>();
  #scanning: ReturnType<typeof setInterval> | undefined;
  #lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** The folders that they were started from. */
  get folders(): string[] {
    return [...this.#followed.values()].flatMap(({ record }) => record.details?.cwd ?? []);
  }

  /** Returns the function that ends the subscription. */
  subscribe(subscriber: (states: SessionState[]) => void): () => void {
    clearTimeout(this.#lingering);
    this.#subscribers.add(subscriber);
    this.#scanning ??= setInterval(() => this.#scan(), SCAN_EVERY_MS);
    this.#scan();
    // Otherwise the first answer of a host does it, and the page never says that there is no session.
    if (this.#followed.size === 0 || [...this.#followed.values()].some(({ state }) => state)) this.#publish();
    return () => {
      this.#subscribers.delete(subscriber);
      if (this.#subscribers.size === 0) this.#lingering = setTimeout(() => this.#letGo(), LINGER_MS);
    };
  }

  async act(session: string, act: Act): Promise<unknown> {
    const { record, connection } = this.#named(session);
    if (act.type === "stop") return stopSession(this.#caller, record);
    if (!connection?.isOpen) throw new ItbError("browser_gone", "The session does not answer.", "Try again.");
    return (await connection.request(this.#caller, { operation: "actAsPerson", params: { session, act } })).value;
  }

  /** It has a connection of its own, since hanging up is what ends it. Returns the function that does. */
  watch(session: string, tab: string, onMessage: (message: WatchMessage) => void): () => void {
    const connection = new HostConnection(this.#named(session).record.details);
    let isWanted = true;
    connection
      .request(this.#caller, { operation: "watchTab", params: { session, tab } }, (message) =>
        onMessage(message as WatchMessage),
      )
      .catch(
        ({ message: reason }: Error) =>
          isWanted && onMessage({ type: "screen", tab, screen: { kind: "none", reason } }),
      );
    return () => {
      isWanted = false;
      connection.close();
    };
  }

  #named(session: string): Followed {
    const followed = this.#followed.get(session);
    if (followed) return followed;
    throw new ItbError("no_session", "That session has ended.", "Choose another.");
  }

  #scan(): void {
    const records = sessionStore(homeOf(this.#caller)).records().filter(isAlive);
    for (const [id, { connection }] of this.#followed) {
      if (records.some((record) => record.id === id)) continue;
      this.#followed.delete(id);
      connection?.close();
      this.#publish();
    }
    for (const record of records) {
      const followed = this.#followed.get(record.id) ?? { record, retryAt: 0 };
      this.#followed.set(record.id, followed);
      if (followed.retryAt !== undefined && followed.retryAt <= Date.now()) void this.#follow(followed);
    }
  }

  async #follow(followed: Followed): Promise<void> {
    const { record } = followed;
    followed.retryAt = undefined;
    try {
      followed.connection = new HostConnection({ ...record.details });
      const body = { operation: "followSession", params: { session: record.id } };
      await followed.connection.request(this.#caller, body, (message) => {
        const { state, questionIds } = message as { state: SessionState; questionIds: string[] };
        const questions = state.questions.map((question, index) => ({ ...question, id: questionIds[index] ?? "" }));
        followed.state = { ...state, id: record.id, questions };
        this.#publish();
      });
    } catch (thrown) {
      const { code, message } = asItbError(thrown);
      // A profile's record is written before its browser has started.
      const isStarting = code === "no_session" && !followed.state;
      followed.state = isStarting ? undefined : unreachable(record, message);
      followed.retryAt = Date.now() + (isStarting ? 0 : RETRY_MS);
      if (isAlive(record)) this.#publish();
    } finally {
      followed.connection?.close();
    }
  }

  #publish(): void {
    const states = [...this.#followed.values()].flatMap(({ state }) => state ?? []);
    for (const subscriber of this.#subscribers) subscriber(states);
  }

  #letGo(): void {
    clearInterval(this.#scanning);
    this.#scanning = undefined;
    for (const { connection } of this.#followed.values()) connection?.close();
    this.#followed.clear();
  }
}
