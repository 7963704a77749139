import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { endLeftover, type Leftover } from "@itb/driver";
import { runtimeArguments } from "../../protocol/runtime.ts";

/** In place of a home, it makes the host's program end the leftover on its standard input. */
export const CLEAN_UP = "--clean-up";

// Its input closes when the host dies. The pause is for a pool's browser, whose own watchdog is at work in the folder.
const SCRIPT = `read -r job; read -r _; rm -rf -- "$0"
if [ -n "$job" ]; then printf %s "$job" | "$@"; else sleep 1; rm -rf -- "$0"; fi`;

/** A shell that cleans up if the host is killed, for hosts whose folder no browser's watchdog looks after. */
export class Watchdog {
  readonly #folder: string;
  #shell: ChildProcess | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  start(leftover?: Leftover): void {
    if (process.platform === "win32") return;
    this.stop();
    const command = [process.execPath, ...runtimeArguments(), process.argv[1] ?? "", CLEAN_UP];
    this.#shell = spawn("/bin/sh", ["-c", SCRIPT, this.#folder, ...command], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    }).on("error", () => {});
    // Not as an argument, for it may hold a login.
    this.#shell.stdin?.on("error", () => {}).write(`${leftover ? JSON.stringify(leftover) : ""}\n`);
  }

  stop(): void {
    this.#shell?.kill("SIGKILL");
  }
}

export async function cleanUp(): Promise<void> {
  await endLeftover(JSON.parse(readFileSync(0, "utf8")));
  process.exit(0);
}
