import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { within } from "../common/time.ts";
import { platform } from "./platform.ts";

const KEPT_OUTPUT_CHARS = 4000;

/** A browser's process group and its scratch folders. None outlives this process. */
export class BrowserProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<void>;
  /** The end of its standard error. */
  output = "";
  readonly #folders: string[];
  readonly #system = platform();
  readonly #watchdog: ChildProcess | undefined;

  constructor(executable: string, args: string[], folders: string[], withPipe: boolean) {
    this.#folders = folders;
    this.child = spawn(executable, args, {
      detached: this.#system.hasProcessGroups,
      stdio: withPipe ? ["ignore", "ignore", "pipe", "pipe", "pipe"] : ["ignore", "ignore", "pipe"],
      env: { ...process.env, TMPDIR: folders[0], MOZ_CRASHREPORTER_DISABLE: "1" },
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
    if (!this.child.pid) return;
    this.#watchdog = spawn(...this.#system.watchdog(this.child.pid, folders), {
      windowsHide: true,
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

  /** Removes its folders, but for this one. */
  async kill(spared?: string): Promise<void> {
    const { pid } = this.child;
    try {
      if (pid && this.#system.killTree) spawnSync(...this.#system.killTree(pid));
      else if (pid) process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
    await within(3000, this.exited);
    for (const folder of this.#folders.filter((each) => each !== spared))
      await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    this.#watchdog?.kill("SIGKILL");
    for (const stream of this.child.stdio) stream?.destroy();
  }
}
