import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { eventually, recorder } from "./support.ts";

const script = (source) => (_, response) => response.writeHead(200, { "content-type": "text/javascript" }).end(source);

describe.each(BROWSERS)("the operator's rules on %s", (browser) => {
  const rules = ["--writes", "deny", "--allow-writes", "*/search/*", "--sign-in", "*=deny", "localhost=allow"];
  const stage = sharedStage({ browser }, ...rules);

  test("no write leaves a page, frame, tab or worker, unless it is exempt", async () => {
    const written = [];
    Object.assign(stage.other.pages, recorder(written, "/w"), {
      "/": `<script>fetch("/w?frame",{method:"PUT"}).catch(()=>parent.postMessage(0,"*"))</script>`,
    });
    const page = await stage.open(
      `<form method="post" action="/w?form"><input id="kept"><button id="form">1</button><button id="tab" formaction="/w?tab" formtarget="_blank">2</button></form>
      <button id="fetch" onclick="fetch('/w?fetch',{method:'DELETE'})">3</button><button id="exempt" onclick="fetch('/search/run',{method:'POST'})">4</button>
      <script>onpagehide = document.onvisibilitychange = () => { navigator.sendBeacon("/w?beacon", "x"); fetch("/w?last", { method: "POST", keepalive: true }) }</script>`,
      {
        ...recorder(written, "/w", "/search/run"),
        "/search/on": (_, response) => response.writeHead(307, { location: "/w?bounce" }).end(),
        "/worker.js": script(`fetch("/w?worker",{method:"POST"}).catch(()=>{}).then(postMessage.bind(self,0,[]))`),
        "/outer.js": script(`new Worker("/worker.js").onmessage=()=>postMessage(0)`),
      },
    );
    await page.ok("input", "-i", "kept", "-t", "draft");
    for (const id of ["form", "fetch"])
      expect(await page.error("cursor", "--click", "--id", id)).toMatchObject({
        code: "blocked",
        url: `${stage.site.url}/w?${id}`,
      });
    expect(await page.eval("kept.value")).toBe("draft");
    const unseen = await page.eval(`const heard = (from) => new Promise((resolve) => { from.onmessage = resolve });
      const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: "${stage.other.url}" }));
      await Promise.all([heard(window), heard(new Worker("/worker.js")), heard(new Worker("/outer.js")),
        ...["/search/on", "/w?/search/"].map((url) => fetch(url, { method: "POST" }).catch(() => {}))]);
      return ["SharedWorker" in window, "serviceWorker" in navigator]`);
    expect(unseen).toEqual([false, false]);
    await stage.itb.raw(["click", page.id, "tab"]);
    await page.ok("tab", "new", `${stage.site.url}/page1`);
    await page.ok("tab", "close", "t1");

    const { session_id: fork } = await page.ok("fork");
    expect((await stage.itb.error("click", fork, "form")).code).toBe("blocked");
    await stage.itb.ok("stop", fork);
    await page.click("exempt");
    await eventually(() => written).toEqual(["/search/run"]);
  });

  test("going to a page that writes as it loads is no failure", async () => {
    const page = await stage.open(
      `<script>fetch("/ping",{method:"POST"}).catch(()=>document.body.append("Failed"))</script><body>`,
    );
    await page.ok("wait", "--text", "Failed");
    expect(stage.site.requests).not.toContain("/ping");
  });

  test("a password, a secret, a provider and an account are kept from a denied host, by any way of pressing", async () => {
    const html = `<h1>Sign in</h1><a id="sso" href="/oauth" style="position:fixed;left:500px;top:300px;padding:20px"><b id="word">Continue with Google</b></a>
      <input id="mail" type="email"><input id="pw" type="password"><button id="ada">Ada Byron<br>ada@example.test</button>
      <a href="mailto:help@example.test">help@example.test</a>`;
    const page = await stage.open(html);
    stage.itb.env.ITB_SECRET_MAIL = "kim@example.test";
    const attempts = [
      ["type", "pw", "whimbrel"],
      ["key", "-i", "mail", "Tab", "w"],
      ["type", "mail", "{{secret:MAIL}}"],
      ["click", "word"],
      ["click", "530,330"],
      ["click", "ada"],
      ["key", "-i", "mail", "Shift+Tab", "Enter"],
    ];
    for (const attempt of attempts) expect((await page.error(...attempt)).code, String(attempt)).toBe("blocked");
    expect([await page.eval("mail.value + pw.value"), stage.site.requests.includes("/oauth")]).toEqual(["", false]);
    await page.ok("do", "hover sso", "type mail ada@example.test");
    expect((await page.ok("detect-login")).accounts).toMatchObject([{ id: "ada", email: "ada@example.test" }]);

    stage.other.pages["/in"] = html;
    await page.ok("do", `navigate ${stage.other.url}/in`, "type pw whimbrel", "click sso");
    expect(stage.other.requests).toContain("/oauth");
  });

  test("a comment comes once, with an error too, is not lost to a document, and ends a wait", async () => {
    const page = await stage.open("<p>Plain");
    await page.ok("tell", "First");
    expect(await page.text("read")).not.toContain("First");
    expect((await page.error("dialog", "accept")).from_person).toEqual([{ text: "First" }]);
    await page.ok("tell", "Second");
    expect((await stage.itb.raw(["dialog", page.id, "accept", "--brief"])).stdout).toContain(
      "! from_person text=Second",
    );
    const waiting = page.ok("said", "--wait", 60);
    await page.ok("tell", "Third");
    expect((await waiting).from_person).toEqual([{ text: "Third" }]);
    expect((await page.error("show")).code).toBe("unsupported");
  });
});
