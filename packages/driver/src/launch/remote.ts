import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { nativeTransport, webSocketChannel } from "../bidi/channels.ts";
import { DriverError, messageOf } from "../common/error.ts";
import type { Browser } from "../core/browser.ts";
import { endLeftover, type Leftover } from "../core/leftover.ts";
import { basicLogin, endpointOf } from "../network/upstream.ts";
import { assemble } from "./assemble.ts";

/** A grid may queue a request, and a cloud boots a machine. */
const START_LIMIT_MS = 60_000;
const UPLOAD_LIMIT_MS = 120_000;

interface RemoteSession extends Leftover {
  socketUrl: unknown;
  browserName: string;
}

async function openSession(server: URL, capabilities: Record<string, unknown>): Promise<RemoteSession> {
  const [{ remote }, { PROMPT_BEHAVIOR }] = await Promise.all([import("webdriverio"), import("../bidi/session.ts")]);
  const login = basicLogin(server);
  const headers = login ? { Authorization: login } : undefined;
  let socketUrl: unknown;
  const session = await remote(
    {
      protocol: server.protocol.slice(0, -1),
      hostname: server.hostname,
      port: endpointOf(server).port,
      path: server.pathname,
      headers,
      logLevel: "silent",
      connectionRetryCount: 0,
      connectionRetryTimeout: START_LIMIT_MS,
      capabilities: { ...capabilities, webSocketUrl: true, unhandledPromptBehavior: PROMPT_BEHAVIOR as never },
    },
    // WebdriverIO patches every page and dismisses dialogs once it sees the socket's address, so it must not.
    (client) => {
      socketUrl = client.capabilities.webSocketUrl;
      client.capabilities = { ...client.capabilities, webSocketUrl: true };
      return client;
    },
  );
  const url = `${server.origin}${server.pathname.replace(/\/$/, "")}/session/${session.sessionId}`;
  return { url, headers, socketUrl, browserName: session.capabilities.browserName ?? "" };
}

/** Copies a file to the browser's machine, by Selenium's extension of WebDriver, and resolves to its path there. */
async function sendFile({ url, headers }: Leftover, path: string): Promise<string> {
  const { zipSync } = await import("fflate");
  const zip = zipSync({ [basename(path)]: await readFile(path) }, { level: 1 });
  const request = {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify({ file: Buffer.from(zip).toString("base64") }),
    signal: AbortSignal.timeout(UPLOAD_LIMIT_MS),
  };
  for (const endpoint of ["se/file", "file"]) {
    const answer = await fetch(`${url}/${endpoint}`, request)
      .then((response) => response.json() as Promise<{ value?: unknown }>)
      .catch(() => {});
    if (typeof answer?.value === "string") return answer.value;
  }
  const message = `The WebDriver server did not take ${basename(path)}.`;
  throw new DriverError("unsupported", message, "Use a local browser for this step.");
}

/** A server's error may quote the request, with the keys that a cloud takes in the address or the capabilities. */
function withoutKeys(text: string, server: URL, capabilities: object): string {
  const keys = [server.password, basicLogin(server)?.slice("Basic ".length)];
  JSON.stringify(capabilities, (name, value) => {
    if (/key|token|secret|password/i.test(name) && typeof value === "string") keys.push(value);
    return value;
  });
  return keys.reduce<string>((rest, key) => (key ? rest.replaceAll(key, "…") : rest), text);
}

/** Opens a session on a WebDriver server that has BiDi: Selenium Grid, a cloud, chromedriver. */
export async function connectRemote(server: string, capabilities: Record<string, unknown>): Promise<Browser> {
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new DriverError("usage", "The server is no http: or https: address.", "Write it as http://host:4444.");
  }
  const address = new URL(server);
  let leftover: Leftover | undefined;
  try {
    const { socketUrl, browserName, ...session } = await openSession(address, capabilities);
    leftover = session;
    if (typeof socketUrl !== "string") throw new Error("it offers no WebDriver BiDi");
    const { BidiClient } = await import("../bidi/client.ts");
    // The login is for this server alone, wherever it says that the socket is.
    const headers = new URL(socketUrl).hostname === address.hostname ? session.headers : undefined;
    return await assemble(
      /firefox/i.test(browserName) ? "firefox" : "chromium",
      new BidiClient(nativeTransport(await webSocketChannel(socketUrl, headers))),
      {
        origin: "remote",
        scripts: true,
        capabilities,
        leftover,
        sendFile: (path) => sendFile(session, path),
        release: () => endLeftover(session),
      },
    );
  } catch (error) {
    if (leftover) await endLeftover(leftover);
    const why = withoutKeys(messageOf(error), address, capabilities).replace(/\s+/g, " ").slice(0, 400);
    const hint = "Check the address and the capabilities, and that the server runs.";
    throw new DriverError("no_browser", `Could not open a session on ${address.origin}: ${why}`, hint);
  }
}
