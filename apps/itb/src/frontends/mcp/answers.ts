import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { capped } from "../../protocol/brief.ts";
import type { ErrorReport } from "../../protocol/errors.ts";
import type { Report } from "../../protocol/messages.ts";
import { formatOutput, type OutputStyle } from "../../protocol/output.ts";
import type { Command } from "../../spec/command.ts";
import { capReport, HOW_TO_GET_THE_REST } from "./cap.ts";
import { optionNames } from "./tools.ts";

type Part = CallToolResult["content"][number];

export interface AnswerStyle extends Pick<OutputStyle, "brief" | "prints" | "routine"> {
  /** The most characters. */
  limit: number;
  /** Whether the report goes along as `structuredContent`. */
  structured: boolean;
}

/** The report without its pictures, which are added to `pictures`. Those of the steps of `do` are too. */
function withoutPictures(report: Report, pictures: Part[]): Report {
  const { data, mime_type, results } = report;
  if (Array.isArray(results)) return { ...report, results: results.map((step) => withoutPictures(step, pictures)) };
  if (typeof data !== "string" || typeof mime_type !== "string") return report;
  pictures.push({ type: "image", data, mimeType: mime_type });
  return { ...report, data: undefined };
}

/** The report's line, then its snapshot or document as plain text: inside JSON, each quote would cost a token. */
function reportText({ snapshot, content, passages: _, ...line }: Report): string {
  const body = snapshot ?? (content === "" ? "(no text)" : content);
  const isBare = body !== undefined && Object.keys(line).length === 1;
  const parts = [isBare ? undefined : line, body].filter((part) => part !== undefined);
  return parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part))).join("\n");
}

const within = (text: string, limit: number): string => capped(text, limit, HOW_TO_GET_THE_REST);

export function answerOf(given: Report, { limit, structured, ...style }: AnswerStyle): CallToolResult {
  const pictures: Part[] = [];
  const whole = withoutPictures(given, pictures);
  const isError = whole.status === "error";
  if (style.brief) {
    const { stdout, stderr } = formatOutput(whole, style);
    const text = `${within(stdout, limit)}${within(stderr, limit / 10)}`.trimEnd() || "(no text)";
    return { content: [{ type: "text", text }, ...pictures], isError };
  }
  const report = capReport(whole, limit);
  const content: Part[] = [{ type: "text", text: within(reportText(report), limit * 1.1) }, ...pictures];
  return { content, structuredContent: structured ? report : undefined, isError };
}

/** A model has no command line, so hints that send it there are put in its own terms. */
export function inToolTerms(failure: ErrorReport, commands: readonly Command[]): ErrorReport {
  const report = { ...failure };
  const [asksForHelp, name] = /^Run: itb help ?(.*)/.exec(report.hint) ?? [];
  const command = commands.find((candidate) => candidate.name === name);
  if (asksForHelp) {
    const tools = commands.flatMap((each) => (each.tool ? each.name : []));
    report.hint = command
      ? `The options of ${name}: ${optionNames(command).join(" ")}`
      : `The tools: ${tools.join(" ")}`;
  }
  const reworded = (text: string): string =>
    text
      .replace(/\bitb (?=[a-z])/g, "")
      .replace(/ SESSION\b/g, "")
      .replace(/(?<=^|[ (])--?([a-z][a-z-]*)/g, (_, key) => key.replaceAll("-", "_"));
  const isOperators = /--(allow-private|allow-domains|block-domains)\b/.test(report.hint) && report.code === "blocked";
  report.hint = isOperators ? "Only the operator can allow it. Use another address." : reworded(report.hint);
  if (report.code === "usage") report.message = reworded(report.message);
  return report;
}
