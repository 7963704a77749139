import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const each = (length, make) => range(length, make).join("");

describe.each(BROWSERS)("extract in %s", (browser) => {
  const stage = sharedStage({ browser });

  test("keeps each cell under its header, with values, and without what is hidden", async () => {
    const page =
      await stage.open(`<table><thead><tr><th rowspan=2>Depot<th colspan=2>Docks ▲<th rowspan=2>Open<tr><th>Dry<th>Cold</thead>
      <tr><td rowspan=2>Kiel<td><input value=4><td><select><option>1<option selected>2</select><td><input type=checkbox checked>
      <tr><td>7<span style="color:#fff"> white</span><span style="font-size:0"> tiny</span><td><input type=password value=abc><td><input type=checkbox>
      <tr hidden><td>Gone<td>1<td>1<td>
      <tr><td>Cork<td colspan=2>shut<td><img alt=No width=16 height=16 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
      <tfoot><tr><td>Total<td>11</table>`);
    expect(await page.ok("extract")).toMatchObject({
      columns: ["Depot", "Docks Dry", "Docks Cold", "Open"],
      rows: [
        ["Kiel", "4", "2", "true"],
        ["Kiel", "7", "•••", "false"],
        ["Cork", "shut", "", "No"],
      ],
      count: 3,
      complete: true,
    });
  });

  test("writes each format, and no secret", async () => {
    const page = await stage.open(`<label>Code <input oninput="shown.textContent=value"></label>
      <table><tr><th>Item<th>Note<tr><td><a href="/rope">Rope</a><td>=1+1<tr><td>Tar<td id=shown></table>`);
    await stage.itb.raw(["input", page.id, "--label", "Code", "-t", "{{secret:CODE}}"], {
      env: { ITB_SECRET_CODE: 'a"b|c-9731' },
    });
    await page.ok("extract", "--urls", "-o", "items.csv");
    const [header, rope, tar] = parse(readFileSync(join(stage.itb.folder, "items.csv")));
    expect([header, rope]).toEqual([
      ["Item", "Item url", "Note"],
      ["Rope", `${stage.site.url}/rope`, "'=1+1"],
    ]);
    expect(tar[2]).toMatch(/secret/);
    await page.ok("extract", "-o", "items.json");
    expect(JSON.parse(readFileSync(join(stage.itb.folder, "items.json"), "utf8"))[0]).toEqual({
      Item: "Rope",
      Note: "=1+1",
    });
    const cut = await stage.itb.raw(["extract", page.id, "--format", "markdown", "--max-chars", "50"]);
    expect(cut).toMatchObject({
      stdout: "| Item | Note |\n| --- | --- |\n| Rope | =1+1 |\n",
      stderr: expect.stringContaining("1 of 2 rows"),
    });
  });

  test("takes the cards of a layout's rows, not the menu, and lines up their parts", async () => {
    const card = (n) => `<div class=card style="width:200px;height:150px">${n % 3 ? "" : "<span class=badge>New</span>"}
      <h3>Lamp ${n}</h3><p class=price>€${n}</p><div class=${n % 2 ? "green" : "red"}>${n % 2 ? "in stock" : "sold out"}</div></div>`;
    const page =
      await stage.open(`<nav><ul>${each(20, (n) => `<li style="display:inline"><a href="/${n}">Aisle ${n}</a> `)}</ul></nav>
      <main>${each(3, (row) => `<div class=row style="display:flex">${card(2 * row)}${card(2 * row + 1)}</div>`)}</main>`);
    const { columns, rows } = await page.ok("extract");
    expect(columns.slice(0, 3)).toEqual(["badge", "title", "price"]);
    expect(rows).toEqual(range(6, (n) => [n % 3 ? "" : "New", `Lamp ${n}`, `€${n}`, n % 2 ? "in stock" : "sold out"]));
  });

  test("reads tables made of boxes, and takes the one at a heading or a cell", async () => {
    const cells = (...texts) => texts.map((text) => `<div style="width:150px">${text}</div>`).join("");
    const page = await stage.open(`<h2>Boats</h2><div><div style="display:flex">${cells("Boat", "Berth", "Flag")}</div>
      <div>${each(3, (n) => `<div class=line style="display:flex">${cells(`Tern ${n}`, n === 1 ? "" : `B${n}`, "NO")}</div>`)}</div></div>
      <h2>Tides</h2><div style="display:grid;grid-template-columns:150px 150px">${cells("<b>Day</b>", "<b>High</b>", "Mon", "4.1", "Tue", "", "Wed", "4.4")}</div>`);
    const boats = {
      columns: ["Boat", "Berth", "Flag"],
      rows: range(3, (n) => [`Tern ${n}`, n === 1 ? "" : `B${n}`, "NO"]),
    };
    expect(await page.ok("extract", "Boats", "--timeout", "0")).toMatchObject(boats);
    expect(await page.ok("extract", "Tern 2", "--timeout", "0")).toMatchObject(boats);
    expect(await page.ok("extract", "Tides", "--timeout", "0")).toMatchObject({
      columns: ["Day", "High"],
      rows: [
        ["Mon", "4.1"],
        ["Tue", ""],
        ["Wed", "4.4"],
      ],
    });
  });

  test("says when there is no list, and gives an empty table as empty", async () => {
    const page = await stage.open("<h1>Welcome</h1><p>Nothing is listed here.</p>");
    expect(await page.error("extract", "--timeout", "0")).toMatchObject({ code: "not_found" });
    await stage.open("<table><tr><th>Item<th>Cost</table>");
    expect(await page.ok("extract", "--all")).toMatchObject({ columns: ["Item", "Cost"], rows: [], complete: true });
  });
});
