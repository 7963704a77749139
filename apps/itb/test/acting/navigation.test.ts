import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { sharedStage } from "../support/stage.ts";

const answer =
  (status, body = "", headers = {}) =>
  (_, response) =>
    response.writeHead(status, { "content-type": "text/html", ...headers }).end(body);
const late = (handler) => (request, response) => setTimeout(() => handler(request, response), 300);
const ofKind = ({ said = [] }, kind) => said.filter((event) => event.kind === kind);

describe.each(BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser });

  describe("navigation", () => {
    test("an error page is a success with its status, also an empty one", async () => {
      const pages = {
        "/404": answer(404, "<title>Lost</title>"),
        "/500": answer(500),
        "/401": answer(401, "No", { "www-authenticate": "Basic realm=x" }),
      };
      const page = await stage.open("", pages);
      expect(await page.ok("navigate", `${stage.site.url}/404`)).toMatchObject({ title: "Lost", http_status: 404 });
      for (const status of [500, 401]) {
        const url = `${stage.site.url}/${status}`;
        expect(await page.ok("navigate", url, "--snapshot")).toMatchObject({
          url,
          http_status: status,
          snapshot: expect.stringContaining(`http_status="${status}"`),
        });
      }
    });

    test("a server that is down fails the navigation, or the click", async () => {
      const down = await serve();
      down.close();
      const page = await stage.open(`<a id="a" href="${down.url}/x">Down</a>`, {
        "/loop": answer(302, "", { location: "/loop" }),
      });
      expect(await page.error("cursor", "--click", "--id", "a")).toMatchObject({
        code: "navigation_failed",
        acted: true,
      });
      expect(await page.see()).toContain(`url="${down.url}/x"`);
      for (const url of [down.url, `${stage.site.url}/loop`]) {
        const error = await page.error("navigate", url);
        expect([error.code, error.acted]).toEqual(["navigation_failed", undefined]);
      }
    });

    test("a click returns when its navigation has ended, however it began", async () => {
      const pages = {
        "/next": late(answer(200, "<p>Arrived")),
        "/hop": answer(302, "", { location: "/next" }),
        "/script": `<script>location.replace("/next")</script>`,
      };
      for (const html of [
        `<a id="go" href="/hop">Go</a>`,
        `<a id="go" href="/script">Go</a>`,
        `<form method="post" action="/next"><button id="go">Go</button></form>`,
        `<button id="go" onclick="setTimeout(()=>location='/next')">Go</button>`,
      ]) {
        const report = await (await stage.open(html, pages)).click("go", "--snapshot", "--no-wait-stable");
        expect(report.snapshot).toContain("Arrived");
        expect(ofKind(report, "navigation").at(-1)).toEqual({
          kind: "navigation",
          url: `${stage.site.url}/next`,
          http_status: 200,
        });
      }
    });

    test("a link in a frame is waited for too", async () => {
      const page = await stage.open(`<iframe src="/inner"></iframe>`, {
        "/inner": `<a id="go" href="/next">Go</a>`,
        "/next": late(answer(200, "<p>Arrived")),
      });
      expect((await page.click("go", "--snapshot", "--no-wait-stable")).snapshot).toContain("Arrived");
    });

    test("a 204, a fragment and a router leave the document where it is", async () => {
      const page = await stage.open(
        `<a id="none" href="/204">A</a> <a id="part" href="#part">B</a> <a id="route" href="/routed" onclick="history.pushState(0,'',href);return false">C</a>`,
        { "/204": answer(204) },
      );
      const { url } = await page.click("none");
      expect(url).toMatch(/page\d+$/);
      expect((await page.ok("navigate", `${stage.site.url}/204`)).url).toBe(url);
      expect((await page.click("part")).url).toBe(`${url}#part`);
      expect((await page.click("route")).url).toBe(`${stage.site.url}/routed`);
      expect((await page.ok("back")).url).toBe(`${url}#part`);
      expect((await page.ok("navigate", `${url}#other`)).url).toBe(`${url}#other`);
    });

    test("history goes back and forward, and says where it ends", async () => {
      const page = await stage.open("<title>First</title>");
      await stage.open("<title>Second</title>");
      expect((await page.ok("back")).title).toBe("First");
      expect((await page.ok("forward")).title).toBe("Second");
      expect((await page.error("forward")).code).toBe("navigation_failed");
      expect(await page.ok("refresh")).toMatchObject({ title: "Second", http_status: 200 });
    });

    test("a silent server costs one call, and the page stays usable", async () => {
      const page = await stage.open(`<a id="a" href="/silent">Stay</a>`, {
        "/silent": () => {},
        "/half": `<p>Half</p><img src="/silent">`,
      });
      expect(await page.error("cursor", "--click", "--id", "a", "--load-timeout", 0.5)).toMatchObject({
        code: "timeout",
        acted: true,
      });
      expect(await page.see()).toContain("Stay");
      expect((await page.error("navigate", `${stage.site.url}/half`, "--timeout", 0.5)).code).toBe("timeout");
      await page.ok("wait", "--text", "Half");
    });
  });

  describe("tabs", () => {
    test("the session follows a new tab, and returns when it closes", async () => {
      const page = await stage.open(
        `<p>Shop</p><button id="open" onclick="window.open('/popup')">A</button><a id="link" href="/popup" target="_blank">B</a>`,
        {
          "/popup": late(answer(200, `<title>Popup</title><button id="close" onclick="window.close()">Allow</button>`)),
        },
      );
      for (const id of ["open", "link"]) {
        const opened = await page.click(id, "--snapshot", "--no-wait-stable");
        expect(ofKind(opened, "tab")).toEqual([
          { kind: "tab", id: expect.any(String), url: `${stage.site.url}/popup`, event: "opened" },
        ]);
        expect(opened.snapshot).toMatch(/width="1024" height="800".*tabs="2".*Allow/s);
        const closed = await page.click("close", "--snapshot");
        expect([ofKind(closed, "tab")[0].event, closed.snapshot]).toEqual(["closed", expect.stringContaining("Shop")]);
      }
    });

    test("a new tab that the page only writes into is followed, and comes to rest", async () => {
      const page = await stage.open(
        `<button id="open" onclick="window.open('').document.write('<p>Written')">A</button>`,
      );
      const { snapshot } = await page.click("open", "--snapshot", "--load-timeout", 100, "--stable-timeout", 20);
      expect(snapshot).toContain("Written");
      expect(snapshot).not.toContain("stable=");
      await page.ok("tab", "close");
    });

    test("tabs are opened, switched and closed; the last leaves a blank one", async () => {
      const page = await stage.open("<title>One</title>", { "/two": "<title>Two</title>" });
      const { tabs } = await page.ok("tab", "new", `${stage.site.url}/two`);
      expect(tabs.map(({ title, active }) => [title, active])).toEqual([
        ["One", false],
        ["Two", true],
      ]);
      expect((await page.ok("tab", "switch", tabs[0].id)).url).toBe(tabs[0].url);
      expect((await page.error("tab", "switch", "t999")).code).toBe("not_found");
      expect((await page.ok("tab", "close", tabs[1].id)).tabs).toHaveLength(1);
      expect((await page.ok("tab", "close")).tabs).toMatchObject([{ url: "about:blank", active: true }]);
    });
  });

  describe("scrolling and size", () => {
    test("an axis that is left out stays, and the end says that nothing moved", async () => {
      const page = await stage.open(
        `<html style="scroll-behavior:smooth"><body style="margin:0;width:3000px;height:3000px"><p id="low" style="position:absolute;top:2000px">Low</p>`,
      );
      await page.ok("scroll", "-x", 50, "-y", 100);
      expect(await page.ok("scroll", "--relative", "-y", -30)).toMatchObject({
        scroll_x: 50,
        scroll_y: 70,
        moved: true,
      });
      expect((await page.ok("scroll", "-y", 99999)).scroll_y).toBe(2200);
      expect((await page.ok("scroll", "--relative", "-y", 10)).moved).toBe(false);
      await page.ok("scroll", "-y", 0);
      expect((await page.ok("scroll", "-i", "low", "--snapshot")).snapshot).toContain("Low");
      expect((await page.error("scroll", "-i", "low", "-y", 5)).code).toBe("not_actionable");
    });

    test("a page that does not scroll has its largest box scrolled", async () => {
      const box = (id, width) =>
        `<div id="${id}" style="width:${width};overflow:auto"><div style="height:3000px">${id}</div></div>`;
      const page = await stage.open(
        `<body style="margin:0;display:flex;height:100vh;overflow:hidden">${box("side", "20%")}${box("feed", "80%")}`,
      );
      expect(await page.ok("scroll", "-y", 300)).toMatchObject({ id: "feed", scroll_y: 300 });
      await page.ok("scroll", "-i", "side", "-y", 40);
      expect(await page.eval("[side.scrollTop, feed.scrollTop]")).toEqual([40, 300]);
    });

    test("a new size reaches the page", async () => {
      const page = await stage.open("<style>@media (min-width:500px){p{display:none}}</style><p>Phone</p>");
      expect((await page.ok("resize", "--width", 390, "--snapshot")).snapshot).toMatch(
        /width="390" height="800".*Phone/s,
      );
      await page.ok("resize", "--width", 1024);
    });
  });
});
