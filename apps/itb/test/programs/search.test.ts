import { afterAll, describe, expect, test } from "vitest";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";

const KEY = "BSA-tern-4417";
const numbered = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const json = (response, status, body) =>
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
const parametersOf = (request) => Object.fromEntries(new URL(request.url, "http://site").searchParams);

/** Three results a page, of which the first repeats the last of the page before; two pages. */
function searxng(request, response) {
  const { q, format, pageno } = parametersOf(request);
  if (format !== "json" || q === "no json") return response.writeHead(403).end("<h1>Forbidden</h1>");
  if (q === "html") return response.end("<h1>Welcome</h1>");
  if (q === "silent") return;
  if (q === "busy" && pageno === "2") return response.writeHead(429).end("Too Many Requests");
  const isEmpty = q === "nothing" || q === "broken" || Number(pageno) > 2;
  const results = numbered(2 * pageno - 1, isEmpty ? 0 : 3).map((n) => ({
    url: `https://a.test/${n}`,
    title: `${q} ${n}`,
    content: `At\n${n}`,
  }));
  json(response, 200, {
    query: q,
    results,
    answers: [],
    unresponsive_engines: q === "broken" ? [["duckduckgo", "CAPTCHA"]] : [],
  });
}

function brave(request, response) {
  const { q, count, offset } = parametersOf(request);
  const refuse = (status, code, detail) =>
    json(response, status, { type: "ErrorResponse", error: { status, code, detail } });
  if (request.headers["x-subscription-token"] !== KEY)
    return refuse(422, "SUBSCRIPTION_TOKEN_INVALID", "The token is invalid.");
  if (count > 20 || offset > 9) return refuse(422, "VALIDATION", "Unable to validate request parameter(s)");
  if (q === "busy") return refuse(429, "RATE_LIMITED", "Request rate limit exceeded for plan.");
  if (q === "moved") return response.writeHead(302, { location: `${other.url}/` }).end();
  if (q === "nothing")
    return json(response, 200, { type: "search", query: { original: q, more_results_available: false } });
  const results = numbered(offset * count, count).map((n) => ({
    title: `Tide ${n}`,
    url: `https://a.test/${n}`,
    description: "It&#x27;s <strong>high</strong>",
  }));
  json(response, 200, {
    type: "search",
    query: { original: q, more_results_available: offset < 1 },
    web: { type: "search", results },
  });
}

const other = await serve({
  "/": (request, response) =>
    json(response, 200, {
      type: "search",
      web: { results: [{ url: "https://a.test/", title: request.headers["x-subscription-token"] ?? "no key" }] },
    }),
});
const site = await serve({ "/searx/search": searxng, "/brave": brave });
afterAll(() => [site, other].forEach(({ close }) => void close()));

function itbWith(env, runtime = "node") {
  const itb = new Itb({ runtime });
  Object.assign(itb.env, { ITB_SEARCH_URL: "", ITB_SEARCH_BRAVE_KEY: "" }, env);
  afterAll(() => itb.close());
  return itb;
}

describe("with no service", () => {
  const itb = itbWith({});
  test("search says how to set one", async () => {
    expect(await itb.error("search", "tides")).toMatchObject({
      code: "usage",
      hint: expect.stringMatching(/ITB_SEARCH_URL.*ITB_SEARCH_BRAVE_KEY/),
    });
  });
});

describe("SearXNG", () => {
  const [itb, deno] = ["node", "deno"].map((runtime) => itbWith({ ITB_SEARCH_URL: `${site.url}/searx/` }, runtime));

  test("is asked for page after page, and each result comes once", async () => {
    for (const runtime of [itb, deno]) {
      const { results } = await runtime.ok("search", "a & Tromsø");
      expect(results).toEqual(
        numbered(1, 5).map((n) => ({ title: `a & Tromsø ${n}`, url: `https://a.test/${n}`, snippet: `At ${n}` })),
      );
    }
    expect((await itb.ok("search", "nothing")).results).toEqual([]);
    expect(await itb.ok("search", "busy")).toMatchObject({
      results: { length: 3 },
      note: expect.stringContaining("429"),
    });
  });

  test.each([
    ["no json", "http_error", /settings.yml/],
    ["broken", "http_error", /duckduckgo: CAPTCHA/],
    ["html", "bad_input", /JSON/],
    ["silent", "timeout", /--timeout/],
  ])("%s is %s", async (query, code, words) => {
    const error = await itb.error("search", query, "--timeout", query === "silent" ? 0.3 : 60);
    expect([error.code, `${error.message} ${error.hint}`]).toEqual([code, expect.stringMatching(words)]);
  });
});

describe("Brave", () => {
  const [itb, stranger] = [KEY, "wrong"].map((key) =>
    itbWith({ ITB_SEARCH_BRAVE_KEY: key, ITB_SEARCH_BRAVE_URL: `${site.url}/brave` }),
  );

  test("gives plain snippets, past one page too", async () => {
    const { results } = await itb.ok("search", "tides", "--limit", 25);
    expect([results.length, results[24]]).toEqual([
      25,
      { title: "Tide 24", url: "https://a.test/24", snippet: "It's high" },
    ]);
    expect((await itb.ok("search", "nothing")).results).toEqual([]);
  });

  test("explains its errors, and its key follows no redirect", async () => {
    expect(await stranger.error("search", "tides")).toMatchObject({
      code: "http_error",
      hint: "Check ITB_SEARCH_BRAVE_KEY.",
    });
    expect((await itb.error("search", "busy")).message).toContain("rate limit");
    expect((await itb.ok("search", "moved")).results[0].title).toBe("no key");
  });
});
