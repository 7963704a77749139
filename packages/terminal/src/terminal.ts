import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Terminal as Emulator, IMarker } from "@xterm/headless";
import { TerminalError } from "./error.ts";
import { sequenceOf } from "./keys.ts";
import { checkSize, type Launched, launch, type TerminalOptions } from "./launch.ts";
import { InputQueue, lineModesOf, type Pty } from "./pty.ts";
import { cursorLine, cursorPlace, cursorRow, lineStart, type Screen, screenOf, textOf } from "./screen.ts";
import { PROMPT_SEQUENCE } from "./shell.ts";

export interface SubmitOptions {
  /** Default: 10 seconds. The command goes on after it. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** How the wait for a line ended. */
export interface Outcome {
  /** Of the shell's command, or of the terminal's own program. Undefined while it runs. */
  exitCode: number | undefined;
  /** What it waits for, if that could be told: a password, an answer, or the rest of an unfinished command. */
  prompt: { type: "password" | "input" | "continuation"; text: string } | undefined;
  /** What was printed below the line. Empty under a full-screen program. */
  output: string;
}

/** The last prompt that the shell reported, and how many there have been. */
interface PromptReport {
  count: number;
  status: number | undefined;
  row: IMarker | undefined;
  /** Where the cursor was then: output that ends in no line break shares its row with the prompt. */
  cursor: { row: number; column: number };
}

const [POLL_MS, QUIET_MS, LONG_QUIET_MS, START_LIMIT_MS] = [10, 150, 1000, 10_000];
/** How long a shell may take between its report of a prompt and the prompt's text. */
const PROMPT_LIMIT_MS = 3000;
/** Characters that the emulator has yet to read. Past this, the program is made to wait. */
const MAX_UNREAD = 1 << 17;
/** A line in canonical mode is cut at this many bytes, without a word. */
const MAX_CANONICAL_LINE = process.platform === "linux" ? 4095 : 1023;
const ASKS_SECRET = /\b(pass(word|phrase|code)|pin|token|secret)\b[^\n]*[:?›»]$/i;
const ASKS = /(\?|[[(]y(es)?\/no?\b.*[\])])[: ]*$|^\? /i;
const EDITOR_PROMPT = /[>:$#%?)\]❯›»]$|^\.\.\.$/;

/** A program on a pseudo-terminal, and the screen that an xterm would show of it. */
class Terminal {
  readonly #pty: Pty;
  readonly #emulator: Emulator;
  readonly #input: InputQueue;
  readonly #endProcesses: () => Promise<void>;
  readonly #listeners = new Set<() => void>();
  readonly #isReporting: boolean;
  #prompt: PromptReport = { count: 0, status: undefined, row: undefined, cursor: { row: 0, column: 0 } };
  #isAtPrompt = false;
  #unread = 0;
  #lastActivity = performance.now();
  #hasPrinted = false;
  /** A line was entered and nothing has been printed since, so what is at the cursor is that line, and no question. */
  #isLineUnread = false;
  #exitCode: number | undefined;
  #title = "";

  private constructor({ pty, emulator, key, endProcesses }: Launched) {
    this.#pty = pty;
    this.#emulator = emulator;
    this.#input = new InputQueue(pty);
    this.#endProcesses = endProcesses;
    this.#isReporting = key !== undefined;
    pty.onData((text) => this.#receive(text));
    pty.onExit(({ exitCode, signal }) => {
      this.#input.close();
      void endProcesses();
      emulator.write("", () => this.#end(signal ? 128 + signal : exitCode));
    });
    // Programs ask the terminal where its cursor is, and what it can do.
    emulator.onData((answer) => this.#input.send(answer));
    emulator.onTitleChange((title) => {
      this.#title = title;
    });
    emulator.parser.registerOscHandler(PROMPT_SEQUENCE, (data) => {
      const [kind, status, given] = data.split(";");
      if (key === undefined || given !== key) return true;
      this.#prompt.row?.dispose();
      const cursor = cursorPlace(emulator);
      const row = emulator.registerMarker(cursor.column > 0 && kind === "D" ? 1 : 0);
      this.#prompt = { count: this.#prompt.count + 1, status: kind === "D" ? Number(status) : undefined, row, cursor };
      this.#isAtPrompt = true;
      return true;
    });
  }

  /** Resolves once the shell shows its prompt, or another program has printed something or had a second to. */
  static async open(options: TerminalOptions): Promise<Terminal> {
    const terminal = new Terminal(await launch(options));
    await terminal.#started();
    return terminal;
  }

  get pid(): number {
    return this.#pty.pid;
  }

  /** As the program has set it. */
  get title(): string {
    return this.#title;
  }

  /** Of the terminal's own program, once it has ended: 128 and the signal's number if it was killed. */
  get exitCode(): number | undefined {
    return this.#exitCode;
  }

  screen(): Screen {
    return screenOf(this.#emulator);
  }

  /** The scrollback and the screen. */
  text(): string {
    const { normal, active } = this.#emulator.buffer;
    return active.type === "normal" ? textOf(normal) : `${textOf(normal)}\n${textOf(active)}`.trimStart();
  }

  /** Calls the listener whenever the screen may have changed. Returns the function that stops that. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The prompt's text, if the program waits for something that it will not show. */
  async passwordPrompt(): Promise<string | undefined> {
    const prompt = await this.#awaited();
    return prompt?.type === "password" ? prompt.text : undefined;
  }

  /** Several lines, or a tab, go as one paste if the program takes pastes. */
  async type(text: string): Promise<void> {
    this.#assertRunning();
    const typed = text.replace(/\r?\n/g, "\r");
    if (this.#isPasted(typed)) return this.#send(`\x1b[200~${typed.replaceAll("\x1b", "")}\x1b[201~`, false);
    const isLong = typed.split("\r").some((line) => Buffer.byteLength(line) > MAX_CANONICAL_LINE);
    if (isLong && (await lineModesOf(this.#pty))?.isCanonical) {
      const message = `The program reads whole lines, and the system cuts those at ${MAX_CANONICAL_LINE} bytes.`;
      throw new TerminalError("usage", message, "Send shorter lines, or put the text in a file.");
    }
    this.#send(typed, typed.includes("\r"));
  }

  /** Keys or chords, such as `Enter`, `ArrowUp` or `Control+c`. If one is unknown, none is pressed. */
  async press(...chords: string[]): Promise<void> {
    this.#assertRunning();
    for (const chord of chords) sequenceOf(chord, false);
    for (const chord of chords) {
      const sequence = sequenceOf(chord, this.#emulator.modes.applicationCursorKeysMode);
      if (sequence === "\x03") this.#input.discard();
      this.#send(sequence, sequence === "\r" || sequence === "\n");
      // A key that follows Escape at once would be read as one with Alt.
      if (sequence === "\x1b") await sleep(QUIET_MS);
    }
  }

  /**
   * Types a line and presses Enter. In a shell, waits until the command ends or asks for something.
   * In any other program, waits until the output pauses.
   */
  async submit(text: string, { timeoutMs = 10_000, signal }: SubmitOptions = {}): Promise<Outcome> {
    const deadline = performance.now() + timeoutMs;
    const line = text.replace(/\r?\n$/, "");
    const asked = await this.#awaited();
    const [isAnswer, isPassword] = [asked !== undefined, asked?.type === "password"];
    const isCommand = this.#isAtPrompt;
    // Lines that are not pasted are run one by one, each with a prompt after it.
    const lines = this.#isPasted(line) ? 1 : line.split(/\r\n?|\n/).length;
    const prompts = this.#prompt.count + (isCommand ? lines : 1);
    const first = this.#emulator.registerMarker();
    await this.type(line);
    // The echo must have been drawn, for what follows to count as output.
    await this.settle({ quietMs: line ? 20 : 0, timeoutMs: 500, signal });
    const [last, typed] = [this.#emulator.registerMarker(), cursorLine(this.#emulator)];
    try {
      if (this.#exitCode === undefined) await this.press("Enter");
      const waitsForEnd = isCommand || (this.#isReporting && isAnswer && !this.screen().isFullScreen);
      let outcome = await this.#outcome(prompts, waitsForEnd, deadline, signal);
      // A line that was typed ahead is run only at the prompt that ends the command before it.
      if (!isCommand && !isAnswer && this.#prompt.count === prompts && this.#showsAtPrompt(line)) {
        this.#isAtPrompt = false;
        outcome = await this.#outcome(prompts + 1, true, deadline, signal);
      }
      return { ...outcome, output: this.#outputAfter(lines > 1 ? first : last, isPassword ? typed : undefined) };
    } finally {
      first?.dispose();
      last?.dispose();
    }
  }

  /** Resolves once nothing has been typed or printed for a moment, or the time is up. */
  async settle({
    quietMs = QUIET_MS,
    timeoutMs = 1000,
    signal,
  }: SubmitOptions & { quietMs?: number } = {}): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (this.#quietMs < quietMs && performance.now() < deadline) await sleep(POLL_MS, undefined, { signal });
  }

  resize(columns: number, rows: number): void {
    checkSize(columns, rows);
    this.#assertRunning();
    this.#pty.resize(columns, rows);
    this.#emulator.resize(columns, rows);
  }

  /** Ends every process that was started in it. The screen can still be read. */
  async close(): Promise<void> {
    this.#input.close();
    await this.#endProcesses();
    for (let tries = 0; this.#exitCode === undefined && tries < 100; tries++) await sleep(POLL_MS);
    if (this.#exitCode === undefined) this.#pty.destroy();
  }

  get #quietMs(): number {
    return this.#unread ? 0 : performance.now() - this.#lastActivity;
  }

  #isPasted(text: string): boolean {
    return /[\r\n\t]/.test(text) && this.#emulator.modes.bracketedPasteMode;
  }

  #send(text: string, endsLine: boolean): void {
    if (endsLine) {
      this.#isAtPrompt = false;
      this.#isLineUnread = true;
    }
    this.#lastActivity = performance.now();
    this.#input.send(text);
  }

  #receive(text: string): void {
    this.#unread += text.length;
    if (this.#unread > MAX_UNREAD) this.#pty.pause();
    this.#emulator.write(text, () => {
      this.#unread -= text.length;
      this.#lastActivity = performance.now();
      this.#hasPrinted = true;
      this.#isLineUnread = false;
      if (this.#unread === 0) this.#pty.resume();
      for (const listener of this.#listeners) listener();
    });
  }

  #end(exitCode: number): void {
    this.#exitCode = exitCode;
    for (const listener of this.#listeners) listener();
  }

  #assertRunning(): void {
    if (this.#exitCode === undefined) return;
    throw new TerminalError(
      "ended",
      `The terminal's program has ended, with status ${this.#exitCode}.`,
      "Open another terminal.",
    );
  }

  async #started(): Promise<void> {
    const deadline = performance.now() + (this.#isReporting ? START_LIMIT_MS : LONG_QUIET_MS);
    const isUp = (): boolean =>
      this.#exitCode !== undefined || (this.#isReporting ? this.#isAtPrompt : this.#hasPrinted);
    while (!isUp() && performance.now() < deadline) await sleep(POLL_MS);
    await this.#promptDrawn();
  }

  /** The user's own hooks run after the report. What is typed before the prompt is drawn would be echoed twice. */
  async #promptDrawn(signal?: AbortSignal): Promise<void> {
    const deadline = performance.now() + PROMPT_LIMIT_MS;
    const isDue = (): boolean =>
      this.#isAtPrompt &&
      this.#exitCode === undefined &&
      !this.#emulator.modes.bracketedPasteMode &&
      isDeepStrictEqual(cursorPlace(this.#emulator), this.#prompt.cursor);
    while (isDue() && performance.now() < deadline) await sleep(POLL_MS, undefined, { signal });
    await this.settle({ quietMs: 40, timeoutMs: 300, signal });
  }

  /** What the program at the cursor waits for, as far as the line's modes and its last words tell. */
  async #awaited(): Promise<Outcome["prompt"]> {
    if (this.#exitCode !== undefined || this.#isAtPrompt) return undefined;
    const modes = await lineModesOf(this.#pty);
    const text = cursorLine(this.#emulator);
    if (!modes || this.#isAtPrompt || !text) return undefined;
    if (!modes.echoes && (modes.isCanonical || ASKS_SECRET.test(text))) return { type: "password", text };
    const asks =
      ASKS.test(text) ||
      (modes.isCanonical ? text.endsWith(":") && this.#quietMs >= LONG_QUIET_MS : EDITOR_PROMPT.test(text));
    return asks && !this.#isLineUnread ? { type: "input", text } : undefined;
  }

  async #outcome(
    prompts: number,
    waitsForEnd: boolean,
    deadline: number,
    signal: AbortSignal | undefined,
  ): Promise<Omit<Outcome, "output">> {
    const running = { exitCode: undefined, prompt: undefined };
    for (let asked = 0; ; await sleep(POLL_MS, undefined, { signal })) {
      if (this.#exitCode !== undefined) return { ...running, exitCode: this.#exitCode };
      if (this.#prompt.count >= prompts) {
        await this.#promptDrawn(signal);
        const { status } = this.#prompt;
        return status === undefined
          ? { ...running, prompt: { type: "continuation", text: cursorLine(this.#emulator) } }
          : { ...running, exitCode: status };
      }
      if (performance.now() >= deadline) return running;
      if (this.#quietMs < QUIET_MS || performance.now() - asked < 2 * QUIET_MS) continue;
      if (this.screen().isFullScreen) return running;
      const activity = this.#lastActivity;
      const prompt = await this.#awaited();
      asked = performance.now();
      if (activity !== this.#lastActivity || this.#unread) continue;
      if (prompt || (!waitsForEnd && this.#quietMs >= LONG_QUIET_MS)) return { ...running, prompt };
    }
  }

  #showsAtPrompt(line: string): boolean {
    const { normal } = this.#emulator.buffer;
    return line !== "" && textOf(normal, this.#prompt.row?.line, cursorRow(normal)).includes(line);
  }

  /** `typed` is the line as it was at Enter. Where that is not echoed, the output goes on in the same line. */
  #outputAfter(echoed: IMarker | undefined, typed?: string): string {
    const { active } = this.#emulator.buffer;
    if (active.type === "alternate") return "";
    const promptRow = this.#isAtPrompt ? this.#prompt.row?.line : undefined;
    const end = promptRow !== undefined && promptRow >= 0 ? promptRow : cursorRow(active) + 1;
    const hasEnded = this.#isAtPrompt && this.#prompt.status !== undefined;
    const lastColumn = (hasEnded && this.#prompt.cursor.column) || undefined;
    // A marker that has scrolled away is at -1.
    if (!echoed || echoed.line < 0) return textOf(active, 0, end, lastColumn);
    const [line = "", ...below] = textOf(active, lineStart(active, echoed.line), end, lastColumn).split("\n");
    const rest = typed !== undefined && line.startsWith(typed) ? line.slice(typed.length).trimStart() : "";
    return [rest, ...below].join("\n").replace(/^\n+/, "");
  }
}

export type { Terminal };

/** Starts a shell or a command on a new pseudo-terminal. Fails with a `TerminalError`. */
export function openTerminal(options: TerminalOptions = {}): Promise<Terminal> {
  return Terminal.open(options);
}
