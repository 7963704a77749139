import { readFileSync } from "node:fs";
import { hostGone, hostSilent } from "../../client/connection.ts";
import { errorReport } from "../../protocol/errors.ts";
import { ownVariables } from "../../protocol/home.ts";
import type { Output } from "../../protocol/messages.ts";
import { formatOutput, type OutputStyle } from "../../protocol/output.ts";
import { commandNamed } from "../../spec/arguments.ts";
import { parseArgv } from "../../spec/argv.ts";
import { execute } from "../execute.ts";
import { commands } from "./commands.ts";

async function run(argv: string[], broken?: "gone" | "silent"): Promise<Output> {
  const [name = "help", ...words] = argv;
  if (name === "--version" || name === "-v") return { stdout: `${ITB_VERSION}\n`, stderr: "", exit: 0 };
  const debug: string[] = [];
  const style: OutputStyle = { json: argv.includes("--json"), debug };
  try {
    if (broken) throw broken === "gone" ? hostGone() : hostSilent();
    const command = commandNamed(commands, name === "--help" || name === "-h" ? "help" : name);
    const cwd = process.cwd();
    const parsed = parseArgv(command, words, { cwd, stdin: () => readFileSync(0, "utf8") });
    if (parsed.help) return await run(["help", command.name, ...(parsed.json ? ["--json"] : [])]);
    Object.assign(style, { json: parsed.json, prints: command.prints });
    const call = {
      cwd,
      env: ownVariables(process.env),
      commandLine: true,
      json: parsed.json,
      signal: new AbortController().signal,
      debug: parsed.debug ? (line: string) => debug.push(line) : undefined,
    };
    const report = await execute(command, parsed.args, call);
    call.debug?.(`${command.name} ended ${Math.round(performance.now())} ms after the start of this process`);
    return formatOutput(report, style);
  } catch (error) {
    return formatOutput(errorReport(error), style);
  }
}

function print(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  // A reader that has gone, as with `| head`, is no failure.
  return new Promise((resolve) => stream.on("error", resolve).write(text, resolve));
}

/** The full command line: all that the thin client does not pass straight to a host. */
export async function main(argv: string[], broken?: "gone" | "silent"): Promise<void> {
  const { stdout, stderr, exit } = await run(argv, broken);
  await print(process.stdout, stdout);
  await print(process.stderr, stderr);
  process.exit(exit);
}
