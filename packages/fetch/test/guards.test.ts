import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { AnswerCache } from "../src/http/cache.ts";
import { fetchPage } from "../src/index.ts";
import { fetched, redirect, send, serve } from "./support/server.ts";

const fails = (call, code) => expect(call).rejects.toMatchObject({ code, hint: expect.any(String) });

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "itb-cache-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a private address is refused however it is spelt, and even if its answer is kept", async () => {
  const site = await serve({ "/": "<p>Inside" });
  const cacheFolder = newFolder();
  await fetchPage(`localhost:${site.port}`, { allowPrivate: true, cacheFolder });
  for (const host of ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    for (const options of [{}, { cacheFolder }])
      await fails(fetchPage(`http://${host}:${site.port}/`, options), "blocked");
  }
  expect(site.requests).toHaveLength(1);
});

test("the rules hold at every hop, cached or not", async () => {
  const inner = await serve({ "/": "<p>Inner" }, "localhost");
  const site = await serve({
    "/": redirect(inner.url),
    "/meta": `<meta http-equiv=refresh content="0;${inner.url}">`,
    "/file": redirect("file:///"),
  });
  const cacheFolder = newFolder();
  for (const requests of [0, 1]) {
    for (const path of ["/", "/meta"]) {
      await fails(site.get(path, { cacheFolder, allowDomains: ["127.0.0.1"] }), "blocked");
      await fails(site.get(path, { cacheFolder, blockDomains: ["LOCALHOST"] }), "blocked");
    }
    expect(inner.requests).toHaveLength(requests);
    await site.get("/", { cacheFolder });
  }
  await fails(site.get("/file"), "blocked");
  await fails(site.get("/", { allowDomains: [] }), "blocked");
});

test("each failure has its code", async () => {
  const site = await serve({
    "/loop": redirect("/loop"),
    "/silent": () => {},
    "/drip": (_, response) => response.writeHead(200).write("x"),
    "/cut": (_, response) => response.writeHead(200, { "content-length": 99 }).write("x", () => response.destroy()),
    "/garbled": send("text/plain", "not gzip", { "content-encoding": "gzip" }),
    "/picture": send("image/png", Buffer.from([0x89, 0])),
  });
  const codes = {
    loop: "navigation_failed",
    cut: "navigation_failed",
    missing: "http_error",
    garbled: "bad_input",
    picture: "bad_input",
  };
  for (const [path, code] of Object.entries(codes)) await fails(site.get(`/${path}`), code);
  for (const path of ["/silent", "/drip"]) await fails(site.get(path, { timeout: 0.2 }), "timeout");
  for (const options of [{ maxBytes: 0 }, { allowDomains: ["http://a.test"] }, { format: "pdf" }])
    await fails(site.get("/", options), "usage");
  for (const address of ["", "./page.html", "http://"]) await fails(fetchPage(address), "usage");
});

test("the time limit holds while a page is parsed", async () => {
  const attributes = Array.from({ length: 400_000 }, (_, index) => `a${index}`);
  await fails(fetched(`<p ${attributes.join(" ")}>`, { timeout: 0.5 }), "timeout");
});

test.each([
  ["identity", (bytes) => bytes],
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["gzip, br", (bytes) => brotliCompressSync(gzipSync(bytes))],
])("the size limit holds after %s", async (coding, compress) => {
  const route = send("text/plain", compress(Buffer.alloc(5000, "a")), { "content-encoding": coding });
  expect((await fetched(route, { maxBytes: 5000 })).content).toHaveLength(5000);
  await fails(fetched(route, { maxBytes: 4999 }), "too_large");
});

test("an answer is kept for five minutes, for its owner alone", async () => {
  let visits = 0;
  const site = await serve({ "/": (_, response) => response.end(`Visit ${++visits}`) });
  const cacheFolder = newFolder();
  const get = async (options) => (await site.get("/", { cacheFolder, ...options })).content;
  expect([await get(), await get(), await get({ noCache: true }), await get()]).toEqual([
    "Visit 1",
    "Visit 1",
    "Visit 2",
    "Visit 3",
  ]);
  await fails(get({ maxBytes: 3 }), "too_large");
  const file = join(cacheFolder, readdirSync(cacheFolder)[0]);
  expect(statSync(file).mode & 0o077).toBe(0);
  writeFileSync(file, readFileSync(file).subarray(0, -1));
  expect(await get()).toBe("Visit 4");
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 301_000);
  onTestFinished(() => clock.mockRestore());
  expect(await get()).toBe("Visit 5");
});

test("the cache is bounded, and removes only its own files", async () => {
  const cacheFolder = newFolder();
  for (let index = 0; index < 520; index++)
    writeFileSync(join(cacheFolder, `${String(index).padStart(64, "0")}.answer`), "");
  writeFileSync(join(cacheFolder, "notes.txt"), "");
  utimesSync(join(cacheFolder, "notes.txt"), 0, 0);
  await fetched("<p>New", { cacheFolder });
  expect(readdirSync(cacheFolder)).toHaveLength(501);
  expect(readdirSync(cacheFolder)).toContain("notes.txt");
});

test("an entry of version 1 is read", async () => {
  const [folder, url] = [newFolder(), new URL("https://a.test/")];
  const entry = readFileSync(new URL("fixtures/v1.answer", import.meta.url));
  writeFileSync(join(folder, `${createHash("sha256").update(url.href).digest("hex")}.answer`), entry);
  const clock = vi.spyOn(Date, "now").mockReturnValue(1_700_000_001_000);
  onTestFinished(() => clock.mockRestore());
  expect(await new AnswerCache(folder).read(url)).toMatchObject({ status: 200, body: Buffer.from("<p>Kept\n") });
});
