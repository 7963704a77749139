import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const AT_ONCE = ["--timeout", 0];
const HITS = `<script>hits=[];onclick=e=>hits.push(e.target.dataset.n)</script>`;

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test("--near goes by the row, card or section, and never by its neighbour", async () => {
    const row = (name) => `<li><b>${name}</b> <span>7 open</span> <button data-n="${name}">Delete</button>`;
    const card = (name) => `<div class="card"><h3>${name}</h3><p><button data-n="${name}">Buy</button></p></div>`;
    const part = (name) => `<h2>${name}</h2><p><button data-n="${name}">Edit</button></p>`;
    const page = await stage.open(`<nav>docs</nav><ul>${row("docs-old")}${row("docs")}<li><b>locked</b></ul>
      <ul><li><b>spare</b><li><b>lone</b> <button data-n="lone">Archive</button></ul>
      <div style="display:flex;gap:20px">${card("Basic")}${card("Pro")}</div>${part("Billing")}${part("Shipping")}
      <button data-n="upper">Save</button><button data-n="lower">save</button>${HITS}`);
    await page.ok("do", "click Delete --near docs", "click Buy --near Pro", "click Edit --near Billing", "click save");
    for (const [label, near] of [
      ["Delete", "locked"],
      ["Archive", "spare"],
    ])
      expect((await page.error("click", label, "--near", near, ...AT_ONCE)).code).toBe("not_found");
    const { code, candidates } = await page.error("click", "Delete", "--near", "7 open");
    expect([code, candidates[0].context]).toEqual(["ambiguous", expect.stringContaining("docs-old")]);
    expect(await page.eval("hits")).toEqual(["docs", "Pro", "Billing", "lower"]);
  });

  test("a cover's error names its close button, and a gap between bars is found", async () => {
    const page = await stage.open(`<header style="position:sticky;top:0;height:60px;background:#eee">Shop</header>
      <div style="position:fixed;left:0;bottom:0;width:100%;height:55%;background:#ddd">Cookies</div>
      <div style="height:1500px"></div><button id="deep" data-n="deep">Deep</button><div style="height:1500px"></div>
      <div id="offer" style="position:fixed;inset:0;background:#0008"><button>Subscribe</button><button id="shut" aria-label="Close" onclick="offer.remove()">×</button></div>${HITS}`);
    expect((await page.error("click", "deep", ...AT_ONCE)).hint).toMatch(/click on shut/);
    await page.ok("do", "click shut", "click deep");
    expect((await page.eval("hits")).at(-1)).toBe("deep");
  });

  test("select takes a plain menu, open or not, and quotes a list with no options", async () => {
    const page = await stage.open(`<button id="sort" onclick="orders.hidden=!orders.hidden">Sort</button>
      <div id="orders" hidden onclick="picks.push(event.target.textContent);this.hidden=true"><a href="#1">Newest</a> <a href="#2">Oldest</a></div>
      <div><label>Customer</label><div><input id="who" role="combobox" aria-controls="found" onclick="found.hidden=false"></div></div>
      <ul id="found" role="listbox" hidden><li>Could not load.</ul><a href="/away">Leave</a><script>picks=[]</script>`);
    await page.ok("do", "select Sort --option Oldest", "click sort", "select Sort --option Newest");
    expect((await page.error("select", "Leave", "--option", "x")).message).toMatch(/no select/);
    expect((await page.error("select", "Customer", "--option", "load", ...AT_ONCE)).hint).toContain("Could not load.");
    expect(await page.eval("picks")).toEqual(["Oldest", "Newest"]);
  });

  test("words are replaced in place, and thousands of lines go in exactly", async () => {
    const lines = Array.from({ length: 3000 }, (_, n) => `${"  ".repeat(n % 3)}rule <${n}> & on`).join("\n");
    const page =
      await stage.open(`<textarea id="rules"></textarea><div id="long" contenteditable style="height:50px;overflow:auto"></div>
      <div id="note" contenteditable><p>pay <b>Ada</b> in crowns</p><p>30 <i>days</i>, crowns</p></div>`);
    for (const id of ["rules", "long"]) {
      const steps = stage.itb.file("steps.json", JSON.stringify([{ command: "input", id, text: lines }]));
      await page.text("do", `@${steps}`, "--brief", "--no-snapshot");
    }
    await page.ok(
      "do",
      "input -i rules --replace '<2310>' -t none",
      "input -i note --replace crowns -t euros --all",
      "input -i note --select-text '30 days'",
    );
    expect(await page.see()).toMatch(/selection_start="17" selection_end="24"/);
    const [rules, long, note] = await page.eval("[rules.value, long.innerText, note.innerHTML]");
    expect([rules === lines.replace("<2310>", "none"), long.trimEnd() === lines]).toEqual([true, true]);
    expect(note.replaceAll("&nbsp;", " ")).toBe("<p>pay <b>Ada</b> in euros</p><p>30 <i>days</i>, euros</p>");
  });

  test("text that nothing takes, or that an editor indents, is not kept", async () => {
    const page = await stage.open(`<textarea id="code" oninput="value=value.replace(/^ */gm,'  ')"></textarea>`);
    expect((await page.error("input", "-t", "ls", "--no-verify")).code).toBe("not_kept");
    expect((await page.error("input", "-i", "code", "-t", "a\nb")).code).toBe("not_kept");
  });

  test("buttons and keys are held across calls, and the wheel turns", async () => {
    const page =
      await stage.open(`<div id="pad" style="width:200px;height:100px;overflow:hidden;user-select:none">Pad</div><input id="level" type="range" value="10">
      <script>log=[];turned=0;onpointerdown=onpointerup=e=>log.push([e.type,e.x,e.shiftKey].join());pad.onwheel=e=>{e.preventDefault();turned+=e.deltaY}</script>`);
    await page.ok("do", "key --down Shift", "cursor -x 20 -y 20 --down", "cursor -x 150 -y 50", "cursor --up");
    expect((await page.error("input", "-t", "a", "--no-verify")).message).toBe("Shift is still down.");
    await page.ok(
      "do",
      "key --up Shift",
      "cursor -i pad --at left --hold 0",
      "key -i level ArrowRight --repeat 60",
      "scroll pad --relative -y 240",
    );
    expect(await page.eval("[log, level.value, turned > 0]")).toEqual([
      ["pointerdown,20,true", "pointerup,150,true", "pointerdown,9,false", "pointerup,9,false"],
      "70",
      true,
    ]);
  });

  test("the clipboard has what the page copied, and a paste is real", async () => {
    const page =
      await stage.open(`<button id="copy" onclick="navigator.clipboard.writeText('a/b.py').then(()=>this.textContent='Copied')">Copy</button>
      <input id="from" value="by keys"><input id="to"><script>pasted=[];document.onpaste=e=>pasted.push(e.isTrusted)</script>`);
    const { results } = await page.ok(
      "do",
      "click copy --wait-for Copied",
      "clipboard",
      "key -i from ControlOrMeta+a ControlOrMeta+c",
      "paste to",
      "paste -t ', grüß'",
    );
    expect([results[1].text, await page.eval("[to.value, pasted]")]).toEqual([
      "a/b.py",
      ["by keys, grüß", [true, true]],
    ]);
  });

  test("files go to a drop zone, a folder input and a picker", async () => {
    const page =
      await stage.open(`<div id="zone" style="height:80px;border:1px dashed" ondragover="return false" ondrop="event.preventDefault();got.push(event.dataTransfer.files[0].name)">Drop</div>
      <input id="album" type="file" webkitdirectory onchange="got.push(...[...files].map(f=>f.webkitRelativePath).sort())">
      <button id="pick" onclick="showOpenFilePicker().then(async([h])=>this.textContent=await(await h.getFile()).text())">Open</button><script>got=[]</script>`);
    const one = stage.itb.file("album/one.txt", "first words");
    stage.itb.file("album/inner/two.txt", "2");
    await page.ok("upload", "zone", "-f", one);
    await page.ok("upload", "album", "-f", dirname(one));
    if (browser === "chromium") await page.ok("upload", "pick", "-f", one, "--wait-for", "first words");
    expect(await page.eval("got")).toEqual(["one.txt", "album/inner/two.txt", "album/one.txt"]);
  });

  test("the picture of an element that is taller than its box is whole", async () => {
    const page = await stage.open(`<div id="box" style="height:120px;overflow:auto"><div style="height:50px"></div>
      <div id="chart" style="width:100px;height:300px;background:linear-gradient(blue 50%,red 50%)"></div><div style="height:50px"></div></div>`);
    const { path } = await page.ok("image", "chart", "-o", "chart.png");
    const { height, data } = PNG.sync.read(readFileSync(path));
    const at = (y) => [...data.subarray((y * 100 + 50) * 4).subarray(0, 3)];
    expect([height, at(1), at(147), at(152), at(298)]).toEqual([
      300,
      [0, 0, 255],
      [0, 0, 255],
      [255, 0, 0],
      [255, 0, 0],
    ]);
  });
});
