import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** What is asked of each tool. Every method that is timed resolves to the text that an agent would get. */
export interface Tool {
  name: string;
  /** From nothing running to an open page. */
  start(url: string): Promise<unknown>;
  /** Makes the viewport 1024 by 800, where `start` cannot. */
  fitViewport(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Through the command line, without waiting for the page to rest. */
  snapshot(...options: string[]): Promise<string>;
  stop(): Promise<unknown>;
}

/** A tool that is reached over MCP. */
export interface Served {
  navigate(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  snapshot(): Promise<string>;
  clickAndSnapshot(id: string): Promise<string>;
  visitAndSnapshot(url: string): Promise<string>;
  stop(): Promise<unknown>;
}

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const CALL_LIMIT_MS = 120_000;

/** Standard output of a program that must succeed. */
export function run(place: Place, program: string, ...args: string[]): Promise<string> {
  const child = spawn(program, args, { ...place, stdio: ["ignore", "pipe", "pipe"], timeout: CALL_LIMIT_MS });
  const chunks: Buffer[] = [];
  let errors = "";
  child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
  child.stderr.on("data", (chunk: Buffer) => {
    errors += chunk;
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      const text = Buffer.concat(chunks).toString();
      if (status === 0) resolve(text);
      else reject(new Error(`${program} ${args.join(" ")} exited ${status}: ${errors || text}`));
    });
  });
}

export interface McpClient {
  call(name: string, args: object): Promise<string>;
  close(): Promise<unknown>;
}

interface McpAnswer {
  id: number;
  error?: { message: string };
  result?: { isError?: boolean; content?: { text?: string }[] };
}

/** The least of a client, so that its own cost is in no tool's figure. */
export async function connectMcp(place: Place, program: string, ...args: string[]): Promise<McpClient> {
  const server = spawn(program, args, { ...place, stdio: ["pipe", "pipe", "ignore"] });
  const waiting = new Map<number, (answer: McpAnswer) => void>();
  let lastId = 0;
  createInterface(server.stdout).on("line", (line) => {
    const answer = JSON.parse(line) as McpAnswer;
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
  });
  const exited = new Promise((resolve) => server.on("exit", resolve));
  void exited.then(() => {
    for (const [id, answer] of waiting) answer({ id, error: { message: "the server ended" } });
  });
  const post = (message: object): boolean => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method: string, params: object): Promise<McpAnswer> =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      post({ id: lastId, method, params });
    });
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  post({ method: "notifications/initialized" });
  return {
    async call(name, input) {
      const { error, result } = await request("tools/call", { name, arguments: input });
      const text = error?.message ?? result?.content?.map((part) => part.text ?? "").join("\n") ?? "";
      if (error || result?.isError) throw new Error(`${name} failed: ${text}`);
      return text;
    },
    close() {
      server.stdin.end();
      return exited;
    },
  };
}
