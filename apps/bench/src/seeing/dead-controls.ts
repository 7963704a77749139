// Tries the controls that only a listener or a cursor gives away, and names those that do nothing:
// node dist/seeing/dead-controls.js [--most N] [--state FILE] URL…
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { OPENING_MS } from "../peers/pages.ts";
import { connectMcp, run } from "../peers/tool.ts";
import { ITB } from "../peers/tools.ts";

const { values, positionals: urls } = parseArgs({
  allowPositionals: true,
  options: { most: { type: "string", default: "6" }, state: { type: "string" } },
});
if (urls.length === 0) throw new Error("Name the pages to try.");
const SESSION = "trial";
const IDLE_MS = 400;
const DRAG_BY = 60;

/** What changes by itself or under the pointer is noted first, and does not count. */
const WATCH = `(() => {
  const restless = new Set(), fields = () => [...document.querySelectorAll("input,select,textarea")];
  const state = () => JSON.stringify([location.href, fields().map((field) => [field.value, field.checked]), fields().indexOf(document.activeElement)]);
  let before, changed = false;
  const note = (node) => before ? (changed ||= !restless.has(node)) : restless.add(node);
  const isChange = ({ type, target, attributeName, oldValue }) =>
    type !== "attributes" || target.getAttribute(attributeName) !== oldValue;
  new MutationObserver((records) => records.filter(isChange).forEach(({ target }) => note(target)))
    .observe(document, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
  addEventListener("scroll", ({ target }) => note(target), true);
  window.trial = { begin: () => void (before = state()), didNothing: () => !changed && state() === before };
})()`;

interface Node {
  box?: { x: number; y: number; width: number; height: number };
  attributes?: Record<string, string | number | boolean | undefined>;
  children?: (Node | string)[];
}
interface Control {
  name: string;
  x: number;
  y: number;
  isDragged: boolean;
}

const cwd = mkdtempSync(join(tmpdir(), "bench-"));
const place = { cwd, env: { ...process.env, ITB_HOME: join(cwd, "home") } };
const itb = (...args: string[]): Promise<string> => run(place, process.execPath, ITB, ...args);
const nodesOf = (node: Node | string): Node[] =>
  typeof node === "string" ? [] : [node, ...(node.children ?? []).flatMap(nodesOf)];

async function scriptedControls(): Promise<Control[]> {
  // The evidence is on standard error.
  const look = [process.execPath, ITB, "screenshot", SESSION, "--format", "json", "--debug"];
  const lines = (await run(place, "sh", "-c", '"$@" 2>&1', "sh", ...look)).split("\n");
  const nodes = nodesOf(JSON.parse(lines.find((line) => line.startsWith('{"tag"')) ?? "{}"));
  return lines.flatMap((line) => {
    const [, id, name = ""] = /control (\S+): (.*), \w+, on weak evidence of a script/.exec(line) ?? [];
    const { attributes: own, box } = (id && nodes.find((node) => node.attributes?.id === id)) || {};
    if (!own || !box || own.covered || own.disabled) return [];
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const [x = 0, y = 0] = String(own.suggested_click ?? middle)
      .split(",")
      .map((value) => Math.floor(Number(value)));
    return { name, x, y, isDragged: !!own.draggable };
  });
}

const state = values.state ? ["--state", resolve(values.state)] : [];
const server = await connectMcp(
  place,
  process.execPath,
  ITB,
  "mcp",
  "--tools",
  "eval,cursor,hover,click,drag",
  ...state,
);
const { call } = server;
await call("start", { name: SESSION });

async function open(url: string): Promise<void> {
  await call("navigate", { url: "about:blank", snapshot: false });
  await call("navigate", { url, snapshot: false });
  await sleep(OPENING_MS);
}

/** A cursor does not tell a resize handle from a button, so what a click leaves alone is also dragged. */
async function doesNothing({ x, y, isDragged }: Control): Promise<boolean> {
  const target = `${x},${y}`;
  await call("eval", { source: WATCH });
  await call("hover", { target, snapshot: false });
  await sleep(IDLE_MS);
  await call("eval", { source: "trial.begin()" });
  const toward = (value: number): number => value + (value > 400 ? -DRAG_BY : DRAG_BY);
  const drag = ["drag", { drag_to: [`${toward(x)},${toward(y)}`] }] as const;
  for (const [tool, args] of isDragged ? [drag] : [["click", {}] as const, drag]) {
    if (/dialog|download|new tab|new_tab/.test(await call(tool, { target, snapshot: false, ...args }))) return false;
    if (!(await call("eval", { source: "!!window.trial?.didNothing()" })).includes("true")) return false;
  }
  return true;
}

try {
  const sums = { found: 0, tried: 0, dead: 0 };
  for (const url of urls) {
    await open(url);
    const controls = await scriptedControls();
    // One of each make first, so that a sample has every kind.
    const isFirst = (control: Control): boolean => controls.find(({ name }) => name === control.name) === control;
    const sample = [...controls.filter(isFirst), ...controls.filter((each) => !isFirst(each))].slice(
      0,
      Number(values.most),
    );
    const dead: string[] = [];
    for (const [index, control] of sample.entries()) {
      if (index > 0) await open(url);
      if (await doesNothing(control)) dead.push(`${control.name} at ${control.x},${control.y}`);
    }
    console.log(`${url}: ${controls.length} found, ${sample.length} tried, ${dead.length} dead ${dead.join("; ")}`);
    sums.found += controls.length;
    sums.tried += sample.length;
    sums.dead += dead.length;
  }
  console.log(`In all: ${sums.found} found, ${sums.tried} tried, ${sums.dead} dead`);
} finally {
  await server.close();
  await itb("stop", "--all");
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
}
