import { errorLine, MARK, newsLines, unmarked } from "./brief.ts";
import { EXIT_STATUS } from "./errors.ts";
import type { Output, Report } from "./messages.ts";

export interface OutputStyle {
  json?: boolean;
  brief?: boolean;
  /** The key of the report that is printed instead of it; "nothing" for a command that prints by itself. */
  prints?: "content" | "snapshot" | "nothing";
  /** Keys of the report that are no news, and that brief text leaves out. */
  routine?: string[];
  debug?: string[];
}

function line(value: unknown): string {
  if (value === "") return "";
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.endsWith("\n") ? text : `${text}\n`;
}

/** A host has worded a call on a session already. */
function briefText(report: Report, { prints, routine = [] }: OutputStyle): string {
  if (typeof report.brief === "string" || report.status === "error") return line(report.brief ?? "");
  if (prints) return unmarked(line(report[prints] ?? ""));
  const news = Object.entries(report).filter(([key]) => key !== "status" && key !== "note" && !routine.includes(key));
  const [first, ...items] = newsLines(Object.fromEntries(news));
  return line([`ok ${first}`.trim(), ...items].join("\n"));
}

/** The one place where a report becomes what the command line prints. A report's `note` goes to standard error. */
export function formatOutput(report: Report, style: OutputStyle): Output {
  const { json, brief, prints, debug = [] } = style;
  const notes = debug.map((note) => `[Debug] ${note.replace(/[\r\n]+/g, " ")}\n`).join("");
  const note =
    typeof report.note === "string" && (prints || brief) && !json ? line(report.note.replace(/[\r\n]+/g, " ")) : "";
  const exit = report.status === "error" ? (EXIT_STATUS[report.code] ?? 1) : 0;
  if (brief && !json) {
    const last = report.status === "error" ? line(errorLine(report)) : note && MARK + note;
    return { stdout: briefText(report, style), stderr: notes + last, exit };
  }
  if (report.status === "error") return { stdout: json ? line(report) : "", stderr: notes + line(report), exit };
  const { snapshot = "", ...rest } = report;
  const stdout = json ? line(report) : prints ? line(report[prints] ?? "") : line(rest) + line(snapshot);
  return { stdout, stderr: notes + note, exit };
}
