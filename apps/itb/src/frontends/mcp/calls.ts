import type { HostConnection } from "../../client/connection.ts";
import { liveSessions, stopSession } from "../../client/sessions.ts";
import type { Caller, SuccessReport } from "../../protocol/messages.ts";
import { checkArguments, commandNamed } from "../../spec/arguments.ts";
import type { Call, Command, LocalCommand } from "../../spec/command.ts";
import type { Approvals } from "./approvals.ts";
import { asMeant } from "./arguments.ts";
import { flagsFor, type OperatorFlags } from "./operator.ts";
import { OwnSessions } from "./sessions.ts";

type Args = Record<string, unknown>;

/** Runs the calls of one model, under its operator's rules. */
export class ToolCalls {
  readonly #commands: readonly Command[];
  readonly #flags: OperatorFlags;
  readonly #caller: Caller;
  readonly #approvals: Approvals;
  readonly #sessions: OwnSessions;
  /** The hosts end their sessions when these close, so also if the server is killed. */
  readonly #held = new Set<HostConnection>();
  #starting: Promise<unknown> = Promise.resolve();

  constructor(commands: readonly Command[], flags: OperatorFlags, caller: Caller, approvals: Approvals) {
    this.#approvals = approvals;
    this.#commands = commands;
    this.#flags = flags;
    this.#caller = caller;
    this.#sessions = new OwnSessions(caller);
  }

  async run(name: string, given: Args, signal: AbortSignal): Promise<SuccessReport> {
    const command = commandNamed(this.#commands, name);
    const call = { ...this.#caller, signal };
    const args = asMeant(this.#commands, command, given);
    if (command.acts && !call.brief) args.snapshot ??= !args.no_snapshot;
    else if (command.acts && args.snapshot === false) args.no_snapshot = true;
    if (command.kind === "local") {
      const running = this.#runLocal(command, args, call).finally(() => this.#sessions.refresh());
      if (name === "start") this.#starting = Promise.allSettled([this.#starting, running]);
      return running;
    }
    const { session, ...own } = args;
    checkArguments(command, own, call);
    // A client may send the first step before the answer to `start` has come.
    if (call.brief && session === undefined) this.#starting = this.#starting.then(() => this.#openIfNone(call));
    await this.#starting.finally(() => {
      this.#starting = this.#starting.catch(() => {});
    });
    const record = this.#sessions.find(session);
    await this.#approvals.follow(record);
    const report = await this.#sessions.request(record, name, own, call);
    if ("session_id" in report) this.#sessions.refresh();
    return report;
  }

  async stopAll(): Promise<void> {
    await Promise.allSettled(liveSessions(this.#caller).map((record) => stopSession(this.#caller, record)));
  }

  async #openIfNone(call: Call): Promise<void> {
    if (!this.#sessions.isEmpty) return;
    const start = commandNamed(this.#commands, "start") as LocalCommand;
    await this.#runLocal(start, { no_snapshot: true }, call).finally(() => this.#sessions.refresh());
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
