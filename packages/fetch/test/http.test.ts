import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { headersFor } from "../src/http/headers.ts";
import { withScheme } from "../src/policy/index.ts";
import { fetched, redirect, send, serve } from "./support/server.ts";

const echo = (name) => (request, response) => send("text/plain", request.headers[name] ?? "none")(request, response);

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "itb-cache-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Whether the second of two calls, so many seconds later, is answered from the cache. */
async function isKept(headers, seconds, options = {}) {
  const [site, cacheFolder] = [await serve({ "/": send("text/plain", "Hi", headers) }), newFolder()];
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  await site.get("/", { cacheFolder, ...options });
  clock.mockReturnValue(Date.now() + seconds * 1000);
  return (await site.get("/", { cacheFolder, ...options })).cached;
}

test.each([
  [{ "cache-control": "private, no-store" }, 0, { cacheTtl: 99 }, false],
  [{ "cache-control": "no-cache" }, 0, {}, false],
  [{ "cache-control": "no-cache" }, 50, { cacheTtl: 99 }, true],
  [{ "cache-control": "s-maxage=0, max-age=60" }, 59, {}, true],
  [{ "cache-control": "max-age=60", age: "30" }, 31, {}, false],
  [{ "cache-control": "max-age=9999" }, 301, {}, false],
  [{ expires: "0" }, 0, {}, false],
  [{}, 3000, { cacheTtl: 3600 }, true],
  [{}, 0, { cacheTtl: 0 }, false],
])("an answer with %j, after %i s and with %j, is kept: %s", async (headers, seconds, options, kept) =>
  expect(await isKept(headers, seconds, options)).toBe(kept),
);

test("Refresh is followed at once, or from a page with nothing to read", async () => {
  const site = await serve({
    "/now": send("text/plain", "Going", { refresh: "0; URL='/here'" }),
    "/empty": send("text/html", "", { refresh: "5;/here" }),
    "/later": send("text/html", "<p>A page that is worth reading before it moves on.", { refresh: "600; url=/here" }),
    "/here": "<p>Arrived",
  });
  const urls = await Promise.all(["/now", "/empty", "/later"].map(async (path) => (await site.get(path)).url));
  expect(urls).toEqual(["/here", "/here", "/later"].map((path) => site.url + path));
});

test.each([
  [["a=1; Path=/"], "a=1"],
  [["a=1; Path=/other", "b=2; Domain=elsewhere.test", "c=3"], "c=3"],
  [["a=1", "a=gone; Max-Age=0", "b=2; Expires=Thu, 01 Jan 1970 00:00:00 GMT"], "none"],
])("of the cookies %j, a redirect gets %s", async (cookies, sent) => {
  const site = await serve({ "/": redirect("/echo", { "set-cookie": cookies }), "/echo": echo("cookie") });
  const cacheFolder = newFolder();
  expect((await site.get("/", { cacheFolder })).content).toBe(sent);
  expect((await site.get("/echo", { cacheFolder })).content).toBe("none");
});

test("a word that is no coding is ignored, and a coding that was not asked for is refused", async () => {
  expect((await fetched(send("text/plain", "Plain", { "content-encoding": "binary" }))).content).toBe("Plain");
  await expect(fetched(send("text/plain", "x", { "content-encoding": "zstd" }))).rejects.toMatchObject({
    code: "bad_input",
  });
});

test("a header goes to its host alone, and its answer is not kept", async () => {
  const other = await serve({ "/": echo("x-key") }, "localhost");
  const site = await serve({ "/": echo("x-key"), "/away": redirect(other.url) });
  const [cacheFolder, header] = [newFolder(), { name: "X-Key", value: "tern" }];
  const get = async (path, ...headers) => (await site.get(path, { cacheFolder, headers })).content;
  expect([await get("/"), await get("/", header), await get("/"), await get("/away", header)]).toEqual([
    "none",
    "tern",
    "none",
    "none",
  ]);
  expect(await get("/away", { ...header, host: "localhost" })).toBe("tern");
  expect(headersFor(new URL("http://a.test/"), new URL("https://a.test/"), [header])).toEqual({});
  await expect(get("/", { name: "X-Key", value: "tern\r\nHost: b" })).rejects.toMatchObject({
    code: "usage",
    message: expect.not.stringContaining("tern"),
  });
});

test.each([
  ["example.com/a", "https://example.com/a"],
  ["example.com:80", "http://example.com/"],
  ["shop.test", "http://shop.test/"],
  ["shop.test:443", "https://shop.test/"],
  ["intranet", "http://intranet/"],
  ["[::1]:3000", "http://[::1]:3000/"],
  ["a b", undefined],
])("%s means %s", (address, url) => expect(withScheme(address)).toBe(url));
