import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import type { BrowserKind } from "../core/types.ts";

export interface Product {
  kind: BrowserKind;
  commands: string[];
  macApp: string;
  windowsFile: string;
  /** Where it keeps the person's everyday profile, below the system's folder for such things. */
  dataFolders?: { linux: string; darwin: string; win32: string };
}

type Command = [program: string, args: string[]];

/** All that launching does differently from one system to the next. It touches nothing, so any system can test all. */
export interface Platform {
  /** Whether a browser leads a process group, which can be ended as one. */
  hasProcessGroups: boolean;
  /** Whether Chromium may confine the process that makes its requests, which must then stay one of its own. */
  sandboxesNetwork: boolean;
  placesOf(product: Product): string[];
  dataFoldersOf(product: Product): string[];
  argumentsFor(executable: string): string[];
  /** Where there are no process groups. */
  killTree?(pid: number): Command;
  /** Waits for its input to close, as it does however we die; then ends the browser and removes the folders. */
  watchdog(pid: number, folders: string[]): Command;
  installHint(kind: BrowserKind): string;
}

export const DEBIAN_PACKAGE = { chromium: "chromium", firefox: "firefox-esr" };

// It gives the browser three seconds to save its profile.
const SHELL_WATCHDOG = `read -r _; pid=$1; shift; kill -s TERM "$pid"; n=0
while [ $n -lt 30 ] && kill -s 0 "$pid"; do sleep 0.1; n=$((n+1)); done
kill -s KILL -- "-$pid"; sleep 0.2; rm -rf -- "$@"`;

// Windows itself ends a child that is not detached with its parent, but leaves its files.
const nodeWatchdog = (folders: string[]): string => `import("node:fs").then(({ rmSync }) =>
  process.stdin.resume().on("close", () => setTimeout(() => {
    for (const folder of ${JSON.stringify(folders)})
      rmSync(folder, { recursive: true, force: true, maxRetries: 20, retryDelay: 250 });
  }, 500)))`;

function linux(env: NodeJS.ProcessEnv, home: string): Platform {
  const folders = [...(env.PATH ?? "").split(":").filter(Boolean), "/usr/local/bin", "/usr/bin", "/snap/bin"];
  const configs = [env.XDG_CONFIG_HOME || posix.join(home, ".config"), posix.join(home, "snap/chromium/common")];
  return {
    hasProcessGroups: true,
    sandboxesNetwork: false,
    placesOf: ({ commands }) => commands.flatMap((command) => folders.map((folder) => posix.join(folder, command))),
    dataFoldersOf: ({ dataFolders }) => (dataFolders ? configs.map((root) => posix.join(root, dataFolders.linux)) : []),
    argumentsFor: () => [],
    watchdog: (pid, doomed) => ["/bin/sh", ["-c", SHELL_WATCHDOG, "itb-watchdog", String(pid), ...doomed]],
    installHint: (kind) =>
      `Run: sudo apt-get install ${DEBIAN_PACKAGE[kind]} (Debian), or sudo dnf install ${kind} (Fedora).`,
  };
}

function macOS(env: NodeJS.ProcessEnv, home: string): Platform {
  const unix = linux(env, home);
  return {
    ...unix,
    sandboxesNetwork: true,
    placesOf: (product) => [
      ...["/", home].map((root) => posix.join(root, "Applications", product.macApp)),
      ...unix.placesOf(product),
    ],
    dataFoldersOf: ({ dataFolders }) =>
      dataFolders ? [posix.join(home, "Library/Application Support", dataFolders.darwin)] : [],
    installHint: (kind) => `Run: brew install --cask ${kind === "firefox" ? kind : "google-chrome"}`,
  };
}

function windows(env: NodeJS.ProcessEnv, home: string): Platform {
  // An MCP client may pass none of these variables on.
  const drive = env.SYSTEMDRIVE ?? "C:";
  const local = env.LOCALAPPDATA ?? win32.join(home, "AppData/Local");
  const roots = [
    local,
    env.PROGRAMFILES ?? `${drive}/Program Files`,
    env["PROGRAMFILES(X86)"] ?? `${drive}/Program Files (x86)`,
  ];
  return {
    hasProcessGroups: false,
    sandboxesNetwork: true,
    placesOf: ({ windowsFile }) => roots.map((root) => win32.join(root, windowsFile)),
    dataFoldersOf: ({ dataFolders }) => (dataFolders ? [win32.join(local, dataFolders.win32)] : []),
    // Edge would start itself anew, without its pipes.
    argumentsFor: (executable) => (/msedge/i.test(executable) ? ["--edge-skip-compat-layer-relaunch"] : []),
    killTree: (pid) => ["taskkill", ["/pid", String(pid), "/t", "/f"]],
    watchdog: (_, doomed) => [process.execPath, ["Deno" in globalThis ? "eval" : "-e", nodeWatchdog(doomed)]],
    installHint: (kind) => `Run: winget install ${kind === "firefox" ? "Mozilla.Firefox" : "Google.Chrome"}`,
  };
}

export function platform(name: string = process.platform, env = process.env, home = homedir()): Platform {
  return (name === "win32" ? windows : name === "darwin" ? macOS : linux)(env, home);
}
