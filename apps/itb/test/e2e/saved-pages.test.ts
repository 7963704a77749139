import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { BROWSERS, FIXTURES, Itb } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const SOURCE = readFileSync(join(FIXTURES, "saved/source.html"), "utf8");
const hide = (name) => `.${name}{display:none}`;

/** A page whose own folder hides "beside", while the sheets that would hide the other words lie outside it. */
function pageWithNeighbours(itb, more = "") {
  const outside = itb.file("outside.css", hide("up") + hide("absolute") + hide("linked"));
  itb.file("C# 100%/my page_Files/Site.CSS", `@import "cafe\u0301.css?v=2";`);
  itb.file("C# 100%/my page_Files/café.css", hide("beside"));
  symlinkSync(outside, join(itb.folder, "C# 100%/link.css"));
  const links = ["My%20page_files\\site.css", "../outside.css", `file://${outside}`, "link.css", "."];
  const words = ["beside", "up", "absolute", "linked"].map((word) => `<p class="${word}">${word}</p>`);
  return itb.file(
    "C# 100%/My page.htm",
    [...links.map((href) => `<link rel="stylesheet" href="${href}">`), ...words, more].join(""),
  );
}

describe.each(["node", "deno"])("transform on %s", (runtime) => {
  const itb = new Itb({ runtime });
  afterAll(() => itb.close());

  test("reads the page's folder, however its names are spelled, and nothing outside it", async () => {
    expect(await itb.text("transform", pageWithNeighbours(itb))).toContain("<text>up - absolute - linked</text>");
  });

  test("reads standard input, and gives every format", async () => {
    const input = `<h1>Tides</h1><a href="https://harbour.test/a">More</a>`;
    const printed = async (...options) => (await itb.raw(["transform", "-", ...options], { input })).stdout;
    expect(await printed("--format", "outline", "--urls")).toMatch(/# Tides\n.*https:\/\/harbour.test\/a/);
    expect(JSON.parse(await printed("--format", "json", "--json")).snapshot.attributes).toEqual({ layout: "none" });
  });

  test("names what it cannot read", async () => {
    mkdirSync(join(itb.folder, "folder.html"));
    expect(await itb.error("transform", "folder.html")).toMatchObject({ code: "no_file", exit: 1 });
    expect(await itb.error("transform", itb.file("a.html", "%PDF-1.4"))).toMatchObject({ code: "bad_input", exit: 1 });
  });
});

describe.each(BROWSERS)("saved pages in %s", (browser) => {
  const stage = sharedStage({ browser });

  test("a saved page repeats the live snapshot, and holds no password, secret or script", async () => {
    const page = await stage.open(SOURCE);
    await page.ok("input", "-i", "pin", "-t", "hunter2");
    await page.eval("pin.setAttribute('value', pin.value), document.body.dataset.last = pin.value");
    const typed = await stage.itb.raw(["input", page.id, "-i", "port", "-t", "{{secret:KEY}}"], {
      env: { ITB_SECRET_KEY: 'tide<"é>key' },
    });
    expect(typed.exit).toBe(0);
    await page.ok("scroll", "-i", "log", "-y", 10);
    await page.ok("cursor", "-i", "send");
    const { path } = await page.ok("save", "-o", "kept/page.html");
    const live = await page.see("--urls");
    expect(live).toMatch(/pointer_x.*Scripted.*\{\{secret:KEY\}\}.*Inner.*Framed/s);
    expect(await stage.itb.text("transform", path, "--urls")).toBe(live);
    const leaks = /hunter2|opensesame|hiddentoken|tide.{0,30}key|handlercode|<script/g;
    expect(readFileSync(path, "utf8").match(leaks)).toBeNull();
  });

  test.each([
    [
      "text cut to the lines in view",
      `<p style="width:90px">${"several words ".repeat(400)}</p><script>scrollTo(0, 333)</script>`,
      "several",
    ],
    [
      "a modal",
      `<button>Behind</button><dialog id="d"><button>Stay</button></dialog><script>d.showModal()</script>`,
      "Stay",
    ],
    [
      "fields that shadow their form's properties",
      `<form><input name="attributes" value="kept"><input name="childNodes"><input name="nodeType"><input name="shadowRoot"></form><img name="childNodes">`,
      "kept",
    ],
  ])("a saved page repeats %s", async (_, html, word) => {
    const page = await stage.open(html);
    const { path } = await page.ok("save", "-o", "page.html");
    const replayed = await stage.itb.text("transform", path);
    expect(replayed).toContain(word);
    expect(replayed).toBe(await page.see());
  });

  test("--render lays a page out with no script, no request and no file from outside its folder", async () => {
    const { itb, site } = stage;
    let requests = 0;
    site.pages["/outside"] = (_, response) => response.end(String(++requests));
    const address = `${site.url}/outside`;
    const file = pageWithNeighbours(
      itb,
      `<meta http-equiv="refresh" content="0;url=${address}"><img src="${address}" alt="Far"><div style="height:9px;background:url(${address})"></div>
      <script>document.write("Ran")</script><noscript>Scriptless</noscript>
      <a href="next.html" style="position:absolute;left:300px;top:400px;width:100px;height:50px">Go</a>`,
    );
    const xml = await itb.text("transform", file, "--render", "--urls");
    expect(xml).toMatch(/url="file:.*My%20page.htm".*up - absolute - linked.*Scriptless/s);
    expect(xml).toMatch(/href="file:[^"]*\/next.html".* x="300" y="400" width="100" height="50"/);
    expect(xml).toContain(`src="${address}"`);
    expect(xml).not.toMatch(/Ran|beside|\.invalid/);
    expect(requests).toBe(0);
    expect((await itb.ok("list")).sessions).toHaveLength(1);
  });

  test("--render gives an archive its sheets, shadow roots and frames", async () => {
    const part = (type, location, body) => `--b\r\nContent-Type: ${type}\r\n${location}\r\n\r\n${body}\r\n`;
    const html = `<link rel=stylesheet href="https://cdn.test/s.css"><p>News<p class=ad>Advert</p>
      <div><template shadowmode="open">Shadow</template></div><iframe src="cid:f"></iframe>`;
    const archive = `MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=b\r\n\r\n${[
      part("text/html", "Content-Location: https://news.test/", html),
      part("text/css", "Content-Location: https://cdn.test/s.css", hide("ad")),
      part("text/html", "Content-ID: <f>", "Framed"),
    ].join("")}--b--`;
    const xml = await stage.itb.text("transform", stage.itb.file("news.mht", archive), "--render");
    expect(xml).toMatch(/url="https:\/\/news.test\/".* x="8".*News.*Shadow.*Framed/s);
    expect(xml).not.toContain("Advert");
  });
});
