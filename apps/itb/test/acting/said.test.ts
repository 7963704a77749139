import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const ofKind = ({ said = [] }, kind) => said.filter((event) => event.kind === kind);
const steps = (...list) => JSON.stringify(list);
const click = (target) => ({ command: "cursor", click: true, ...target });

describe.each(BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser }, "--downloads", "saved");

  describe("dialogs", () => {
    test("an alert is accepted and told; a confirm waits for its answer", async () => {
      const page = await stage.open(
        `<button id="b" onclick="alert('One');out.textContent=confirm('Sure?')+' '+prompt('Name?','Jo')">B</button><p id="out"></p>`,
      );
      expect(ofKind(await page.click("b"), "dialog")).toEqual([
        { kind: "dialog", type: "alert", text: "One", open: false },
        { kind: "dialog", type: "confirm", text: "Sure?", open: true },
      ]);
      expect(await page.see()).toMatch(/^<viewport [^>]*>\s*<dialog type="confirm">Sure\?<\/dialog>\s*<\/viewport>\n$/);
      for (const args of [["eval", "1"], ["navigate", "about:blank"], ["key", "Enter"], ["read"]])
        expect((await page.error(...args)).code).toBe("dialog_open");
      expect(ofKind(await page.ok("dialog", "dismiss"), "dialog")).toMatchObject([{ type: "prompt", open: true }]);
      expect((await page.ok("dialog", "accept", "--snapshot")).snapshot).toContain("false Jo");
      expect((await page.error("dialog", "accept")).code).toBe("not_found");
    });

    test("a dialog at load or on leaving hangs nothing", async () => {
      const page = await stage.open(`<button id="b" onclick="onbeforeunload=e=>e.preventDefault()">B</button>`, {
        "/asks": "<script>document.write(confirm('Enter?'))</script>",
      });
      await page.click("b");
      expect(ofKind(await page.ok("navigate", `${stage.site.url}/asks`), "dialog").at(-1)).toMatchObject({
        text: "Enter?",
        open: true,
      });
      await page.ok("dialog", "accept", "--wait-for", "true");
    });

    test("a confirmed link is followed before the answer returns", async () => {
      const page = await stage.open(`<a id="a" href="/deleted" onclick="return confirm('Delete?')">Delete</a>`, {
        "/deleted": "<p>Gone",
      });
      await page.click("a");
      expect((await page.ok("dialog", "accept")).url).toMatch(/deleted$/);
    });
  });

  describe("events", () => {
    test("live regions are heard, but not what they held at first or hide", async () => {
      const page =
        await stage.open(`<p role="status">Ready</p><ul role="log" id="log"><li>Old</ul><p role="alert" id="toast" hidden>Shown now</p><p aria-live="polite" id="never" hidden></p>
        <button id="b" onclick="log.insertAdjacentHTML('beforeend','<li>New line');toast.hidden=false;never.textContent='Unseen';document.body.insertAdjacentHTML('beforeend','<div><p role=alert>Put in')">B</button>`);
      expect(ofKind(await page.click("b"), "announcement").map(({ text }) => text)).toEqual([
        "New line",
        "Shown now",
        "Put in",
      ]);
    });

    test("a later event is on each snapshot until the next action, and on that action only if none showed it", async () => {
      const page = await stage.open(`<p role="status" id="s"></p><button id="b">B</button>`);
      await page.eval("s.textContent = 'Saved', new Promise(done => setTimeout(() => done(s.textContent = ''), 20))");
      for (let looks = 0; looks < 2; looks++)
        expect(await page.see()).toContain('<said kind="announcement">Saved</said>');
      expect((await page.click("b")).said).toBeUndefined();
      await page.eval("void (s.textContent = 'Unread')");
      expect((await page.click("b")).said).toEqual([{ kind: "announcement", text: "Unread" }]);
      expect(await page.see()).not.toContain("<said");
    });

    test("the fields that keep a form from being sent are named, and a page's own checks are not", async () => {
      const page = await stage.open(
        `<form oninput="checkValidity()"><input id="name"><input id="mail" required><button id="send">Send</button></form>`,
      );
      expect((await page.ok("input", "-i", "name", "-t", "Jo")).said).toBeUndefined();
      expect(ofKind(await page.click("send"), "invalid")).toEqual([
        { kind: "invalid", id: "mail", text: expect.stringMatching(/fill/) },
      ]);
    });

    test("a page that throws in a loop is told briefly", async () => {
      const page = await stage.open(
        `<button id="b" onclick="for(let i=0;i<200;i++)queueMicrotask(()=>{throw new Error('bug '+i)})">B</button>`,
      );
      const errors = ofKind(await page.click("b", "--snapshot"), "page_error");
      expect([errors.length, errors.at(-1).text]).toEqual([10, expect.stringContaining("bug 199")]);
    });
  });

  describe("downloads", () => {
    const attachment = (name, body) => (_, response) => {
      response.writeHead(200, { "content-disposition": `attachment; filename="${name}"` }).write(body);
      setTimeout(() => response.end("."), 150);
    };

    test("each way of starting one ends in a whole file, and none overwrites another", async () => {
      const page = await stage.open(
        `<a id="plain" href="/file">A</a> <a id="marked" href="/file" download>B</a> <a id="blank" href="/file" target="_blank">C</a>
        <button id="made" onclick="Object.assign(document.createElement('a'),{href:window.URL.createObjectURL(new Blob(['rows.'])),download:'report.csv'}).click()">D</button>`,
        { "/file": attachment("report.csv", "rows") },
      );
      const paths = [];
      for (const id of ["plain", "marked", "blank", "made"]) {
        const report = await page.click(id);
        expect(report.url).toMatch(/page\d+$/);
        paths.push(ofKind(report, "download")[0]?.path);
      }
      paths.push(ofKind(await page.ok("navigate", `${stage.site.url}/file`), "download")[0]?.path);
      expect(paths.map((path) => basename(path))).toEqual([
        "report.csv",
        "report (1).csv",
        "report (2).csv",
        "report (3).csv",
        "report (4).csv",
      ]);
      expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(Array(5).fill("rows."));
    });

    test("a burst of them is saved whole, though each address is revoked at once", async () => {
      const page = await stage.open(`<button id="all">All</button><script>all.onclick = () => {
        for (let part = 0; part < 14; part++) {
          const href = URL.createObjectURL(new Blob([part]));
          Object.assign(document.createElement("a"), { href, download: "part.txt" }).click();
          URL.revokeObjectURL(href);
        } }</script>`);
      const parts = ofKind(await page.click("all"), "download").map(({ path }) => Number(readFileSync(path, "utf8")));
      expect(parts.sort((a, b) => a - b)).toEqual([...Array(14).keys()]);
    });

    test("download saves an address, an image or a button's file with the session's cookies", async () => {
      const own = (request, response) => response.end(`for ${request.headers.cookie}`);
      stage.other.pages["/far"] = own;
      const page = await stage.open(
        `<script>document.cookie="who=ada"</script><img id="pic" src="/own" alt="Pic"><button id="b" onclick="location='/file'">B</button>`,
        { "/own": own, "/file": attachment("a.txt", "rows") },
      );
      const saved = async (...args) =>
        readFileSync((await page.ok("download", ...args, "-o", "out/file")).path, "utf8");
      expect([
        await saved("/own"),
        await saved("-i", "pic"),
        await saved("-i", "b"),
        await saved(`${stage.other.url}/far`),
      ]).toEqual(["for who=ada", "for who=ada", "rows.", "for undefined"]);
      expect((await page.error("download", "/missing", "-o", "none")).code).toBe("http_error");
      expect(existsSync(join(stage.itb.folder, "none"))).toBe(false);
    });
  });

  describe("steps", () => {
    test("all are checked first, and a failure says where it stopped and that input was sent", async () => {
      const page = await stage.open(`<button id="b" onclick="textContent++">0</button>`);
      for (const wrong of [
        { command: "cursor", clik: true },
        { command: "stop" },
        { command: "input", text: "{{secret:UNSET}}" },
        { first_of: [] },
      ]) {
        expect(await page.error("do", steps(click({ id: "b" }), wrong))).toMatchObject({ code: "usage", step: 1 });
      }
      const error = await page.error(
        "do",
        steps(click({ id: "b" }), click({ id: "none", timeout: 0 }), click({ id: "b" })),
      );
      expect(error).toMatchObject({ code: "not_found", step: 1, results: [{ status: "success" }], acted: true });
      expect(await page.eval("b.textContent")).toBe("1");
    });

    test("first_of takes the alternative that turns up, and a control before prose", async () => {
      const page = await stage.open(
        `<p>Accept all terms</p><script>show=()=>void setTimeout(()=>document.body.insertAdjacentHTML("beforeend","<button onclick=remove()>Agree</button>"),200)</script>`,
      );
      const choice = { first_of: [click({ label: "Accept all" }), click({ label: "Agree" })], timeout: 20 };
      expect((await page.ok("do", steps({ command: "eval", source: "show()" }, choice))).results[1]).toMatchObject({
        alternative: 1,
        target: { text: "Agree" },
      });
      expect(
        (await page.error("do", steps({ first_of: [click({ id: "x" }), click({ id: "y" })], timeout: 0.1 }))).message,
      ).toMatch(/"x".*"y"/);
    });
  });

  test("a secret is typed, and then never printed", async () => {
    const echo = (request, response) =>
      response
        .writeHead(200, { "content-type": "text/html;charset=utf-8" })
        .end(`<p>Got ${new URL(request.url, "http://x").searchParams.get("k").replace("<", "&lt;")}`);
    const page = await stage.open(`<form action="/echo"><input id="k" name="k"></form>`, { "/echo": echo });
    const env = { ITB_SECRET_K: 'tan_ger[ine] <"é' };
    const typed = await stage.itb.raw(
      ["input", page.id, "-i", "k", "-t", "{{secret:K}}", "--submit", "--snapshot", "--debug"],
      { env },
    );
    expect(stage.site.requests).toContain(`/echo?${new URLSearchParams({ k: env.ITB_SECRET_K })}`);
    const looks = [
      ["screenshot", "--format", "outline"],
      ["read"],
      ["network"],
      ["find", "Got"],
      ["eval", "location.href"],
      ["tab", "list"],
    ];
    for (const printed of [
      typed.stdout,
      await stage.itb.text("list"),
      ...(await Promise.all(looks.map((args) => page.text(...args)))),
    ]) {
      expect(printed).toContain("{{secret:K}}");
      expect(printed).not.toContain("tan");
    }
  });
});
