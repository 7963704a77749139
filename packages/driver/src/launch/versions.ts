import { DriverError } from "../common/error.ts";
import type { BrowserKind } from "../core/types.ts";

/** An older one is refused. Firefox has told of file choosers since 147. */
export const LEAST_VERSIONS: Record<BrowserKind, number> = { chromium: 120, firefox: 147 };

export function assertNewEnough(kind: BrowserKind, version: string): void {
  if (!(Number.parseInt(version, 10) < LEAST_VERSIONS[kind])) return;
  const message = `This ${kind} is version ${version}, and the least is ${LEAST_VERSIONS[kind]}.`;
  throw new DriverError("no_browser", message, "Update it, or use a downloaded one.", {
    reason: "too_old",
    browser: kind,
  });
}
