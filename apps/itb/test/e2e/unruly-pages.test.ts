import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const items = (attributes) =>
  [..."abcd"].map((id) => `<li id="${id}" ${attributes} style="padding:10px">${id}`).join("");
const SORT = `
  l.ondragstart = (event) => { dragged = event.target };
  l.ondragover = (event) => event.preventDefault();
  function sort({ target, clientY }) {
    const { top, height } = target.getBoundingClientRect();
    if (target !== l && target !== dragged) target[clientY < top + height / 2 ? "before" : "after"](dragged);
  }`;

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test("fill is heard as focus, change and blur, and Enter then sends the form", async () => {
    const page = await stage.open(`<form onsubmit="heard.push('submit');return false"><input id="a"></form>
      <script>heard = []; for (const type of ["focus", "change", "blur"]) a.addEventListener(type, () => heard.push(type))</script>`);
    await page.ok("fill", '{"a": "hi"}');
    await page.ok("key", "Enter");
    expect(await page.eval("heard")).toEqual(["focus", "change", "blur", "focus", "submit"]);
  });

  test("text that goes to another field, or is wiped by a later choice, is no success", async () => {
    const page =
      await stage.open(`<input id="early" onfocus="other.focus()"><input id="late" oninput="other.focus()"><input id="other">
      <input id="town"><select id="land" onchange="town.value=''"><option>Norway<option>Peru</select>`);
    expect((await page.error("input", "-i", "early", "-t", "hello")).code).toBe("not_actionable");
    expect(await page.eval("other.value")).toBe("");
    expect(await page.error("input", "-i", "late", "-t", "hello")).toMatchObject({ code: "not_kept", value: "h" });
    expect(await page.error("fill", '{"town": "Lima", "land": "Peru"}')).toMatchObject({
      code: "not_kept",
      field: "town",
    });
  });

  test("fill sets a radio group by its legend, a box that is drawn afresh, and a combobox that takes any text", async () => {
    const page =
      await stage.open(`<fieldset><legend>Plan</legend><label><input type="radio" name="p">Free</label><label><input type="radio" name="p" id="pro">Pro</label></fieldset>
      <div onclick="innerHTML='<input type=checkbox id=c checked>'"><input type="checkbox" id="c"></div><input id="q" role="combobox" aria-expanded="false">`);
    const values = { Plan: "Pro", c: true, q: "tides" };
    expect((await page.ok("fill", JSON.stringify(values), "--timeout", 0.1)).values).toEqual(values);
    expect(await page.eval("[pro.checked, c.checked, q.value]")).toEqual([true, true, "tides"]);
  });

  test("a choice that opens a dialog returns at once, and a multiple listbox reports all that it holds", async () => {
    const page = await stage.open(`<select id="s" onchange="confirm('Sure?')"><option>A<option>B</select>
      <ul id="l" role="listbox" aria-multiselectable="true" onclick="event.target.ariaSelected=true"><li role="option" aria-selected="true">A<li role="option">B</ul>`);
    expect((await page.ok("select", "-i", "s", "--option", "B")).said).toMatchObject([{ kind: "dialog", open: true }]);
    await page.ok("dialog", "accept");
    expect((await page.ok("select", "-i", "l", "--option", "B")).value).toEqual(["A", "B"]);
  });

  test.each(["drop", "dragover"])("a home-made list that sorts on %s takes an item on either side", async (event) => {
    const page = await stage.open(
      `<ul id="l">${items('draggable="true"')}</ul><script>${SORT}; l.addEventListener("${event}", sort)</script>`,
    );
    await page.ok("cursor", "-i", "a", "--drag-to", "d", "--drop", "before");
    await page.ok("cursor", "-i", "d", "--drag-to", "b", "--drop", "after");
    expect(await page.eval("l.textContent")).toBe("bdca");
  });

  test("a list that does not sort says so, and a drop reaches a place that is far down", async () => {
    const page =
      await stage.open(`<ul style="user-select:none">${items("")}</ul><div id="card" draggable="true">Card</div>
      <div id="bin" style="margin-top:2000px;height:50px" ondragover="return false" ondrop="textContent='Full'">Empty</div>`);
    expect((await page.error("cursor", "-i", "a", "--drag-to", "d", "--drop", "before")).code).toBe("not_kept");
    await page.ok("cursor", "-i", "card", "--drag-to", "bin");
    expect(await page.eval("bin.textContent")).toBe("Full");
  });
});
