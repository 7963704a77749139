import { EXIT_STATUS } from "./errors.ts";
import type { Output, Report } from "./messages.ts";

export interface OutputStyle {
  json?: boolean;
  /** The key of the report that is printed instead of it; "nothing" for a command that prints by itself. */
  prints?: "content" | "snapshot" | "nothing";
  debug?: string[];
}

function line(value: unknown): string {
  if (value === "") return "";
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.endsWith("\n") ? text : `${text}\n`;
}

/** The one place where a report becomes what the command line prints. */
export function formatOutput(report: Report, { json, prints, debug = [] }: OutputStyle): Output {
  const notes = debug.map((note) => `[Debug] ${note.replace(/[\r\n]+/g, " ")}\n`).join("");
  if (report.status === "error") {
    return { stdout: json ? line(report) : "", stderr: notes + line(report), exit: EXIT_STATUS[report.code] ?? 1 };
  }
  const { snapshot = "", ...rest } = report;
  const stdout = json ? line(report) : prints ? line(report[prints] ?? "") : line(rest) + line(snapshot);
  return { stdout, stderr: notes, exit: 0 };
}
