// Nothing invented, and nothing lost that changes the meaning.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { controlsOf, linesOf, look } from "./tree.ts";

const MONO = "font:16px/20px monospace";
const ICON = '<svg width="14" height="14"><path d="M2 2L12 12" stroke="black"/></svg>';
const row = (...cells) =>
  `<div style="display:flex">${cells.map((cell) => `<div style="width:90px">${cell}</div>`).join("")}</div>`;

/** Each piece of a page, and the lines of the outline that it gives. */
const TEXTS = [
  ["<div><b>14</b> <span>berths</span> <span>free</span></div>", "14 berths free"],
  ["<div><span>9 June</span> <span>Port office</span></div>", "9 June · Port office"],
  [`<div style="${MONO}"><span>a</span> <span>=</span> <span>1</span></div>`, "a = 1"],
  ["<p>Pay <s>forty <b>crowns</b></s> <ins>thirty</ins> ~~ten~~</p>", "Pay ~~forty crowns~~ {+thirty+} \\~~ten\\~~"],
  ["<p>1<math><mfrac><mn>1</mn><mrow><mi>n</mi><mo>+</mo><mn>2</mn></mrow></mfrac></math></p>", /^1 1\/\(n ?\+ ?2\)$/],
  ['<ol reversed><li>Tin<li value="7">Iron</ol>', "2. Tin", "7. Iron"],
  [`<p style="${MONO};width:13ch;overflow:hidden;white-space:nowrap">Never pay it twice</p>`, "Never pay it…"],
  [
    '<pre><span style="user-select:none">1 </span>if a:\n<span style="user-select:none">2 </span>  b()</pre>',
    ">if a:",
    ">  b()",
  ],
  ['<table><tr><td class="cut"><td><code style="white-space:pre">  go(a | b)</code></table>', "- |   go(a \\| b)"],
  [
    `<div>${row("Item", "Count")}${row("Tar", "3")}${row("Oakum", "12")}</div>`,
    "Item | Count",
    "Tar | 3",
    "Oakum | 12",
  ],
  [
    `<div style="display:grid;grid-template-columns:90px 90px">${"Ship Flag Tern NO Skua PE".replace(/\w+/g, "<div>$&</div>")}</div>`,
    "Ship | Flag",
    "Tern | NO",
    "Skua | PE",
  ],
  [
    '<div><label for="berth">Berth</label> <input id="berth" type="constructor" list="all"></div><datalist id="all"><option>North</datalist>',
    '[berth field options=North "Berth"]',
  ],
];

