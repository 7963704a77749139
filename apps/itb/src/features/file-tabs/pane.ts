import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Snapshot } from "@itb/transform";
import type { Pane } from "../../core/session/pane.ts";
import type { Progress } from "../../core/session/progress.ts";
import { type ReadArgs, readText, textSnapshot } from "../../core/session/text-pane.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import type { Args, Call } from "../../spec/command.ts";
import { type Contents, contentsOf, fetchFile } from "./contents.ts";

const SHOWN_LINES = 50;
/** Lines above the one that was asked for. */
const CONTEXT = 10;
const MAX_LINE_LENGTH = 2000;
/** So that `scroll -y 700` moves about as far as on a page. */
const PIXELS_IN_LINE = 16;
const MOVES: Record<string, number> = {
  arrowdown: 1,
  arrowup: -1,
  pagedown: SHOWN_LINES,
  pageup: -SHOWN_LINES,
  end: Number.POSITIVE_INFINITY,
  home: Number.NEGATIVE_INFINITY,
};

const versionOf = ({ mtimeMs, size, ino }: Stats): string => `${mtimeMs} ${size} ${ino}`;

async function statOf(path: string): Promise<Stats> {
  try {
    return await stat(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new ItbError("no_file", `There is no file or folder ${path}.`, "Check the path, or open its folder.");
  }
}

/** A file or a folder, some lines at a time. It is read again whenever it has changed. */
export class FilePane implements Pane {
  readonly kind = "file";
  readonly url: string;
  readonly title: string;
  readonly commands = {
    read: (args: ReadArgs, call: Progress): Promise<object> => this.#read(args, call),
    scroll: (args: Args & { y?: number; relative?: boolean }): Promise<object> => this.#scroll(args),
    key: ({ keys, repeat = 1 }: { keys: string[]; repeat?: number }): Promise<object> =>
      this.#keys(Array(repeat).fill(keys).flat()),
    refresh: async (): Promise<object> => ({ lines: this.#range(await this.#current()) }),
  };
  readonly #path: string;
  /** The call that opened it, without its end. */
  readonly #opener: Call;
  readonly #closed = new AbortController();
  readonly #masked: (text: string) => string;
  #loaded: { version: string; contents: Promise<Contents> } | undefined;
  #top = 0;

  private constructor(path: string, { cwd, env, debug, session }: Progress) {
    this.url = pathToFileURL(path).href;
    this.title = basename(path) || path;
    this.#path = path;
    this.#opener = { cwd, env, debug, signal: this.#closed.signal };
    this.#masked = (text): string => session.secrets.redact(text);
  }

  static async open(path: string, line: number | undefined, call: Progress): Promise<FilePane> {
    const pane = new FilePane(path, call);
    const abort = (): void => pane.#closed.abort(call.signal.reason);
    call.signal.addEventListener("abort", abort);
    const { lines } = await pane.#current().finally(() => call.signal.removeEventListener("abort", abort));
    if (line !== undefined && line > Math.max(1, lines.length)) {
      throw new ItbError("not_found", `${path} has only ${lines.length} lines.`, "Give a lower --line.");
    }
    pane.#top = (line ?? 1) - 1 - CONTEXT;
    return pane;
  }

  async capture({ full }: { full?: boolean }): Promise<Snapshot> {
    const contents = await this.#current();
    const { kind, lines } = contents;
    const range = this.#range(contents);
    const [from, to] = full ? [0, lines.length] : [this.#top, this.#top + SHOWN_LINES];
    const shown = this.#masked(lines.slice(from, to).join("\n"))
      .split("\n")
      .map((line, index) => {
        const cut = full || line.length <= MAX_LINE_LENGTH ? line : `${line.slice(0, MAX_LINE_LENGTH)}…`;
        return kind === "text" ? `${from + index + 1}: ${cut}` : cut;
      });
    const attributes = { url: this.url, title: this.title, ...(!full && { lines: range }), total_lines: lines.length };
    return textSnapshot(attributes, lines.length ? shown.join("\n") : "");
  }

  async text(): Promise<string> {
    return (await this.#current()).lines.join("\n");
  }

  async close(): Promise<void> {
    this.#closed.abort();
  }

  async #current(): Promise<Contents> {
    const stats = await statOf(this.#path);
    const version = versionOf(stats);
    if (this.#loaded?.version !== version)
      this.#loaded = { version, contents: contentsOf(this.#path, stats, this.#opener) };
    return this.#loaded.contents;
  }

  /** Keeps the view within the lines, and names those that it shows. */
  #range({ lines }: Contents): string {
    this.#top = Math.max(0, Math.min(this.#top, lines.length - SHOWN_LINES));
    return `${Math.min(this.#top + 1, lines.length)}-${Math.min(this.#top + SHOWN_LINES, lines.length)}`;
  }

  async #read(args: ReadArgs, call: Progress): Promise<object> {
    const { kind, lines } = await this.#current();
    const { selector, format, focus = [] } = args;
    if (kind !== "document") {
      // A line that is picked out is of little use without its number.
      const shown = kind === "text" && focus.length ? lines.map((line, index) => `${index + 1}: ${line}`) : lines;
      return { url: this.url, ...readText(this.#masked(shown.join("\n")), args) };
    }
    const options = [
      `--format=${format}`,
      ...focus.map((term) => `--focus=${term}`),
      ...(selector === undefined ? [] : [`--selector=${selector}`]),
    ];
    const isPlain = options.length === 1 && format === "markdown";
    const { content, omitted } = isPlain
      ? { ...(await this.#current()), content: lines.join("\n") }
      : await fetchFile(this.#path, options, call);
    return {
      url: this.url,
      ...readText(this.#masked(content), { format: "text", max_chars: args.max_chars }),
      omitted,
    };
  }

  async #scroll({ y, relative, id, label }: Args & { y?: number; relative?: boolean }): Promise<object> {
    if (y === undefined || (id ?? label) !== undefined)
      throw usage("A file's tab scrolls by -y, and has no targets.", "scroll");
    const contents = await this.#current();
    this.#range(contents);
    this.#top = (relative ? this.#top : 0) + Math.round(y / PIXELS_IN_LINE);
    return { lines: this.#range(contents) };
  }

  async #keys(keys: string[]): Promise<object> {
    const contents = await this.#current();
    const moves = keys.map((key) => {
      const name = key.toLowerCase().replace(/^control\+(?=home|end)/, "");
      if (Object.hasOwn(MOVES, name)) return MOVES[name] ?? 0;
      throw new ItbError(
        "unsupported",
        `A file's tab is only for reading, and has no use for ${key}.`,
        "Use PageDown, PageUp, Home, End or an arrow.",
      );
    });
    for (const move of moves) {
      this.#range(contents);
      this.#top += move;
    }
    return { lines: this.#range(contents) };
  }
}
