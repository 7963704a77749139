import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { isatty } from "node:tty";
import { hostGone, hostSilent } from "../../client/connection.ts";
import { findRecord } from "../../client/sessions.ts";
import { ownVariables } from "../../protocol/home.ts";
import { reportFailure } from "../../protocol/log.ts";
import type { Caller, Output } from "../../protocol/messages.ts";
import { formatOutput, type OutputStyle } from "../../protocol/output.ts";
import { writeProblem } from "../../protocol/plain-errors.ts";
import { homeOf } from "../../protocol/store.ts";
import { commandNamed } from "../../spec/arguments.ts";
import { parseArgv } from "../../spec/argv.ts";
import { execute } from "../execute.ts";
import { maskOf } from "../mask.ts";
import { commands } from "./commands.ts";
import { COMPLETION_FLAG, complete } from "./completion.ts";

function isBriefSession(name: unknown, caller: Caller): boolean {
  try {
    return typeof name === "string" && findRecord(caller, name).details.brief === true;
  } catch {
    return false;
  }
}

async function run(argv: string[], broken?: "gone" | "silent"): Promise<Output> {
  const [name = "help", ...words] = argv;
  if (name === "--version" || name === "-v") return { stdout: `${ITB_VERSION}\n`, stderr: "", exit: 0 };
  const debug: string[] = [];
  const style: OutputStyle = { json: argv.includes("--json"), brief: argv.includes("--brief"), debug };
  const env = ownVariables(process.env, argv);
  const cwd = process.cwd();
  try {
    if (name === COMPLETION_FLAG)
      return { stdout: `${(await complete(commands, words, { cwd, env })).join("\n")}\n`, stderr: "", exit: 0 };
    style.brief ||= isBriefSession(words[0], { cwd, env });
    if (broken) throw broken === "gone" ? hostGone() : hostSilent();
    const command = commandNamed(commands, name === "--help" || name === "-h" ? "help" : name);
    const parsed = parseArgv(command, words, {
      file: (path) => readFileSync(resolve(cwd, path)),
      stdin: () => readFileSync(0),
      isPiped: !isatty(0),
    });
    if (parsed.help) return await run(["help", command.name, ...(parsed.json ? ["--json"] : [])]);
    const brief = !parsed.json && (parsed.brief || isBriefSession(parsed.args.session, { cwd, env }));
    Object.assign(style, { json: parsed.json, brief, prints: command.prints });
    const call = {
      cwd,
      env,
      commandLine: true,
      json: parsed.json,
      brief,
      signal: new AbortController().signal,
      debug: parsed.debug ? (line: string) => debug.push(line) : undefined,
    };
    const report = await execute(command, parsed.args, call);
    call.debug?.(`${command.name} ended ${Math.round(performance.now())} ms after the start of this process`);
    return formatOutput(report, {
      ...style,
      routine: command.kind === "local" ? command.routine?.(report, parsed.args) : [],
    });
  } catch (error) {
    return formatOutput(reportFailure(homeOf({ cwd, env }), name, error, maskOf({ cwd, env })), style);
  }
}

/** Resolves to why the text could not be written, if it could not. */
function print(stream: NodeJS.WriteStream, text: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const done = (error?: NodeJS.ErrnoException | null): void => resolve(error ? writeProblem(error) : undefined);
    if (text) stream.on("error", done).write(text, done);
    else done();
  });
}

/** The full command line: all that the thin client does not pass straight to a host. */
export async function main(argv: string[], broken?: "gone" | "silent"): Promise<void> {
  const { stdout, stderr, exit } = await run(argv, broken);
  const problem = await print(process.stdout, stdout);
  await print(process.stderr, stderr + (problem ?? ""));
  process.exit(problem ? exit || 1 : exit);
}
