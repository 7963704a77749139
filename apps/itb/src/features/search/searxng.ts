import * as z from "zod";
import { ItbError } from "../../protocol/errors.ts";
import { addressIn, type Engine, lineOf, resultOf } from "./engine.ts";

const answerSchema = z.object({
  results: z.array(z.record(z.string(), z.unknown())),
  unresponsive_engines: z.array(z.array(z.unknown())).catch([]),
});

export function searxng(address: string): Engine {
  const endpoint = addressIn("ITB_SEARCH_URL", address);
  const { username, password } = endpoint;
  const login = Buffer.from(unescape(`${username}:${password}`), "latin1").toString("base64");
  Object.assign(endpoint, {
    username: "",
    password: "",
    pathname: endpoint.pathname.replace(/(\/search)?\/*$/, "/search"),
  });
  return {
    name: "SearXNG",
    variable: "ITB_SEARCH_URL",
    headers: username ? { authorization: `Basic ${login}` } : ({} as Record<string, string>),
    urlOf(query, page) {
      const url = new URL(endpoint);
      for (const [name, value] of Object.entries({ q: query, format: "json", pageno: page + 1 }))
        url.searchParams.set(name, String(value));
      return url;
    },
    read(answer) {
      const { data } = answerSchema.safeParse(answer);
      if (!data) return undefined;
      const results = data.results.flatMap(({ title, url, content }) => resultOf(title, url, content));
      if (results.length > 0 || data.unresponsive_engines.length === 0) return { results, hasMore: results.length > 0 };
      const failed = lineOf(data.unresponsive_engines.map((engine) => engine.join(": ")).join(", "), 300);
      throw new ItbError(
        "http_error",
        `SearXNG found nothing, and some of its engines failed (${failed}).`,
        "Try again later, or with other words.",
      );
    },
    explain: (status, answer) => ({
      detail: Object(answer).error,
      hint: status === 403 ? "The server must allow JSON: add json to search.formats in its settings.yml." : undefined,
    }),
  };
}
