import { runCommand } from "../core/call/steps.ts";
import { errorReport, ItbError } from "../protocol/errors.ts";
import type { Reply, Report, Request } from "../protocol/messages.ts";
import { formatOutput } from "../protocol/output.ts";
import { sessionCommands } from "../registry.ts";
import { checkArguments, commandNamed } from "../spec/arguments.ts";
import { type ParsedArgv, parseArgv } from "../spec/argv.ts";
import type { Call, SessionCommand } from "../spec/command.ts";
import type { Host } from "./host.ts";
import { type Operation, operations } from "./operations.ts";
import { startByArgv } from "./start-by-argv.ts";

type Answer = Omit<Reply, "id">;

async function callSession(
  host: Host,
  id: string,
  name: string,
  { debug: isDebug, ...given }: Record<string, unknown>,
  outer: Call,
): Promise<Answer> {
  const debug: string[] = [];
  const started = performance.now();
  const secrets = host.sessions.get(id)?.session.secrets;
  const run = async (): Promise<Report> => {
    const command = commandNamed<SessionCommand>(sessionCommands, name);
    const args = checkArguments(command, given, outer.rules);
    const hosted = host.find(id, outer);
    const call = { ...outer, debug: isDebug ? (line: string) => debug.push(line) : undefined };
    return hosted.inTurn(call, (turn) => runCommand(hosted.session, command, args, turn));
  };
  const report = await run().catch(errorReport);
  if (isDebug) debug.push(`${name} took ${Math.round(performance.now() - started)} ms in host ${process.pid}`);
  return secrets?.redact({ report, debug }) ?? { report, debug };
}

/** Anything but a plain call on this session is left to the caller's full command line. */
async function callByArgv(host: Host, id: string, [name, query, ...words]: string[], call: Call): Promise<Answer> {
  const command = sessionCommands.find((candidate) => candidate.name === name) as SessionCommand | undefined;
  const stdin = (): never => {
    throw new Error("Only the caller has it.");
  };
  let parsed: ParsedArgv | undefined;
  try {
    parsed = command && parseArgv(command, [query ?? "", ...words], { cwd: call.cwd, stdin });
  } catch {
    return {};
  }
  if (!command || !parsed || parsed.help || parsed.args.session !== query) return {};
  const { session: _, ...args } = parsed.args;
  const { report, debug } = await callSession(host, id, command.name, { ...args, debug: parsed.debug }, call);
  if (command.kind === "action") host.sessions.get(id)?.session.warmUp();
  return { output: formatOutput(report as Report, { json: parsed.json, prints: command.prints, debug }) };
}

async function operate(host: Host, name: string, params: unknown, call: Call): Promise<Answer> {
  try {
    const operation = Object.hasOwn(operations, name) ? (operations as Record<string, Operation>)[name] : undefined;
    if (!operation)
      throw new ItbError("version_mismatch", `This host cannot ${name}.`, "Stop the session, and start a new one.");
    return { report: { status: "success", ...(await operation(host, params as never, call)) } };
  } catch (error) {
    return { report: errorReport(error) };
  }
}

/** Never rejects: a failure is an answer too. `signal` is aborted when the caller hangs up. */
export async function answer(host: Host, request: Request, signal: AbortSignal): Promise<Answer> {
  const call = { ...request.caller, signal };
  if ("operation" in request) return operate(host, request.operation, request.params, call);
  if ("start" in request) return { output: await startByArgv(host, request.start, call) };
  if ("argv" in request) return callByArgv(host, request.session, request.argv, call);
  return callSession(host, request.session, request.command, request.args, call);
}
