import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const LOG = `<script>onclick=(event)=>{event.preventDefault();window.hit=event.target.closest("[data-is]")?.dataset.is??"other"}</script>`;
const row = (name, mark, label = "Archive") => `<tr><td>${name}<td>Ada<td><button data-is="${mark}">${label}</button>`;
const table = (...rows) => `<h1>Files</h1><table>${rows.join("")}</table>`;
const card = (name, mark) =>
  `<div class="card"><b>${name}</b><div>${mark ? `<button data-is="${mark}">Buy</button>` : ""}</div></div>`;
const linked = (name, id, mark = "other") => `<tr><td>${name}<td><a href="/${id}/add" data-is="${mark}">Add</a>`;
const fields = (name, amount) => `<tr><td><input aria-label="Note on ${name}" name="note"><td>${name}<td>${amount}`;
const node = (name, y, mark) =>
  `<g data-is="${mark}" transform="translate(0 ${y})"><rect width="90" height="30" fill="tan"/><g/><g/><g/><g><text y="20">${name}</text></g></g>`;
const icon = (more) => `<button ${more}><svg width="16" height="16"><path d="M2 2h12v4H2z"/></svg></button>`;
const [it, other] = [(label) => `<button data-is="it">${label}</button>`, (label) => `<button>${label}</button>`];

/** For each recorded page, the pages on which its target must be found, and those on which nothing may be clicked. */
const CASES = {
  "a row": {
    recorded: table(row("a-1.pdf", "other"), row("a-2.pdf", "it")),
    found: [`<main>${table(row("a-2.pdf", "it", "Archive file"), row("b.pdf", "other", "Archive file"))}</main>`],
    stopped: [
      table(row("a-3.pdf", "other")),
      table(row("a-1.pdf", "other"), row("a-2.pdf copy", "other")),
      table(row("a-2.pdf", "other", "Archive all")),
      table(row("a-2.pdf", "other"), row("a-2.pdf", "other")),
    ],
  },
  "the only row": { recorded: table(row("a.pdf", "it")), found: [], stopped: [table(row("b.pdf", "other"))] },
  "a link in a row, whose address no other row had": {
    recorded: table(linked("Orders", "order", "it"), linked("Users", "user")),
    found: [table(linked("Users", "user"), linked("Open orders", "order", "it"))],
    stopped: [
      table(linked("Users", "user"), linked("Open orders", "open")),
      `<ul><li><a href="/order/add">Orders</a></ul>${table(linked("Users", "user"))}`,
    ],
  },
  "a field with no name, in a row with another": {
    recorded: table(fields("Oak", '<input name="amount-0" data-is="it">'), fields("Elm", '<input name="amount-1">')),
    found: [table(fields("Elm", '<input name="amount-0">'), fields("Oak", '<input name="amount-1" data-is="it">'))],
    stopped: [table(fields("Oak", "").replace("Note on", "Remark for"), fields("Elm", '<input name="amount-1">'))],
  },
  "a node of a diagram": {
    recorded: `<svg>${node("Read", 0, "it")}${node("Send", 40, "other")}</svg>`,
    found: [`<svg>${node("Send", 0, "other")}${node("Read", 40, "it")}</svg>`],
    stopped: [`<svg>${node("Send", 0, "other")}</svg>`],
  },
  "an icon that has been given a name": {
    recorded: `<h1>Letter</h1><form>${other("Bold")}${icon('data-is="it"')}${icon('aria-label="Quote"')}</form>`,
    found: [
      `<h1>Letter</h1><form>${other("Bold")}${icon('data-is="it" aria-label="Font"')}${icon('aria-label="Quote"')}</form>`,
    ],
    stopped: [`<h1>Letter</h1><form>${other("Bold")}${icon('aria-label="Quote"')}</form>`],
  },
  "a button, beside an icon of a like name": {
    recorded: `<h1>Plan</h1><form>${icon('aria-label="Add a table"')}<p>${it("Create Plan")}</form>`,
    found: [],
    stopped: [`<h1>Plan</h1><form>${icon('aria-label="Add" style="font-size:9px"')}</form>`],
  },
  "a link in the only row, whose words a banner has too": {
    recorded: `<main><h1>Boards</h1><ul><li><b>Sprint</b> <a href="#" data-is="it">Close</a></ul></main>`,
    found: [],
    stopped: [
      `<div>New: <i>Sprint</i> <u>Skip</u> ${other("Close")}</div><main><h1>Boards</h1><ul><li><b>Sprint</b></ul></main>`,
    ],
  },
  "one of two that only their place tells apart": {
    recorded: `<div><p>Tide<p>${other("More")}<p>Wind</div><div><p></p><p>Tide<p>${it("More")}<p>Wind</div>`,
    found: [],
    stopped: [`<div><p></p><p>Tide<p>${it("More")}<p>Wind</div><div><p>Tide<p>${other("More")}<p>Wind</div>`],
  },
  "a card": {
    recorded: card("Lamp", "it") + card("Rug", "other"),
    found: [card("Vase", "other") + card("Rug", "other") + card("Lamp", "it")],
    stopped: [card("Lamp", "") + card("Rug", "other")],
  },
  "a button beside one of a longer name": {
    recorded: `<h1>Letter</h1><form>${it("Save")}${other("Save template")}</form>`,
    found: [
      `<p>We use cookies ${other("Save")}</p><h1>Letter</h1><form>${other("Save template")}${it("Save letter")}</form>`,
    ],
    stopped: [`<p>We use cookies ${other("Save")}</p><h1>Letter</h1><form>${other("Save template")}</form>`],
  },
};

