import { fieldsText, quote } from "../../protocol/brief.ts";
import type { SaidEvent } from "../session/journal.ts";

const LONGEST_ERROR = 120;

/** Whether the outline tells it already, or will once the address is printed. */
function isToldOtherwise({ kind, text, open, http_status = 200 }: SaidEvent, outline: string): boolean {
  if (kind === "navigation") return http_status < 400 || outline.includes(`http_status=${http_status}`);
  if (kind === "dialog") return open === true && outline.includes("[dialog");
  const words = (source: string): string => source.replace(/\[\S+|[^\p{L}\p{N}]+/gu, "");
  return kind === "announcement" && words(text ?? "") !== "" && words(outline).includes(words(text ?? ""));
}

function lineOf({ kind, type, text, open, url, event, ...rest }: SaidEvent, shorten: (url: string) => string): string {
  const name =
    kind === "dialog"
      ? (type ?? kind)
      : kind === "announcement"
        ? "said"
        : [kind, type, event].filter(Boolean).join(" ");
  const words = text === undefined ? "" : quote(kind === "page_error" ? text.slice(0, LONGEST_ERROR) : text);
  return [name, words, fieldsText({ ...rest, url: url && shorten(url) })].filter(Boolean).join(" ");
}

/** What the page said, each thing once. */
export function saidLines(events: SaidEvent[], outline: string, shorten: (url: string) => string): string[] {
  const lines = events.filter((event) => !isToldOtherwise(event, outline)).map((event) => lineOf(event, shorten));
  return [...new Set(lines)].map((line) => {
    const times = lines.filter((other) => other === line).length;
    return times > 1 ? `${line} ${times} times` : line;
  });
}