function pdfWith(words) {
  const stream = `BT /F1 18 Tf 40 700 Td (${words}) Tj ET`;
  return `%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>> endobj
4 0 obj <</Length ${stream.length}>> stream\n${stream}\nendstream endobj
5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF`;
}

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test("text reads as it shows", async () => {
    const page = await stage.open(`<style>.cut::before{content:"-"}</style>${TEXTS.map(([html]) => html).join("")}`);
    const expected = TEXTS.flatMap(([, ...lines]) => lines).map((line) =>
      line.test ? expect.stringMatching(line) : line,
    );
    expect(await linesOf(page)).toEqual(expected);
    const document = await page.text("read");
    for (const text of [
      "**14** berths free",
      "{+thirty+}",
      "7. Iron",
      "if a:\n  b()",
      "- |   go(a | b)",
      "| Oakum | 12 |",
      "| Skua | PE |",
    ])
      expect(document).toContain(text);
  });

  test("a state is told by a class and a look together, or by the one that stands out", async () => {
    const links = (classes) =>
      `<p>${classes.map((name) => `<a href="#" class="${name}">${name || "plain"}</a>`).join(" ")}</p>`;
    const page =
      await stage.open(`<style>.is-active{font-weight:bold}.btn-primary{background:#06c}.disabled{cursor:default}</style>
      ${links(["", "is-active", "not-active"])}${links(["", "", "selected"])}${links(["disabled"])}
      <div style="display:flex"><button class="btn">Back</button><button class="btn">Draft</button><button class="btn btn-primary">Send</button></div>`);
    const stated = (await controlsOf(page)).filter((one) => one.current || one.selected || one.checked || one.disabled);
    expect(stated).toMatchObject([
      { text: "is-active", current: true },
      { text: "disabled", disabled: true },
    ]);
  });

  test("separate things are separate controls, and a button's icon is not", async () => {
    const page =
      await stage.open(`<div style="cursor:pointer"><span style="margin-right:90px">Reply</span><span>Forward</span></div>
      <div role="tab" style="display:flex">log.txt<div title="Close log.txt">${ICON}</div></div>
      <p style="cursor:pointer">${ICON} English</p><div style="cursor:grab;width:50px">Card</div>`);
    const names = (await controlsOf(page)).map(({ label, text }) => label ?? text.trim());
    expect(names).toEqual(["Reply", "Forward", "log.txt", "Close log.txt", "English", "Card"]);
  });

  test("the parts of one widget are one control, and what has no name is named by its place", async () => {
    const port = (y) => `<rect class="port output" x="90" y="${y}" width="9" height="9" style="cursor:crosshair"/>`;
    const select = (color, words) =>
      `<div style="cursor:pointer;border:1px solid"><div style="position:absolute;opacity:0"><input role="combobox"></div>
      <span class="selected placeholder" style="color:${color}">${words}</span></div>`;
    const page =
      await stage.open(`<div style="cursor:pointer" aria-haspopup="menu" aria-expanded="false" aria-label="New">${ICON}${ICON}</div>
      <p><span style="display:inline-block"><input id="paid" type="checkbox" hidden><span style="cursor:pointer">${ICON}</span></span><label for="paid">Paid</label></p>
      ${select("#555", "Oslo")}${select("#aaa", "Choose")}
      <table><thead><tr><th>Item<th>Count<tbody><tr><td>Tar<td><input></table>
      <div role="row"><span role="cell">Oakum</span><span style="cursor:ew-resize;padding:0 3px"></span></div>
      <svg><g><text y="20">Sort</text>${port(30)}${port(10)}</g></svg>`);
    expect(await controlsOf(page)).toMatchObject([
      { "aria-label": "New" },
      { role: "checkbox", text: "Paid" },
      { role: "combobox", text: "Oslo" },
      { role: "combobox", placeholder: "Choose" },
      { guessed_label: "Count" },
      { guessed_label: "output 2 of Sort" },
      { guessed_label: "output 1 of Sort" },
    ]);
  });

  test.runIf(browser === "chromium")(
    "a listener makes a control, unless it is for a list or a chart, and the page cannot tell",
    async () => {
      const page = await stage.open(`<div id="one">Open</div><ul id="list"><li>A<li>B</ul>
      <table><tr><th id="sorts" style="cursor:pointer">Ship<th id="idle">Tons<tr id="row"><td>Skua<td>9</table><span id="chip">Fish <button id="drop">Drop</button></span>
      <div id="bars" style="width:300px"><svg width="300" height="150"><text y="20">750</text></svg></div>
      <div id="pie" style="width:300px"><div><canvas></canvas></div></div><script>
      for (const element of [one, list, sorts, idle, row, chip, bars, pie]) element.addEventListener("click", () => {});
      seen = [];
      for (const [type, name] of [[EventTarget, "addEventListener"], [EventTarget, "dispatchEvent"], [Event, "preventDefault"], [Event, "composedPath"]])
        type.prototype[name] = () => seen.push(name);
      new MutationObserver((changes) => seen.push(...changes.filter(({ type }) => type === "attributes"))).observe(document, { subtree: true, attributes: true });</script>`);
      const names = await page.eval("Reflect.ownKeys(window).length");
      expect((await controlsOf(page)).map(({ id }) => id)).toEqual(["one", "sorts", "drop"]);
      expect(await page.eval(`[seen, Reflect.ownKeys(window).length, typeof getEventListeners]`)).toEqual([
        [],
        names,
        "undefined",
      ]);
    },
  );

  test("closed shadow roots and image maps are read and clicked, and their hidden text stays out", async () => {
    const picture = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
    const page = await stage.open(`<div id="bar"></div><img src="${picture}" usemap="#m" width="200" height="99">
      <map name="m"><area shape="circle" coords="150,50,30" alt="Quay" href="#quay"></map><script>
      const root = bar.attachShadow({ mode: "closed" });
      root.innerHTML = '<p style="color:#fff">Unseen</p><div></div>';
      root.lastChild.attachShadow({ mode: "closed" }).innerHTML = '<button onclick="hit = true">Publish</button>'</script>`);
    expect(await linesOf(page)).toEqual(['["Publish"]', '[img]["Quay"]']);
    for (const { id } of await controlsOf(page)) await page.click(id);
    expect(await page.eval("[hit, location.hash, bar.shadowRoot]")).toEqual([true, "#quay", null]);
  });

  test.runIf(browser === "chromium")("a PDF from a POST is named, and read without posting again", async () => {
    let posts = 0;
    const page = await stage.open(`<form method="post" action="/receipt"><button id="pay">Pay</button></form>`, {
      "/receipt": (_, response) =>
        response.writeHead(200, { "content-type": "application/pdf" }).end(pdfWith(`Receipt ${++posts}`)),
    });
    await page.click("pay");
    expect(await page.see()).toContain('type="pdf"');
    expect([(await page.text("read")).includes("Receipt 1"), posts]).toEqual([true, 1]);
  });

  test("a diff tells what moved, what scrolled and what was only pushed away, whatever looks came between", async () => {
    const page =
      await stage.open(`<div style="display:flex"><section><h3>Todo 2</h3><p><button>Paint</button><p><button id="card">Caulk</button></section>
      <section id="done"><h3>Done</h3></section></div><div id="feed" style="height:40px;overflow:auto"><p style="height:400px"></div>
      <div id="room"></div><p>Pushed</p>`);
    expect((await look(page, "--diff"))[0].whole).toBe(true);
    await page.see("--within", "feed", "--graphics");
    await page.eval(
      `card.remove(), done.innerHTML += "<button>Caulk</button>", feed.scrollTop = 90, room.style.height = "900px", history.pushState(0, "", "/board")`,
    );
    expect(await linesOf(page, "--diff")).toEqual([
      "[changed]",
      '[moved_to=Done "Caulk"]',
      expect.stringMatching(/^\[feed scroll 90-130 /),
    ]);
  });

  test("a look can keep to a landmark or to the controls, and find names what it could not search", async () => {
    const page =
      await stage.open(`<nav><a href="/fares">Fares</a></nav><div role="main"><p>Words <button>Go</button></p>
      <details><summary id="more">More</summary>A surcharge</details></div>`);
    expect(await linesOf(page, "--within", "navigation")).toEqual(["[navigation]", '["Fares"]']);
    expect(await linesOf(page, "--within", "main", "--controls")).toEqual([
      "[main]",
      '["Go"]',
      '[more expanded=false "More"]',
    ]);
    expect(await page.ok("find", "surcharge")).toMatchObject({
      matches: [],
      closed_sections: [{ id: "more", text: "More" }],
    });
    expect(await page.text("read", "--no-urls")).not.toContain("/fares");
  });

  test("on a large page, a search and a cap give what the whole page would", async () => {
    const page =
      await stage.open(`<h2>Log</h2><table id="log"></table><div style="position:absolute;top:0;width:99px;height:60px;background:#eee"></div>
      <script>log.innerHTML = Array.from({ length: 6800 }, (_, n) => "<tr><td>Row " + n + "<td>Open" + (n % 999 ? "" : "<b hidden>Row 6543</b>")).join("")</script>`);
    expect((await page.ok("find", "Row 6543")).matches.map(({ context }) => context)).toEqual(["Row 6543 | Open"]);
    const capped = await page.see("--full", "--max-chars", 900, "--format", "outline");
    expect(capped).toMatch(/truncated\n(Row \d+ \| Open\n){30}/);
    expect((await page.ok("query", "*", "--limit", 5)).matches).toHaveLength(5);
  });
});