describe.each(MAIN_BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser });
  const saveLast = async (...args) => {
    const [{ number }] = (await stage.page.ok("history", "--limit", 1)).steps;
    await stage.itb.ok("flow", "save", stage.page.id, "-o", "flow.json", "--from", number, ...args);
    return readFileSync(join(stage.itb.folder, "flow.json"), "utf8");
  };
  const replay = (...args) => ["replay", "flow.json", "--session", stage.page.id, ...args];
  const show = (html) => Object.assign(stage.site.pages, { "/same": html });

  test.each(Object.entries(CASES))(
    "%s is found again, and nothing else is taken for it",
    async (_, { recorded, found, stopped }) => {
      show(LOG + recorded);
      await stage.page.ok("do", `navigate ${stage.site.url}/same`, "cursor --click --selector [data-is=it]");
      await saveLast();
      for (const html of found) {
        show(LOG + html);
        expect((await stage.itb.ok(...replay("--timeout", 0))).healed).toHaveLength(1);
        expect(await stage.page.eval("window.hit"), html).toBe("it");
      }
      for (const html of stopped) {
        show(LOG + html);
        expect(await stage.itb.error(...replay("--timeout", 0)), html).toMatchObject({
          code: "diverged",
          step: 1,
          acted: false,
        });
        expect(await stage.page.eval("window.hit ?? 'none'"), html).toBe("none");
      }
    },
  );

  test("a point on a line of a drawing's grid is a point in the drawing", async () => {
    const grid = (count) =>
      `${LOG}<body style="margin:0"><svg data-is="it" width="300" height="200">${Array.from({ length: count }, (_, at) => `<rect x="${20 * at}" width="4" height="200"/>`).join("")}</svg>`;
    show(grid(5));
    await stage.page.ok("do", `navigate ${stage.site.url}/same`, "click 42,50");
    expect(JSON.parse(await saveLast()).steps[1].target).toMatchObject({ role: "canvas", at: [42, 50] });
    show(grid(9));
    await stage.itb.ok(...replay("--timeout", 0));
    expect(await stage.page.eval("window.hit")).toBe("it");
  });

  test("a typed password becomes a secret, however short, and braces stay braces", async () => {
    const page = await stage.open(`<label>PIN <input type="password"></label><label>Note <input></label>`);
    await page.ok("fill", '{"PIN": "q7z", "Note": "{{x}} {y}"}');
    expect((await saveLast()) + (await page.text("history"))).not.toContain("q7z");
    expect((await stage.itb.error(...replay())).message).toContain("ITB_SECRET_PASSWORD");
    await stage.itb.raw(replay(), { env: { ITB_SECRET_PASSWORD: "new one" } });
    expect(
      await page.eval("[...document.querySelectorAll('input')].map(({ value }) => value.replace('new', 'a'))"),
    ).toEqual(["a one", "{{x}} {y}"]);
  });
});
