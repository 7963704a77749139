import type { RequestEntry } from "@itb/driver";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile } from "../../core/policy/files.ts";
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import { capOptions, count, flag, text } from "../../spec/options.ts";
import { exchangeOf, type LoggedRequest, logged, messageOf } from "./exchanges.ts";
import { harOf, worthReplaying } from "./har.ts";
import { entriesOf, logOptions, newest } from "./since.ts";
import { matchesUrl } from "./url-glob.ts";

export interface Shown {
  headers: Record<string, string>;
  body?: string;
  /** The body goes on past `--max-chars`. */
  cut?: boolean;
  /** Why there is no `body`, although one was sent. */
  no_body?: string;
}

type NetworkReport = Partial<Omit<LoggedRequest, "status">> & {
  requests: LoggedRequest[];
  omitted?: number;
  path?: string;
  entries?: number;
  http_status?: number;
  request?: Shown;
  response?: Shown;
};

const BODY_CHARS = 10_000;

async function shown(
  session: Session,
  request: RequestEntry,
  part: "request" | "response",
  most: number,
): Promise<Shown> {
  const { headers: list, text, bytes, mimeType } = await messageOf(session, request, part, most);
  const joined = new Map<string, string>();
  for (const { name, value } of list) joined.set(name, joined.has(name) ? `${joined.get(name)}\n${value}` : value);
  const headers = Object.fromEntries(joined);
  if (text !== undefined)
    return { headers, body: text.slice(0, most).replace(/[\ud800-\udbff]$/, ""), cut: text.length > most || undefined };
  if (bytes) return { headers, no_body: `It is ${bytes.length} bytes of ${mimeType}; --har has it.` };
  const { response, durationMs } = exchangeOf(request) ?? {};
  const isRedirect = part === "response" && "location" in headers;
  const hadOne = Number(headers["content-length"]) > 0 || (part === "response" && (response?.size ?? 0) > 0);
  if (part === "response" && durationMs === undefined) return { headers, no_body: "It has not ended yet." };
  return { headers, no_body: hadOne && !isRedirect ? "The browser does not keep it." : undefined };
}

async function showOne(session: Session, id: number, most: number): Promise<NetworkReport> {
  const request = session.journal.read("request").find(({ number }) => number === id)?.value;
  if (!request) throw new ItbError("not_found", `The log has no request ${id}.`, "Use an id that network lists.");
  const { status, ...rest } = logged(session, id, request);
  const report = {
    ...rest,
    http_status: status,
    request: await shown(session, request, "request", most),
    response: status ? await shown(session, request, "response", most) : undefined,
  };
  return report as NetworkReport;
}

export const network = defineQuery({
  name: "network",
  summary: "Gives the newest 1,000 requests, or one with its headers and bodies. Credentials are masked.",
  examples: ["network work --failed", "network work --id 17", "network work --match '*/api/*' --har run.har"],
  options: {
    failed: flag("Only those with an error status, or no answer"),
    match: text("Only addresses that match this glob, such as */api/*"),
    ...logOptions,
    har: text("Write them, with their bodies, to this HAR file"),
    id: count("Show this request's headers and bodies"),
    ...capOptions("each body"),
  },
  tool: "extra",
  operatorOnly: ["har"],
  readOnly: true,
  printsLog: true,
  anyTab: true,
  check({ id, failed, match, since_action, limit, har }) {
    if (id !== undefined && (failed || since_action || (match ?? limit ?? har) !== undefined))
      throw usage("--id shows one request, and takes no filter and no --har.", "network");
  },
  async run(
    session,
    { id, failed, match, since_action, limit, har, max_chars = BODY_CHARS },
    call,
  ): Promise<NetworkReport> {
    if (id !== undefined) return showOne(session, id, max_chars);
    // Matching the masked address, a glob cannot be used to guess a secret.
    const all = entriesOf(session, "request", since_action).map(({ number, value }) => ({
      value,
      told: logged(session, number, value),
    }));
    const picked = all
      .filter(({ told }) => !failed || told.error !== undefined || (told.status ?? 0) >= 400)
      .filter(({ told }) => match === undefined || matchesUrl(told.url, match));
    const [kept, omitted] = newest(picked, limit);
    if (har === undefined) return { requests: kept.map(({ told }) => told), omitted };
    const path = outputFile(call, har);
    const entries = worthReplaying(kept.map(({ value }) => value));
    await session.writeFile(path, harOf(session, entries), { signal: call.signal });
    return { path, entries: entries.length } as unknown as NetworkReport;
  },
});
