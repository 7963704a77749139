import { execFile } from "node:child_process";
import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import { TerminalError } from "./error.ts";

/** As much of node-pty as is used. It is optional, so its own types may be missing. */
export interface Pty {
  pid: number;
  fd: number;
  ptsName: string;
  onData(listener: (text: string) => void): void;
  onExit(listener: (exit: { exitCode: number; signal?: number }) => void): void;
  write(text: string): void;
  pause(): void;
  resume(): void;
  resize(columns: number, rows: number): void;
  destroy(): void;
}

interface PtyOptions {
  name: string;
  cols: number;
  rows: number;
  cwd: string;
  env: Record<string, string>;
}

type Spawn = (program: string, args: string[], options: PtyOptions) => Pty;

const NATIVE_PART = "@lydell/node-pty";
const RETRY_MS = 10;
const MODES_LIMIT_MS = 2000;

/** Loads the native part, which is installed only where a build of it exists. */
export function loadPty(): Spawn {
  if (process.platform === "win32")
    throw new TerminalError("unsupported", "Terminals need Linux or macOS.", "On Windows, use WSL.");
  try {
    return (createRequire(import.meta.url)(NATIVE_PART) as { spawn: Spawn }).spawn;
  } catch (error) {
    const cause = String((error as Error).message).split("\n")[0];
    const hint = `Install again with optional dependencies. ${NATIVE_PART} is built for macOS and for Linux with glibc, on x64 and arm64.`;
    throw new TerminalError("unsupported", `The native part of the terminal cannot be loaded: ${cause}`, hint);
  }
}

/** Sends input without blocking. On Node, node-pty's own way halts the whole process while a program does not read. */
export class InputQueue {
  readonly #pty: Pty;
  #waiting = Buffer.alloc(0);
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(pty: Pty) {
    this.#pty = pty;
  }

  send(text: string): void {
    if (this.#isClosed) return;
    // Deno writes only to descriptors that it has opened itself, and does not halt.
    if ("Deno" in globalThis) return void this.#pty.write(text);
    this.#waiting = Buffer.concat([this.#waiting, Buffer.from(text)]);
    this.#flush();
  }

  /** Drops what the program has not taken, as a terminal does on an interrupt. */
  discard(): void {
    this.#waiting = Buffer.alloc(0);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  #flush(): void {
    clearTimeout(this.#retry);
    try {
      while (this.#waiting.length)
        this.#waiting = this.#waiting.subarray(writeSync(this.#pty.fd, this.#waiting.subarray(0, 1024)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EAGAIN") this.#retry = setTimeout(() => this.#flush(), RETRY_MS);
      else this.discard();
    }
  }
}

export interface LineModes {
  echoes: boolean;
  /** The system collects a whole line before the program gets it. A program with a line editor turns that off. */
  isCanonical: boolean;
}

/** How the running program has set the line. Nothing once the terminal has gone. */
export function lineModesOf({ ptsName }: Pty): Promise<LineModes | undefined> {
  return new Promise((resolve) => {
    execFile(
      "stty",
      [process.platform === "linux" ? "-F" : "-f", ptsName, "-a"],
      { timeout: MODES_LIMIT_MS },
      (error, modes) => {
        resolve(error ? undefined : { echoes: !/\s-echo\s/.test(modes), isCanonical: !/\s-icanon\s/.test(modes) });
      },
    );
  });
}
