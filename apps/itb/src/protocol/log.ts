import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { asItbError, type ErrorReport, errorReport } from "./errors.ts";

/** When the log is this long it replaces the one before it, so that there is never more than twice this. */
const LONGEST_LOG = 256 * 1024;
const LONGEST_ENTRY = 8000;

/** Takes the secrets out of a text. */
export type Mask = (text: string) => string;

export function logFile(home: string): string {
  return join(home, "logs", "faults.log");
}

/** An address's login and query may hold what no one has named a secret. */
function withoutCredentials(text: string): string {
  return text.replace(/\b((?:http|ws|socks5)s?:\/\/)(?:[^\s/@]*@)?([^\s?#]*)[^\s)]*/g, "$1$2");
}

/** Notes a fault of ITB's own, with its stack. A log that cannot be written fails nothing. */
export function logFault(home: string, during: string, thrown: unknown, mask: Mask): void {
  try {
    const file = logFile(home);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LONGEST_LOG) renameSync(file, `${file}.1`);
    const stack = withoutCredentials(mask(String(Object(thrown).stack ?? thrown))).slice(0, LONGEST_ENTRY);
    const head = `${new Date().toISOString()} itb ${ITB_VERSION}, process ${process.pid}, ${during}`;
    appendFileSync(file, `${head}\n${stack.replace(/^/gm, "  ")}\n`, { mode: 0o600 });
  } catch {
    // The caller still gets its error.
  }
}

/** Any failure's report. A bug is logged, and its hint says where. */
export function reportFailure(home: string, during: string, thrown: unknown, mask: Mask): ErrorReport {
  const error = asItbError(thrown);
  const report = errorReport(error);
  if (error.code !== "internal" || report.log !== undefined) return report;
  logFault(home, during, error.cause, mask);
  const log = logFile(home);
  return {
    ...report,
    message: mask(report.message),
    hint: `This is a bug in ITB; please report it, with ${log}.`,
    log,
  };
}
