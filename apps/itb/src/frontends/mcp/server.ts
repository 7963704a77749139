import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { reportFailure } from "../../protocol/log.ts";
import type { Caller, Rules } from "../../protocol/messages.ts";
import { homeOf } from "../../protocol/store.ts";
import type { Command } from "../../spec/command.ts";
import { maskOf } from "../mask.ts";
import { answerOf, inToolTerms } from "./answers.ts";
import { Approvals } from "./approvals.ts";
import { ToolCalls } from "./calls.ts";
import { LONGEST_ANSWER } from "./cap.ts";
import { hasLogins, type OperatorFlags, rulesOf } from "./operator.ts";
import { listTools } from "./tools.ts";

/** How long calls may still take once the client has gone. */
const GRACE_MS = 1000;
/** Clients give up on a call that shows no sign of life, the SDK's after 60 s. */
const PROGRESS_MS = 5000;
/** These show their model `structuredContent` in place of the text, and Codex then drops the picture too. */
const SHOWS_ONLY_STRUCTURE = /codex|claude[- ]code|visual studio code|vscode/i;

function instructionsFor({ roots = [], allowDomains }: Rules, { env, brief }: Caller): string {
  const secrets = Object.keys(env).flatMap((key) => /^ITB_SECRET_(.+)_DOMAINS$/.exec(key)?.[1] ?? []);
  const lines = [
    "A real browser. Each action answers with what then shows, so check that instead of taking a screenshot.",
    brief
      ? 'Put several steps in one do. Only what changed is printed; the ids in a part that is "as before" still work. Lines that begin with ! are the browser\'s own.'
      : 'An error with "acted":true has reached the page: look before you repeat it.',
    roots.length > 0 ? `Files can be reached under ${roots.join(", ")}.` : "No files can be reached.",
    allowDomains && `Only these hosts can be reached: ${allowDomains.join(", ")}.`,
    secrets.length > 0 && `Secrets that you can type: ${secrets.map((name) => `{{secret:${name}}}`).join(", ")}.`,
  ];
  return lines.filter(Boolean).join(" ");
}

/** Serves until the client goes or the process is told to end, and then stops its sessions. */
export async function serve(commands: readonly Command[], flags: OperatorFlags, operator: Caller): Promise<void> {
  const rules = rulesOf(flags, operator);
  const tools = listTools(commands, { further: flags.tools, brief: operator.brief, hasLogins: hasLogins(flags) });
  const caller = { cwd: operator.cwd, env: operator.env, rules, brief: operator.brief };
  const pending = new Set<Promise<unknown>>();
  const server = new Server(
    { name: "itb", version: ITB_VERSION },
    { capabilities: { tools: {} }, instructions: instructionsFor(rules, operator) },
  );
  const calls = new ToolCalls(commands, flags, caller, new Approvals(server, caller));
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const { name, arguments: args = {}, _meta: { progressToken } = {} } = params;
    let progress = 0;
    const tellProgress = (): void => {
      if (progressToken === undefined) return;
      sendNotification({ method: "notifications/progress", params: { progressToken, progress: ++progress } }).catch(
        () => {},
      );
    };
    const timer = setInterval(tellProgress, PROGRESS_MS);
    const command = commands.find((candidate) => candidate.name === name);
    const style = {
      brief: operator.brief,
      prints: command?.prints,
      limit: Math.max(LONGEST_ANSWER, 1.5 * (Number(args.max_chars) || 4 * Number(args.max_tokens) || 0)),
      structured: !SHOWS_ONLY_STRUCTURE.test(server.getClientVersion()?.name ?? ""),
    };
    const answer = calls
      .run(name, args, signal)
      .catch((error) => inToolTerms(reportFailure(homeOf(operator), name, error, maskOf(operator)), commands))
      .then((report) => answerOf(report, style));
    pending.add(answer);
    return answer.finally(() => {
      clearInterval(timer);
      pending.delete(answer);
    });
  });
  const ended = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve);
    process.stdout.on("error", resolve);
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  await server.connect(new StdioServerTransport());
  await ended;
  // The last requests may be read but not yet begun.
  await sleep(0);
  await Promise.race([Promise.allSettled(pending), sleep(GRACE_MS)]);
  await calls.stopAll();
}
