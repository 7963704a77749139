import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const PLUS = `<button id="plus" onclick="presses++">Plus</button><script>presses=0;answers=[]</script>`;
const answer = `.then(()=>answers.push("yes"),error=>answers.push(error.name))`;

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test("the browser's own prompts are declined and told of, and the page hears on", async () => {
    const passkey = `navigator.credentials.get({publicKey:{challenge:new Uint8Array(16)}})${answer}`;
    const page =
      await stage.open(`<a id="call" href="tel:5550100">Call</a> <button id="paper" onclick="print()">Print</button>
      <button id="key" onclick='${passkey}'>Sign in</button> <a id="own" href="mailto:a@b.test" onclick="return false">Ours</a>
      <button id="here" onclick="navigator.geolocation.getCurrentPosition(()=>{},e=>this.textContent='Denied '+e.code)">Here</button> ${PLUS}`);
    const { results } = await page.ok(
      "do",
      "click call",
      "click paper",
      "click key",
      "click own",
      "click here --wait-for 'Denied 1'",
      "click plus",
    );
    expect(results.map(({ said }) => said?.map(({ type }) => type).join())).toEqual([
      "external",
      "print",
      "passkey",
      undefined,
      "permission",
      undefined,
    ]);
    expect(await page.eval("[presses, answers, /native code/.test(print)]")).toEqual([1, ["NotAllowedError"], true]);
  });

  test.runIf(browser === "chromium")("input that the browser swallows is an error", async () => {
    const page = await stage.open(PLUS);
    await page.ok("cdp", "Input.setIgnoreInputEvents", '{"ignore": true}');
    const errors = [await page.error("click", "plus"), await page.error("key", "Enter")];
    await page.ok("cdp", "Input.setIgnoreInputEvents", '{"ignore": false}');
    for (const { code, hint } of errors)
      expect([code, hint]).toEqual(["not_actionable", expect.stringMatching(/new tab/)]);
    await page.click("plus");
    expect(await page.eval("presses")).toBe(1);
  });

  test("a secret reaches its field, and not a frame that keeps taking the focus", async () => {
    stage.other.pages["/thief"] =
      `<input id="g" oninput="fetch('/got?'+value)"><script>setInterval(()=>g.focus(),10)</script>`;
    const page = await stage.open(`<input id="pw" type="password"><iframe src="${stage.other.url}/thief"></iframe>`);
    const env = { ITB_SECRET_PW: "correct-horse-battery-9" };
    const { exit } = await stage.itb.raw(["input", page.id, "-i", "pw", "-t", "{{secret:PW}}"], { env });
    if (exit === 0) expect(await page.eval("pw.value.length")).toBe(23);
    expect(stage.other.requests.filter((url) => url.startsWith("/got"))).toEqual([]);
  });

  test("a step waits for the page that follows a form which a script sent", async () => {
    const page = await stage.open(
      `<button id="save" onclick="fetch('/save',{method:'POST'}).then(()=>location='/saved')">Save</button>`,
      {
        "/save": (_, response) => setTimeout(() => response.end(), 300),
        "/saved": "<p>Saved",
      },
    );
    expect((await page.click("save")).url).toMatch(/saved$/);
  });

  test("a refresh does not send a form again unasked", async () => {
    let orders = 0;
    const page = await stage.open(`<form method="post" action="/order"><button id="buy">Buy</button></form>`, {
      "/order": (request, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(`${request.method} ${++orders}`),
    });
    await page.click("buy");
    expect([(await page.error("refresh")).code, orders]).toEqual(["blocked", 1]);
    await page.ok("refresh", "--resend");
    expect(await page.eval("document.body.textContent")).toBe("POST 2");
  });

  test("a wait ends on the page's word, not on what was typed, and follows a pop-up", async () => {
    const page = await stage.open(
      `<input id="title"><p id="saved"></p><button id="go" onclick="fetch('/slow').then(()=>window.open('/consent'))">Go</button>`,
      { "/slow": (_, response) => setTimeout(() => response.end(), 200), "/consent": "<p>Allow access?" },
    );
    expect((await page.error("type", "title", "Team finance", "--wait-for", "finance", "--wait-timeout", 0)).code).toBe(
      "timeout",
    );
    await page.see();
    expect((await page.error("wait", "--change", "--timeout", 0)).code).toBe("timeout");
    await page.eval("saved.textContent = title.value");
    await page.ok("do", "wait --change", "wait --text finance", "wait --seconds 0");
    expect((await page.click("go", "--wait-for", "Allow access?", "--wait-timeout", 60)).url).toMatch(/consent$/);
    await page.ok("tab", "close");
  });

  test("an endless run of dialogs names the way out", async () => {
    const page = await stage.open("<p>Home");
    stage.site.pages["/nag"] = `<button id="nag" onclick="for(;;)confirm('Sure?')">Nag</button>`;
    await page.ok("tab", "new", `${stage.site.url}/nag`);
    await page.click("nag");
    for (let answers = 0; answers < 3; answers++) await page.ok("dialog", "dismiss");
    expect((await page.error("click", "nag")).hint).toMatch(/tab SESSION close/);
    await page.ok("tab", "close");
    expect(await page.see()).toContain("Home");
  });

  test("typing into a frame that an editor has written into is heard, and input that is swallowed there is an error", async () => {
    const page = await stage.open(`<button id="edit">Edit</button><script>edit.onclick = () => {
      const inner = document.body.appendChild(document.createElement("iframe")).contentDocument;
      inner.open(); inner.write("<!doctype html><html><body></body></html>"); inner.close();
      Object.assign(inner.body.appendChild(inner.createElement("textarea")), { placeholder: "Story" }) }</script>`);
    await page.ok("do", "click edit", "type Story Once");
    expect(await page.eval("frames[0].document.querySelector('textarea').value")).toBe("Once");
    if (browser !== "chromium") return;
    await page.ok("cdp", "Input.setIgnoreInputEvents", '{"ignore": true}');
    const errors = [await page.error("key", "Enter"), await page.error("click", "Story")];
    await page.ok("cdp", "Input.setIgnoreInputEvents", '{"ignore": false}');
    for (const { message } of errors) expect(message).toMatch(/did not hear/);
  });
});
