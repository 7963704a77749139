import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, Session } from "../support/itb.ts";
import { whoIs, world } from "./support.ts";

const FORM = `<form><input name="title"><input type="password" id="pw"><input type="hidden" id="token">
  <input type="checkbox" id="on"><input type="checkbox" id="off" checked><input type="file" id="photo">
  <input type="radio" name="size" value="s" checked><input type="radio" name="size" value="l" id="large">
  <select id="tags" multiple><option>a<option>b<option>c</select><div contenteditable id="note">Old</div></form>
  <div id="box" style="height:50px;overflow:auto"><p style="height:900px"></div><div id="shadow"></div><p style="height:3000px">
  <script>token.value = Math.random(); window.draft = sessionStorage.draft; window.heard = [];
  addEventListener("input", (event) => heard.push(event.target.name));
  setTimeout(() => shadow.attachShadow({mode: "open"}).innerHTML = "<textarea id='late'></textarea>", 300)</script>`;

describe.each(BROWSERS)("logins in %s", (browser) => {
  const w = world({ browser });
  let page: Session;
  const fork = async (source, ...args) => {
    const report = await source.ok("fork", ...args);
    return Object.assign(new Session(w.itb, report.session_id, report.pid), { report });
  };
  beforeAll(async () => {
    page = await w.itb.start(`${w.site.url}/login?ada`, "--profile", "work");
  });

  test("state holds the origins that were left, asks no server, and Playwright reads it", async () => {
    await page.eval(`void (localStorage.odd = "\\ud83d \\u{1F600}\\n")`);
    await page.ok("navigate", `${w.other.url}/login?bob`);
    const asked = [...w.site.requests, ...w.other.requests].filter((path) => path !== "/favicon.ico");
    expect(await page.ok("state", "save", "mine.json")).toMatchObject({ cookies: 2, origins: 2 });
    expect([...w.site.requests, ...w.other.requests].filter((path) => path !== "/favicon.ico")).toEqual(asked);
    const { tabs, said } = await page.ok("tab", "list");
    expect([tabs.length, said]).toEqual([1, undefined]);
    const path = join(w.itb.folder, "mine.json");
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(readFileSync(path, "utf8")).toContain(JSON.stringify("\ud83d \u{1F600}\n"));

    const { executable } = await w.itb.ok("install", "chromium");
    const theirs = await chromium.launch({ executablePath: executable });
    onTestFinished(() => theirs.close());
    const context = await theirs.newContext({ storageState: path });
    const tab = await context.newPage();
    await tab.goto(`${w.site.url}/me`);
    expect(await tab.textContent("#me")).toBe("ada/ada");
    await tab.goto(`${w.other.url}/login?eve`);
    await context.addCookies([
      { name: "wide", value: "1", domain: ".shop.test", path: "/a", sameSite: "Strict" },
      { name: "__Host-own", value: "2", domain: "shop.test", path: "/", secure: true, sameSite: "None" },
    ]);
    const written = await context.storageState({ path: join(w.itb.folder, "theirs.json") });

    expect((await page.ok("state", "load", "theirs.json")).refused).toBeUndefined();
    await page.ok("navigate", `${w.other.url}/me`);
    expect(await whoIs(page)).toBe("eve/eve");
    await page.ok("state", "save", "mine.json");
    const comparable = ({ cookies }) =>
      cookies.map((one) => ({ ...one, expires: Math.floor(one.expires) })).sort((a, b) => (a.value < b.value ? -1 : 1));
    expect(comparable(JSON.parse(readFileSync(path, "utf8")))).toEqual(comparable(written));
  });

  test("a bad state file is named without being quoted, and what the browser refuses is told", async () => {
    for (const text of ['{"cookies":[{"value":"hunter2"', '{"cookies":[{"value":"hunter2"}]}', "[]", "{}"]) {
      const error = await page.error("state", "load", w.itb.file("bad.json", text));
      expect(error.code).toBe("bad_input");
      expect(error.message).not.toContain("hunter2");
    }
    expect((await w.itb.error("start", "--state", "missing.json")).code).toBe("no_file");
    const odd = {
      cookies: [{ name: "__Host-x", value: "1", domain: ".shop.test" }],
      origins: [{ origin: "https://shop.test", localStorage: [{ name: "big", value: "x".repeat(11e6) }] }],
    };
    const { refused } = await page.ok("state", "load", w.itb.file("odd.json", JSON.stringify(odd)));
    expect(refused).toContainEqual(expect.stringMatching(/shop\.test: Quota/));
  });

  test("a fork has the fields, scrolling, storage and secrets of its source", async () => {
    w.site.pages["/form"] = FORM;
    await page.ok("navigate", `${w.site.url}/form`);
    const steps = [
      { command: "input", selector: "[name=title]", text: "{{secret:PIN}}" },
      { command: "fill", values: { pw: "swordfish", on: true, off: false, large: true, note: "New", late: "Late" } },
      { command: "select", id: "tags", option: ["a", "c"] },
      { command: "upload", id: "photo", file: w.itb.file("a.txt", "a") },
      { command: "eval", source: "sessionStorage.draft = 'kept'; box.scrollTop = 70; scrollTo(0, 40)" },
    ];
    const typed = await w.itb.raw(["do", page.id, JSON.stringify(steps)], { env: { ITB_SECRET_PIN: "tulip-77" } });
    expect(typed.stderr).toBe("");
    const copy = await fork(page);
    expect(copy.report.not_restored).toEqual(["photo"]);
    const values = `[document.forms[0].title.value, pw.value, on.checked, off.checked, large.checked, note.innerText,
      [...tags.selectedOptions].map((o) => o.value), shadow.shadowRoot.firstChild.value, box.scrollTop, scrollY, draft]`;
    const expected = ["{{secret:PIN}}", "swordfish", true, false, true, "New", ["a", "c"], "Late", 70, 40, "kept"];
    expect(await copy.eval(values)).toEqual(expected);
    expect(await copy.eval("heard")).toContain("title");
    expect(await copy.eval("token.value")).not.toBe(await page.eval("token.value"));
    await copy.ok("navigate", `${w.other.url}/me`);
    expect(await whoIs(copy)).toBe("eve/eve");
    await copy.ok("navigate", `${w.site.url}/login?zoe`);
    await page.ok("navigate", `${w.site.url}/me`);
    expect(await whoIs(page)).toBe("ada/ada");
    await copy.ok("stop");
    expect((await page.ok("tab", "list")).tabs).toHaveLength(1);
  });

  test.each([
    [true, "<form><input id=u><input type=password id=p><button id=go>Weiter</button></form>", ["u", "p"], "go"],
    [true, "<h1>Sign in</h1><input type=email id=u><button id=go>Next</button>", ["u"], "go"],
    [true, "<form><label>Verification code <input id=c></label><button id=go>Verify</button></form>", ["c"], "go"],
    [true, "<button>Sign in with Acme ID</button>", []],
    [false, "<form><input type=email><input type=password><button>Create account</button></form>", []],
    [false, "<h1>News</h1><a href=/in>Sign in</a><form><input type=email><button>Subscribe</button></form>", []],
    [false, "<p>Welcome<div hidden><input><input type=password></div><a href=/>GitHub</a>", []],
  ])("detect-login is %s for %s", async (login, html, ids, submit) => {
    w.site.pages["/page"] = html;
    const steps = [{ command: "navigate", url: `${w.site.url}/page` }, { command: "detect-login" }];
    const [, found] = (await page.ok("do", JSON.stringify(steps))).results;
    expect([found.login, found.fields.map(({ id }) => id), found.submit]).toEqual([login, ids, submit]);
  });

  test("a profile is one browser's at a time, also through a fork, and lasts", async () => {
    const copy = await fork(page, "--name", "copy");
    expect((await page.error("fork", "--name", "copy")).code).toBe("usage");
    await page.ok("stop");
    expect((await w.itb.error("start", "--profile", "work")).code).toBe("usage");
    await copy.ok("navigate", `${w.site.url}/me`);
    expect(await whoIs(copy)).toBe("ada/ada");
    await copy.ok("stop");
    const again = await w.itb.start(`${w.site.url}/me`, "--profile", "work");
    expect(await whoIs(again)).toBe("ada/ada");
    await again.ok("stop");
    await w.itb.expectNothingLeft();
  });
});
