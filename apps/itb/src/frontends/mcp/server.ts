import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Caller, Rules } from "../../protocol/messages.ts";
import type { Command } from "../../spec/command.ts";
import { answerOf, failureOf } from "./answers.ts";
import { ToolCalls } from "./calls.ts";
import { type OperatorFlags, rulesOf } from "./operator.ts";
import { listTools } from "./tools.ts";

/** How long calls may still take once the client has gone. */
const GRACE_MS = 1000;

function instructionsFor({ roots = [], allowDomains }: Rules, { env }: Caller): string {
  const secrets = Object.keys(env).flatMap((key) => /^ITB_SECRET_(.+)_DOMAINS$/.exec(key)?.[1] ?? []);
  const lines = [
    "A real browser. Each action answers with what then shows, so check that instead of taking a screenshot.",
    'An error with "acted":true has reached the page: look before you repeat it.',
    roots.length > 0 ? `Files can be reached under ${roots.join(", ")}.` : "No files can be reached.",
    allowDomains && `Only these hosts can be reached: ${allowDomains.join(", ")}.`,
    secrets.length > 0 && `Secrets that you can type: ${secrets.map((name) => `{{secret:${name}}}`).join(", ")}.`,
  ];
  return lines.filter(Boolean).join(" ");
}

/** Serves until the client goes or the process is told to end, and then stops its sessions. */
export async function serve(commands: readonly Command[], flags: OperatorFlags, operator: Caller): Promise<void> {
  const rules = rulesOf(flags, operator);
  const tools = listTools(commands, flags.tools);
  const calls = new ToolCalls(commands, flags, { cwd: operator.cwd, env: operator.env, rules });
  const pending = new Set<Promise<unknown>>();
  const server = new Server(
    { name: "itb", version: ITB_VERSION },
    { capabilities: { tools: {} }, instructions: instructionsFor(rules, operator) },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const answer = calls
      .run(params.name, params.arguments ?? {}, signal)
      .then(answerOf, (error) => failureOf(error, commands));
    pending.add(answer);
    return answer.finally(() => pending.delete(answer));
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
