import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { within } from "../common/time.ts";

const KEPT_OUTPUT_CHARS = 4000;
const windows = process.platform === "win32";

// Its input closes when we die, however we die. It gives the browser three seconds to save its profile.
const WATCHDOG = `read -r _; kill -s TERM "$1"; n=0
while [ $n -lt 30 ] && kill -s 0 "$1"; do sleep 0.1; n=$((n+1)); done
kill -s KILL -- "-$1"; sleep 0.2; rm -rf -- "$2"`;

/** A browser's process group and its scratch folder. Neither outlives this process. */
export class BrowserProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<void>;
  /** The end of its standard error. */
  output = "";
  readonly #folder: string;
  readonly #watchdog: ChildProcess | undefined;

  constructor(executable: string, args: string[], folder: string, withPipe: boolean) {
    this.#folder = folder;
    this.child = spawn(executable, args, {
      // Windows ends a child that is not detached with its parent, so it needs no watchdog.
      detached: !windows,
      stdio: withPipe ? ["ignore", "ignore", "pipe", "pipe", "pipe"] : ["ignore", "ignore", "pipe"],
      env: { ...process.env, TMPDIR: folder, MOZ_CRASHREPORTER_DISABLE: "1" },
    });
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARS);
    });
    this.exited = new Promise((resolve) => {
      this.child.on("exit", () => resolve());
      this.child.on("error", (error) => {
        this.output += error.message;
        resolve();
      });
    });
    if (windows || !this.child.pid) return;
    this.#watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "itb-watchdog", String(this.child.pid), folder], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
      env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    }).on("error", () => {});
  }

  /** The first group of the pattern, once it is printed. */
  printed(pattern: RegExp): Promise<string> {
    return new Promise((resolve) => {
      const look = (): void => {
        const found = pattern.exec(this.output)?.[1];
        if (!found) return;
        this.child.stderr?.off("data", look);
        resolve(found);
      };
      this.child.stderr?.on("data", look);
    });
  }

  async kill(): Promise<void> {
    const { pid } = this.child;
    try {
      if (pid && windows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else if (pid) process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
    await within(3000, this.exited);
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    this.#watchdog?.kill("SIGKILL");
    for (const stream of this.child.stdio) stream?.destroy();
  }
}
