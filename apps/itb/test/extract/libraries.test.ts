import { describe, expect, test } from "vitest";
import { widgetStage } from "../e2e/widget-stage.ts";
import { MAIN_BROWSERS } from "../support/itb.ts";

describe.each(MAIN_BROWSERS)("extract on real libraries in %s", (browser) => {
  const open = widgetStage(browser);
  async function show(kind, options) {
    const page = await open("long-lists.jsx");
    await page.eval(`void show("${kind}", ${JSON.stringify(options)})`);
    await page.ok("wait", "--text", "r1c1");
    return page;
  }

  test.each([
    ["AG Grid, with pinned and virtual columns", "ag", { rows: 60, columns: 10 }],
    ["AG Grid, with a pager", "ag", { rows: 55, pagination: true, paginationPageSize: 50 }],
    ["MUI's grid, with a pager", "mui", { rows: 105 }],
    ["Ant Design's table, with its header apart", "antd", { rows: 14, columns: 9, scroll: { y: 300, x: 1400 } }],
    ["Ant Design's virtual table", "antd", { rows: 50, virtual: true, pagination: false, scroll: { y: 400, x: 600 } }],
    ["react-window", "window", { rows: 60 }],
    ["Virtuoso, with rows of many heights", "virtuoso", { rows: 50 }],
    ["Virtuoso, scrolled by the window", "virtuoso", { rows: 60, ownBox: false }],
  ])("%s", async (_, kind, options) => {
    const page = await show(kind, options);
    expect(await page.ok("extract")).toMatchObject({ complete: false, reason: expect.stringContaining("--all") });
    const { columns, rows, complete, reason } = await page.ok("extract", "--all");
    const data = await page.eval("data");
    expect({ rows, complete, reason }).toEqual({ rows: data, complete: true });
    if (!/window|virtuoso/.test(kind)) expect(columns).toEqual(data[0].map((_, column) => `Head${column}`));
  });

  test("find --scroll brings a far cell of AG Grid into view", async () => {
    const page = await show("ag", { rows: 60, columns: 10 });
    const { matches } = await page.ok("find", "r47c9", "--scroll");
    expect(matches).toMatchObject([{ text: "r47c9", in_view: true }]);
  });
});
