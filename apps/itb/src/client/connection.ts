import { connect, type Socket } from "node:net";
import { errorFrom, ItbError } from "../protocol/errors.ts";
import { splitLines } from "../protocol/lines.ts";
import {
  type Caller,
  HOST_SILENCE_MS,
  type HostAddress,
  PROTOCOL,
  type Reply,
  type RequestBody,
  SILENCE_STEP_MS,
  type SuccessReport,
} from "../protocol/messages.ts";

export function hostGone(): ItbError {
  return new ItbError("browser_gone", "The session's browser or host has ended.", "Start a new session: itb start URL");
}

export function hostSilent(silenceMs = HOST_SILENCE_MS): ItbError {
  const message = `The session's host gave no sign of life for ${silenceMs / 1000} s.`;
  return new ItbError("timeout", message, "End it with: itb stop SESSION");
}

/** Hears what an operation sends ahead of its answer. */
type OnMessage = (message: Record<string, unknown>) => void;

interface Waiting {
  resolve(reply: Reply): void;
  reject(error: ItbError): void;
  onMessage?: OnMessage;
}

/** An open line to a host, for any number of calls. It keeps the program alive only while a call waits. */
export class HostConnection {
  readonly #socket: Socket;
  readonly #token: string;
  readonly #silenceMs: number;
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failure: ItbError | undefined;

  constructor({ protocol, socket, token }: HostAddress, silenceMs = HOST_SILENCE_MS) {
    if (protocol !== PROTOCOL) {
      const message = `The session's host speaks protocol ${protocol}, and this itb speaks ${PROTOCOL}.`;
      throw new ItbError("version_mismatch", message, "Stop the session with itb stop, and start a new one.");
    }
    this.#token = token;
    this.#silenceMs = silenceMs;
    this.#socket = connect(socket).setEncoding("utf8").unref();
    const take = splitLines((line) => {
      const reply = JSON.parse(line) as Reply;
      if (reply.message) return this.#waiting.get(reply.id)?.onMessage?.(reply.message);
      this.#waiting.get(reply.id)?.resolve(reply);
      this.#waiting.delete(reply.id);
    });
    this.#socket.on("data", (text: string) => {
      take(text);
      this.#keepWaiting();
    });
    this.#socket.on("error", () => this.#fail(hostGone())).on("close", () => this.#fail(hostGone()));
  }

  get isOpen(): boolean {
    return this.#failure === undefined;
  }

  /** Resolves to the host's reply, be its report a success or an error. */
  send(caller: Caller, body: RequestBody, onMessage?: OnMessage): Promise<Reply> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#lastId;
    const { cwd, env, rules, commandLine, brief } = caller;
    const request = {
      protocol: PROTOCOL,
      token: this.#token,
      id,
      caller: { cwd, env, rules, commandLine, brief },
      ...body,
    };
    return new Promise((resolve, reject) => {
      this.#socket.write(`${JSON.stringify(request)}\n`);
      this.#waiting.set(id, { resolve, reject, onMessage });
      this.#keepWaiting();
    });
  }

  /** Resolves to a successful report, and throws any other. */
  async request(
    caller: Caller & { debug?(line: string): void },
    body: RequestBody,
    onMessage?: OnMessage,
  ): Promise<SuccessReport> {
    const { report, debug = [] } = await this.send(caller, body, onMessage);
    for (const line of debug) caller.debug?.(line);
    if (report?.status === "success") return report;
    throw report ? errorFrom(report) : hostGone();
  }

  /** Cancels its calls, and ends the sessions that are tied to it. */
  close(): void {
    this.#fail(new ItbError("no_session", "The connection to the session was closed.", "Connect to it again."));
  }

  #keepWaiting(): void {
    clearInterval(this.#timer);
    if (this.#waiting.size === 0) {
      this.#socket.unref();
      return;
    }
    this.#socket.ref();
    let silentMs = 0;
    this.#timer = setInterval(() => {
      silentMs += SILENCE_STEP_MS;
      if (silentMs >= this.#silenceMs) this.#fail(hostSilent(this.#silenceMs));
    }, SILENCE_STEP_MS);
  }

  #fail(error: ItbError): void {
    this.#failure ??= error;
    clearInterval(this.#timer);
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
    this.#socket.destroy();
  }
}
