import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { APP, Itb } from "../support/itb.ts";

/** A user's folder, with the package in it and nothing else. */
function project(runtime) {
  const itb = new Itb({ runtime });
  onTestFinished(() => itb.close());
  itb.file("package.json", JSON.stringify({ type: "module", dependencies: { itb: "*" } }));
  for (const name of ["package.json", "dist"])
    cpSync(join(APP, name), join(itb.folder, "node_modules/itb", name), { recursive: true });
  itb.file(
    "order.html",
    `<input id="who"><button onclick="out.textContent='Booked for '+who.value">Book</button><p id="out"></p>`,
  );
  const run = (source) => {
    const [program, ...args] = itb.runtime;
    // Node 20 cannot parse `await using` itself.
    const file = itb.file("program.js", runtime === "deno" ? source : transformSync(source, { target: "node20" }).code);
    const { stdout, stderr, status } = spawnSync(program, [...args, file], {
      cwd: itb.folder,
      env: itb.env,
      encoding: "utf8",
      timeout: 60_000,
    });
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    return stdout;
  };
  return { itb, run };
}

const [, MANUAL_EXAMPLE] = /```js\n(.*?)```/s.exec(readFileSync(join(APP, "../../docs/library.md"), "utf8"));

test.each(["node", "deno"])("on %s, a program drives, joins and ends sessions", async (runtime) => {
  const { itb, run } = project(runtime);
  const printed = run(`${MANUAL_EXAMPLE}
    import assert from "node:assert/strict";
    import { connect, ItbError } from "itb";
    const codeOf = (call) => call.then(() => "none", (error) => error instanceof ItbError && error.code);
    {
      await using joined = await connect(session.id);
      assert.equal((await joined.screenshot({ format: "json" })).snapshot.tag, "viewport");
    }
    assert.equal(await codeOf(session.cursor({ id: "nope", timeout: 0 })), "not_found");
    assert.equal(await codeOf(session.navigate("page.html")), "usage");
    assert.equal(await codeOf(start("missing.html")), "no_file");
    assert.equal(await codeOf(connect("nobody")), "no_session");
    const steps = [{ command: "key", keys: "Tab" }, { command: "cursor", id: "nope", timeout: 0 }];
    assert.equal(await session.do({ steps }).catch((error) => error.step), 1);
    const joined = await connect(session.id);
    await session[Symbol.asyncDispose]();
    assert.deepEqual([await codeOf(session.read()), await codeOf(joined.read())], ["no_session", "no_session"]);
    await using kept = await start(undefined, { name: "kept", detached: true });
    await connect("kept");
    await start(undefined, { name: "forgotten" });`);
  expect(printed).toContain("Booked for Ada");
  await vi.waitFor(
    async () => expect((await itb.ok("list")).sessions.map(({ name }) => name)).toEqual(["kept"]),
    20_000,
  );
});

test("the declarations stand alone, and know each command's options and report", () => {
  const { itb } = project("node");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    lib: ["es2022", "dom"],
    types: [],
  };
  itb.file("tsconfig.json", JSON.stringify({ compilerOptions, files: ["program.ts"] }));
  itb.file(
    "program.ts",
    `${MANUAL_EXAMPLE}
    import { ItbError, type Options, type SnapshotNode } from "itb";
    const text: string = (await session.screenshot()).snapshot;
    const tree: SnapshotNode = (await session.back({ diff: true, format: "json" })).snapshot;
    const first: string = (await start("a.test", { snapshot: true, detached: true })).report.snapshot;
    const box: number | undefined = (await session.find({ text })).matches[0]?.width;
    const options: Options<"cursor"> = { x: 1, y: 2, modifier: ["Shift"] };
    const kind: string | undefined = (await session.cursor(options)).said?.[0]?.kind;
    await session.do({ steps: [{ command: "key", keys: "Tab" }, { first_of: [{ command: "back" }] }] });
    const isStale = (error: unknown) => error instanceof ItbError && error.code === "stale" && !error.acted;
    // @ts-expect-error
    await session.cursor({ id: "a", clik: true });
    // @ts-expect-error
    await session.navigate();
    // @ts-expect-error
    await session.do({ steps: [{ command: "input", text: 1 }] });
    // @ts-expect-error
    const unasked: string = (await session.refresh()).snapshot;
    // @ts-expect-error
    (await session.read()).contents;`,
  );
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  expect(spawnSync(process.execPath, [tsc], { cwd: itb.folder, encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });
});
