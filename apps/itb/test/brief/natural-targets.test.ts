import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const line = (name) =>
  `<tr><td>${name}<td><input type="number" value="1"><td><a href="#" onclick="did.push('product')">Delete product</a><td><input type="checkbox">`;
const ORDER = `<table id="lines"><thead><tr><th>Item<th><a href="#" onclick="did.push('sort')">Amount</a><th>More<th>Delete?
  <tbody>${line("Rope")}${line("Hook")}</table>
  <button onclick="lines.tBodies[0].insertAdjacentHTML('beforeend', spare.innerHTML)">Add a line</button>
  <button onclick="did.push('order')">Delete</button> <button onclick="did.push('archive')">Archive</button>
  <template id="spare">${line("New")}</template><script>did=[]</script>`;
const STATE = "[did, [...lines.querySelectorAll('input')].map((f) => f.type === 'number' ? +f.value : f.checked)]";

describe.each(MAIN_BROWSERS)("targets as a person would name them, on %s", (browser) => {
  const stage = sharedStage({ browser });

  test("a field in a table goes by its column, and a row never borrows the page's own button", async () => {
    const page = await stage.open(ORDER);
    await page.ok("do", "type Amount 7 --near Rope", "click Delete --near Hook");
    expect(await page.error("click", "Archive", "--near", "Hook", "--timeout", "0")).toMatchObject({
      code: "not_found",
    });
    expect(await page.eval(STATE)).toEqual([[], [7, false, 1, true]]);
  });

  test("after a step that adds a row, a field's name means the new one, in that call alone", async () => {
    const page = await stage.open(ORDER);
    await page.ok("do", "click 'Add a line'", "type Amount 3", "click 'Add a line'", "type Amount 4");
    expect(await page.error("do", "type Amount 5")).toMatchObject({ code: "ambiguous" });
    expect(await page.eval(STATE)).toEqual([[], [1, false, 1, false, 3, false, 4, false]]);
  });

  test("a tab comes before a tree's row of its name, also when it is scrolled out of its strip", async () => {
    const tab = (name) => `<div role="tab" style="flex:0 0 200px" onclick="did.push('tab')">${name}</div>`;
    const page = await stage.open(`<div role="tablist" style="display:flex;width:300px;overflow:hidden">
      ${["Quay", "Dock", "Yard"].map(tab).join("")}</div>
      <div role="tree"><div role="treeitem" onclick="did.push('row')">Yard</div></div><script>did=[]</script>`);
    await page.ok("click", "Yard");
    expect(await page.eval("did")).toEqual(["tab"]);
  });

  test("a wrapper is clicked on the link that fills it, and not on its own border", async () => {
    const page = await stage.open(`<ul><li id="yard" style="border:1px solid;width:140px">
      <a href="#" style="display:block;padding:6px" onclick="did=1">Yard</a></ul><script>did=0</script>`);
    await page.ok("click", "--selector", "#yard");
    expect(await page.eval("did")).toBe(1);
  });

  test("words that show come before icons whose names hold them", async () => {
    const icon = `<button title="Add another product" style="width:20px;height:20px"></button>`;
    const page = await stage.open(`${icon}${icon}<p style="margin-top:2000px">
      <button onclick="did=1">Add another line</button><button>Save and add another</button>`);
    await page.ok("click", "Add another");
    expect(await page.eval("did")).toBe(1);
  });

  test("a card that is fading in is among those that --near picks from", async () => {
    const card = (name, more = "") =>
      `<section ${more}><h2>${name}</h2><button onclick="did='${name}'">Edit</button></section>`;
    const page = await stage.open(`<nav>Rates <button onclick="late.hidden=false">Open</button></nav>
      <style>@keyframes in{0%,80%{opacity:0}}</style>
      <main>${card("Tides")}${card("Berths")}${card("Rates", 'id="late" hidden style="animation:in .5s"')}</main>`);
    await page.ok("do", "click Open", "click Edit --near Rates");
    expect(await page.eval("did")).toBe("Rates");
  });

  test("a field also goes by its form name, and a list box is read with all that it lists", async () => {
    const page = await stage.open(`<label>Subject <input name="commit_summary"></label>
      <select multiple id="rights"><option>View<option selected>Edit</select>`);
    expect((await page.ok("type", "commit_summary", "Raise")).value).toBe("Raise");
    expect(await page.text("read", "--selector", "#rights")).toContain("View | Edit = Edit");
  });

  test("radio buttons go by a caption that is not tied to them, and a button by its form name", async () => {
    const radio = (name) => `<div><label><input type="radio" name="tier" value="${name[0]}"> ${name}</label></div>`;
    const page = await stage.open(`<form onsubmit="did=this.tier.value;return false"><input aria-label="Name">
      <div><div><label>Tier:</label><div>${["Plain", "Silver"].map(radio).join("")}</div></div></div><button name="_save">Save</button></form>`);
    await page.ok("do", 'fill {"Tier":"silver"}', "click _save");
    expect(await page.eval("did")).toBe("S");
  });

  test("a target is waited for while the page says that it is loading", async () => {
    const page = await stage.open(`<p>Loading…<script>
      setTimeout(() => document.body.innerHTML = "<button onclick='did=1'>Begin</button>", 3500)</script>`);
    await page.ok("click", "Begin");
    expect(await page.eval("did")).toBe(1);
  });

  test("an option goes by the last part of its path, and --within by the landmark that an outline shows", async () => {
    const page =
      await stage.open(`<div id="main"><p>Side<main><form><button>Star</button></form><form><select id="right" aria-label="Right">
      <option>None<option>Shop | Order line<option>Shop | Order</select></form></main></div>`);
    expect((await page.ok("select", "right", "--option", "order")).value).toBe("Shop | Order");
    expect(await page.text("snapshot", "--brief", "--within", "main")).not.toContain("Side");
    expect(await page.text("snapshot", "--within", "main")).toContain("Side");
    expect(await page.text("snapshot", "--within", "form")).not.toContain("Star");
  });
});
