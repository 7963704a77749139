import type { RequestEntry } from "@itb/driver";
import type { Session } from "../../core/session/session.ts";
import { exchangeOf, type Message, messageOf } from "./exchanges.ts";
import { maskUrl } from "./masking.ts";

/** Bytes cannot be masked, so those that hold a secret are left out. */
function contentOf({ secrets }: Session, { text, bytes }: Message): { text?: string; encoding?: string } {
  if (!bytes) return { text };
  const buffer = Buffer.from(bytes);
  const seen = buffer.toString();
  return secrets.redactLog(seen) === seen ? { text: buffer.toString("base64"), encoding: "base64" } : {};
}

async function entryOf(session: Session, request: RequestEntry): Promise<object> {
  const { startedAt = 0, durationMs = 0, type, response } = exchangeOf(request) ?? {};
  const [sent, got] = await Promise.all([
    messageOf(session, request, "request"),
    messageOf(session, request, "response"),
  ]);
  const url = session.secrets.redactLog(maskUrl(request.url));
  const query = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  const common = {
    httpVersion: response?.protocol.toUpperCase() || "HTTP/1.1",
    cookies: [],
    headersSize: -1,
    bodySize: -1,
  };
  const location = got.headers.find(({ name }) => name === "location")?.value;
  return {
    startedDateTime: new Date(startedAt).toISOString(),
    time: durationMs,
    request: {
      method: request.method,
      url,
      ...common,
      headers: sent.headers,
      queryString: query.map(([name, value]) => ({ name, value })),
      postData: sent.text === undefined ? undefined : { mimeType: sent.mimeType, text: sent.text },
    },
    response: {
      status: request.status ?? 0,
      statusText: response?.statusText ?? "",
      ...common,
      headers: got.headers,
      content: { size: response?.size ?? 0, mimeType: got.mimeType || "x-unknown", ...contentOf(session, got) },
      redirectURL: location && URL.canParse(location, url) ? new URL(location, url).href : "",
      _error: request.error,
    },
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0 },
    _resourceType: type,
  };
}

/** Firefox logs a challenge and the request that answers it apart, and a replay would stop at the first. */
function isTriedAgain(request: RequestEntry, index: number, all: RequestEntry[]): boolean {
  const { durationMs, response } = exchangeOf(request) ?? {};
  const isChallenged = request.status === 401 && response?.headers.some(({ name }) => name === "www-authenticate");
  if (!isChallenged && durationMs !== undefined) return false;
  return all.slice(index + 1).some(({ url, method }) => url === request.url && method === request.method);
}

export const worthReplaying = (requests: RequestEntry[]): RequestEntry[] =>
  requests.filter((request, index) => !isTriedAgain(request, index, requests));

/** An HTTP Archive 1.2, an entry at a time, so that only one body is in memory. */
export async function* harOf(session: Session, requests: RequestEntry[]): AsyncGenerator<string> {
  yield `{"log":{"version":"1.2","creator":${JSON.stringify({ name: "itb", version: ITB_VERSION })},"entries":[`;
  for (const [index, request] of requests.entries())
    yield `${index ? "," : ""}\n${JSON.stringify(await entryOf(session, request))}`;
  yield "\n]}}\n";
}
