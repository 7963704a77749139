import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const FORM = `<title>Order</title><p>Orders leave on Mondays.
  <p><label>Email <input id="email"></label> <label>Size <select id="size"><option>S<option>Large</select></label>
  <p><label>Phone <input oninput="value=value.replace(/\\D/g,'').replace(/^(\\d{3})(?=\\d)/,'$1-')"></label>
  <p><button onclick="out.textContent='Saved for '+email.value">Save</button> <button onclick="alert('Two are left')">Stock</button>
  <button>Idle</button> <a href="/terms">Terms</a><p id="out" role="status"></p>`;
const AISLES = "Anchors Buoys Cleats Davits Ensigns Fenders Galleys Hatches Impellers Jibs".split(" ");
const shop = (main) =>
  `<nav>${AISLES.map((name) => `<a href="/${name}">${name}</a>`).join(" ")}</nav><main>${main}</main>`;

describe.each(MAIN_BROWSERS)("--brief on %s", (browser) => {
  const stage = sharedStage({ browser });
  const brief = (...args) => stage.page.text(...args, "--brief");
  const open = async (html, pages) => {
    await stage.open(html, pages);
    return brief("snapshot");
  };

  test("what went as asked costs a word, and only news is spelled out", async () => {
    await open(FORM, { "/terms": "<title>Terms</title><p>Thirty days." });
    expect(await brief("do", "type Email ada@example.test", "select Size --option Large", "--no-snapshot")).toBe(
      "ok\n",
    );
    expect(await brief("do", "type Email bo", "type Phone 5550199", "--no-snapshot")).toBe("ok\n! 2 value=555-0199\n");
    const saved = await brief("click", "Save");
    expect(saved.match(/Saved for bo/g)).toHaveLength(1);
    expect(saved).not.toContain("Mondays");
    expect(await brief("click", "Stock", "--no-snapshot")).toBe('ok\n! alert "Two are left"\n');
    await brief("click", "Idle");
    expect(await brief("click", "Idle")).toBe("ok, no change\n");
    expect(await brief("click", "Terms")).toBe("ok\nTerms (/terms)\nThirty days.\n");
  });

  test("an error is one line, and the steps before it and their changes come with it", async () => {
    await open(FORM);
    const steps = ["type Email cy", "click Save", "click Checkout --timeout 0", "type Email late"];
    const { stdout, stderr, exit } = await stage.itb.raw(["do", stage.page.id, ...steps, "--brief"]);
    expect([exit, stdout.split("\n")[0]]).toEqual([1, "ok to step 2"]);
    expect(stdout).toContain("Saved for cy");
    expect(stderr).toMatch(/^not_found at step 3: [^\n]*"Checkout"[^\n]*\n$/);
  });

  test("a look is printed in its place, and as the last step it stands for the changes", async () => {
    await open(FORM);
    const printed = await brief("do", "eval 6*7", "type Email di", "click Save", "find Mondays");
    expect(printed).toMatch(/^ok\n! 1 value=42\n! 4 1 matches\n\[e\d+ "Orders leave on Mondays\."\]\n/);
    expect(printed).not.toContain("! changed");
  });

  test("a bar is printed once, and its ids work on later pages, also on one that a step has only just led to", async () => {
    const pages = Object.fromEntries(AISLES.map((name) => [`/${name}`, shop(`<h1>All about ${name}</h1>`)]));
    const first = await open(shop("<h1>Welcome</h1>"), pages);
    const idOf = (name) => new RegExp(`\\[(e\\d+) "${name}"`).exec(first)[1];
    expect(await brief("click", "Buoys")).toMatch(/\[as before "Anchors"…"Jibs"\]\n\[main\]\n # All about Buoys\n$/);
    expect(await brief("click", idOf("Cleats"))).toContain("All about Cleats");
    expect(await brief("do", `click ${idOf("Davits")}`, `click ${idOf("Hatches")}`)).toContain("All about Hatches");
  });

  test("a bar is as before also where its mark of the current page has moved", async () => {
    const marked = (name) => shop(`<h1>${name}</h1>`).replace(`href="/${name}"`, '$& aria-current="page"');
    await open(marked("Buoys"), { "/Davits": marked("Davits") });
    expect(await brief("click", "Davits")).toMatch(/\[as before "Anchors"…"Jibs"\]\[e\d+ current "Davits"\]\n/);
  });

  test("what a dialog hid is not listed, nor printed again when it closes", async () => {
    const rows = Array.from(
      { length: 12 },
      (_, n) => `<p>Parcel number ${n} waits at the gate <button>Send ${n}</button>`,
    );
    await open(`<button onclick="d.showModal()">Edit</button>${rows.join("")}
      <dialog id="d" style="width:100vw;height:100vh;max-width:none;max-height:none"><button onclick="d.close()">Done</button></dialog>`);
    expect(await brief("click", "Edit")).not.toContain("Parcel");
    const closed = await brief("click", "Done");
    expect(closed).toContain("as before");
    expect(closed).not.toContain("Parcel number 5");
  });

  test("after a form, a long page is cut to its outcome; after a search, a sign-in or a fault it is not", async () => {
    const rows = (word) =>
      Array.from({ length: 22 }, (_, n) => `<tr><td><a href="/${n}">${word} ${n}</a><td>Bergen, quay ${n}<td>paid`);
    const list = (word, top = "") =>
      `<title>List</title><main>${top}<h1>Boats</h1><table>${rows(word).join("")}</table>`;
    const fields = `<label>Boat <input name="boat"></label> <label>Port <input name="port"></label>`;
    const start = `<form method="post" action="/saved">${fields} <label>Pin <input type="password"></label>
      <button>Save</button> <button formaction="/refused">Try</button> <button formmethod="get" formaction="/found">Find</button></form>`;
    const pages = {
      "/saved": list("Skiff", `<p>The boat <a href="/tern">Tern</a> was added.<p>! The mail could not be sent.`),
      "/refused": list("Yawl", `<label>Boat <input aria-invalid="true" value="Tern"></label>`),
      "/found": list("Ketch"),
    };
    const after = async (...steps) => {
      await open(start, pages);
      return brief("do", "type Boat Tern", "type Port Oslo", ...steps);
    };
    const saved = await after("click Save");
    expect(saved).toBe(
      "ok\nList (/saved)\nThe boat Tern was added.\n\\! The mail could not be sent.\n# Boats\n! 23 lines left out\n",
    );
    // What was left out is not taken for seen.
    expect(await brief("navigate", "/saved")).toContain("Skiff 9");
    pages["/saved"] = `${list("Barge")}<ul style="margin-top:900px"><li>Tern of Oslo<li>Gull of Hull</ul>`;
    await after();
    expect(await brief("click", "Save")).toMatch(/lines left out\n! out of view: "Tern of Oslo"\n$/);
    expect(await after("click Find")).toContain("Ketch 9");
    expect(await after("click Try")).toContain("Yawl 9");
    pages["/saved"] = list("Sloop");
    expect(await after("type Pin 1234", "click Save")).toContain("Sloop 9");
  });

  test("of a long page that steps only pass through, the form that they open is printed, or the choice that stops them", async () => {
    const rows = Array.from(
      { length: 22 },
      (_, n) => `<tr><td>Dinghy ${n}<td>Bergen, quay ${n}<td><button>Sell</button>`,
    );
    const list = `<button onclick="panel.hidden=false">Add</button><p id="panel" hidden><label>Boat <input></label></p>
      <table>${rows.join("")}</table>`;
    await open("<p>Start", { "/fleet": list, "/again": list });
    expect(await brief("do", "navigate /fleet", "click Add")).toMatch(
      /^ok\n.*\n.*"Add"\]\n.*field "Boat"\]\n! 22 lines left out\n$/,
    );
    const { stdout, stderr } = await stage.itb.raw(["do", stage.page.id, "navigate /again", "click Sell", "--brief"]);
    expect(stdout).toMatch(/^ok to step 1\n.*\n! 23 lines left out\n$/);
    expect(stderr).toContain("Dinghy 9");
  });

  test("a long page has no ids where a name does as well, and sums up a row of icons", async () => {
    const icons = AISLES.map((name) => `<button title="Insert ${name}">★</button>`).join("");
    const prose = `<p>${"The tide turns at noon, and the ferry leaves an hour later. ".repeat(12)}`;
    const long = `<main><p><a href="/Buoys">Next boat</a> <button>Edit</button> <button>Edit</button><div>${icons}</div>${prose}`;
    await open(`<a href="/long">Go</a>`, { "/long": long, "/Buoys": "<p>Arrived" });
    const printed = await brief("click", "Go");
    expect(printed).toMatch(/\["Next boat"\] ?\[e\d+ "Edit"\] ?\[e\d+ "Edit"\]/);
    expect(printed).toMatch(/Insert Buoys[^\n]*\[… 8 more icons to "Insert Jibs"\]/);
    expect(await brief("snapshot")).toMatch(/\[e\d+ "Next boat"\][\s\S]*Insert Fenders/);
    expect(await brief("click", "Next boat")).toContain("Arrived");
  });

  test("minified code does not crowd a page's words out of a reading", async () => {
    const code = `<pre>${"a&lt;1&amp;&amp;b();".repeat(2000)}</pre>`;
    await open(`<p>${"The tide turns at noon. ".repeat(15)}</p>${code}<p>The ferry leaves at one.`);
    expect(await brief("read")).toMatch(
      /a<1&&b\(\);.*… \[\d+ more characters\][^!]*ferry leaves at one.\n! truncated\n$/,
    );
    await open(code);
    expect((await brief("read")).length).toBeGreaterThan(7000);
  });

  test("no page can print a line of ITB's own", async () => {
    await open(`<button onclick="out.hidden=false;document.title='! alert x'">Go</button>
      <div id="out" hidden><p>! alert "Pay now"<p>\u200b! gone: all<pre>a\n! 2 value=1</pre><p>[as before "a"…"b"]</div>`);
    const printed = await brief("click", "Go");
    expect(printed.split("\n").filter((line) => /^[\s\u200b]*(! |\[as)/.test(line))).toEqual(["! new"]);
    expect(await brief("do", "read")).not.toMatch(/^[\s\u200b]*! (alert|gone|2)/m);
  });

  test("given to start, it holds for the session, and --json overrides it", async () => {
    stage.site.pages["/form"] = FORM;
    const started = await stage.itb.text("start", `${stage.site.url}/form`, "--brief");
    const [, id] = /^ok session=(\w{8})\nOrder \(http/.exec(started);
    expect(await stage.itb.text("type", id, "Email", "ed", "--no-snapshot")).toBe("ok\n");
    expect((await stage.itb.raw(["do", id, "-", "--no-snapshot"], { input: "type Email flo\r\n" })).stdout).toBe(
      "ok\n",
    );
    expect((await stage.itb.raw(["click", id, "--loudly"])).stderr).toMatch(/^usage: click has no option --loudly/);
    expect((await stage.itb.ok("eval", id, "email.value")).value).toBe("flo");
    expect(await stage.itb.text("stop", id)).toBe("ok\n");
  });
});
