import { Console } from "node:console";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import { homeOf } from "../../protocol/store.ts";
import type { Call } from "../../spec/command.ts";
import { connect } from "./index.ts";
import { importSource } from "./modules.ts";
import { LibrarySession } from "./session.ts";

export interface Script {
  source: string;
  /** Where it lies, or would if it were a file. */
  path: string;
}

/** Collects what is printed from now on, until the returned function is called. */
function capturePrinting(): () => string {
  const chunks: Buffer[] = [];
  const stdout = new Writable({
    write(chunk, _, done): void {
      chunks.push(chunk);
      done();
    },
  });
  const [{ write }, { console }] = [process.stdout, globalThis];
  process.stdout.write = stdout.write.bind(stdout);
  // Deno's console does not print through process.stdout.
  globalThis.console = new Console({ stdout, stderr: process.stderr });
  return () => {
    process.stdout.write = write;
    globalThis.console = console;
    return Buffer.concat(chunks).toString();
  };
}

function failureOf(thrown: unknown, paths: string[], running: string): ItbError {
  if (thrown instanceof ItbError) return thrown;
  const frames = String(Object(thrown).stack).split("\n");
  const places = frames.flatMap((frame) =>
    paths.flatMap((path) => {
      const line = frame.split(`${pathToFileURL(path).href}:`)[1];
      return line ? `${basename(path)}, line ${Number.parseInt(line, 10)}` : [];
    }),
  );
  // Deno ignores a module's sourceURL; the outermost frame is then that of the running one.
  const outermost = frames.findLast((frame) => frame.includes("data:text/"))?.match(/:(\d+):\d+\)?$/)?.[1];
  const place = places[0] ?? basename(running) + (outermost ? `, line ${outermost}` : "");
  const cause = String(thrown).replace(/"?data:text\/javascript;base64,[\w+/=]*"?/g, "the script");
  return new ItbError("script_error", `${cause.slice(0, 2000)} (in ${place})`, "Mend the script, and run it again.");
}

/** Rejects when the script fails apart from its main line, or waits for what can never come. */
function strayFailure(): Promise<never> {
  return new Promise((_, reject) => {
    process.on("unhandledRejection", reject).on("uncaughtException", reject);
    process.on("beforeExit", () => reject(new Error("The script awaits a promise that nothing can settle")));
  });
}

/** Runs a script with `session` and the user's helpers in scope. With `--json`, resolves to what it printed. */
export async function runScript(sessionName: string, script: Script, call: Call): Promise<{ content?: string }> {
  const session = await connect(sessionName);
  const helpers = join(homeOf(call), "workspace", "helpers.mjs");
  let running = helpers;
  const run = async (): Promise<void> => {
    const exported = existsSync(helpers) ? await importSource(readFileSync(helpers, "utf8"), helpers) : {};
    for (const [name, value] of Object.entries({ ...exported, session })) {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    }
    running = script.path;
    await importSource(script.source, script.path);
    await LibrarySession.idle(session);
    if (process.exitCode) throw new Error(`The script set the exit code ${process.exitCode}`);
  };
  const endCapture = call.json ? capturePrinting() : undefined;
  try {
    await Promise.race([run(), strayFailure()]);
    return { content: endCapture?.() };
  } catch (thrown) {
    throw asItbError(failureOf(thrown, [script.path, helpers], running), { content: endCapture?.() });
  }
}
