import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

describe.each(BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser });

  describe("settling", () => {
    test("waits for a script's steps, an animation and a request", async () => {
      const slow = (_, response) => setTimeout(() => response.end("Answered"), 300);
      const page = await stage.open(
        `<button id="steps" onclick="n=0;t=setInterval(()=>{out.textContent=++n<15?n:'Finished';if(n==15)clearInterval(t)},16)">A</button>
        <button id="fade" onclick="late.animate({opacity:[0,0,1]},{duration:400,fill:'forwards'})">B</button><p id="late" style="opacity:0">Risen</p>
        <button id="ask" onclick="fetch('/slow').then(r=>r.text()).then(t=>out.textContent=t)">C</button><p id="out"></p>`,
        { "/slow": slow },
      );
      for (const [id, word] of [
        ["steps", "Finished"],
        ["fade", "Risen"],
        ["ask", "Answered"],
      ]) {
        const { snapshot } = await page.click(id, "--snapshot", "--stable-timeout", 20);
        expect(snapshot).toContain(word);
        expect(snapshot).not.toContain("stable=");
      }
    });

    test("sees change in shadow roots and frames, and gives up on a page that never rests", async () => {
      const spin = (target) => `void setInterval(() => ${target}.textContent = Math.random(), 5)`;
      for (const target of ["host.shadowRoot", "frames[0].document.body"]) {
        const page = await stage.open(
          `<div id="host"><template shadowrootmode="open">Inner</template></div><iframe srcdoc="Framed"></iframe>`,
        );
        await page.see();
        await page.eval(`new Promise(done => { ${spin(target)}; setTimeout(done, 50) })`);
        expect(await page.see("--timeout", 0.2)).toContain('stable="false"');
      }
    });

    test("is not held up by an endless animation or an event stream", async () => {
      const stream = (_, response) =>
        response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
      const page = await stage.open(
        `<style>@keyframes s{to{rotate:1turn}}</style><p style="animation:s 1s infinite">Busy</p><button id="b" onclick="new EventSource('/stream')">B</button>`,
        { "/stream": stream },
      );
      expect((await page.click("b", "--snapshot", "--stable-timeout", 5)).snapshot).not.toContain("stable=");
    });
  });

  describe("eval", () => {
    test("takes an expression, statements or a body", async () => {
      const page = await stage.open(`<p id="p">Hi</p><script>total=41</script>`);
      const cases = [
        ["total + 1 // note", 42],
        ["{a: 1, b: undefined}", { a: 1 }],
        ["const a = 2; a * 3", 6],
        ["const a = await Promise.resolve(total); return [a, null]", [41, null]],
        ["undefined", null],
        [
          "[new Map([['k', new Set([1])]]), new Date(0), p, 0/0]",
          [{ k: [1] }, "1970-01-01T00:00:00.000Z", '<p id="p">', "NaN"],
        ],
        ["(o => (o.self = o, o))({})", { self: "[circular]" }],
      ];
      for (const [source, value] of cases) expect(await page.eval(source)).toEqual(value);
    });

    test("fails by name", async () => {
      const { page } = stage;
      for (const source of ["nothing.here", "1 +", "Promise.reject(new Error('no'))"])
        expect((await page.error("eval", source)).code).toBe("script_error");
      expect((await page.error("eval", "new Promise(() => {})", "--timeout", 0.1)).code).toBe("timeout");
      expect((await page.error("bidi", "no.such", "{}")).code).toBe("unsupported");
      expect((await page.ok("bidi", "browsingContext.getTree", "{}")).result.contexts).not.toEqual([]);
    });
  });

  test("a picture has the size of what it shows, and leaves the page alone", async () => {
    const page =
      await stage.open(`<body style="margin:0;height:2000px"><button id="b" style="width:120px;height:40px;margin-top:1500px">B</button>
      <script>changes=0;new MutationObserver(r=>changes+=r.length).observe(document.body,{subtree:true,childList:true,attributes:true})</script>`);
    const take = async (name, ...args) => {
      await page.ok("image", "-o", name, ...args);
      return readFileSync(join(stage.itb.folder, name));
    };
    const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
    await page.eval("changes = 0");
    expect(sizeOf(await take("new/a.png"))).toEqual([1024, 800]);
    expect(sizeOf(await take("a.png", "--full", "--max-size", 500))).toEqual([256, 500]);
    expect(sizeOf(await take("a.png", "-i", "b"))).toEqual([120, 40]);
    expect((await take("a.png", "--annotate")).equals(await take("b.png"))).toBe(false);
    expect((await take("a.JPG", "--annotate")).subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
    expect(await page.eval("changes")).toBe(0);
  });

  test("a cross-origin frame is read on request, in the top viewport's coordinates", async () => {
    stage.other.pages["/pay"] =
      `<body style="margin:0"><input id="card" style="box-sizing:border-box;width:200px;height:40px"><input id="cvc">`;
    const page = await stage.open(
      `<body style="margin:0"><iframe src="${stage.other.url}/pay" style="position:absolute;left:100px;top:60px;border:0;width:600px;scale:0.5;transform-origin:0 0"></iframe><p id="cvc">`,
    );
    expect(await page.see()).not.toContain("card");
    await page.ok("input", "-i", "card", "-t", "4242");
    const view = await page.see("--frames", "all");
    expect(view).toMatch(/id="card"[^>]* x="100" y="60" width="100" height="20">4242</);
    expect(view).toContain('focus_id="card" caret_position="4"');
    expect(view).not.toContain('id="cvc"');
    await page.ok("input", "-t", "99");
    expect(await page.see("--frames", "all", "--diff")).toMatch(/<changed>.*>424299</s);
  });

  test("the console and the network are logged, without typed passwords", async () => {
    const page = await stage.open(
      `<input id="pw" type="password"><script>console.warn("low", 3, {a: [1]}); missing()</script>`,
    );
    await page.ok("input", "-i", "pw", "-t", "hunter2");
    await page.eval("console.log(pw.value), fetch('/none?pw=' + pw.value).then(r => r.text())");
    expect((await page.ok("console")).messages.slice(-3)).toMatchObject([
      { level: "warn", text: 'low 3 {"a":[1]}' },
      { level: "error", text: expect.stringContaining("missing") },
      { level: "info", text: "••••" },
    ]);
    expect((await page.ok("network")).requests).toContainEqual(
      expect.objectContaining({ method: "GET", url: `${stage.site.url}/none?pw=••••`, status: 404 }),
    );
  });
});
