// Times `input` of 500 and of 5,000 lines, in turns, and checks that each line landed.
import { strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const inApp = (path: string): URL => new URL(`../../../itb/${path}`, import.meta.url);
const [browser = "chromium", rounds = "3"] = process.argv.slice(2);
const SIZES = [500, 5000];
/** Each has the field `field`, and `held()` gives its text. */
const PAGES: Record<string, string> = {
  textarea: `<textarea id="field" rows="20" cols="80"></textarea><script>held = () => field.value</script>`,
  contenteditable: `<div id="field" contenteditable style="height:400px;overflow:auto;border:1px solid"></div>
    <script>held = () => field.innerText.trimEnd()</script>`,
  Monaco: `<div id="field" style="height:400px"></div><script src="/vs/loader.js"></script><script>
    require.config({ paths: { vs: "/vs" } });
    require(["vs/editor/editor.main"], () => {
      const editor = monaco.editor.create(field);
      held = () => editor.getValue();
      document.body.append("Ready");
    })</script>`,
};

const server = createServer(({ url = "" }, response) => {
  const type = { ".js": "javascript", ".css": "css" }[extname(url)] ?? "html";
  const body = url.startsWith("/vs/")
    ? readFileSync(inApp(`node_modules/monaco-editor/min${url}`))
    : `<!doctype html>${PAGES[url.slice(1)] ?? ""}`;
  response.writeHead(200, { "content-type": `text/${type};charset=utf-8` }).end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const home = mkdtempSync(join(tmpdir(), "bench-"));
process.env.ITB_HOME = home;
const { start } = await import(fileURLToPath(inApp("dist/library.mjs")));

async function secondsFor(session: Awaited<ReturnType<typeof start>>, name: string, lines: number): Promise<number> {
  const text = Array.from({ length: lines }, (_, line) => `value_${line} = rate(${line}, "a line of text")`).join("\n");
  await session.navigate({ url: `${site}/${name}`, wait_for: name === "Monaco" ? "Ready" : undefined });
  const began = performance.now();
  await session.input({ id: "field", text });
  const seconds = (performance.now() - began) / 1000;
  strictEqual((await session.eval({ source: "held()" })).value, text);
  return seconds;
}

try {
  const session = await start(site, { browser });
  console.log(`| ${browser} | ${SIZES.join(" lines | ")} lines |\n|---|---|---|`);
  for (const name of Object.keys(PAGES)) {
    const runs: number[][] = SIZES.map(() => []);
    for (let round = 0; round < Number(rounds); round++)
      for (const [index, lines] of SIZES.entries()) runs[index]?.push(await secondsFor(session, name, lines));
    const medians = runs.map((times) => times.sort((a, b) => a - b)[times.length >> 1]?.toFixed(2));
    console.log(`| ${name} | ${medians.join(" s | ")} s |`);
  }
} finally {
  spawnSync(process.execPath, [fileURLToPath(inApp("dist/bin/itb.js")), "stop", "--all"]);
  server.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
