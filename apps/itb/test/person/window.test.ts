import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { eventually, openWindow, recorder } from "./support.ts";

/** Each control is 300 by 40 pixels, and they begin at y = 0, 50, 100 and so on. */
const STACKED = `<style>body{margin:0}input,button,select,iframe{display:block;box-sizing:border-box;width:300px;height:40px;margin:0 0 10px;border:0}</style>`;
const row = (index) => [150, index * 50 + 20];

describe.each(BROWSERS)("a person at the window of a session on %s", (browser) => {
  const rules = ["--writes", "ask", "--allow-writes", "*/login", "--sign-in", "localhost=ask"];
  const stage = sharedStage({ browser }, "--name", "harbour", ...rules);
  const written = [];
  let person: Awaited<ReturnType<typeof openWindow>>;
  beforeAll(async () => {
    Object.assign(stage.site.pages, recorder(written, "/login", "/order", "/note"));
    person = await openWindow(stage.itb);
    await person.page.goto(person.url);
  });
  afterAll(() => person.close());

  test("signs in by taking over, and hands back what changed but not the password", async () => {
    const page = await stage.open(`${STACKED}<form onsubmit="event.preventDefault();console.log(pw.value);
      fetch('/login',{method:'POST',body:[who.value,pw.value,port.value]}).then(()=>out.append('Welcome, '+who.value+' with '+pw.value))">
      <input id="who" aria-label="Name"><input id="pw" type="password" aria-label="Password">
      <select id="port" aria-label="Port"><option>Cork<option>Oslo</select><button id="go">Sign in</button></form><p id="out">`);
    await person.press("Take over");
    await person.button("Hand back").waitFor();
    expect(await page.error("cursor", "--click", "--id", "go")).toMatchObject({ code: "paused", exit: 1 });
    expect((await page.error("eval", "pw.value")).code).toBe("paused");

    await person.clickAt(...row(0));
    await person.page.keyboard.type("Åda");
    await person.page.keyboard.press("Tab");
    await person.page.keyboard.type("Whimbrel+7");
    await person.clickAt(...row(2));
    await person.page.getByRole("option", { name: "Oslo" }).click();
    await person.clickAt(...row(3));
    await eventually(() => written).toEqual(["/login Åda,Whimbrel+7,Oslo"]);
    await page.ok("wait", "--text", "Welcome", "--timeout", 30);
    await person.press("Hand back");

    const { taken_over } = await page.ok("said", "--wait", 30);
    expect(taken_over.changes).toContain("Welcome, Åda with ••••");
    const later = [
      await page.text("eval", "pw.value"),
      await page.see(),
      await page.text("console"),
      await page.text("history"),
    ];
    expect(later.join()).not.toMatch(/Whimbrel|taken_over/);
    expect(await person.page.locator("body").innerText()).not.toContain("Whimbrel");
  });

  test("types into a frame of another origin, double-clicks, scrolls and answers a dialog", async () => {
    stage.other.pages["/inner"] = `${STACKED}<input oninput="parent.postMessage(value,'*')">`;
    const page = await stage.open(`${STACKED}<iframe scrolling="no" src="${stage.other.url}/inner"></iframe>
      <button ondblclick="heard.push('double')">Twice</button><button onclick="heard.push(confirm('Cast off?'))">Leave</button>
      <div style="height:3000px"></div><script>heard=[];onmessage=({data})=>heard.push(data)</script>`);
    await person.press("Take over");
    await person.clickAt(...row(0));
    await person.page.keyboard.type("k");
    await person.clickAt(...row(1), { clickCount: 2 });
    await person.clickAt(...row(2));
    await person.sees("Cast off?");
    await person.press("OK");
    await person.button("OK").waitFor({ state: "detached" });
    await person.page.locator(".layer").hover();
    await person.page.mouse.wheel(0, 400);
    await eventually(() => page.see()).toMatch(/scroll_y="[1-9]/);
    await person.press("Hand back");
    await page.ok("said", "--wait", 30);
    // Firefox tells a double click by its own clock, which a busy machine outruns.
    const heard = (await page.eval("heard")).filter((event) => browser === "chromium" || event !== "double");
    expect(heard).toEqual(browser === "chromium" ? ["k", "double", true] : ["k", true]);
  });

  test("comments on a control, and sees the steps and the agent's view, with a page's text as text", async () => {
    const markup = "<img src=x onerror=hacked=1>";
    const page = await stage.open(`<title>${markup}</title>${STACKED}<button id="a">Red</button>
      <button id="b" onclick="note.textContent=document.title">Blue</button><p role="status" id="note">`);
    await person.press("Comment");
    await person.clickAt(...row(1));
    await person.page.getByLabel("Your comment").fill("Take this one");
    await person.page.keyboard.press("Enter");
    await person.sees("Goes with the agent's next step");
    const report = await page.click("b", "--snapshot");
    expect(report.from_person).toMatchObject([{ text: "Take this one", id: "b", on: "Blue" }]);
    expect((await page.click("b")).from_person).toBeUndefined();

    await person.sees("Given to the agent");
    await person.sees("click “Blue”");
    await person.page.locator(".activity").getByText(markup).first().waitFor();
    await person.page.locator(".agent-view").getByText('[b focused "Blue"]').waitFor();
    await person.page.locator(".agent-target").waitFor();
    expect(await person.page.evaluate("globalThis.hacked")).toBeUndefined();
  });

  test("approves one write and refuses another", async () => {
    written.length = 0;
    const page =
      await stage.open(`<form method="post" action="/order"><input id="n" name="nights" value="3"><button id="pay">Pay</button></form>
      <button id="note" onclick="fetch('/note',{method:'PUT',body:'late arrival'}).then(()=>this.after('Saved'))">Note</button>`);
    const noting = page.click("note", "--wait-for", "Saved");
    await person.page.locator(".request").getByText("late arrival").waitFor();
    expect(written).toEqual([]);
    await person.press("Approve");
    await noting;

    await page.ok("input", "-i", "n", "-t", "30");
    const paying = page.error("cursor", "--click", "--id", "pay");
    await person.sees(`POST ${stage.site.url}/order`);
    expect(await person.page.locator(".request dl").innerText()).toMatch(/nights\s+30/);
    await person.press("Refuse");
    expect(await paying).toMatchObject({ code: "blocked", message: expect.stringContaining("the person refused") });
    expect([written, await page.eval("n.value")]).toEqual([["/note late arrival"], "30"]);

    const again = page.click("pay");
    await person.press("Approve");
    expect((await again).url).toBe(`${stage.site.url}/order`);
    expect(written.at(-1)).toBe("/order nights=30");
  });

  test("is asked once before the agent signs in", async () => {
    stage.other.pages["/in"] = `<input id="pw" type="password">`;
    await stage.page.ok("navigate", `${stage.other.url}/in`);
    const typing = stage.page.ok("input", "-i", "pw", "-t", "avocet-19");
    await person.sees("Let the agent sign in to localhost?");
    await person.press("Approve");
    await typing;
    await stage.page.ok("key", "x");
    expect(await stage.page.eval("pw.value.length")).toBe(10);
    await person.sees("type “");
    expect(await person.page.locator("body").innerText()).not.toContain("avocet");
  });

  test("answers ask, which also hands back, and is shown a tab", async () => {
    await stage.open(`${STACKED}<button onclick="fetch('/note',{method:'POST',body:'by hand'})">Save</button>`);
    const asking = stage.page.ok("ask", "Which <b>berth</b>?");
    await person.sees("Which <b>berth</b>?");
    await person.press("Take over");
    await person.button("Hand back").waitFor();
    await person.clickAt(...row(0));
    await person.press("Approve");
    await eventually(() => written.at(-1)).toBe("/note by hand");
    await person.page.getByLabel("Your answer").fill("East pontoon");
    await person.press("Done");
    expect(await asking).toMatchObject({ answer: "East pontoon", taken_over: { url: expect.any(String) } });
    expect((await stage.page.error("ask", "Anyone?", "--timeout", 0.2)).code).toBe("timeout");

    await stage.page.ok("tab", "new", `${stage.site.url}/note`);
    await stage.page.ok("show", "--tab", "t1");
    await person.page.locator('.tab-name[aria-current="true"][title*="/page"]').waitFor();
    expect(person.faults).toEqual([]);
  });

  test("gives control back by closing the window", async () => {
    await person.press("Take over");
    await person.button("Hand back").waitFor();
    await stage.itb.ok("window", "--stop");
    expect((await stage.page.ok("said", "--wait", 30)).taken_over).toBeDefined();
    await person.sees("The connection is lost");
  });
});
