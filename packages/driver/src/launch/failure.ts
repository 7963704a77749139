import { DriverError, messageOf } from "../common/error.ts";
import type { BrowserKind } from "../core/types.ts";
import type { BrowserProcess } from "./process.ts";

const NO_SANDBOX = /No usable sandbox|Failed to move to new namespace|SUID sandbox helper/i;

export function confined(executable: string, browser: BrowserKind, folder: string): DriverError {
  const message = `${executable} is confined, as a snap is, and cannot see ${folder}.`;
  return new DriverError("no_browser", message, "Use a downloaded browser.", { reason: "confined", browser });
}

/** Names the cause, as far as the browser's last words give it. */
export function failedStart(executable: string, process: BrowserProcess, error: unknown): DriverError {
  if (error instanceof DriverError && (error.reason || error.code === "usage")) return error;
  if (NO_SANDBOX.test(process.output)) {
    const message = `${executable} cannot make its sandbox: this system, like most containers, allows no user namespaces.`;
    return new DriverError("no_browser", message, "If you trust the pages, turn the sandbox off.", {
      reason: "no_sandbox",
    });
  }
  const lastWords = process.output.trim().split("\n").slice(-3).join(" ").slice(-500);
  const cause = process.child.exitCode === null ? messageOf(error) : `it ended with status ${process.child.exitCode}`;
  const message = `${executable} did not start: ${cause}. ${lastWords}`.trim();
  return /display/i.test(lastWords)
    ? new DriverError("no_browser", message, "A headed browser needs a display; try xvfb-run.", {
        reason: "no_display",
      })
    : new DriverError("no_browser", message, "Check that it starts by itself.", { reason: "start_failed" });
}
