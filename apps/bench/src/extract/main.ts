// Times `extract --all` on AG Grid, and checks that each row came once.
import { deepStrictEqual } from "node:assert";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { output } from "../tasks/common/programs.ts";

const inApp = (path: string): URL => new URL(`../../../itb/${path}`, import.meta.url);
const [rows = 10_000, columns = 6] = process.argv.slice(2).map(Number);
const names = Array.from({ length: columns }, (_, column) => `c${column}`);
const data = Array.from({ length: rows }, (_, row) =>
  Object.fromEntries(names.map((name) => [name, `r${row}${name}`])),
);
const options = { columnDefs: names.map((field) => ({ field, headerName: field, width: 150 })), rowData: data };
const page = `<!doctype html><main style="height:600px"></main><script src="/grid.js"></script>
<script>agGrid.createGrid(document.querySelector("main"), ${JSON.stringify(options)})</script>`;
const grid = readFileSync(inApp("node_modules/ag-grid-community/dist/ag-grid-community.min.js"));

const server = createServer(({ url }, response) =>
  response
    .writeHead(200, { "content-type": `text/${url === "/" ? "html" : "javascript"};charset=utf-8` })
    .end(url === "/" ? page : grid),
).listen(0, "127.0.0.1");
await once(server, "listening");
const cwd = mkdtempSync(join(tmpdir(), "bench-"));
const itb = (...args: string[]): Promise<string> =>
  output(process.execPath, [fileURLToPath(inApp("dist/bin/itb.js")), ...args], {
    cwd,
    env: { ...process.env, ITB_HOME: join(cwd, "home") },
  });
try {
  const { pid } = JSON.parse(
    await itb("start", `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, "--name", "grid"),
  );
  const began = performance.now();
  const { complete, reason } = JSON.parse(await itb("extract", "grid", "--all", "-o", "rows.json", "--json"));
  const seconds = (performance.now() - began) / 1000;
  if (!complete) throw new Error(reason);
  deepStrictEqual(JSON.parse(readFileSync(join(cwd, "rows.json"), "utf8")), data);
  const peakKib = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  console.log(
    `${rows} rows of ${columns} columns, all right, in ${seconds.toFixed(1)} s. The host's peak was ${Math.round(peakKib / 1024)} MiB.`,
  );
} finally {
  await itb("stop", "--all");
  server.close();
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
}
