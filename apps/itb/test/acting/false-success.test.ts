// Actions that would seem to work, and not do what was asked.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

describe.each(BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser });

  test("a press never lands on what comes over its target at the last moment", async () => {
    const page = await stage.open(`<button id="keep" style="width:200px;height:50px">Keep</button>
      <div id="trap" hidden style="position:fixed;inset:0"></div>
      <script>
        heard = [];
        for (const type of ["pointerdown", "mousedown", "click"]) trap.addEventListener(type, () => heard.push("trap"));
        keep.onclick = () => heard.push("keep");
        function rest() { clearInterval(window.flicker); trap.hidden = true }
        keep.onpointerdown = rest;
        function tease() {
          window.flicker = setInterval(() => { trap.hidden = !trap.hidden }, 4);
          clearTimeout(window.limit);
          window.limit = setTimeout(rest, 1000);
        }
      </script>`);
    const round = [
      { command: "eval", source: "tease()" },
      { command: "cursor", id: "keep", click: true, timeout: 20 },
    ];
    await page.ok("do", JSON.stringify(Array(6).fill(round).flat()));
    expect(await page.eval("heard")).toEqual(Array(6).fill("keep"));
  });

  test("an error leads to the menu that hides a link, to no unrelated control, and from a styled label to upload", async () => {
    const page = await stage.open(`<a id="pages" href="#">Pages</a><ul hidden><li><a href="#">Invoice</a></ul>
      <a href="#">Timeline</a> <label id="pick">Photo<input type="file" hidden></label>`);
    const missing = await page.error("cursor", "--click", "--label", "Invoice", "--timeout", 0);
    expect([missing.hint, missing.near]).toEqual([expect.stringContaining('pages, "Pages"'), undefined]);
    expect((await page.error("cursor", "--label", "Timelien", "--timeout", 0)).near[0].text).toBe("Timeline");
    expect((await page.error("fill", '{"pick": "a.png"}')).hint).toBe("Use upload for it.");
  });

  test("a button that a field's message pushes away during the press is clicked, once", async () => {
    const page = await stage.open(`<input id="v" onchange="note.hidden=false"><p id="note" hidden>Looks good</p>
      <div><button id="go" onclick="clicks++">Go</button></div><script>clicks = 0</script>`);
    await page.ok("input", "-i", "v", "-t", "a");
    await page.click("go");
    expect(await page.eval("clicks")).toBe(1);
  });

  test("a label is no part of another word or number, and options of one name are ambiguous", async () => {
    const page = await stage.open(`<button>Unsubscribe</button><button>Page 10</button><button>Settings</button>
      <select id="town"><option>-<option value="us">Paris<option value="fr">Paris</select>`);
    for (const label of ["Subscribe", "Page 1"])
      expect((await page.error("cursor", "--click", "--label", label, "--timeout", 0)).code).toBe("not_found");
    expect((await page.ok("cursor", "--label", "Setting")).target.text).toBe("Settings");
    expect(await page.error("select", "-i", "town", "--option", "Paris")).toMatchObject({ options: ["us", "fr"] });
    await page.ok("select", "-i", "town", "--option", "fr");
    expect(await page.eval("town.value")).toBe("fr");
  });

  test("a number that the field makes another is not kept, and a folder's input takes no file", async () => {
    const page = await stage.open(
      `<input id="n" onblur="value=Math.min(10,value)"><input id="f" type="file" webkitdirectory>`,
    );
    expect(await page.error("fill", '{"n": 500}')).toMatchObject({ code: "not_kept", value: "10" });
    expect((await page.error("upload", "-i", "f", "-f", stage.itb.file("a.txt", "a"))).code).toBe("not_actionable");
  });

  test("a hidden checkbox is filled by its id, though a link has that word", async () => {
    const page = await stage.open(
      `<label><input type="checkbox" id="terms" hidden>I accept the <a href="#x">terms</a></label>`,
    );
    await page.ok("fill", '{"terms": true}');
    expect(await page.eval("[terms.checked, location.hash]")).toEqual([true, ""]);
  });

  test("fill takes back no choice and no tag, and reads a switch that keeps its own state", async () => {
    const page = await stage.open(`<div style="border:1px solid;width:200px;height:24px" onclick="list.hidden=false">
        <input id="fruit" role="combobox" aria-controls="list" readonly style="opacity:0;width:0"></div>
      <ul id="list" role="listbox" hidden style="position:absolute"
        onclick="fruit.value = fruit.value ? '' : 'Fig'; hidden = true"><li role="option">Fig</ul>
      <p><input id="tags" onblur="if (value) this.before(Object.assign(new Option(value), { className: 'tag' })); value = ''"></p>
      <input id="on" type="checkbox" role="switch" aria-checked="false"
        onclick="ariaChecked = ariaChecked === 'false'; return false">`);
    await page.ok("do", `fill '{"fruit": "Fig", "tags": "red", "on": true}'`, `fill '{"fruit": "Fig", "on": true}'`);
    const state = "[fruit.value, document.querySelector('.tag').text, on.ariaChecked]";
    expect(await page.eval(state)).toEqual(["Fig", "red", "true"]);
  });

  test("a drag that moves nothing claims no landing", async () => {
    const page = await stage.open(`<ul style="user-select:none"><li id="tool">Saw<li>Axe</ul>
      <div id="bench" style="height:99px" onpointerup="this.append('Saw')">Bench</div><p id="floor">Floor</p>`);
    const { results } = await page.ok("do", "drag tool bench", "drag tool floor");
    expect(results.map(({ landed, unchanged }) => [landed, unchanged])).toEqual([
      [undefined, undefined],
      [undefined, true],
    ]);
  });

  test("a plain editor keeps two spaces, and no more than the text", async () => {
    const page = await stage.open(`<div id="e" contenteditable>old</div>`);
    expect((await page.ok("input", "-i", "e", "-t", "One.  Two\nBye")).value).toBe("One.  Two\nBye");
  });

  test("a secret that a field cuts short or masks is still not printed", async () => {
    const page = await stage.open(`<input id="short" maxlength="6">
      <input id="card" oninput="value=value.replace(/\\D/g,'').replace(/(\\d{4})(?=.)/g,'$1 ')">`);
    const env = { ITB_SECRET_WORD: "quokka77", ITB_SECRET_CARD: "4242424242421234" };
    const type = (id, name) => stage.itb.raw(["input", page.id, "-i", id, "-t", `{{secret:${name}}}`], { env });
    const printed = JSON.stringify([await type("short", "WORD"), await type("card", "CARD"), await page.text("read")]);
    expect(printed).toContain("not_kept");
    expect(printed + (await page.see())).not.toMatch(/quokka|4242 4242/);
  });

  test("a new tab has its address, also when it opens behind or asks at once", async () => {
    const page = await stage.open(`<a id="plain" href="/two">A</a> <a id="asks" href="/asks" target="_blank">B</a>`, {
      "/two": "Two",
      "/asks": "<script>document.write(confirm('Sure?'))</script>",
    });
    for (let round = 0; round < 3; round++) {
      expect((await page.click("asks")).said.at(-1)).toMatchObject({ kind: "dialog", open: true });
      expect((await page.ok("dialog", "accept", "--wait-for", "true")).url).toBe(`${stage.site.url}/asks`);
      await page.ok("tab", "close");
    }
    expect((await page.click("plain", "--modifier", "ControlOrMeta")).url).toBe(`${stage.site.url}/two`);
    await page.ok("tab", "close");
  });
});
