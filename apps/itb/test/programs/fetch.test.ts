import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { BROWSERS, Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";

/** A whole PDF, whose index PDF.js rebuilds. */
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 99]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 41>> stream
BT /F 12 Tf 9 50 Td (Nine crowns) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

const other = await serve({ "/spy.js": "" }, { host: "localhost" });
const site = await serve({
  "/": "<title>Fares</title><style>i{display:none}</style><p>Nine crowns <i>smuggled</i>",
  "/pdf": (_, response) => response.end(PDF),
  "/app": `<title>App</title><div id="root">Loading…</div><script src="${other.url}/spy.js"></script>
    <script>setTimeout(() => root.innerHTML = "<h1>Made by script, a moment after the page had loaded</h1><p hidden>smuggled", 700)</script>`,
  "/picky": (request, response) =>
    response
      .writeHead(/itb/.test(request.headers["user-agent"]) ? 403 : 200, { "content-type": "text/html" })
      .end("<p>Browsers are welcome on this page, and plain clients are not."),
});
afterAll(() => [site, other].forEach(({ close }) => void close()));

describe.each(["node", "deno"])("on %s", (runtime) => {
  const itb = new Itb({ runtime });
  afterAll(() => itb.close());

  test("a page is fetched once, under the rules", async () => {
    expect(await itb.text("fetch", site.url, "--allow-private")).toBe("Nine crowns\n");
    expect(await itb.ok("fetch", site.url, "--allow-private")).toMatchObject({ title: "Fares", cached: true });
    expect((await itb.error("fetch", other.url)).code).toBe("blocked");
    expect((await itb.error("fetch", site.url, "--allow-private", "--allow-domains", "a.test,b.test")).code).toBe(
      "blocked",
    );
  });

  test("the bundled readers of documents load", async () => {
    const path = join(itb.folder, "fares.docx");
    execFileSync("pandoc", ["-o", path], { input: "Nine crowns" });
    site.pages["/docx"] = (_, response) => response.end(readFileSync(path));
    for (const name of ["pdf", "docx"])
      expect(await itb.text("fetch", `${site.url}/${name}`, "--allow-private")).toBe("Nine crowns\n");
  });
});

describe.each(BROWSERS)("the fallback on %s", (browser) => {
  const itb = new Itb({ browser });
  afterAll(() => itb.close());
  const fetch = (path, ...args) =>
    itb.ok("fetch", site.url + path, "--allow-private", "--browser-fallback", "--timeout", 85, ...args);

  test("waits for a page's scripts, keeps to the rules, and leaves no session", async () => {
    expect(await fetch("/app", "--block-domains", "localhost")).toMatchObject({
      title: "App",
      content: "# Made by script, a moment after the page had loaded",
      retrieval_path: "browser",
      fallback_reason: "needs_scripts",
    });
    expect(other.requests).toEqual([]);
    expect((await itb.ok("list")).sessions).toEqual([]);
  });

  if (browser === "chromium") {
    test("reads a page that turns plain clients away", async () => {
      expect(await fetch("/picky")).toMatchObject({
        content: expect.stringContaining("welcome"),
        fallback_reason: "http_403",
      });
    });
  }
});
