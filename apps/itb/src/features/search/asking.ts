import { Policy } from "../../core/policy/policy.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Call } from "../../spec/command.ts";
import { brave } from "./brave.ts";
import { type Engine, lineOf, type SearchResult } from "./engine.ts";
import { searxng } from "./searxng.ts";

const LARGEST_ANSWER = 5 << 20;
const MOST_PAGES = 10;

function engineOf({ env }: Call): Engine {
  if (env.ITB_SEARCH_URL) return searxng(env.ITB_SEARCH_URL.trim());
  if (env.ITB_SEARCH_BRAVE_KEY) return brave(env.ITB_SEARCH_BRAVE_KEY.trim(), env.ITB_SEARCH_BRAVE_URL || undefined);
  const hint = "Set ITB_SEARCH_URL to a SearXNG server, or ITB_SEARCH_BRAVE_KEY to a key of Brave's Search API.";
  throw new ItbError("usage", "No search service is set.", hint);
}

/** Undefined if it is not JSON. */
async function jsonOf(response: Response, engine: Engine): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LARGEST_ANSWER)
      throw new ItbError("too_large", `${engine.name}'s answer is over 5 MiB.`, `Check ${engine.variable}.`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

async function askPage(
  engine: Engine,
  url: URL,
  call: Call,
  signal: AbortSignal,
): Promise<NonNullable<ReturnType<Engine["read"]>>> {
  const headersFor = async (to: URL): Promise<Record<string, string>> => ({
    accept: "application/json",
    ...(to.origin === url.origin && engine.headers),
  });
  try {
    // Whoever set the service allows it, whatever hosts the pages may be on.
    const response = await new Policy(call, undefined).request(url.href, headersFor, signal);
    const answer = await jsonOf(response, engine);
    if (!response.ok) {
      const { hint, detail } = engine.explain(response.status, answer);
      const said = lineOf(detail, 200).replace(/\.$/, "");
      const later =
        response.status === 429 || response.status >= 500 ? "Try again later." : `Check ${engine.variable}.`;
      throw new ItbError(
        "http_error",
        `${engine.name} answered ${response.status}${said && `: ${said}`}.`,
        hint ?? later,
      );
    }
    const page = engine.read(answer);
    if (page) return page;
    throw new ItbError(
      "bad_input",
      `${url.host} did not answer with ${engine.name}'s JSON.`,
      `Check ${engine.variable}.`,
    );
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof TypeError)) throw error;
    const cause = Object(error.cause).code ?? Object(error.cause).message ?? "the connection failed";
    throw new ItbError(
      "navigation_failed",
      `Could not ask ${engine.name} at ${url.host}: ${cause}.`,
      `Check ${engine.variable}, and that the server is running.`,
    );
  }
}

/** Asks for page after page, until there are enough results. */
export async function search(
  query: string,
  limit: number,
  seconds: number,
  call: Call,
): Promise<{ results: SearchResult[]; note?: string }> {
  const engine = engineOf(call);
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new ItbError("timeout", `${engine.name} did not answer in ${seconds} s.`, "Raise --timeout.")),
    seconds * 1000,
  );
  const signal = AbortSignal.any([call.signal, late.signal]);
  const found = new Map<string, SearchResult>();
  try {
    for (let page = 0; page < MOST_PAGES && found.size < limit; page++) {
      const before = found.size;
      const { results, hasMore } = await askPage(engine, engine.urlOf(query, page, limit), call, signal);
      for (const result of results) if (!found.has(result.url)) found.set(result.url, result);
      if (!hasMore || found.size === before) break;
    }
    return { results: [...found.values()].slice(0, limit) };
  } catch (error) {
    if (found.size === 0 || !(error instanceof ItbError)) throw error;
    return { results: [...found.values()], note: `There may be more results. ${error.message}` };
  } finally {
    clearTimeout(timer);
  }
}
