import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { httpProxy, socksProxy } from "../sessions/proxies.ts";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { connectMcp } from "./client.ts";

const echo = (request, response) => response.end(`Key ${request.headers["x-key"] ?? "none"}`);
const site = await serve({
  "/": "<p>Far shore",
  "/echo": echo,
  "/app": `<script>fetch("/echo").then((answer) => answer.text()).then((text) => document.body.append(text))</script>`,
});
const port = Number(new URL(site.url).port);
afterAll(() => site.close());

async function serveSelfSigned(folder) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.end("Sealed"),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  return server.address().port;
}

describe.each(["node", "deno"])("on %s", (runtime) => {
  const itb = new Itb({ runtime });
  afterAll(() => itb.close());
  const fetch = (url, ...args) => itb.text("fetch", url, "--allow-private", ...args);

  test("a proxy carries the request, with its login, and under the rules", async () => {
    const url = `http://localhost:${port}/`;
    for (const [scheme, start] of Object.entries({ http: httpProxy, socks5: socksProxy })) {
      const proxy = await start(port, "ada:tangerine");
      const through = (login) => ["--proxy", `${scheme}://${login}@127.0.0.1:${proxy.port}`];
      expect((await itb.error("fetch", url, ...through("ada:tangerine"))).code).toBe("blocked");
      expect(await fetch(url, ...through("ada:tangerine"))).toBe("Far shore\n");
      expect(JSON.stringify(await itb.error("fetch", url, "--allow-private", ...through("ada:lime")))).not.toContain(
        "lime",
      );
      expect(proxy.hosts).toEqual(["localhost"]);
    }
  });

  test("a bad certificate is accepted only when asked for, through a proxy too", async () => {
    const securePort = await serveSelfSigned(itb.folder);
    const [url, proxy] = [`https://localhost:${securePort}/`, await httpProxy(securePort)];
    for (const route of [[], ["--proxy", `127.0.0.1:${proxy.port}`]]) {
      expect(await fetch(url, "--insecure", ...route)).toBe("Sealed\n");
      expect((await itb.error("fetch", url, "--allow-private", ...route)).hint).toContain("--insecure");
    }
    expect(proxy.hosts).toHaveLength(2);
  });

  test("the bundled readers of mail, tables, feeds and articles load", async () => {
    const files = {
      "a.eml":
        "Subject: Fares\nContent-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\nNine =80",
      "a.csv": "fare\nNine €",
      "a.rss": "<rss><channel><item><description>Nine €</description></item></channel></rss>",
      "a.html": "<nav>Home</nav><p>Nine €",
    };
    for (const [name, text] of Object.entries(files)) {
      itb.file(name, text);
      expect(await itb.text("fetch", name, "--main")).toMatch(/^(?!Home).*Nine €/s);
    }
  });
});

describe("in the app", () => {
  const itb = new Itb();
  itb.env.ITB_SECRET_KEY = "tern-4417";
  afterAll(() => itb.close());

  test("a header's secret is sent, also by the fallback's browser from a pool, and never printed", async () => {
    const args = ["--allow-private", "--header", "X-Key: {{secret:KEY}}", "--timeout", 85];
    expect(await itb.text("fetch", `${site.url}/echo`, ...args)).toBe("Key {{secret:KEY}}\n");
    await itb.ok("pool", "start", "warm", "--size", 1);
    onTestFinished(() => itb.raw(["pool", "stop", "warm"]));
    expect(await itb.text("fetch", `${site.url}/app`, ...args, "--pool", "warm")).toBe("Key {{secret:KEY}}\n");
  });

  test("a model reads files only under a root", async () => {
    itb.file("open/style.css", "i{display:none}");
    const inside = itb.file("open/a.html", "<link rel=stylesheet href=style.css>Inside <i>unseen</i>");
    const outside = itb.file("closed.txt", "Outside");
    symlinkSync(outside, join(itb.folder, "open/link.txt"));
    const mcp = await connectMcp(itb, "--root", "open");
    onTestFinished(() => mcp.client.close());
    expect((await mcp.call("fetch", { url: inside })).text).toMatch(/Inside$/);
    for (const url of [outside, "closed.txt", "missing.txt", `file://${outside}`, "open/link.txt"])
      expect((await mcp.call("fetch", { url })).text).toContain("blocked");
  });

  test("a missing file is not taken for a host, nor another scheme for a file", async () => {
    expect((await itb.error("fetch", "report.pdf")).code).toBe("no_file");
    expect((await itb.error("fetch", "ftp://localhost/a")).code).toBe("blocked");
  });

  test("read and screenshot open an address in a session of their own", async () => {
    expect(await itb.text("read", site.url)).toBe("Far shore\n");
    const { stdout, stderr } = await itb.raw(["screenshot", `${site.url}/missing`]);
    expect([stdout, stderr]).toEqual([expect.stringContaining("No such page"), expect.stringContaining("404")]);
    expect((await itb.error("read", "wrok")).code).toBe("no_session");
    expect((await itb.ok("list")).sessions).toEqual([]);
  });
});
