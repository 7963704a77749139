import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { runCommand, runOutOfTurn } from "../core/call/call.ts";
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

type ArgvRequest = Extract<Request, { argv: string[] }>;
export type Answer = Omit<Reply, "id">;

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
    if (planned.command.outOfTurn) return runOutOfTurn(hosted.session, planned, call);
    return hosted.inTurn(call, (turn) => runCommand(hosted.session, planned, turn));
  };
  const report = await run().catch((error) => host.reportFailure(name, error));
  if (isDebug) debug.push(`${name} took ${Math.round(performance.now() - started)} ms in host ${process.pid}`);
  return { report, debug: host.mask(debug) };
}

/** Anything but a plain call on this session is left to the caller's full command line. */
async function callByArgv(host: Host, { session: id, argv, stdin }: ArgvRequest, call: Call): Promise<Answer> {
  const [name = "", query = "", ...words] = argv;
  const command = host.commands.find((candidate) => candidate.name === name);
  const isBrief = host.sessions.get(id)?.session.settings.brief;
  let needsStdin = false;
  const sources: Sources = {
    isPiped: true,
    stdin() {
      needsStdin = stdin === undefined;
      if (stdin === undefined) throw new Error("Only the caller has it.");
      return Buffer.from(stdin, "base64");
    },
    file(given) {
      const path = resolve(call.cwd, given);
      // These would be the host's own, and a pipe would hold it up.
      if (/^\/(dev|proc)\//.test(path) || !statSync(path).isFile()) throw new Error("Only the caller can read it.");
      return readFileSync(path);
    },
  };
  let parsed: ParsedArgv | undefined;
  try {
    parsed = command && parseArgv(command, [query, ...words], sources);
  } catch (error) {
    if (stdin === undefined) return { needsStdin };
    // The caller cannot read its input a second time.
    const style = { json: words.includes("--json"), brief: isBrief || words.includes("--brief") };
    return { output: formatOutput(host.reportFailure(name, error), style) };
  }
  if (!command || !parsed || parsed.help || parsed.args.session !== query) return {};
  const { session: _, ...args } = parsed.args;
  const brief = !parsed.json && (parsed.brief || isBrief);
  const { report, debug } = await callSession(host, id, name, { ...args, debug: parsed.debug }, { ...call, brief });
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
  if ("argv" in request) return callByArgv(host, request, call);
  return callSession(host, request.session, request.command, request.args, call);
}
