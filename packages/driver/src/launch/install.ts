import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { DriverError, messageOf } from "../common/error.ts";
import { within } from "../common/time.ts";
import type { BrowserKind } from "../core/types.ts";
import { downloadPointer, findBrowser, type InstalledBrowser, isExecutable } from "./find.ts";
import { DEBIAN_PACKAGE, platform } from "./platform.ts";

const INSTALL_LIMIT_MS = 15 * 60_000;

function isRootOnDebian(): boolean {
  try {
    return process.getuid?.() === 0 && /^ID="?debian"?$/m.test(readFileSync("/etc/os-release", "utf8"));
  } catch {
    return false;
  }
}

function installFromDebian(kind: BrowserKind): void {
  for (const args of [["update"], ["install", "-y", DEBIAN_PACKAGE[kind], "fonts-liberation"]]) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    // Progress goes to standard error, since standard output is the caller's.
    const { status, error } = spawnSync("apt-get", args, { env, stdio: ["ignore", 2, 2], timeout: INSTALL_LIMIT_MS });
    if (status !== 0) throw new Error(`apt-get ${args[0]} failed: ${error?.message ?? `exit status ${status}`}`);
  }
}

async function downloadBrowser(kind: BrowserKind, folder: string): Promise<InstalledBrowser> {
  process.env.WDIO_LOG_LEVEL ??= "silent";
  // @ts-expect-error The package names a declaration file that it does not ship.
  const { setupBrowser } = await import("@wdio/utils/node");
  const wanted: Record<string, unknown> = {
    browserName: kind === "firefox" ? kind : "chrome",
    browserVersion: "stable",
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const setUp: Promise<({ executablePath?: string } | undefined)[]> = setupBrowser({ cacheDir: folder }, [wanted]);
  const executable = (await within(INSTALL_LIMIT_MS, setUp))?.[0]?.executablePath;
  if (!executable || !isExecutable(executable)) throw new Error("the download did not finish");
  writeFileSync(downloadPointer(folder, kind), executable);
  return { kind, executable };
}

/** Finds a browser, or installs one: Debian's package as root on Debian, else (or if asked) a download into the folder. */
export async function installBrowser(
  kind: BrowserKind,
  downloadFolder: string,
  { download = false }: { download?: boolean } = {},
): Promise<InstalledBrowser> {
  try {
    const isMissing = !findBrowser({ kind, downloadFolder });
    if (download || (isMissing && !isRootOnDebian())) return await downloadBrowser(kind, downloadFolder);
    if (isMissing) installFromDebian(kind);
    const found = findBrowser({ kind, downloadFolder });
    if (found) return found;
    throw new Error("it is still missing afterwards");
  } catch (error) {
    throw new DriverError("no_browser", `Could not install ${kind}: ${messageOf(error)}`, platform().installHint(kind));
  }
}
