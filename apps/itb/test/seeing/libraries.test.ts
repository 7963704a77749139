// Real libraries, whose snapshots are held against their own state.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { controlsOf, linesOf, look } from "./tree.ts";

const bundles = new Map();

async function bundle(file) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`libraries/${file}`, import.meta.url))],
    outdir: "/",
    write: false,
    bundle: true,
    jsx: "automatic",
    loader: { ".png": "dataurl", ".ttf": "dataurl", ".svg": "dataurl", ".gif": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: textOf(".js"), styles: textOf(".css") };
}

const named = (controls, name) => controls.filter((one) => [one.label, one["aria-label"], one.text].includes(name));
const POLL = { timeout: 20_000, interval: 100 };

describe.each(MAIN_BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });
  async function open(file) {
    if (!bundles.has(file)) bundles.set(file, await bundle(file));
    const { script, styles } = bundles.get(file);
    return stage.open(`<style>${styles}</style><main></main><script src="/${file}"></script>`, {
      [`/${file}`]: (_, response) =>
        response.writeHead(200, { "content-type": "text/javascript;charset=utf-8" }).end(script),
    });
  }

  test.each(["monaco", "codemirror", "codemirror5", "ace"])("the value of %s is its model's lines", async (name) => {
    const page = await open(`${name}.js`);
    const lines = await page.eval("scrollToLine(32), state()");
    let editor: { lines: string; line_count: number; text: string; id: string };
    await expect
      .poll(async () => {
        editor = (await controlsOf(page)).find((control) => control.accepts_text);
        return editor?.lines;
      }, POLL)
      .toMatch(/^3[12]-/);
    const [first, last] = editor.lines.split("-").map(Number);
    expect([editor.text, editor.line_count]).toEqual([lines.slice(first - 1, last).join("\n"), lines.length]);
    expect((await page.text("read", "-i", editor.id, "--format", "text")).trimEnd()).toBe(lines.join("\n"));
  });

  test("AG Grid has a line for each row, in its order and with its ticks", async () => {
    const page = await open("ag-grid.js");
    await page.eval(
      `api.applyColumnState({ state: [{ colId: "tons", sort: "desc" }] }), api.ensureIndexVisible(200, "top")`,
    );
    await expect.poll(async () => (await look(page)).find((node) => node.rows)?.rows, POLL).toMatch(/^20[01]-/);
    const { rows, row_count } = (await look(page)).find((node) => node.rows);
    const [first, last] = rows.split("-").map(Number);
    const [header, ...lines] = (await linesOf(page)).filter((line) => line.includes("|"));
    expect([row_count, header]).toEqual([500, '["Ship"] | ["Port"] | [sorted=descending "Tons"] | ["Paid"]']);
    const read = lines.map((line) =>
      [...line.matchAll(/\["(.*?)"\]/g)].map((cell) => cell[1]).concat(/ checked /.test(line)),
    );
    const held = (await page.eval("state()")).slice(first - 1, last);
    expect(read).toEqual(held.map(({ ship, port, tons, paid }) => [ship, port, String(tons), paid]));
    expect((await page.ok("find", "Tern 499")).partial_lists).toHaveLength(1);
  });

  test("FullCalendar's events name their days", async () => {
    const page = await open("calendar.js");
    const events = await page.eval("state()");
    const week = await linesOf(page);
    for (const [title, day] of events.slice(0, 3))
      expect(week.find((line) => line.includes(title))).toMatch(
        new RegExp(`column="\\w+ 1/${day.slice(8)}" date=${day}`),
      );
    await page.eval(`calendar.changeView("dayGridMonth")`);
    const cells = (await linesOf(page)).flatMap((line) => line.split(" | "));
    for (const [title, day] of events)
      expect(cells.find((cell) => cell.includes(title))).toMatch(new RegExp(`^${day.slice(8)} `));
  });

  test("each of MUI's widgets is one control with its state", async () => {
    const page = await open("mui.jsx");
    await page.ok("cursor", "--click", "--label", "Paid");
    const [state, controls] = [await page.eval("state()"), await controlsOf(page)];
    expect(state.paid).toBe(true);
    expect(named(controls, "Seats")).toMatchObject([{ type: "range", text: String(state.seats) }]);
    expect(named(controls, "Paid")).toMatchObject([{ role: "checkbox", checked: state.paid }]);
    expect(named(controls, "Alerts")).toMatchObject([{ role: "switch", checked: state.alerts }]);
    expect(named(controls, "Port")).toMatchObject([{ role: "combobox", text: state.port }]);
    expect(named(controls, "Crew")).toMatchObject([{ role: "tab", selected: true }]);
    expect(await linesOf(page)).toContain('[checkbox "Select row"] | ["Skua 1"] | ["3"]');
    await page.click(controls.find((control) => control.guessed_label === "delete").id);
    expect((await page.eval("state()")).chip).toBe(false);
  });

  test("each of antd's widgets is one control with its state", async () => {
    const page = await open("antd.jsx");
    const [state, controls] = [await page.eval("state()"), await controlsOf(page)];
    expect(named(controls, "Owner")).toMatchObject([{ role: "combobox", text: "" }]);
    expect(named(controls, "Port")).toMatchObject([{ role: "combobox", text: state.port }]);
    expect(named(controls, "Stops")[0].text.match(/\w+/g)).toEqual(state.stops);
    expect(named(controls, "Seats")).toMatchObject([{ role: "slider", text: String(state.seats) }]);
    expect(controls.filter((one) => one.checked || one.current).map((one) => one.text)).toEqual([
      "Paid",
      state.deck,
      state.span,
      "2",
    ]);
  });

  test("xterm.js is a field that holds its screen", async () => {
    const page = await open("xterm.js");
    await expect.poll(async () => (await controlsOf(page))[0]?.text, POLL).toContain("ready");
    const screen = (await page.eval("state()")).join("\n").trimEnd();
    expect(await controlsOf(page)).toMatchObject([{ accepts_text: true, text: screen }]);
  });

  test("the text layer of pdf.js is read where the page has ink", async () => {
    const page = await open("pdf.js");
    const words = await page.eval("state()");
    expect(words.pop()).toBe("Pay the stranger");
    const canvas = (await look(page)).find(({ tag }) => tag === "canvas");
    expect([canvas.text_layer, ...canvas.text.split(/\n| - /).map((text) => text.trim())]).toEqual([true, ...words]);
    expect(await page.text("read")).not.toContain("stranger");
  });

  test("--ocr reads the labels of a Chart.js chart, where they stand", async () => {
    const page = await open("chart.js");
    expect((await look(page)).find(({ tag }) => tag === "canvas")).toMatchObject({ unread: true, text: "" });
    const read = (await look(page, "--ocr")).filter((node) => node.ocr);
    expect(read.map(({ text }) => text)).toContain("Harbour dues");
    for (const [label, x] of await page.eval("state()")) {
      const { box } = read.find(({ text }) => text === label);
      expect(Math.abs(box.x + box.width / 2 - x)).toBeLessThan(8);
    }
  });

  test("a React page of plain boxes has its rows, filters and count", async () => {
    const page = await open("plain-react.jsx");
    const controls = await controlsOf(page);
    await page.click(named(controls, "Unread")[0].id);
    await page.click(controls.find(({ text }) => text.startsWith("Ines")).id);
    await page.click(named(controls, "×")[1].id);
    expect(await page.eval("state()")).toEqual({ opened: "Ines", filter: "Unread", deleted: ["Alan"] });
    expect(await linesOf(page)).toEqual([
      "[main]",
      '["All"][selected "Unread"]["Flagged"]',
      '["Ada | Fares | 9 June |" [~close "×"]]',
      '["Ines | Tides | 2 June |" [~close "×"]]',
      '["Olu | Dues | 1 June |" [~close "×"]]',
      "3 items left",
    ]);
  });
});
