import { randomUUID } from "node:crypto";
import { accessSync, constants, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type { Terminal as Emulator } from "@xterm/headless";
import { TerminalError } from "./error.ts";
import { loadPty, type Pty } from "./pty.ts";
import { reportingStart } from "./shell.ts";
import { ID_VARIABLE, startWatchdog } from "./watchdog.ts";

export interface TerminalOptions {
  /** A command line for the shell to run. Without it, the shell itself is the terminal's program. */
  command?: string | undefined;
  /** Default: `SHELL` of the environment, else `/bin/sh`. */
  shell?: string | undefined;
  cwd?: string | undefined;
  env?: Record<string, string | undefined> | undefined;
  /** Default: 120 by 30. */
  columns?: number | undefined;
  rows?: number | undefined;
  /** How many rows are kept above the screen. Default: 10,000. */
  scrollback?: number | undefined;
}

export interface Launched {
  pty: Pty;
  emulator: Emulator;
  /** With which the shell reports its prompts, if it does. */
  key: string | undefined;
  endProcesses: () => Promise<void>;
}

export function checkSize(columns: number, rows: number): void {
  if ([columns, rows].every((size) => Number.isInteger(size) && size >= 2 && size <= 1000)) return;
  throw new TerminalError("usage", `A terminal cannot be ${columns} by ${rows}.`, "Give whole numbers from 2 to 1000.");
}

function findProgram(name: string, env: Record<string, string>): string {
  const paths = name.includes("/")
    ? [resolve(name)]
    : (env.PATH ?? "/usr/bin:/bin").split(delimiter).map((folder) => resolve(folder, name));
  const found = paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
  if (found) return found;
  throw new TerminalError("no_file", `There is no shell ${name}.`, "Set SHELL to one that is installed.");
}

export async function launch(options: TerminalOptions): Promise<Launched> {
  const spawn = loadPty();
  const { command, columns: cols = 120, rows = 30, scrollback = 10_000 } = options;
  checkSize(cols, rows);
  const defined = Object.entries(options.env ?? process.env).filter(
    ([name, value]) => value !== undefined && !/^(TMUX|TMUX_PANE|STY|COLUMNS|LINES)$/.test(name),
  );
  const env = Object.fromEntries(defined) as Record<string, string>;
  const cwd = resolve(options.cwd ?? ".");
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new TerminalError("no_file", `There is no folder ${cwd}.`, "Give one that exists.");
  const shell = findProgram(options.shell ?? (env.SHELL || "/bin/sh"), env);
  const { Terminal: Emulator } = (await import("@xterm/headless")).default;
  const [id, key, folder] = [randomUUID(), randomUUID(), mkdtempSync(join(tmpdir(), "itb-terminal-"))];
  try {
    const start = command === undefined ? reportingStart(shell, key, folder, env) : undefined;
    const args = command === undefined ? (start?.args ?? []) : ["-c", command];
    const locale =
      env.LC_ALL || env.LC_CTYPE || env.LANG ? {} : { LANG: process.platform === "linux" ? "C.UTF-8" : "en_US.UTF-8" };
    const pty = spawn(shell, args, {
      name: "xterm-256color",
      cols,
      rows,
      cwd,
      env: { ...env, ...locale, ...start?.env, [ID_VARIABLE]: id } as Record<string, string>,
    });
    const emulator = new Emulator({ cols, rows, scrollback, allowProposedApi: true, logLevel: "off" });
    return { pty, emulator, key: start && key, endProcesses: startWatchdog(id, pty.pid, folder) };
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw new TerminalError(
      "unsupported",
      `No pseudo-terminal could be opened: ${(error as Error).message}`,
      "Check that /dev/ptmx can be used here.",
    );
  }
}
