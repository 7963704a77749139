import type { Report } from "../../protocol/messages.ts";

/** The most characters of an answer, unless the call's own `max_chars` asks for more. */
export const LONGEST_ANSWER = 45_000;
const SHORTEST_CUT = 20;

export const HOW_TO_GET_THE_REST =
  "The answer was cut. Ask for a part: within, selector, focus, limit, or a slice in a script; or raise max_chars, or write to a file with output.";

/** Each text at most this long, and each list and object a tenth as many items. */
function cutTo(value: unknown, length: number): unknown {
  if (typeof value === "string") return value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value;
  if (typeof value !== "object" || value === null) return value;
  const most = Math.max(SHORTEST_CUT, Math.floor(length / 10));
  if (Array.isArray(value)) return value.slice(0, most).map((item) => cutTo(item, length));
  const entries = Object.entries(value).slice(0, most);
  return Object.fromEntries(entries.map(([key, item]) => [key.slice(0, Math.max(100, length)), cutTo(item, length)]));
}

/** The report, with its longest texts and lists cut until it fits. Its snapshot or document has a cap of its own. */
export function capReport(report: Report, limit: number): Report {
  if (JSON.stringify(report).length <= limit) return report;
  const { snapshot, content, brief, status, code, ...rest } = report;
  const body = cutTo({ snapshot, content, brief }, Math.floor(limit * 0.8)) as object;
  const room = Math.max(limit - JSON.stringify(body).length, limit / 10);
  let cut: object = {};
  for (let length = room; length >= SHORTEST_CUT; length = Math.floor(length * 0.7)) {
    const tried = cutTo(rest, length) as object;
    if (JSON.stringify(tried).length > room) continue;
    cut = tried;
    break;
  }
  return { status, code, ...cut, ...body, truncated: true, note: HOW_TO_GET_THE_REST } as Report;
}
