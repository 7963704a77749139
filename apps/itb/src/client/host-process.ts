import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { parse } from "node:path";
import { ItbError } from "../protocol/errors.ts";
import { splitLines } from "../protocol/lines.ts";
import type { HostAddress } from "../protocol/messages.ts";
import { runtimeArguments } from "../protocol/runtime.ts";

const READY_LIMIT_MS = 30_000;

/** Runs the host's program, and resolves to its address. It ends by itself unless it is soon given a session. */
export async function runHost<Address extends object = HostAddress>(
  script: string,
  ...args: string[]
): Promise<Address> {
  if (!statSync(tmpdir(), { throwIfNoEntry: false })?.isDirectory()) {
    throw new ItbError(
      "no_file",
      `The temporary folder ${tmpdir()} does not exist.`,
      "Make it, or set TMPDIR to another.",
    );
  }
  // Secrets travel with each call; in the environment they would reach the browser.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("ITB_")));
  const host = spawn(process.execPath, [...runtimeArguments(), script, ...args], {
    // No folder that someone may want to remove.
    cwd: parse(process.execPath).root,
    env,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return new Promise<Address>((resolve, reject) => {
    const fail = (why: string): void => {
      clearTimeout(timer);
      host.kill();
      reject(new ItbError("no_browser", `The host did not start: ${why}`, "Run: itb doctor"));
    };
    const timer = setTimeout(() => fail("it gave no answer"), READY_LIMIT_MS);
    const take = splitLines((line) => {
      const answer = JSON.parse(line) as Address | { error: string };
      if ("error" in answer) return fail(answer.error);
      clearTimeout(timer);
      resolve(answer);
    });
    host.stdout.setEncoding("utf8").on("data", take);
    host.on("error", (error) => fail(error.message)).on("close", (status) => fail(`it ended with status ${status}`));
  }).finally(() => {
    host.stdout.destroy();
    host.unref();
  });
}
