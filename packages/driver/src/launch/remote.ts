import { nativeTransport, type TextChannel, webSocketChannel } from "../bidi/channels.ts";
import { DriverError, messageOf } from "../common/error.ts";
import type { Browser, Setup } from "../core/browser.ts";
import { endLeftover, type Leftover } from "../core/leftover.ts";
import type { BrowserKind } from "../core/types.ts";
import { basicLogin, endpointOf } from "../network/upstream.ts";
import { assemble } from "./assemble.ts";
import { requestedCapabilities } from "./capabilities.ts";
import { keepAlive, sendFile } from "./webdriver-server.ts";

/** A grid may queue a request, and a cloud boots a machine. */
const START_LIMIT_MS = 60_000;
/** A container's address may swallow packets rather than refuse them. */
const FOREIGN_SOCKET_LIMIT_MS = 5000;

export interface RemoteOptions {
  /** It holds unless the capabilities name a browser. */
  kind?: BrowserKind;
  /** Accepts any certificate. */
  insecure?: boolean;
  /** Makes `navigate` copy a file of this machine over, and open the copy. */
  sendsPages?: boolean;
}

interface RemoteSession {
  leftover: Leftover;
  socketUrl: unknown;
  capabilities: Setup["capabilities"];
}

async function openSession(server: URL, capabilities: object): Promise<RemoteSession> {
  const { remote } = await import("webdriverio");
  const login = basicLogin(server);
  const headers = login ? { Authorization: login } : undefined;
  let socketUrl: unknown;
  const session = await remote({
    protocol: server.protocol.slice(0, -1),
    hostname: server.hostname,
    port: endpointOf(server).port,
    path: server.pathname,
    queryParams: Object.fromEntries(server.searchParams),
    headers,
    logLevel: "silent",
    connectionRetryCount: 0,
    connectionRetryTimeout: START_LIMIT_MS,
    capabilities: {},
    // WebdriverIO would overwrite some of the capabilities.
    transformRequest: (request) =>
      socketUrl === undefined && request.method === "POST"
        ? { ...request, body: JSON.stringify({ capabilities }) }
        : request,
    // Once it sees the socket's address, it sends the login there, patches every page and dismisses dialogs.
    transformResponse(response) {
      const granted = (response.body as { value?: { capabilities?: { webSocketUrl?: unknown } } })?.value?.capabilities;
      socketUrl ??= granted?.webSocketUrl;
      delete granted?.webSocketUrl;
      return response;
    },
  });
  const url = `${server.origin}${server.pathname.replace(/\/$/, "")}/session/${session.sessionId}${server.search}`;
  return { leftover: { url, headers }, socketUrl, capabilities: session.capabilities };
}

/** The login is for this server alone, wherever it says that the socket is. */
async function openSocket(server: URL, named: URL, headers: Leftover["headers"]): Promise<TextChannel> {
  const origin = server.origin.replace(/^http/, "ws");
  const onServer = (path: string): Promise<TextChannel> =>
    webSocketChannel(origin + path + (named.search || server.search), headers);
  if (named.origin === origin) return onServer(named.pathname);
  // In a container, a grid names an address that only the container has.
  return webSocketChannel(named.href, undefined, FOREIGN_SOCKET_LIMIT_MS).catch(() => onServer(named.pathname));
}

/** A server's error may quote the request, with the keys that a cloud takes in the address or the capabilities. */
function withoutKeys(text: string, server: URL, capabilities: object): string {
  const inQuery = [...server.searchParams.values()].filter(({ length }) => length > 3);
  const keys = [...inQuery, server.password, basicLogin(server)?.slice("Basic ".length)];
  JSON.stringify(capabilities, (name, value) => {
    if (/key|token|secret|password/i.test(name) && typeof value === "string") keys.push(value);
    return value;
  });
  return keys.reduce<string>((rest, key) => (key ? rest.replaceAll(key, "…") : rest), text);
}

/** Opens a session on a WebDriver server that has BiDi: Selenium Grid, a cloud, chromedriver. */
export async function connectRemote(
  server: string,
  capabilities: Record<string, unknown>,
  { kind, insecure, sendsPages }: RemoteOptions = {},
): Promise<Browser> {
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new DriverError("usage", "The server is no http: or https: address.", "Write it as http://host:4444.");
  }
  const address = new URL(server);
  const [{ PROMPT_BEHAVIOR }, { BidiClient }] = await Promise.all([
    import("../bidi/session.ts"),
    import("../bidi/client.ts"),
  ]);
  const own = {
    webSocketUrl: true,
    unhandledPromptBehavior: PROMPT_BEHAVIOR,
    ...(insecure && { acceptInsecureCerts: true }),
  };
  const requested = requestedCapabilities(capabilities, own, kind === "firefox" ? kind : "chrome");
  let session: RemoteSession | undefined;
  let client: InstanceType<typeof BidiClient> | undefined;
  try {
    session = await openSession(address, requested);
    const { leftover, socketUrl, capabilities: granted } = session;
    if (typeof socketUrl !== "string") throw new Error("it offers no WebDriver BiDi");
    client = new BidiClient(nativeTransport(await openSocket(address, new URL(socketUrl), leftover.headers)));
    void keepAlive(client, leftover);
    return await assemble(/firefox/i.test(granted.browserName ?? "") ? "firefox" : "chromium", client, {
      origin: "remote",
      capabilities: granted,
      scripts: true,
      leftover,
      sendsPages,
      sendFile: (path) => sendFile(leftover, path),
      release: () => endLeftover(leftover),
    });
  } catch (error) {
    client?.end("The session did not open.");
    if (session) await endLeftover(session.leftover);
    const why = withoutKeys(messageOf(error), address, capabilities).replace(/\s+/g, " ").slice(0, 400);
    const hint = "Check the address and the capabilities, and that the server runs.";
    throw new DriverError("no_browser", `Could not open a session on ${address.origin}: ${why}`, hint);
  }
}
