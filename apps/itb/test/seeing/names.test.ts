// Names, roles and states, held against Chromium's own accessibility tree.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { look } from "./tree.ts";

const svg = (attributes, content = "") =>
  `<svg width="16" height="16" ${attributes}>${content}<rect width="16" height="16"/></svg>`;

/** Each has one element with the id `#`. Other ids end in that too. */
const CASES = [
  `<span id="a#">Tide chart</span>${svg('id="#" role="button" aria-labelledby="a#"')}`,
  `<button id="#">${svg('aria-labelledby="a#"')}</button><span id="a#" hidden>Print</span>`,
  `<button id="#" aria-labelledby="a# b#">${svg("")}</button><span id="a#" hidden>Drop</span><b id="b#">anchor</b>`,
  `<button id="#" aria-labelledby="a#">${svg("")}</button><span id="a#">Moor<i hidden> and pay</i></span>`,
  `<button id="#" aria-labelledby="a#">${svg("")}</button><div id="a#" hidden><p>Cast</p><p>off</p></div>`,
  `<button id="#" aria-labelledby="a#">${svg("")}</button><span id="a#" aria-label="Haul">Pull</span>`,
  `<button id="#">${svg("", "<title>Share</title><desc>Made with a drawing program</desc>")}</button>`,
  `<button id="#" title="Copy">${svg("", "<desc>Two sheets</desc>")}</button>`,
  `<button id="#" class="starred"></button>`,
  `<label><input id="#" type="checkbox"> Repeat <input value="3" size="1"> times</label>`,
  `<label>Depth <select id="#"><option>Shallow<option>Deep</select></label>`,
  `<label for="#">Send <select><option>daily<option selected>weekly</select> to</label><input id="#">`,
  `<label>Note <textarea id="#" rows="1">Fog</textarea></label>`,
  `<span id="#" role="toggle switch" aria-checked="true">Lights</span>`,
  `<span id="#" role="BUTTON link">Sail</span>`,
  `<div aria-disabled="true"><button id="#">Refund</button></div>`,
  `<fieldset disabled><input id="#" aria-label="Draught"></fieldset>`,
  `<input id="#" type="image" alt="Search" width="20" height="20">`,
  `<a id="#" href="/"><img alt="Home" width="20" height="20"><span style="display:none">Away</span></a>`,
  `<input id="#" title="Call sign">`,
];

describe.runIf(BROWSERS.includes("chromium"))("chromium", () => {
  const stage = sharedStage({ browser: "chromium" });

  test("each control has the browser's name, role and state", async () => {
    const html = CASES.map((each, index) => `<div>${each.replaceAll("#", `n${index}`)}</div>`).join("");
    const page = await stage.open(`<style>.starred::before{content:"★" / "Favourite"}</style>${html}`);
    const devTools = async (method, params) => (await page.ok("cdp", method, JSON.stringify(params))).result;
    const { nodes } = await devTools("Accessibility.getFullAXTree", {});
    const { root } = await devTools("DOM.getDocument", { depth: -1 });
    const elementsOf = (node) => [node, ...(node.children ?? []).flatMap(elementsOf)];
    const controls = await look(page, "--full");
    const [own, browsers] = [[], []];
    for (const index of CASES.keys()) {
      const id = `n${index}`;
      const { backendNodeId } = elementsOf(root).find(
        ({ attributes = [] }) => attributes.includes("id") && attributes[attributes.indexOf("id") + 1] === id,
      );
      const { name, role, properties } = nodes.find((node) => node.backendDOMNodeId === backendNodeId);
      const control = controls.find((one) => one.id === id);
      const disabled = properties.some((property) => property.name === "disabled" && property.value.value);
      const isPlain = /^(button|link|textbox)$/.test(role.value);
      browsers.push([id, name.value.replace(/\s+/g, " ").trim(), isPlain ? undefined : role.value, disabled]);
      own.push([id, control.label ?? control["aria-label"] ?? control.text, control.role, !!control.disabled]);
    }
    expect(own).toEqual(browsers);
  });
});
