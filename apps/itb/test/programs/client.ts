import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

/** The SDK's own client, on a server with these flags. */
export const connectMcp = (itb, ...flags) => connectMcpAs("test", itb, ...flags);

export async function connectMcpAs(name, itb, ...flags) {
  const [command, ...args] = itb.commandLine(["mcp", ...flags]);
  const transport = new StdioClientTransport({ command, args, cwd: itb.folder, env: itb.env });
  const client = new Client({ name, version: "1" });
  await client.connect(transport);
  const call = async (name, input = {}, options = {}) => {
    const result = await client.callTool({ name, arguments: input }, undefined, options);
    return { ...result, text: result.content[0].text, report: result.structuredContent };
  };
  return { client, call, pid: transport.pid, codeOf: async (name, input) => (await call(name, input)).report.code };
}
