import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { errorReport } from "../../protocol/errors.ts";
import type { Report } from "../../protocol/messages.ts";
import type { Command } from "../../spec/command.ts";
import { optionNames } from "./tools.ts";

type Part = CallToolResult["content"][number];

/** The report without its pictures, which are added to `pictures`. Those of the steps of `do` are too. */
function withoutPictures(report: Report, pictures: Part[]): Report {
  const { data, mime_type, results } = report;
  if (Array.isArray(results)) return { ...report, results: results.map((step) => withoutPictures(step, pictures)) };
  if (typeof data !== "string" || typeof mime_type !== "string") return report;
  pictures.push({ type: "image", data, mimeType: mime_type });
  return { ...report, data: undefined };
}

/** The report's line, then its snapshot or document as plain text: inside JSON, each quote would cost a token. */
export function answerOf(given: Report): CallToolResult {
  const pictures: Part[] = [];
  const report = withoutPictures(given, pictures);
  const { snapshot, content, passages: _, ...line } = report;
  const body = snapshot ?? (content === "" ? "(no text)" : content);
  const isBare = body !== undefined && Object.keys(line).length === 1;
  const parts = [isBare ? undefined : line, body].filter((part) => part !== undefined);
  const text = parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part))).join("\n");
  return {
    content: [{ type: "text", text }, ...pictures],
    structuredContent: report,
    isError: report.status === "error",
  };
}

/** A model has no command line, so hints that send it there are put in its own terms. */
export function failureOf(thrown: unknown, commands: readonly Command[]): CallToolResult {
  const report = errorReport(thrown);
  const [asksForHelp, name] = /^Run: itb help ?(.*)/.exec(report.hint) ?? [];
  const command = commands.find((candidate) => candidate.name === name);
  if (asksForHelp) {
    const tools = commands.flatMap((each) => (each.tool ? each.name : []));
    report.hint = command
      ? `The options of ${name}: ${optionNames(command).join(" ")}`
      : `The tools: ${tools.join(" ")}`;
  }
  const inToolTerms = (text: string): string =>
    text
      .replace(/\bitb (?=[a-z])/g, "")
      .replace(/ SESSION\b/g, "")
      .replace(/(?<=^|[ (])--?([a-z][a-z-]*)/g, (_, key) => key.replaceAll("-", "_"));
  const isOperators = /--(allow-private|allow-domains|block-domains)\b/.test(report.hint) && report.code === "blocked";
  report.hint = isOperators ? "Only the operator can allow it. Use another address." : inToolTerms(report.hint);
  if (report.code === "usage") report.message = inToolTerms(report.message);
  return answerOf(report);
}
