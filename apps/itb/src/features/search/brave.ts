import { convertHtml } from "@itb/fetch/markdown";
import * as z from "zod";
import { ItbError } from "../../protocol/errors.ts";
import { addressIn, type Engine, resultOf } from "./engine.ts";

const ENDPOINT = "https://api.search.brave.com/res/v1/web/search";
const LARGEST_PAGE = 20;

/** An answer with no web results has no `web`. */
const answerSchema = z
  .object({
    type: z.string().optional(),
    query: z.object({ more_results_available: z.boolean().nullish() }).nullish(),
    web: z.object({ results: z.array(z.record(z.string(), z.unknown())) }).nullish(),
  })
  .refine(({ type, query, web }) => type === "search" || query || web);

/** A description has entities, and marks the query's words with `strong`. */
const plain = (html: unknown): unknown =>
  typeof html === "string" ? convertHtml(html, { format: "text" }).content : html;

export function brave(key: string, address: string = ENDPOINT): Engine {
  const endpoint = addressIn("ITB_SEARCH_BRAVE_URL", address);
  if (!/^[!-~]+$/.test(key))
    throw new ItbError("usage", "ITB_SEARCH_BRAVE_KEY has a character that no key has.", "Copy the key again.");
  return {
    name: "Brave",
    variable: "ITB_SEARCH_BRAVE_KEY",
    headers: { "x-subscription-token": key },
    urlOf(query, page, limit) {
      const parameters = { q: query, count: String(Math.min(limit, LARGEST_PAGE)), offset: String(page) };
      return Object.assign(new URL(endpoint), { search: String(new URLSearchParams(parameters)) });
    },
    read(answer) {
      const { data } = answerSchema.safeParse(answer);
      const results =
        data?.web?.results.flatMap(({ title, url, description }) => resultOf(title, url, plain(description))) ?? [];
      return data && { results, hasMore: data.query?.more_results_available === true };
    },
    explain(status, answer) {
      const { code, detail } = Object(Object(answer).error);
      const isKey = status === 401 || status === 403 || /TOKEN/.test(code);
      const hint = status === 422 ? "A query may have 400 characters and 50 words." : undefined;
      return {
        detail: typeof detail === "string" ? detail.replaceAll(key, "…") : undefined,
        hint: isKey ? "Check ITB_SEARCH_BRAVE_KEY." : hint,
      };
    },
  };
}
