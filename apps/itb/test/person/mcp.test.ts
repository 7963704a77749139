import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { recorder } from "./support.ts";

const itb = new Itb();
const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
const [written, asked] = [[], []];
let [site, reply] = [];

const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;

beforeAll(async () => {
  site = await serve({
    ...recorder(written, "/order"),
    "/": `<button id="buy" onclick="fetch('/order',{method:'POST',body:'2 ropes'})">Buy</button>`,
  });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
    asked.push(params.message);
    return reply;
  });
  const [command, ...args] = itb.commandLine(["mcp", "--tools", "all", "--writes", "ask", "--approval-timeout", 5]);
  await client.connect(new StdioClientTransport({ command, args, cwd: itb.folder, env: itb.env }));
  await call("start", { url: site.url, name: "shop" });
});
afterAll(async () => {
  await client.close();
  await itb.raw(["window", "--stop"]);
  await itb.close();
  site.close();
});

test("the person approves, refuses and answers through their client, and silence refuses", async () => {
  const buy = (answer) => {
    reply = answer;
    return call("cursor", { id: "buy", click: true });
  };
  expect((await buy({ action: "decline" })).code).toBe("blocked");
  expect((await buy(new Promise(() => {}))).message).toContain("did not answer");
  expect(written).toEqual([]);
  expect((await buy({ action: "accept", content: { decision: "approve" } })).status).toBe("success");
  expect(written).toEqual(["/order 2 ropes"]);
  expect(asked[0]).toContain(`POST ${site.url}/order\nContent: "2 ropes"`);

  reply = { action: "accept", content: { answer: "Blue" } };
  expect((await call("ask", { text: "Which colour?" })).answer).toBe("Blue");
});

test("a model neither opens the window nor learns its address", async () => {
  const { url } = await itb.ok("window", "--no-open");
  const secret = /[\da-f]{48}/.exec(url)[0];
  site.pages["/away"] = (_, response) => response.writeHead(302, { location: url }).end();
  const reports = [
    await call("navigate", { url }),
    await call("navigate", { url: `${site.url}/away` }),
    await call("screenshot"),
    await call("eval", { source: "location.href" }),
  ];
  expect(reports.map(({ code }) => code)).toEqual(Array(4).fill("blocked"));
  reports.push(await call("navigate", { url: site.url }), await call("network"), await call("list"));
  expect(reports.slice(4).map(({ status }) => status)).toEqual(Array(3).fill("success"));
  expect(JSON.stringify(reports)).not.toContain(secret);
});

test("--here means the sessions that were started from this folder", async () => {
  const elsewhere = new Itb();
  elsewhere.env = itb.env;
  expect((await elsewhere.ok("stop", "--here")).stopped).toEqual([]);
  expect((await itb.ok("list", "--here")).sessions).toMatchObject([{ name: "shop" }]);
  expect((await itb.ok("stop", "--here")).stopped).toHaveLength(1);
  await elsewhere.close();
});
