import type { Tab } from "@itb/driver";
import type { Rules } from "../../protocol/messages.ts";
import type { Args, Call } from "../../spec/command.ts";
import type { SessionCommand } from "./command.ts";
import { Deadline } from "./deadline.ts";
import type { Input } from "./feature.ts";
import type { Session } from "./session.ts";
import type { Located } from "./view.ts";

/** One command's run on a session: its caller, its abort signal and deadlines, and whether it has acted. */
export class Progress implements Call {
  readonly session: Session;
  /** A short form has become the command that it stands for. */
  readonly command: SessionCommand;
  /** Checked, with defaults, and with secrets still as placeholders. A TARGET has become an id, a label or a point. */
  args: Args;
  /** The call whose step this is. */
  readonly parent: Progress | undefined;
  readonly cwd: string;
  readonly env: Record<string, string>;
  readonly rules: Rules | undefined;
  readonly commandLine: boolean | undefined;
  readonly brief: boolean | undefined;
  readonly signal: AbortSignal;
  readonly debug: Call["debug"];
  /** The caller will look again, so a label must not settle for plain text, and a failure is no news. */
  readonly isTrial: boolean;
  readonly startedAt = Date.now();
  /** The number of the journal's last entry before this call. */
  readonly journalMark: number;
  #watched: { tab: Tab; inputsSent: number } | undefined;
  #acted = false;
  #typed: "text" | "password" | undefined;

  constructor(session: Session, command: SessionCommand, args: Args, outer: Call, isTrial = false) {
    this.session = session;
    this.command = command;
    this.args = args;
    this.parent = outer instanceof Progress && outer.session === session ? outer : undefined;
    this.cwd = outer.cwd;
    this.env = outer.env;
    this.rules = outer.rules;
    this.commandLine = outer.commandLine;
    this.brief = outer.brief;
    this.signal = outer.signal;
    this.debug = outer.debug;
    this.isTrial = isTrial;
    this.journalMark = session.journal.lastNumber;
  }

  /** Whether input has reached the page, so that doing it again may do it twice. */
  get acted(): boolean {
    return this.#acted || (this.#watched !== undefined && this.#watched.tab.inputsSent > this.#watched.inputsSent);
  }

  /** What it has typed, if anything. */
  get typed(): "text" | "password" | undefined {
    return this.#typed;
  }

  /** From now on, input to this tab counts as this call's. */
  watchInput(tab: Tab): void {
    this.#watched = { tab, inputsSent: tab.inputsSent };
  }

  /** For what changes something without the tab's mouse or keyboard. */
  noteActed(): void {
    this.#acted = true;
  }

  /** A wait of this call's, which ends early if the call is cancelled. */
  deadline(seconds: number): Deadline {
    return new Deadline(seconds, this);
  }

  async noteTarget(target: Located): Promise<void> {
    for (const listener of this.session.host.listeners) await listener.onTarget?.(this, target);
  }

  /** To be awaited before text or keys are sent. A listener may refuse them. */
  async noteInput(input: Input): Promise<void> {
    if (this.#typed !== "password") this.#typed = input.password ? "password" : "text";
    for (const listener of this.session.host.listeners) await listener.onInput?.(this, input);
  }
}
