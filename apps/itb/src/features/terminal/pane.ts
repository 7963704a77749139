import { pathToFileURL } from "node:url";
import type { Terminal } from "@itb/terminal";
import type { Snapshot } from "@itb/transform";
import type { Pane } from "../../core/session/pane.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type ReadArgs, readText, textSnapshot } from "../../core/session/text-pane.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import type { Args } from "../../spec/command.ts";

/** The end of a command's output that its report holds. `read` has the rest. */
const MAX_OUTPUT = 3000;
const ONLY_FOR_PAGES = ["id", "label", "caret", "select", "select_text", "replace", "down", "up"];

interface InputArgs extends Args {
  text?: string;
  submit?: boolean;
  literal?: boolean;
  wait_timeout: number;
}

interface KeyArgs extends Args {
  keys: string[];
  repeat?: number;
}

function tail(output: string): string {
  if (output.length <= MAX_OUTPUT) return output;
  const kept = output.slice(-MAX_OUTPUT);
  return `…\n${kept.slice(kept.indexOf("\n") + 1)}`;
}

export class TerminalPane implements Pane {
  readonly kind = "terminal";
  readonly url: string;
  readonly commands = {
    input: (args: InputArgs, call: Progress): Promise<object> => this.#input(args, call),
    paste: (args: InputArgs, call: Progress): Promise<object> => this.#paste(args, call),
    key: (args: KeyArgs, call: Progress): Promise<object> => this.#key(args, call),
    read: async (args: ReadArgs): Promise<object> => ({
      url: this.url,
      ...readText(this.#masked(this.#terminal.text()), args),
    }),
  };
  readonly #terminal: Terminal;
  readonly #command: string | undefined;
  readonly #session: Session;

  constructor(terminal: Terminal, cwd: string, command: string | undefined, session: Session) {
    this.url = `terminal:${pathToFileURL(cwd).pathname}`;
    this.#terminal = terminal;
    this.#command = command;
    this.#session = session;
  }

  get title(): string {
    return (this.#terminal.title || (this.#command ?? "Terminal")).slice(0, 200);
  }

  async capture({ full }: { full?: boolean }): Promise<Snapshot> {
    const { text, columns, rows, cursor, rowsAbove, isFullScreen } = this.#terminal.screen();
    const { exitCode } = this.#terminal;
    const attributes = {
      url: this.url,
      title: this.title,
      ...(isFullScreen && { columns, rows, cursor: `${cursor.row},${cursor.column}` }),
      ...(rowsAbove > 0 && !full && { lines_above: rowsAbove }),
      ...(exitCode !== undefined && { exit_code: exitCode }),
    };
    return textSnapshot(attributes, this.#masked(full ? this.#terminal.text() : text));
  }

  async text(): Promise<string> {
    return this.#terminal.text();
  }

  relay(input: { chord: string } | { text: string }): Promise<void> {
    return "chord" in input ? this.#terminal.press(input.chord) : this.#terminal.type(input.text);
  }

  close(): Promise<void> {
    return this.#terminal.close();
  }

  #masked(text: string): string {
    return this.#session.secrets.redactLog(text);
  }

  #checkUsable(args: Args, command: string): void {
    const given = ONLY_FOR_PAGES.find((name) => args[name] !== undefined);
    if (given)
      throw usage("A terminal takes only text and whole key presses: it has no targets, caret or selection.", command);
    const { exitCode } = this.#terminal;
    if (exitCode === undefined) return;
    const message = `The terminal's program has ended, with status ${exitCode}.`;
    throw new ItbError(
      "not_actionable",
      message,
      "Its screen can still be read. Open another: itb tab SESSION new --terminal",
    );
  }

  async #input(args: InputArgs, call: Progress): Promise<object> {
    this.#checkUsable(args, "input");
    const { secrets, said } = this.#session;
    const { text: given = "", literal, submit } = args;
    const text = literal ? given : secrets.reveal(given, "", call);
    const password = (await this.#terminal.passwordPrompt()) !== undefined;
    if (password) secrets.notePassword(text);
    await call.noteInput({ kind: "text", host: "", password, secret: text !== given });
    call.noteActed();
    const { signal } = call;
    if (!submit) {
      await this.#terminal.type(text);
      await this.#terminal.settle({ signal });
      return {};
    }
    const { exitCode, prompt, output } = await this.#terminal.submit(text, {
      timeoutMs: args.wait_timeout * 1000,
      signal,
    });
    // A brief answer prints the screen as well.
    const isOnScreen = call.brief && !call.parent && this.#terminal.screen().text.includes(output);
    if (prompt) said.add({ kind: "prompt", type: prompt.type, text: this.#masked(prompt.text).slice(-200) });
    return {
      ...(exitCode === undefined ? { running: true } : { exit_code: exitCode }),
      output: (!isOnScreen && tail(this.#masked(output))) || undefined,
    };
  }

  #paste(args: InputArgs, call: Progress): Promise<object> {
    if (args.text === undefined) throw usage("A terminal has no clipboard, so paste needs --text.", "paste");
    return this.#input(args, call);
  }

  async #key(args: KeyArgs, call: Progress): Promise<object> {
    this.#checkUsable(args, "key");
    const password = (await this.#terminal.passwordPrompt()) !== undefined;
    await call.noteInput({ kind: "keys", host: "", password, secret: false });
    call.noteActed();
    for (let time = 0; time < (args.repeat ?? 1); time++) await this.#terminal.press(...args.keys);
    await this.#terminal.settle({ signal: call.signal });
    return {};
  }
}
