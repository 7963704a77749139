import type { HostConnection } from "../../client/connection.ts";
import { liveSessions, stopSession } from "../../client/sessions.ts";
import type { Caller, SuccessReport } from "../../protocol/messages.ts";
import { checkArguments, commandNamed } from "../../spec/arguments.ts";
import type { Call, Command, LocalCommand } from "../../spec/command.ts";
import { flagsFor, type OperatorFlags } from "./operator.ts";
import { OwnSessions } from "./sessions.ts";

type Args = Record<string, unknown>;

/** Many models send null for an option that they leave out, in a step too. */
function withoutUnused(given: Args): Args {
  const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  for (const key of ["steps", "first_of", "branches"]) {
    if (Array.isArray(args[key]))
      args[key] = args[key].map((step) => (step?.constructor === Object ? withoutUnused(step) : step));
  }
  return args;
}

/** Runs the calls of one model, under its operator's rules. */
export class ToolCalls {
  readonly #commands: readonly Command[];
  readonly #flags: OperatorFlags;
  readonly #caller: Caller;
  readonly #sessions: OwnSessions;
  /** The hosts end their sessions when these close, so also if the server is killed. */
  readonly #held = new Set<HostConnection>();
  #starting: Promise<unknown> = Promise.resolve();

  constructor(commands: readonly Command[], flags: OperatorFlags, caller: Caller) {
    this.#commands = commands;
    this.#flags = flags;
    this.#caller = caller;
    this.#sessions = new OwnSessions(caller);
  }

  async run(name: string, given: Args, signal: AbortSignal): Promise<SuccessReport> {
    const command = commandNamed(this.#commands, name);
    const call = { ...this.#caller, signal };
    const args = withoutUnused(given);
    if (command.acts) args.snapshot ??= true;
    if (command.kind === "local") {
      const running = this.#runLocal(command, args, call).finally(() => this.#sessions.refresh());
      if (name === "start") this.#starting = Promise.allSettled([this.#starting, running]);
      return running;
    }
    const { session, ...own } = args;
    checkArguments(command, own, call);
    // A client may send the first step before the answer to `start` has come.
    await this.#starting;
    const report = await this.#sessions.request(this.#sessions.find(session), name, own, call);
    if ("session_id" in report) this.#sessions.refresh();
    return report;
  }

  async stopAll(): Promise<void> {
    await Promise.allSettled(liveSessions(this.#caller).map((record) => stopSession(this.#caller, record)));
  }

  async #runLocal(command: LocalCommand, given: Args, call: Call): Promise<SuccessReport> {
    if ("session" in command.options && command.tool && !given.all && command.needsSession?.(given) !== false)
      given.session = this.#sessions.find(given.session).id;
    const args = { ...checkArguments(command, given, call), ...flagsFor(command, given, this.#flags) };
    const hold = (connection: HostConnection): void => {
      for (const held of this.#held) if (!held.isOpen) this.#held.delete(held);
      // A start that was cancelled meanwhile leaves no session that the model never heard of.
      if (call.signal.aborted) connection.close();
      else this.#held.add(connection);
    };
    return { status: "success", ...(await command.run(args, { ...call, hold })) };
  }
}
