import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { asItbError, ItbError } from "../../src/protocol/errors.ts";
import { logFault, logFile, reportFailure } from "../../src/protocol/log.ts";

vi.stubGlobal("ITB_VERSION", "0.0.0");
const home = mkdtempSync(join(tmpdir(), "test-itb-"));
afterAll(() => rmSync(home, { recursive: true }));
const mask = (text) => text.replaceAll("hunter2", "••••");

test("a bug's report points to its stack, which has no secret and no address's login or query", () => {
  function deepInside() {
    return new TypeError("hunter2 broke at https://ada:pw@shop.test/pay?token=abc");
  }
  const report = reportFailure(home, "cursor", asItbError(asItbError(deepInside()), { step: 1 }), mask);
  expect(report).toMatchObject({ code: "internal", log: logFile(home), hint: expect.stringContaining(logFile(home)) });
  const log = readFileSync(logFile(home), "utf8");
  expect(log).toMatch(/cursor\n {2}TypeError: •••• broke at https:\/\/shop.test\/pay\n.*deepInside/);
  expect(statSync(logFile(home)).mode & 0o077).toBe(0);
  expect(reportFailure(home, "cursor", new ItbError("stale", "Gone.", "Look."), mask).log).toBeUndefined();
});

test("the log is bounded", () => {
  for (let count = 0; count < 300; count++) logFault(home, "eval", new Error("x".repeat(1e5)), mask);
  const sizes = readdirSync(join(home, "logs")).map((name) => statSync(join(home, "logs", name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(270_000);
});
