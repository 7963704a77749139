import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type InstalledBrowser, LEAST_VERSIONS } from "@itb/driver";

const ANSWER_LIMIT_MS = 15_000;

export interface CheckedBrowser {
  browser: string;
  executable: string;
  version?: string;
  least_version: number;
  problem?: string;
}

export async function checkVersion({ kind, executable }: InstalledBrowser): Promise<CheckedBrowser> {
  // On Windows a browser takes the question for a request to open a window.
  const asking =
    process.platform === "win32"
      ? undefined
      : promisify(execFile)(executable, ["--version"], { timeout: ANSWER_LIMIT_MS });
  const version = /\d+(\.\d+)+/.exec((await asking?.catch(() => {}))?.stdout ?? "")?.[0];
  const least = LEAST_VERSIONS[kind];
  const problem =
    Number.parseInt(version ?? "", 10) < least ? `It is too old. Run: itb install ${kind} --download` : undefined;
  return { browser: kind, executable, version, least_version: least, problem };
}
