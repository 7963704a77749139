import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test } from "vitest";
import { isAlive, SessionStore, writePrivateFile } from "../src/index.ts";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const run = (program, args) => promisify(execFile)(program, args, { cwd: PACKAGE }).then(({ stdout }) => stdout.trim());
const script = (source) => ["--input-type=module", "-e", `import * as api from "@itb/session-store"; ${source}`];
const failure = (code) => expect.objectContaining({ name: "StoreError", code });

let root: string;
let store: SessionStore;
const add = (id, more = {}) => store.add({ id, pid: process.pid, details: {}, ...more });
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "test-store-"));
  store = new SessionStore(join(root, "sessions"));
});
afterEach(() => rmSync(root, { recursive: true }));

test("a record of version 1 opens", () => {
  const record = new SessionStore(join(PACKAGE, "test/fixtures")).find("work");
  expect(record).toMatchObject({ version: 1, pid: 4242, details: { socket: "/tmp/example/host" } });
  expect(isAlive(record)).toBe(false);
});

test("the README's example runs", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(PACKAGE, "README.md"), "utf8"));
  expect(await run(process.execPath, ["--input-type=module", "-e", example])).toMatch(/4100.* .*true/);
});

test("a name comes before an id, and a prefix must be unique", async () => {
  await add("abc1");
  await add("abc2");
  await add("xyz", { name: "abc1" });
  expect(["abc1", "abc2", "x"].map((query) => store.find(query).id)).toEqual(["xyz", "abc2", "xyz"]);
  for (const query of ["abc", "", "q", "../xyz"]) expect(() => store.find(query)).toThrow(failure("no_session"));
  await expect(add("../out")).rejects.toEqual(failure("usage"));
});

test("only the owner can read it", async () => {
  await add("a");
  expect([store.folder, join(store.folder, "a.json")].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
});

test("of several processes that want one name, one gets it", async () => {
  const claim = (id) => `await new api.SessionStore(${JSON.stringify(store.folder)})
    .add({ id: "${id}", name: "work", pid: ${process.pid}, details: {} }).then(() => console.log("won"), (e) => console.log(e.code))`;
  const outcomes = await Promise.all([..."abcd"].map((id) => run(process.execPath, script(claim(id)))));
  expect(outcomes.sort()).toEqual(["usage", "usage", "usage", "won"]);
  expect(store.records()).toHaveLength(1);
});

test("a claim is one process's, until that dies", async () => {
  const other = spawn("sleep", ["60"]);
  const theirs = { pid: other.pid, claims: ["profile"] };
  await add("a", theirs);
  await add("b", theirs);
  await expect(add("c", { claims: ["profile"] })).rejects.toEqual(failure("usage"));
  other.kill();
  await once(other, "exit");
  await add("c", { claims: ["profile"] });
  expect(store.prune().map(({ id }) => id)).toEqual(["a", "b"]);
});

test("a session is dead once it is marked so, or its process id has been given out again", async () => {
  const record = await add("a", { name: "work" });
  expect([isAlive(record), isAlive({ ...record, process_start: "1" })]).toEqual([true, false]);
  await store.markEnded(record);
  expect(isAlive(store.find("work"))).toBe(false);
  await add("b", { name: "work" });
  expect(store.records().map(({ id }) => id)).toEqual(["b"]);
});

test("a torn record hides no other, can be mended, and is cleared away when no one does", async () => {
  const [record] = [await add("a"), await add("b")];
  const path = join(store.folder, "a.json");
  for (const text of ['{"version":1,"id"', "", "null", '{"version":1,"id":"a","pid":-1}']) {
    writeFileSync(path, text);
    expect([store.prune(), store.records().length]).toEqual([[], 1]);
    expect(await store.mend(record)).toBe(true);
    expect(store.find("a")).toEqual(record);
  }
  writeFileSync(path, "{");
  utimesSync(path, 0, 0);
  store.prune();
  expect(await store.mend(record)).toBe(false);
});

test("a write that runs out of room leaves the old file whole", async () => {
  const path = join(root, "state.json");
  await writePrivateFile(path, "old");
  const write = `await api.writePrivateFile(${JSON.stringify(path)}, "x".repeat(1e6)).catch((e) => console.log(e.code))`;
  expect(await run("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, ...script(write)])).toBe("no_file");
  expect([readFileSync(path, "utf8"), readdirSync(root)]).toEqual(["old", ["state.json"]]);
});
