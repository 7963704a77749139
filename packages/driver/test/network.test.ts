import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ActionWaiter, centerOf, evaluate, findElement, findElements, launch, navigate } from "../src/index.ts";
import { KINDS, send, serve } from "./support/site.ts";

const PDF = Buffer.from("%PDF-1.4\n\xff\xfe\n%%EOF", "latin1");
const text = (bytes) => bytes && Buffer.from(bytes).toString();

describe.each(KINDS)("a context's network, on %s", (kind) => {
  let [browser, context, tab, site] = [];
  let pouring = 0;
  const events = [];
  const ask = (path, init = {}) =>
    evaluate(
      tab.top,
      `fetch(${JSON.stringify(path)}, ${JSON.stringify(init)}).then(async (r) => [r.status, await r.text()], () => "failed")`,
    );
  async function ended(path) {
    const find = () => events.findLast((event) => event.request?.url.endsWith(path))?.exchange;
    await expect.poll(() => find()?.durationMs, { timeout: 20_000 }).toBeDefined();
    return find();
  }
  async function click(locator, timeoutMs = 20_000, frame = tab.top) {
    const at = await centerOf(await findElement(frame, locator));
    const waiter = new ActionWaiter(tab);
    await tab.mouse.click(at);
    await waiter.wait(timeoutMs);
  }
  beforeAll(async () => {
    site = await serve({
      "/": `<form method="post" action="/pdf"><button>Print</button></form><a href="/endless">Endless</a>
        <button onclick="fetch('/order').then((r) => r.text())">Order</button>
        <button onclick="fetch('/unread')">Unread</button>`,
      "/framed": (_, response) =>
        send(`<div style="height:900px"></div><iframe style="margin:40px" src="${site.otherUrl}/inner"></iframe>`)(
          _,
          response,
        ),
      "/inner": `<p style="height:400px"></p><button onclick="document.title='pressed'">Inner</button>`,
      "/pdf": send(PDF, { "content-type": "application/pdf" }),
      "/order": send('{"error":"ø"}', { "content-type": "application/json" }, 422),
      "/unread": send("No stock", { "cache-control": "no-store" }, 409),
      "/trickle"(_, response) {
        response.writeHead(200, { "cache-control": "no-store" }).write("first".repeat(300));
        setTimeout(() => response.end("last"), 500);
      },
      "/key": (request, response) =>
        send(request.headers["x-key"] ?? "none", { "access-control-allow-origin": "*" })(request, response),
      "/away": (_, response) => send("", { location: `${site.otherUrl}/key` }, 302)(_, response),
      "/elsewhere": (_, response) => send("", { location: `${site.otherUrl}/private` }, 302)(_, response),
      "/opener": (_, response) =>
        send(`<a target="_blank" href="/mock?tab">Open</a><iframe src="${site.otherUrl}/eager"></iframe>`)(_, response),
      "/eager": `<script>fetch("/mock?frame")</script>`,
      "/worker.js": send(`fetch("/key").then((r) => postMessage(r.status))`, { "content-type": "text/javascript" }),
      "/latin": send(Buffer.from("caf\xe9", "latin1"), { "content-type": "text/plain; charset=iso-8859-1" }),
      "/private": (request, response) =>
        (request.headers.authorization === `Basic ${btoa("ada:right")}`
          ? send("In")
          : send("Out", { "www-authenticate": 'Basic realm="r"' }, 401))(request, response),
      "/endless"(_, response) {
        pouring++;
        const timer = setInterval(() => response.write(Buffer.alloc(50_000)), 20);
        response.writeHead(200, { "content-type": "application/octet-stream", "content-disposition": "attachment" });
        response.on("close", () => {
          clearInterval(timer);
          pouring--;
        });
      },
    });
    browser = await launch({ kind });
    context = await browser.defaultContext({ viewport: { width: 600, height: 400 } });
    context.on((event) => events.push(event));
    [tab] = context.tabs;
    await navigate(tab, site.url);
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  test("bodies outlast the page that asked", async () => {
    await ask("/order", { method: "POST", body: "item=rope" });
    const exchange = await ended("/order");
    await navigate(tab, `${site.otherUrl}/key`);
    await navigate(tab, site.url);
    expect([exchange.type, text(await exchange.body("request")), text(await exchange.body("response"))]).toEqual([
      "fetch",
      "item=rope",
      '{"error":"ø"}',
    ]);
  });

  // Firefox keeps text as UTF-8.
  test.runIf(kind === "chromium")("a body is the server's bytes, whatever its charset", async () => {
    await ask("/latin");
    expect([...(await (await ended("/latin")).body("response"))]).toEqual([99, 97, 102, 0xe9]);
  });

  test("a request that a click caused is told to have failed", async () => {
    events.length = 0;
    await click({ role: "button", name: "Order" });
    await expect
      .poll(() => events.find((event) => event.kind === "request_failed")?.status, { timeout: 20_000 })
      .toBe(422);
  });

  test("a no-store answer that the page never reads ends, and is told to have failed", async () => {
    events.length = 0;
    await click({ role: "button", name: "Unread" });
    expect(text(await (await ended("/unread")).body("response"))).toBe("No stock");
    expect(events.find((event) => event.kind === "request_failed")?.status).toBe(409);
  });

  test("a no-store answer does not end before its last part", async () => {
    await evaluate(tab.top, `void fetch("/trickle")`);
    expect(text(await (await ended("/trickle")).body("response"))).toMatch(/last$/);
  });

  test("handlers take turns, and a header that one set does not follow a redirect", async () => {
    const stops = [
      await context.intercept(({ url }) =>
        url.startsWith(site.url) ? { setHeaders: [{ name: "X-Key", value: "k" }] } : undefined,
      ),
      await context.intercept(({ url }) =>
        url.endsWith("/mock") ? { respond: { status: 503, body: "ø" } } : undefined,
      ),
      await context.intercept(async (request) => (text(await request.body()) === "drop" ? { abort: true } : undefined)),
    ];
    expect([await ask("/key"), await ask("/mock"), await ask("/key", { method: "POST", body: "drop" })]).toEqual([
      [200, "k"],
      [503, "ø"],
      "failed",
    ]);
    expect(
      await evaluate(tab.top, `new Promise((done) => new Worker("/worker.js").onmessage = (e) => done(e.data))`),
    ).toBe(200);
    await navigate(tab, `${site.url}/away`);
    expect(await evaluate(tab.top, "document.body.textContent")).toBe("none");
    for (const stop of stops) await stop();
    await navigate(tab, site.url);
    expect(await ask("/key")).toEqual([200, "none"]);
  });

  test("the first requests of a new tab and of a foreign frame are intercepted too", async () => {
    const mocked = new Set();
    const stop = await context.intercept(({ url }) =>
      url.includes("/mock") && mocked.add(url)
        ? { respond: { status: 200, headers: [{ name: "content-type", value: "text/html" }], body: "Mock" } }
        : undefined,
    );
    await navigate(tab, `${site.url}/opener`);
    await click({ css: "a" });
    await expect.poll(() => mocked.size, { timeout: 20_000 }).toBe(2);
    expect(await evaluate(context.tabs[1].top, "document.body.textContent")).toBe("Mock");
    expect(site.heard.filter(({ url }) => url.startsWith("/mock"))).toEqual([]);
    await context.tabs[1].close();
    await tab.activate();
    await stop();
    await navigate(tab, site.url);
  });

  test("a challenge gets a login once and for its own host alone, and else its 401", async () => {
    expect((await ask("/private"))[0]).toBe(401);
    expect(events.findLast((event) => event.kind === "prompt")).toMatchObject({
      type: "credentials",
      url: `${site.url}/private`,
    });
    let password = "wrong";
    const stop = await context.onChallenge(({ url }) =>
      url.startsWith(site.url) ? { username: "ada", password } : undefined,
    );
    expect((await ask("/private"))[0]).toBe(401);
    password = "right";
    expect(await ask("/private")).toEqual([200, "In"]);
    await navigate(tab, `${site.url}/elsewhere`);
    expect(site.heard.filter(({ headers }) => headers.host.startsWith("localhost") && headers.authorization)).toEqual(
      [],
    );
    await navigate(tab, site.url);
    await stop();
  });

  test("a download that runs out of time is cancelled", async () => {
    const at = await centerOf(await findElement(tab.top, { css: "a" }));
    const waiter = new ActionWaiter(tab);
    await tab.mouse.click(at);
    await expect.poll(() => context.downloads.begun, { timeout: 20_000 }).toBe(1);
    await expect(waiter.wait(1000)).rejects.toMatchObject({ code: "timeout" });
    await expect.poll(() => [pouring, readdirSync(context.staging)], { timeout: 20_000 }).toEqual([0, []]);
  });

  test("the bytes of a document that was posted for can be had", async () => {
    await click({ xpath: "//form/button" });
    expect(tab.arrival.method).toBe("POST");
    await expect.poll(async () => Buffer.from((await tab.documentBody()) ?? []), { timeout: 10_000 }).toEqual(PDF);
  });

  test("an element is found and clicked in a foreign frame, and a bad locator is named", async () => {
    await navigate(tab, `${site.url}/framed`);
    const frame = [...tab.frames.values()].find((each) => each.parent);
    await centerOf(await findElement(frame, { css: "button" }));
    await expect
      .poll(async () => click({ css: "button" }, 20_000, frame).then(() => evaluate(frame, "document.title")), {
        timeout: 20_000,
      })
      .toBe("pressed");
    await expect(findElements(tab.top, { css: "<" })).rejects.toMatchObject({ code: "usage" });
    await expect(findElement(tab.top, { css: "*" })).rejects.toMatchObject({ code: "ambiguous" });
  });

  test("emulation is replaced whole, and one that is refused changes nothing", async () => {
    const facts = () =>
      evaluate(
        tab.top,
        `[matchMedia("(prefers-color-scheme: dark)").matches, devicePixelRatio, innerWidth, (await navigator.permissions.query({ name: "geolocation" })).state]`,
      );
    await context.emulate({ colorScheme: "dark", pixelRatio: 2, permissions: ["geolocation"] });
    await navigate(tab, site.otherUrl);
    expect(await facts()).toEqual([true, 2, 600, "granted"]);
    await expect(context.emulate({ colorScheme: "dark", permissions: ["nonsense"] })).rejects.toMatchObject({
      code: "usage",
    });
    expect(await facts()).toEqual([true, 2, 600, "granted"]);
    await context.emulate({});
    await expect.poll(facts, { timeout: 10_000 }).toEqual([false, 1, 600, "prompt"]);
  });
});
