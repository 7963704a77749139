import { DriverError } from "@itb/driver";
import { ItbError } from "../../protocol/errors.ts";

function hintFor({ reason, details }: DriverError, kind: string | undefined): string | undefined {
  const install = ["itb install", details.browser ?? kind].filter(Boolean).join(" ");
  if (reason === "not_installed") return `Run: ${install}, or name a browser with --executable.`;
  if (reason === "no_sandbox") return "If you trust the pages, add --no-sandbox, or set ITB_NO_SANDBOX=1.";
  if (reason === "too_old" || reason === "confined") return `Run: ${install} --download`;
  if (reason === "start_failed") return `Check that it starts by itself, or get another: ${install} --download`;
  return undefined;
}

/** Throws the driver's error again, with the one command that cures it. */
export function withCure(error: unknown, kind?: string): never {
  const hint = error instanceof DriverError && hintFor(error, kind);
  throw hint ? new ItbError(error.code, error.message, hint) : error;
}

/** Never unasked: it is all that keeps a hostile page from the user's files. */
export function wantsSandbox(env: Record<string, string | undefined>, noSandbox?: boolean): boolean {
  return !noSandbox && !/^(1|true|yes)$/i.test(env.ITB_NO_SANDBOX ?? "");
}
