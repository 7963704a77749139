import type { HostConnection } from "../../client/connection.ts";
import { explainLoss, stopSession } from "../../client/sessions.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import { ownVariables } from "../../protocol/home.ts";
import type { StoredSession, SuccessReport } from "../../protocol/messages.ts";
import { sessionCommands } from "../../registry.ts";
import { usage } from "../../spec/arguments.ts";
import type { Call } from "../../spec/command.ts";

const NEVER = new AbortController().signal;

/** The program's folder and variables as they are now. */
export function currentCall(): Call {
  return { cwd: process.cwd(), env: ownVariables(process.env), signal: NEVER };
}

/** A new error, so that its stack leads to the program's call, with the report's further keys on it. */
export function thrownToProgram(thrown: unknown): ItbError {
  const error = asItbError(thrown);
  return Object.assign(error, error.details);
}

/** A session as a program holds it. Its users see the types that build/library-types.mjs writes. */
export class LibrarySession {
  readonly id: string;
  readonly pid: number;
  /** The report of `start`; absent after `connect`. */
  readonly report: SuccessReport | undefined;
  readonly #record: StoredSession;
  readonly #connection: HostConnection;
  readonly #opener = currentCall();
  readonly #isOwn: boolean;
  #stopping: Promise<void> | undefined;
  #lastCall: Promise<unknown> | undefined;

  constructor(record: StoredSession, connection: HostConnection, started?: { report: SuccessReport; isOwn: boolean }) {
    this.id = record.id;
    this.pid = record.pid;
    this.report = started?.report;
    this.#record = record;
    this.#connection = connection;
    this.#isOwn = started?.isOwn ?? false;
    for (const { name } of sessionCommands) {
      Object.defineProperty(this, name, { value: (args?: unknown) => this.#call(name, args), writable: true });
    }
  }

  /** Resolves when the calls that a script forgot to await have ended, and their failures have been noticed. */
  static async idle(session: LibrarySession): Promise<void> {
    let awaited: unknown;
    do {
      awaited = session.#lastCall;
      await Promise.allSettled([awaited, session.#stopping]);
      await new Promise((resolve) => setTimeout(resolve));
    } while (awaited !== session.#lastCall);
  }

  async stop(): Promise<SuccessReport> {
    this.#stopping ??= stopSession(this.#opener, this.#record);
    await this.#stopping;
    return { status: "success", stopped: [this.id] };
  }

  /** Stops a session that the program owns, and only lets go of any other. */
  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#isOwn) await this.stop();
    else this.#connection.close();
  }

  async #call(command: string, args: unknown = {}): Promise<SuccessReport> {
    try {
      if (typeof args !== "object" || args === null || Array.isArray(args)) {
        throw usage(`session.${command} takes one object of options.`, command);
      }
      if (this.#stopping) throw new ItbError("no_session", "The session was stopped.", "Start a new one.");
      const request = this.#connection.request(currentCall(), { session: this.id, command, args: { ...args } });
      this.#lastCall = request;
      return await request;
    } catch (thrown) {
      throw thrownToProgram(explainLoss(thrown, this.#opener, this.id));
    }
  }
}
