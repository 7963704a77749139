import { createSocket } from "node:dgram";
import { describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, Session } from "../support/itb.ts";
import { httpProxy, socksProxy, tripwire } from "./proxies.ts";
import { SOON, whoIs, world } from "./support.ts";

const OUTSIDE = "127.0.0.2";
const script = (source) => (_, response) => response.writeHead(200, { "content-type": "text/javascript" }).end(source);

/** Every way out that a page has. `done` resolves when each has been tried. */
const escapes = (tcp, udp) => `<link rel="preconnect" href="http://${tcp}"><link rel="prefetch" href="http://${tcp}/p">
  <link rel="stylesheet" href="http://${tcp}/css"><img src="https://${tcp}/img"><iframe src="http://${tcp}/frame"></iframe>
  <iframe src="/away"></iframe><video src="http://${tcp}/video"></video>
  <script type="speculationrules">{"prefetch":[{"urls":["http://${tcp}/guess"]}]}</script>
  <a id="tab" href="http://${tcp}/tab" target="_blank">Tab</a><a id="ping" href="#" ping="http://${tcp}/ping">Ping</a>
  <script>
  const told = (target, ...events) => new Promise((end) => events.forEach((name) => target.addEventListener(name, end)));
  const call = async (urls) => {
    const peer = new RTCPeerConnection({ iceServers: [{ urls, username: "u", credential: "c" }] });
    peer.createDataChannel("out");
    await peer.setLocalDescription();
    await new Promise((end) => setTimeout(end, 1500));
  };
  navigator.sendBeacon("http://${tcp}/beacon");
  window.done = Promise.allSettled([
    fetch("http://${tcp}/fetch"), told(new EventSource("http://${tcp}/events"), "error"),
    told(new WebSocket("ws://${tcp}/"), "close"), told(new WebSocket("wss://${tcp}/"), "close"),
    told(new Worker("/worker.js"), "message"), new SharedWorker("/worker.js"),
    navigator.serviceWorker.register("/worker.js"),
    call("stun:${udp}"), call("turn:${udp}"), call("turn:${tcp}?transport=tcp"),
    Promise.race([new WebTransport("https://${udp}/").ready, new Promise((end) => setTimeout(end, 1500))]),
  ]).then(() => true)</script>`;

async function outside() {
  const wire = await tripwire(OUTSIDE);
  const udp = createSocket("udp4", () => wire.packets++);
  wire.packets = 0;
  await new Promise((resolve) => udp.bind(0, OUTSIDE, resolve));
  onTestFinished(() => udp.close());
  return { wire, tcp: `${OUTSIDE}:${wire.port}`, udp: `${OUTSIDE}:${udp.address().port}` };
}

describe.each(BROWSERS)("the fence in %s", (browser) => {
  const w = world({ browser });
  const sitePort = () => Number(new URL(w.site.url).port);

  async function openEscapes(...args) {
    const { wire, tcp, udp } = await outside();
    Object.assign(w.site.pages, {
      "/escapes": escapes(tcp, udp),
      "/worker.js": script(`new WebSocket("ws://${tcp}/"); fetch("http://${tcp}/").catch(() => self.postMessage?.(0))`),
      "/away": (_, response) => response.writeHead(302, { location: `http://${tcp}/` }).end(),
    });
    // Firefox's WebRTC would otherwise pass loopback over, and the test would prove nothing.
    w.itb.file("home/profiles/rtc/firefox/prefs.js", 'user_pref("media.peerconnection.ice.loopback", true);\n');
    const page = await w.itb.start(`${w.site.url}/escapes`, "--profile", "rtc", ...args);
    onTestFinished(() => w.itb.ok("stop", "--all"));
    return { wire, tcp, page };
  }

  test("a proxy without a fence carries every request, loopback included, and WebRTC does not pass it by", async () => {
    const proxy = await httpProxy(sitePort());
    const { wire, page } = await openEscapes("--proxy", `127.0.0.1:${proxy.port}`);
    expect(await page.eval("done")).toBe(true);
    expect(proxy.hosts).toEqual(expect.arrayContaining(["127.0.0.1", OUTSIDE]));
    expect(wire).toMatchObject({ touched: 0, packets: 0 });
  });

  test("with neither, that page does get out, by TCP and UDP", async () => {
    const { wire } = await openEscapes();
    await expect.poll(() => Math.min(wire.touched, wire.packets), SOON).toBeGreaterThan(0);
  });

  test("nothing leaves a fenced session or its fork", async () => {
    const { wire, tcp, page } = await openEscapes("--allow-domains", "127.0.0.1,*.b.test");
    const { session_id, pid } = await page.ok("fork");
    for (const session of [page, new Session(w.itb, session_id, pid)]) {
      expect(await session.eval("done")).toBe(true);
      await session.click("ping");
      expect((await session.error("cursor", "--click", "-i", "tab")).code).toBe("blocked");
      expect((await session.error("navigate", `${w.site.url}/away`)).code).toBe("blocked");
      expect((await session.error("navigate", w.itb.file("a.html", "<p>A"))).code).toBe("blocked");
    }
    expect((await page.error("download", `${w.site.url}/away`, "-o", "out")).code).toBe("blocked");
    expect((await page.error("tab", "new", `http://127.0.0.1@${tcp}/`)).code).toBe("blocked");
    expect(wire).toMatchObject({ touched: 0, packets: 0 });
  });

  // The relay is the same for every browser, so each takes one kind of proxy.
  test.each([browser === "chromium" ? ["http", httpProxy] : ["socks5", socksProxy]])(
    "a fence in front of a %s proxy with a password",
    async (scheme, startProxy) => {
      const proxy = await startProxy(sitePort(), "ada:p@ss");
      const through = (password) => ["--proxy", `${scheme}://ada:${password}@127.0.0.1:${proxy.port}`];
      const fence = ["--allow-domains", "*.b.test"];
      const page = await w.itb.start("http://a.b.test/login?ada", ...through("p%40ss"), ...fence);
      await page.ok("navigate", "http://a.b.test/me");
      expect(await whoIs(page)).toBe("ada/ada");
      await page.eval(`new Promise((end) => { new WebSocket("ws://c.b.test/socket").onclose = () => end() })`);
      await page.eval(`fetch("http://b.test/").catch(() => {})`);
      await page.ok("stop");
      expect(new Set(proxy.hosts)).toEqual(new Set(["a.b.test", "c.b.test"]));
      const error = await w.itb.error("start", "http://a.b.test/me", ...through("wrong-one"));
      expect(error).toMatchObject({ code: "navigation_failed", message: expect.stringContaining("proxy") });
      expect(JSON.stringify(error)).not.toContain("wrong-one");
      await w.itb.expectNothingLeft();
    },
  );
});
