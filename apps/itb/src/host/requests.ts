import { runCommand } from "../core/call/call.ts";
import { planCommand } from "../core/call/plan.ts";
import type { Operation, OperationCall } from "../core/session/feature.ts";
import { ItbError } from "../protocol/errors.ts";
import type { Reply, Report, Request } from "../protocol/messages.ts";
import { formatOutput } from "../protocol/output.ts";
import { type ParsedArgv, parseArgv } from "../spec/argv.ts";
import type { Args, Call } from "../spec/command.ts";
import type { Sources } from "../spec/values.ts";
import type { Host } from "./host.ts";
import { operations } from "./operations.ts";
import { startByArgv } from "./start-by-argv.ts";

export type Answer = Omit<Reply, "id">;

function leaveToCaller(): never {
  throw new Error("Only the caller reads its files and its standard input.");
}

const ONLY_THE_CALLERS: Sources = { file: leaveToCaller, stdin: leaveToCaller, isPiped: true };

async function callSession(
  host: Host,
  id: string,
  name: string,
  { debug: isDebug, ...given }: Args,
  outer: Call,
): Promise<Answer> {
  const debug: string[] = [];
  const started = performance.now();
  const call = { ...outer, debug: isDebug ? (line: string) => debug.push(line) : undefined };
  const run = async (): Promise<Report> => {
    const planned = planCommand(name, given, host.commands, call);
    const hosted = host.find(id, call);
    return hosted.inTurn(call, (turn) => runCommand(hosted.session, planned, turn));
  };
  const report = await run().catch((error) => host.reportFailure(name, error));
  if (isDebug) debug.push(`${name} took ${Math.round(performance.now() - started)} ms in host ${process.pid}`);
  return { report, debug: host.mask(debug) };
}

/** Anything but a plain call on this session is left to the caller's full command line. */
async function callByArgv(host: Host, id: string, [name, query, ...words]: string[], call: Call): Promise<Answer> {
  const command = host.commands.find((candidate) => candidate.name === name);
  let parsed: ParsedArgv | undefined;
  try {
    parsed = command && parseArgv(command, [query ?? "", ...words], ONLY_THE_CALLERS);
  } catch {
    return {};
  }
  if (!command || !parsed || parsed.help || parsed.args.session !== query) return {};
  const { session: _, ...args } = parsed.args;
  const brief = !parsed.json && (parsed.brief || host.sessions.get(id)?.session.settings.brief);
  const { report, debug } = await callSession(
    host,
    id,
    command.name,
    { ...args, debug: parsed.debug },
    { ...call, brief },
  );
  if (command.kind === "action") host.sessions.get(id)?.session.warmUp();
  return { output: formatOutput(report as Report, { json: parsed.json, brief, prints: command.prints, debug }) };
}

async function operate(host: Host, name: string, params: unknown, call: OperationCall): Promise<Answer> {
  try {
    // The host's own ones report through the pipeline, which has masked already.
    if (Object.hasOwn(operations, name)) {
      const own = operations[name as keyof typeof operations];
      return { report: { status: "success", ...(await own(host, params as never, call)) } };
    }
    const added: Operation | undefined = host.operations.get(name);
    if (!added)
      throw new ItbError("version_mismatch", `This host cannot ${name}.`, "Stop the session, and start a new one.");
    return { report: { status: "success", ...host.mask(await added(host, params as never, call)) } };
  } catch (error) {
    return { report: host.reportFailure(name, error) };
  }
}

/** Never rejects: a failure is an answer too. `signal` is aborted when the caller hangs up. */
export async function answer(
  host: Host,
  request: Request,
  signal: AbortSignal,
  tell: (message: Args) => void,
): Promise<Answer> {
  const call = { ...request.caller, signal };
  if ("operation" in request) {
    const send: OperationCall["send"] = (message, verbatim) => tell({ ...host.mask(message), ...verbatim });
    return operate(host, request.operation, request.params, { ...call, send });
  }
  if ("start" in request) return { output: await startByArgv(host, request.start, call) };
  if ("argv" in request) return callByArgv(host, request.session, request.argv, call);
  return callSession(host, request.session, request.command, request.args, call);
}
