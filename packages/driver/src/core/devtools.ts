import type { BidiClient, DevToolsEvent } from "../bidi/client.ts";
import { DriverError } from "../common/error.ts";

/** Chromium's own protocol, for the little that BiDi lacks. */
export class DevTools {
  readonly #client: BidiClient;
  readonly #isAvailable: boolean;
  readonly #subscriptions = new Map<string, Promise<unknown>>();

  constructor(client: BidiClient, isAvailable: boolean) {
    this.#client = client;
    this.#isAvailable = isAvailable;
  }

  /** A frame has its parent's session, unless it runs in another process. */
  async sessionOf(frame: string): Promise<string> {
    return (await this.#raw<{ session: string }>("goog:cdp.getSession", { context: frame })).session;
  }

  /** Without a session, it goes to the browser itself. */
  async send<Result>(method: string, params: object, session?: string): Promise<Result> {
    return (await this.#raw<{ result: Result }>("goog:cdp.sendCommand", { method, params, session })).result;
  }

  /** Hears one event of every session. Resolves to the function that stops listening. */
  async on<Params>(event: string, listener: (params: Params, session: string) => void): Promise<() => void> {
    const name = `goog:cdp.${event}`;
    if (!this.#subscriptions.has(name))
      this.#subscriptions.set(name, this.#raw("session.subscribe", { events: [name] }));
    await this.#subscriptions.get(name);
    return this.#client.events.add((heard) => {
      if (heard.method !== name) return;
      const { params, session } = (heard as DevToolsEvent).params;
      listener(params as Params, session);
    });
  }

  async #raw<Result>(method: string, params: object): Promise<Result> {
    if (this.#isAvailable) return this.#client.raw<Result>(method, params);
    throw new DriverError("unsupported", "Only Chromium has the DevTools protocol.", "Use Chromium for this.", {
      reason: "needs_chromium",
    });
  }
}
