import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, Session } from "../support/itb.ts";
import { SOON, whoIs, world } from "./support.ts";

const SHOP = `<!doctype html><meta name="viewport" content="width=device-width"><script src="/shop.js"></script>
  <button id="buy" onclick="order()">Buy</button><p id="told"></p><a id="bill" href="/bill">Bill</a>`;
const SCRIPT = `async function order() {
  const answer = await fetch("/api/order", { method: "POST", body: '{"item":"rope"}' });
  const { error } = await answer.json();
  console.error("No order");
  told.textContent = "Told " + answer.status + " " + error;
}`;
const PAGES = {
  "/": [200, "text/html", SHOP],
  "/shop.js": [200, "text/javascript", SCRIPT],
  "/api/order": [422, "application/json", '{"error":"størrelse"}'],
  "/bill": [200, "text/plain", "Due"],
};

async function playwrights(w) {
  const { executable } = await w.itb.ok("install", "chromium");
  const browser = await chromium.launch({ executablePath: executable });
  onTestFinished(() => browser.close());
  return browser;
}

describe.each(BROWSERS)("a development server with its own certificate and a login, on %s", (browser) => {
  const w = world({ browser });
  let [server, url, page] = [];
  beforeAll(async () => {
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(w.itb.folder, name));
    const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1".split(" ");
    execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
    server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url, headers }, response) => {
      const isIn = headers.authorization === `Basic ${btoa("ada:sand:piper")}` && headers["x-stage"] === "turnstone";
      const [status, type, body] = isIn ? (PAGES[url] ?? [404, "text/plain", "No"]) : [401, "text/plain", "Who?"];
      response
        .writeHead(status, {
          "content-type": `${type}; charset=utf-8`,
          ...(!isIn && { "www-authenticate": 'Basic realm="dev"' }),
        })
        .end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    url = `https://127.0.0.1:${server.address().port}/`;
    w.itb.env.ITB_SECRET_PW = "sand:piper";
    const keys = ["--http-auth", "127.0.0.1=ada:{{secret:PW}}", "--header", "127.0.0.1=X-Stage: turnstone"];
    page = await w.itb.start(url, "--insecure", ...keys, "--init-script", w.itb.file("early.js", "window.early = 1"));
  });
  afterAll(() => void server.close().closeAllConnections());

  test("tells why a request failed, with no credential, and in a HAR that Playwright replays", async () => {
    await page.click("buy", "--wait-for", "Told 422");
    const { requests } = await page.ok("network", "--failed", "--since-action");
    expect(requests).toMatchObject([{ method: "POST", status: 422, type: "fetch" }]);
    const one = await page.ok("network", "--id", requests[0].id);
    expect([one.request.body, one.response.body, one.request.headers["x-stage"]]).toEqual([
      '{"item":"rope"}',
      '{"error":"størrelse"}',
      "[masked]",
    ]);
    const { messages } = await page.ok("console", "--level", "error", "--since-action");
    expect(messages.find(({ text }) => text === "No order").source).toMatch(/shop\.js:4:/);
    const { path } = await page.ok("network", "--har", "run.har");
    expect(readFileSync(path, "utf8")).not.toMatch(new RegExp(`turnstone|piper|${btoa("ada:sand:piper")}`));

    const replay = await (await playwrights(w)).newPage();
    await replay.routeFromHAR(path, { notFound: "abort" });
    await replay.goto(url);
    await replay.click("#buy");
    await expect.poll(() => replay.textContent("#told"), SOON).toBe("Told 422 størrelse");
  });

  test("a faked answer that the page never reads still ends", async () => {
    await page.ok("route", "/unread", "--status", 503, "--body", "down");
    await page.eval(`fetch("/unread").then((answer) => answer.status)`);
    const last = async () => (await page.ok("network", "--match", "/unread")).requests[0];
    await expect.poll(last, SOON).toMatchObject({ status: 503, duration: expect.any(Number) });
    await page.ok("route", "--clear");
  });

  test("fakes a failure as a phone in dark mode, in forks too, and goes back", async () => {
    await page.ok("route", "/api/*", "--status", 503, "--body", '{"error":"down"}');
    await page.ok("emulate", "--device", "phone", "--color-scheme", "dark");
    const facts = `[innerWidth, matchMedia("(prefers-color-scheme: dark)").matches, /Mobile/.test(navigator.userAgent), early]`;
    const paths = [
      {
        name: "a",
        steps: [
          { command: "cursor", click: true, id: "buy", wait_for: "Told 503 down" },
          { command: "eval", source: facts },
        ],
      },
      { name: "b", steps: [{ command: "eval", source: "nonsense()" }] },
    ];
    const { forks } = await page.ok("fork", "--paths", JSON.stringify(paths));
    expect(forks).toMatchObject([{ status: "success" }, { status: "error", code: "script_error", step: 0 }]);
    expect(forks[0].results[1].value).toEqual([390, true, true, 1]);
    for (const { session_id } of forks) await w.itb.ok("stop", session_id);
    await page.ok("route", "--clear");
    await page.ok("emulate", "--reset");
    await page.ok("refresh");
    expect(await page.eval(facts)).toEqual([1024, false, false, 1]);
  });

  test("downloads, prints, and sets and clears cookies", async () => {
    expect(readFileSync((await page.ok("download", "-i", "bill", "-o", "bill.txt")).path, "utf8")).toBe("Due");
    expect(readFileSync((await page.ok("pdf", "-o", "page.pdf")).path, "latin1")).toMatch(/^%PDF-/);
    await page.ok("cookies", "set", "a=1");
    await page.ok("cookies", "set", "b", "2");
    expect((await page.error("cookies", "set", "c", "x;y\n")).code).toBe("not_kept");
    expect([(await page.ok("cookies", "clear", "a")).cleared, await page.eval("document.cookie")]).toEqual([1, "b=2"]);
  });

  test("takes a login in an address out of it, and opens and closes several tabs", async () => {
    w.site.pages["/door"] = ({ headers }, response) =>
      response
        .writeHead(headers.authorization === `Basic ${btoa("bo:p@ss-word")}` ? 200 : 401, {
          "www-authenticate": 'Basic realm="r"',
          "content-type": "text/html",
        })
        .end("Door");
    const { tabs } = await page.ok(
      "tab",
      "new",
      `${w.other.url}/me`,
      `${w.site.url.replace("//", "//bo:p%40ss-word@")}/door`,
    );
    expect(tabs.map((tab) => tab.url)).toEqual([url, `${w.other.url}/me`, `${w.site.url}/door`]);
    expect((await page.ok("refresh")).http_status).toBe(200);
    expect((await page.error("tab", "close", tabs[1].id, "t99")).code).toBe("not_found");
    expect((await page.ok("tab", "close", tabs[1].id, tabs[2].id)).tabs).toHaveLength(1);
  });
});

