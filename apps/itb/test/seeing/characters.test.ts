// Generated pages: no format holds a character that the page does not show, its own notation aside.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { nodesOf, textOf } from "./tree.ts";

/** Shown words are Greek and hidden ones Cyrillic, so that neither can be taken for notation or for each other. */
const [SHOWN, HIDDEN] = ["αβγδεζηθικλμνξοπρστυφχψω", "бгджзилпфцчшщэюя"];
const HIDING = [
  "display:none",
  "opacity:0",
  "color:transparent",
  "font-size:0",
  "visibility:hidden",
  "position:absolute;clip:rect(0,0,0,0)",
];
const PAGES = Number(process.env.ITB_NEST_PAGES ?? 2);

function generate(seed) {
  let state = seed * 7919;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const word = (letters) => Array.from({ length: 5 }, () => pick(letters)).join("");
  const shown = [];
  const few = (each, joint = " ") => Array.from({ length: 2 + below(2) }, each).join(joint);
  const token = () => {
    const tag = pick(["span", "span", "b", "s", "ins", "code", "sup"]);
    if (below(5) === 0) return `<${tag} style="${pick(HIDING)}">${word(HIDDEN)}</${tag}>`;
    shown.push(word(SHOWN));
    return `<${tag}>${shown.at(-1)}</${tag}>`;
  };
  const line = () => few(token, pick([" ", "", "&nbsp;"]));
  const three = (each) => each() + each() + each();
  const cells = (attributes) =>
    `<div ${attributes} style="width:300px">${line()}</div>`.concat(`<div ${attributes}>${line()}</div>`);
  const blocks = [
    () => `<p>${line()}</p>`,
    () => `<div>${line()}</div>`,
    () => `<div style="display:flex;gap:${pick([0, 30])}px">${line()}</div>`,
    () => `<pre>${few(() => `  ${line()}`, "\n")}</pre>`,
    () =>
      `<div contenteditable style="white-space:pre;font-family:monospace">${few(() => `<div>${line()}</div>`, "")}</div>`,
    () => `<table>${few(() => `<tr><td>${line()}<td>${line()}`)}</table>`,
    () =>
      `<div role="grid">${three(() => `<div role="row" style="display:flex">${cells('role="gridcell"')}</div>`)}</div>`,
    () => `<div>${three(() => `<div style="display:flex">${cells("")}</div>`)}</div>`,
    () => `<div style="cursor:pointer">${line()}</div>`,
    () => `<button>${line()}</button>`,
  ];
  return { html: Array.from({ length: 60 }, () => `<section>${pick(blocks)()}</section>`).join(""), shown };
}

/** What each format may add to the page's own characters, as `docs/` has it. */
const FORMATS = [
  [["screenshot", "--full"], (xml) => xml.replace(/<[^>]*>| - |\|/g, "")],
  [["screenshot", "--full", "--format", "json"], (json) => textOf(JSON.parse(json)).replace(/ - |\|/g, "")],
  [
    ["screenshot", "--full", "--format", "outline"],
    (outline) => outline.replace(/^.*|\[e\d+[a-z_= ]*|\\n|~~|\{\+|\+\}|[\]"|·>]/g, ""),
  ],
  [["read", "--format", "text"], (text) => text.replaceAll("|", "")],
  [["read"], (markdown) => markdown.replace(/---|~~|\{\+|\+\}|[|*`]/g, "")],
];

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test.each(Array.from({ length: PAGES }, (_, index) => index + 1))(
    "page %i has its shown characters in order, and no others",
    async (seed) => {
      const { html, shown } = generate(seed);
      const page = await stage.open(html);
      for (const [[command, ...options], withoutNotation] of FORMATS) {
        const printed = await page.text(command, ...options);
        if (options.includes("json"))
          for (const { attributes } of nodesOf(JSON.parse(printed)))
            expect(JSON.stringify(attributes)).not.toMatch(/\p{sc=Cyrillic}/u);
        expect(withoutNotation(printed).replace(/\s/g, ""), options.join(" ")).toBe(shown.join(""));
      }
    },
  );
});
