import { DriverError } from "../common/error.ts";
import type { BrowserKind } from "../core/types.ts";

/** The oldest major versions that are driven at all. */
export const LEAST_VERSIONS: Record<BrowserKind, number> = { chromium: 137, firefox: 149 };

export function assertNewEnough(kind: BrowserKind, version: string): void {
  if (!(Number.parseInt(version, 10) < LEAST_VERSIONS[kind])) return;
  const message = `This ${kind} is version ${version}, and the least is ${LEAST_VERSIONS[kind]}.`;
  throw new DriverError("no_browser", message, "Update it, or use a downloaded one.", {
    reason: "too_old",
    browser: kind,
  });
}
