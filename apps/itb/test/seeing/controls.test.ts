import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { APP, BROWSERS, FIXTURES } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { controlsOf } from "./tree.ts";

const fixture = (file) => readFileSync(join(FIXTURES, "pages", file), "utf8");
/** Fonts and refs differ between browsers and sessions. */
const essence = (xml) =>
  xml
    .replace(/^.*\n/, "")
    .replace(/ (x|y|width|height|suggested_click|content_\w+)="[^"]*"/g, "")
    .replace(/"e\d+"/g, '"ref"')
    .replace(/One two.*…/, "…");

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser, folder: join(APP, "node_modules") });

  test.each(["fields", "modal", "nesting", "prose", "tables", "widgets"])(
    "the page %s reads as it was recorded",
    async (name) => {
      const page = await stage.open(fixture(`${name}.html`));
      expect(essence(await page.see())).toBe(essence(fixture(`${name}.xml`)));
    },
  );

  test("every suggested click hits its control, and a control with none is covered", async () => {
    let state = 5;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    const looks = [
      "",
      "",
      "rotate:40deg",
      "border-radius:50%",
      "z-index:1",
      "z-index:-1",
      "clip-path:inset(0 60% 0 0)",
      "pointer-events:none",
    ];
    const place = () =>
      `position:absolute;left:${below(1000)}px;top:${below(780)}px;width:${20 + below(120)}px;height:${20 + below(60)}px;${looks[below(looks.length)]}`;
    const things = Array.from({ length: 240 }, (_, index) =>
      index % 2
        ? `<button style="${place()}" aria-label="b${index}"></button>`
        : `<div style="${place()};${["", "opacity:0", "background:#ccc"][below(3)]}"></div>`,
    );
    const links = Array.from(
      { length: 30 },
      (_, index) => `text <a href="#" aria-label="a${index}">a link that wraps</a>`,
    );
    const page = await stage.open(`<p style="width:300px;line-height:30px">${links.join(" ")}</p>${things.join("")}`);
    const controls = await controlsOf(page);
    const aimed = controls.filter((control) => control.suggested_click);
    const hits = await page.eval(
      `[${aimed.map((control) => `document.elementFromPoint(${control.suggested_click}).ariaLabel`)}]`,
    );
    expect(hits).toEqual(aimed.map((control) => control["aria-label"]));
    expect(aimed.length).toBeGreaterThan(100);
    expect(controls.filter((control) => !control.suggested_click && !control.covered)).toEqual([]);
  });

  test("the arrows and days of a jQuery UI date picker are controls", async () => {
    const page =
      await stage.open(`<link rel="stylesheet" href="/jquery-ui/dist/themes/base/jquery-ui.css"><div id="picker"></div>
      <script src="/jquery/dist/jquery.js"></script><script src="/jquery-ui/dist/jquery-ui.js"></script>
      <script>$("#picker").datepicker({defaultDate: new Date(2031, 0, 15)})</script>`);
    const controls = await controlsOf(page);
    expect(controls.map((control) => control.label ?? control.text)).toEqual([
      "Prev",
      "Next",
      ...Array.from({ length: 31 }, (_, day) => `${day + 1}`),
    ]);
    await page.click(controls[1].id);
    expect(await page.see()).toContain("February");
  });

  test("the highest of several modals is all that shows, with a popover above it", async () => {
    const page =
      await stage.open(`<p>Page</p><dialog id="upper">Upper<p popover="manual" id="tip" style="margin-top:0">Tip</p></dialog>
      <dialog id="lower" style="width:600px;height:600px">Lower</dialog><script>lower.showModal(), upper.showModal(), tip.showPopover()</script>`);
    expect((await page.see()).match(/Page|Upper|Lower|Tip/g)).toEqual(["Upper", "Tip"]);
  });

  test("--graphics adds what shape_count promised, and --within keeps to one element", async () => {
    const page =
      await stage.open(`<div id="part"><svg width="99" height="60"><circle r="20" cx="30" cy="30" fill="teal"/></svg>
      <div style="width:20px;height:20px;border:1px solid #123456"></div></div><div style="height:9px;background:red"></div>`);
    expect(await page.see()).toContain('shape_count="3"');
    const shapes = (view) =>
      [...view.matchAll(/kind="(\w+)" color="([^"]+)"/g)].map((match) => match.slice(1).join(" "));
    expect(shapes(await page.see("--graphics"))).toEqual(["circle teal", "box #123456", "swatch red"]);
    expect(shapes(await page.see("--graphics", "--within", "part"))).toEqual(["circle teal", "box #123456"]);
  });

  test("fields that shadow their form's properties, and images the document's, are read", async () => {
    const names =
      "localName nodeType childNodes shadowRoot parentNode getAttribute matches style ownerDocument getBoundingClientRect namespaceURI contains firstChild";
    const images =
      "body documentElement defaultView querySelectorAll styleSheets activeElement elementFromPoint title URL nodeType localName parentNode designMode";
    const page =
      await stage.open(`<form style="position:relative" onclick="1">Form${names.replace(/\w+/g, '<input name="$&">')}</form>
      ${images.replace(/\w+/g, '<img name="$&">')}<p>Intact`);
    expect(await controlsOf(page)).toHaveLength(13);
    for (const view of [await page.see(), await page.see("--full"), await page.text("read")])
      expect(view).toMatch(/Form.*Intact/s);
  });

  test("a box is clicked beside the control in it, or on it if that fills it", async () => {
    const page = await stage.open(`<div id="card" style="text-align:center"><button>Drop</button></div>
      <div id="wrap" style="display:grid"><button>Open</button></div><script>hits=[];onclick=e=>hits.push(e.target.localName)</script>`);
    await page.click("card");
    await page.click("wrap");
    expect(await page.eval("hits")).toEqual(["div", "button"]);
  });

  test("find gives each match its row and heading, and no hidden one", async () => {
    const page =
      await stage.open(`<h2>Crew</h2><table><tr><td>Ines<td><button>Drop</button><tr><td>Olu<td><button>Drop</button></table>
      <p style="color:#fff">Drop</p><h2 style="margin-top:2000px">Notes</h2><p>Never <b>drop</b> the anchor here.`);
    const { matches } = await page.ok("find", "drop");
    expect(matches.map((match) => [match.context, match.in_view])).toEqual([
      ["Crew > Ines | Drop", true],
      ["Crew > Olu | Drop", true],
      ["Notes > Never drop the anchor here.", false],
    ]);
  });
});
