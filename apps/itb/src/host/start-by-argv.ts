import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { makePrivateFolder } from "@itb/session-store";
import type { Output, Report } from "../protocol/messages.ts";
import { formatOutput } from "../protocol/output.ts";
import { sessionOptions } from "../registry.ts";
import { checkArguments } from "../spec/arguments.ts";
import { parseArgv } from "../spec/argv.ts";
import type { Call } from "../spec/command.ts";
import { type OpenOptions, startDeclaration } from "../spec/session-options.ts";
import type { Host } from "./host.ts";
import { openSession } from "./opening.ts";

/** `itb start` as the thin client passes it on, which spares the caller the load of the full command line. */
export async function startByArgv(host: Host, words: string[], call: Call): Promise<Output> {
  const style = { json: words.includes("--json"), brief: words.includes("--brief") };
  const open = async (): Promise<Report> => {
    const command = { ...startDeclaration(sessionOptions), kind: "local", run: async () => ({}) } as const;
    const parsed = parseArgv(command, words, {
      file: (path) => readFileSync(resolve(call.cwd, path)),
      stdin: () => new Uint8Array(),
    });
    Object.assign(style, { json: parsed.json, brief: parsed.brief });
    const caller = { ...call, brief: parsed.brief };
    const options = checkArguments(command, parsed.args, caller) as OpenOptions;
    makePrivateFolder(host.home);
    const report: Report = { status: "success", ...(await openSession(host, options, caller)) };
    host.sessions.get(String(report.session_id))?.session.warmUp();
    return report;
  };
  return formatOutput(await host.during(open).catch((error) => host.reportFailure("start", error)), style);
}