describe("on Chromium", () => {
  const w = world({ browser: "chromium" });

  test("IndexedDB goes to Playwright and comes from it", async () => {
    w.site.pages["/db"] =
      `<script>const asked = indexedDB.open("auth"); asked.onupgradeneeded = () => asked.result.createObjectStore("users");
      const ready = new Promise((done) => (asked.onsuccess = done));
      users = (use) => ready.then(() => new Promise((done) => {
        const all = asked.result.transaction("users", "readwrite"), one = use(all.objectStore("users"));
        all.oncomplete = () => done(one.result);
      }))</script>`;
    const read = `users((store) => store.get("me")).then((me) => [me.name, +me.since, [...me.key], me.none])`;
    const browser = await playwrights(w);
    const first = await browser.newPage();
    await first.goto(`${w.site.url}/db`);
    await first.evaluate(
      `users((store) => store.put({ name: "ada", since: new Date(5), key: new Uint8Array([1, 2]), none: null }, "me"))`,
    );
    await first.context().storageState({ path: join(w.itb.folder, "theirs.json"), indexedDB: true });
    const page = await w.itb.start(`${w.site.url}/db`, "--state", "theirs.json");
    expect(await page.eval(read)).toEqual(["ada", 5, [1, 2], null]);

    await page.eval(`document.cookie = "plain=1"; sessionStorage.draft = 1`);
    const { path, left_out } = await page.ok("state", "save", "ours.json");
    expect(left_out).toEqual([`session storage of ${w.site.url}`]);
    const second = await browser.newPage({ storageState: path });
    await second.goto(`${w.site.url}/db`);
    expect([await second.evaluate(read), await second.evaluate("document.cookie")]).toEqual([
      ["ada", 5, [1, 2], null],
      "plain=1",
    ]);

    const cookie = { value: "1", domain: "127.0.0.1" };
    const cookies = [
      { ...cookie, name: "good" },
      { ...cookie, name: "old", expires: 5 },
      { ...cookie, name: "__Host-bad" },
    ];
    expect(await page.ok("state", "load", w.itb.file("mixed.json", JSON.stringify({ cookies })))).toMatchObject({
      cookies: 1,
      expired: ["cookie old of 127.0.0.1"],
      refused: ["cookie __Host-bad of 127.0.0.1"],
    });
    await page.ok("stop");
  });

  test("a lasting pool keeps a lease's login, but none of its routes or emulation, and lets one out at a time", async () => {
    await w.itb.ok("pool", "start", "crew", "--max", 1, "--persistent", "--max-uses", 2);
    const first = await w.itb.start(`${w.site.url}/login?ada`, "--pool", "crew", "--device", "phone");
    await first.ok("route", "*", "--abort");
    expect((await w.itb.error("start", "--pool", "crew", "--lease-timeout", 0.2)).code).toBe("timeout");
    const waiting = w.itb.ok("start", `${w.site.url}/me`, "--pool", "crew", "--lease-timeout", 60);
    await first.ok("stop");
    const second = new Session(w.itb, (await waiting).session_id, 0);
    expect([await whoIs(second), await second.eval("[innerWidth, navigator.maxTouchPoints]")]).toEqual([
      "ada/ada",
      [1024, 0],
    ]);
    await second.ok("stop");
    expect(await whoIs(await w.itb.start(`${w.site.url}/me`, "--pool", "crew"))).toBe("undefined/undefined");
  });
});
