import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const LOG = `<script>did=[];addEventListener("click",e=>did.push(e.target.textContent))</script>`;

describe.each(MAIN_BROWSERS)("short forms on %s", (browser) => {
  const stage = sharedStage({ browser });

  test("a target is an id, else a point, else a label; a heading's id does not beat a link's name", async () => {
    const page = await stage.open(`<button id="keep">First</button> <button>keep</button> <button>1,000 points</button>
      <h2 id="History">Past</h2><a href="#">History</a>
      <button style="position:absolute;left:600px;top:500px;width:100px;height:40px">Far</button>${LOG}`);
    await page.ok("do", "click keep", "click 650,520", "click '1,000 points'", "click History");
    expect(await page.eval("did")).toEqual(["First", "Far", "1,000 points", "History"]);
    expect((await page.error("click", "keep", "--label", "Far")).code).toBe("usage");
  });

  test("steps are quoted as in a shell, never expanded, and all checked first", async () => {
    const page = await stage.open(`<label>Note <textarea id="note"></textarea></label>`);
    await page.ok("do", "type Note '$HOME; `id` ~/* #1'");
    expect(await page.eval("note.value")).toBe("$HOME; `id` ~/* #1");
    await page.ok("do", `fill {"Note": "O'Hara's"} --timeout 1`);
    expect(await page.eval("note.value")).toBe("O'Hara's");
    const file = stage.itb.file("steps.txt", '\ufeff# a remark\r\n\r\ntype Note "one\r\nit\'s two"\r\n');
    await page.ok("do", `@${file}`);
    for (const slip of ["clack Save", "type Note 'open", "type Note {{secret:UNSET}}"])
      expect(await page.error("do", "type Note early", slip)).toMatchObject({ code: "usage", step: 1 });
    expect(await page.eval("note.value")).toBe("one\nit's two");
  });

  test("a form's values are typed as they were written, or not at all", async () => {
    const page = await stage.open(`<input id="a"><input id="b"><input id="__proto__">`);
    const fill = (input) => stage.itb.raw(["fill", page.id, "-"], { input });
    const held = () => page.eval("[...document.querySelectorAll('input')].map(({ value }) => value)");
    await fill('{"a": 12345678901234567890, "b": 1.10, "__proto__": 7}');
    expect(await held()).toEqual(["12345678901234567890", "1.10", "7"]);
    await fill(Buffer.from('\ufeff{"a": "Zoë"}', "utf16le"));
    expect((await fill(Buffer.from('{"a": "Chloë"}', "latin1"))).stderr).toContain("not UTF-8");
    expect((await held())[0]).toBe("Zoë");
  });
});
