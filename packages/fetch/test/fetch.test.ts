import { expect, test } from "vitest";
import { fetchPage } from "../src/index.ts";
import { fetched, redirect, send, serve } from "./support/server.ts";

const ARTICLE = `<html lang="en"><title>Ferries</title><meta name="description" content="Times and fares"><base href="/boats/">
  <h1>Ferries</h1><p>Boats leave hourly from the <a href="pier">north pier</a>.<h2>Fares</h2><p id="fare">A ticket costs nine crowns.
  <table><tr><th>Day<th>Last<tr class="day"><td>Sunday<td>18:00</table><p id="gone" hidden>x</p><script>track()</script>`;

test("a page is reported with its metadata, absolute links and passages", async () => {
  const site = await serve({ "/": redirect("/ferries"), "/ferries": ARTICLE });
  expect(await site.get("/")).toEqual({
    url: `${site.url}/ferries`,
    title: "Ferries",
    content_type: "text/html",
    metadata: { description: "Times and fares", language: "en" },
    content: expect.stringContaining(`# Ferries\n\nBoats leave hourly from the [north pier](${site.url}/boats/pier).`),
    truncated: false,
    cached: false,
    retrieval_path: "http",
    fallback_reason: null,
    passages: [
      { number: 1, heading: "Ferries", text: "Boats leave hourly from the north pier." },
      { number: 2, heading: "Fares", text: "A ticket costs nine crowns." },
      { number: 3, heading: "Fares", text: "Day | Last\nSunday | 18:00" },
    ],
  });
});

test("passages keep their numbers under a focus, and end where the content does", async () => {
  expect((await fetched(ARTICLE, { focus: ["ticket"] })).passages.map(({ number }) => number)).toEqual([2]);
  const cut = await fetched(ARTICLE, { maxChars: 28, format: "text" });
  expect(cut).toMatchObject({
    content: "Ferries\n\nBoats leave hourly",
    truncated: true,
    passages: [{ text: "Boats leave hourly" }],
  });
});

test("a selector picks among what is shown", async () => {
  expect((await fetched(ARTICLE, { selector: "#fare", format: "html" })).content).toMatch(
    /^<p id="fare">A ticket costs nine crowns.\s*/,
  );
  expect((await fetched(ARTICLE, { selector: ".day" })).content).toContain("| Sunday | 18:00 |");
  expect((await fetched(ARTICLE, { selector: "h1, p, a", format: "text" })).content.match(/north pier/g)).toHaveLength(
    1,
  );
  await expect(fetched(ARTICLE, { selector: "#gone" })).rejects.toMatchObject({ code: "not_found" });
  await expect(fetched(ARTICLE, { selector: "p[" })).rejects.toMatchObject({ code: "usage" });
});

test.each([
  ["text/html; charset=iso-8859-1", Buffer.from("<p>Caf\xe9 \x80", "latin1"), "Café €"],
  ["text/html", Buffer.from("<p>Caf\xe9", "latin1"), "Café"],
  ["text/html", Buffer.from("<meta charset=shift_jis><p>\x93\xfa\x96\x7b", "latin1"), "日本"],
  ["text/plain", Buffer.from("\ufeffCafé", "utf16le"), "Café"],
  ["text/plain", "# As *it*\r\n  is <b>\n\n\nwritten\n", "# As *it*\n  is <b>\n\n\nwritten"],
  ["application/ld+json", '{"id":12345678901234567890}', '```json\n{"id":12345678901234567890}\n```'],
  ["application/octet-stream", "<!DOCTYPE html><h1>Sniffed", "# Sniffed"],
  ["text/html", "", ""],
])("%s is decoded (%#)", async (type, body, content) =>
  expect((await fetched(send(type, body))).content).toBe(content),
);

test("a forwarding page and a cookie's redirect are followed", async () => {
  const gate = (request, response) =>
    (request.headers.cookie === "seen=1"
      ? send("text/plain", "In")
      : redirect("/gate", { "set-cookie": "seen=1; Path=/" }))(request, response);
  const site = await serve({ "/": `<meta http-equiv=refresh content="0; url='/gate'">`, "/gate": gate });
  expect(await site.get("/")).toMatchObject({ url: `${site.url}/gate`, content: "In" });
});

test("a password in the address is sent, but never printed", async () => {
  const site = await serve({
    "/": (request, response) => send("text/html", `<a href=/a>${request.headers.authorization}</a>`)(request, response),
  });
  const report = JSON.stringify(
    await fetchPage(`http://ada:tangerine@127.0.0.1:${site.port}/`, { allowPrivate: true }),
  );
  expect(report).toContain(btoa("ada:tangerine"));
  expect(report).not.toContain("tangerine");
});

test("the fallback is asked only for a shell or a refusal", async () => {
  const refuse = (_, response) => response.writeHead(403).end();
  const site = await serve({
    "/": ARTICLE,
    "/short": "<p>Hi",
    "/app": "<div id=root></div><script src=a.js></script>",
    "/closed": refuse,
  });
  const browserFallback = async ({ url }) => ({ url, title: "App", html: "<h1>Made by script</h1>" });
  const paths = ["/", "/short", "/app", "/closed"];
  const reports = await Promise.all(paths.map((path) => site.get(path, { browserFallback })));
  expect(reports.map((report) => `${report.retrieval_path} ${report.fallback_reason}`)).toEqual([
    "http null",
    "http null",
    "browser needs_scripts",
    "browser http_403",
  ]);
  expect(reports[2]).toMatchObject({ title: "App", content: "# Made by script" });
  expect(await site.get("/app")).toMatchObject({ retrieval_path: "http", fallback_reason: "needs_scripts" });
  await expect(site.get("/missing", { browserFallback })).rejects.toMatchObject({ code: "http_error" });
  await expect(site.get("/closed")).rejects.toMatchObject({ reason: "refused_client" });
});
