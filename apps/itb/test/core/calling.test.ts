import { describe, expect, test } from "vitest";
import { sharedStage } from "../support/stage.ts";

describe.each(["node", "deno"])("calling on %s", (runtime) => {
  const stage = sharedStage({ runtime }, "--name", "work");

  test("text stays text", async () => {
    const page = await stage.open(`<textarea id="f"></textarea>`);
    for (const text of [
      "007",
      "1e3",
      "-5",
      "--json",
      "-",
      "true",
      "'quoted'",
      '"quoted"',
      "@file",
      "a=b",
      "",
      "Zoë 東京 👩‍👩‍👧",
    ]) {
      expect((await page.ok("input", "-i", "f", "-t", text)).value).toBe(text);
    }
    expect((await page.ok("input", "--id=f", "--text='x=1'")).value).toBe("'x=1'");
    expect(await page.eval("-1")).toBe(-1);
  });

  test("a session is called by name, id or prefix, before or after the options", async () => {
    const { itb, page } = stage;
    await stage.open("<p>Here");
    for (const args of [["work"], [page.id.slice(0, 6), "--no_wait_stable"], ["--no-wait-stable", page.id]]) {
      expect(await itb.text("itb_screenshot", ...args)).toMatch(/^<viewport .*>Here</s);
    }
  });

  test("JSON and scripts come from an argument, a file or standard input", async () => {
    const { itb } = stage;
    const page = await stage.open(`<input id="f">`);
    itb.file("form.json", '\uFEFF{"f":"from a file"}');
    expect((await page.ok("fill", "@form.json")).values).toEqual({ f: "from a file" });
    expect((await itb.raw(["fill", "work", "-"], { input: '{"f":"piped"}' })).exit).toBe(0);
    expect(JSON.parse((await itb.raw(["eval", "work", "-"], { input: "f.value" })).stdout).value).toBe("piped");
    expect(await page.error("fill", "@missing.json")).toMatchObject({ code: "no_file", exit: 1 });
    expect(await page.error("fill", "{pin: 1234}")).toMatchObject({
      code: "usage",
      message: expect.not.stringContaining("1234"),
    });
  });

  test("an action prints its report on one line, then its snapshot; --json makes them one", async () => {
    const page = await stage.open(`<button id="b">Go</button>`);
    const [report, ...snapshot] = (await page.text("cursor", "--id", "b", "--snapshot")).split("\n");
    expect(JSON.parse(report)).toMatchObject({ status: "success", target: { id: "b", text: "Go", control: true } });
    expect(snapshot[0]).toMatch(/^<viewport .*pointer_x=/);
    expect((await page.ok("cursor", "--id", "b", "--snapshot", "--format", "json")).snapshot.tag).toBe("viewport");
    const failed = await stage.itb.raw(["screenshot", "work", "--within", "#none", "--json", "--debug"]);
    expect(JSON.parse(failed.stdout).code).toBe("not_found");
    expect(failed.stderr).toMatch(/^\[Debug\] .*\n\{"status":"error".*\n$/s);
  });

  test("a long answer arrives whole", async () => {
    expect(await stage.page.eval("'é😀'.repeat(200000)")).toBe("é😀".repeat(200000));
  });

  test("a call works where the runtime would warn of private APIs", async () => {
    const answer = await stage.itb.raw(["eval", "work", "'é'"], { env: { NODE_OPTIONS: "--pending-deprecation" } });
    expect(answer).toEqual({ stdout: '{"status":"success","value":"é"}\n', stderr: "", exit: 0 });
  });

  test("a caller that hangs up cancels its call", async () => {
    const page = await stage.open("<p>Here");
    const waiting = stage.itb.spawn([
      "do",
      "work",
      '[{"command":"eval","source":"fetch(`/began`)"},{"command":"wait","text":"Never","timeout":600}]',
    ]);
    await expect.poll(() => stage.site.requests, { timeout: 30_000 }).toContain("/began");
    waiting.kill("SIGKILL");
    expect(await page.see()).toContain("Here");
  });
});

describe("mistakes", () => {
  const stage = sharedStage({}, "--name", "work");

  test.each([
    [["cursor", "work", "--clik"], "--click"],
    [["screnshot", "work"], "screenshot"],
    [["screenshot"], "SESSION"],
    [["screenshot", "work", "extra"], "extra"],
    [["screenshot", "work", "--format", "yaml"], "outline"],
    [["screenshot", "work", "--timeout", "-1"], "--timeout"],
    [["screenshot", "work", "--full=maybe"], "--full"],
    [["cursor", "work", "-x", "left", "-y", "3"], "left"],
    [["cursor", "work", "-x", "3"], "-y"],
    [["cursor", "work", "--id", "a", "--label", "b"], "--label"],
    [["input", "work", "-t"], "--text"],
    [["input", "work", "-t", "a", "-t", "b"], "twice"],
    [["navigate", "work"], "URL"],
    [["image", "work"], "-o"],
    [["stop"], "--all"],
    [["start", "--name", "work"], "work"],
    [["start", "--width", "0"], "--width"],
  ])("%j is a usage error that names %s", async (args, word) => {
    const { code, exit, message, hint } = await stage.itb.error(...args);
    expect([code, exit, hint.length > 0]).toEqual(["usage", 2, true]);
    expect(message).toContain(word);
  });

  test("a failed start leaves nothing", async () => {
    const { itb } = stage;
    expect(await itb.error("screenshot", "nobody")).toMatchObject({
      code: "no_session",
      exit: 3,
      hint: expect.stringContaining("work"),
    });
    expect(await itb.error("start", "missing.html")).toMatchObject({ code: "no_file", exit: 1 });
    expect(await itb.error("start", "--executable", process.execPath)).toMatchObject({ code: "no_browser", exit: 3 });
    expect((await itb.ok("list")).sessions).toHaveLength(1);
  });

  test("help explains a command, also by --help", async () => {
    expect(await stage.itb.text("itb_input", "work", "--help")).toBe(await stage.itb.text("help", "input"));
    expect((await stage.itb.ok("help", "input")).commands[0].schema.properties.text.type).toBe("string");
  });
});
