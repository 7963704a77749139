import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { makePrivateFolder } from "@itb/session-store";
import { ItbError } from "../protocol/errors.ts";
import { splitLines } from "../protocol/lines.ts";
import type { Caller, HostAddress } from "../protocol/messages.ts";
import { runtimeArguments } from "../protocol/runtime.ts";
import { homeOf } from "../protocol/store.ts";

const READY_LIMIT_MS = 30_000;

/** Starts a host, which ends by itself unless it is soon given a session. */
export function spawnHost(caller: Caller): Promise<HostAddress> {
  const home = makePrivateFolder(homeOf(caller));
  const script = fileURLToPath(new URL("./host.cjs", import.meta.url));
  // Secrets travel with each call; in the environment they would reach the browser.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("ITB_")));
  const host = spawn(process.execPath, [...runtimeArguments(), script, home], {
    cwd: tmpdir(),
    env,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return new Promise<HostAddress>((resolve, reject) => {
    const fail = (why: string): void => {
      clearTimeout(timer);
      host.kill();
      reject(new ItbError("no_browser", `The host did not start: ${why}`, "Run: itb doctor"));
    };
    const timer = setTimeout(() => fail("it gave no answer"), READY_LIMIT_MS);
    const take = splitLines((line) => {
      const answer = JSON.parse(line) as HostAddress | { error: string };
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
