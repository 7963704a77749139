import { BidiHandler, type local, type remote } from "webdriver";
import { DriverError, ProtocolError } from "../common/error.ts";
import { Listeners } from "../common/listeners.ts";

export interface DevToolsEvent {
  method: `goog:cdp.${string}`;
  params: { event: string; params: unknown; session: string };
}

export type BidiEvent = local.EventData | DevToolsEvent;

export interface BidiMessage {
  id?: number;
  type?: string;
  error?: string;
  message?: string;
}

/** Carries BiDi messages: a WebSocket, or Chromium's mapper in this process. */
export interface BidiTransport {
  send(message: object): void;
  listen(onMessage: (message: BidiMessage) => void, onClose: () => void): void;
  close(): void;
}

interface Pending {
  resolve(response: local.CommandResponse): void;
  reject(error: Error): void;
}

/** WebdriverIO's typed client over any transport. Unlike its base, it fails pending commands when the browser dies. */
export class BidiClient extends BidiHandler {
  readonly events = new Listeners<BidiEvent>();
  /** Resolves with the reason once the connection has ended. */
  readonly ended: Promise<DriverError>;
  endReason: DriverError | undefined;
  readonly #transport: BidiTransport;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #announceEnd: (reason: DriverError) => void = () => {};

  constructor(transport: BidiTransport) {
    super("");
    this.#transport = transport;
    this.ended = new Promise((resolve) => {
      this.#announceEnd = resolve;
    });
    transport.listen(
      (message) => this.#receive(message),
      () => this.end("The browser has ended or closed its connection."),
    );
  }

  override send(command: Omit<remote.CommandData, "id">): Promise<local.CommandResponse> {
    if (this.endReason) return Promise.reject(this.endReason);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.#transport.send({ id, ...command });
    });
  }

  /** Sends a command that the typed client lacks, such as a vendor's. */
  async raw<Result = unknown>(method: string, params: object): Promise<Result> {
    const response = await this.send({ method, params } as Omit<remote.CommandData, "id">);
    return response.result as Result;
  }

  end(why: string): void {
    if (this.endReason) return;
    this.endReason = new DriverError("browser_gone", why, "Start a new session.");
    for (const { reject } of this.#pending.values()) reject(this.endReason);
    this.#pending.clear();
    this.#transport.close();
    this.#announceEnd(this.endReason);
  }

  #receive(message: BidiMessage): void {
    if (message.type === "event") {
      this.events.emit(message as BidiEvent);
      return;
    }
    const id = message.id ?? 0;
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (message.error) pending?.reject(new ProtocolError(message.error, message.message ?? message.error));
    else pending?.resolve(message as local.CommandResponse);
  }
}
