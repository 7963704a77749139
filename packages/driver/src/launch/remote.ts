import { nativeTransport, webSocketChannel } from "../bidi/channels.ts";
import { Browser } from "../browser.ts";
import { DriverError, messageOf } from "../error.ts";
import { within } from "../time.ts";

const START_LIMIT_MS = 40_000;
const END_LIMIT_MS = 10_000;

interface RemoteSession {
  socketUrl: unknown;
  browserName: string;
  end(): Promise<unknown>;
}

async function openSession(server: URL, capabilities: Record<string, unknown>): Promise<RemoteSession> {
  const [{ remote }, { PROMPT_BEHAVIOR }] = await Promise.all([import("webdriverio"), import("../bidi/session.ts")]);
  const login = `${decodeURIComponent(server.username)}:${decodeURIComponent(server.password)}`;
  const secure = server.protocol === "https:";
  let socketUrl: unknown;
  const session = await remote(
    {
      protocol: secure ? "https" : "http",
      hostname: server.hostname,
      port: Number(server.port || (secure ? 443 : 80)),
      path: server.pathname,
      headers: server.username ? { Authorization: `Basic ${Buffer.from(login).toString("base64")}` } : undefined,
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
  return {
    socketUrl,
    browserName: session.capabilities.browserName ?? "",
    end: () => within(END_LIMIT_MS, session.deleteSession()).catch(() => {}),
  };
}

/** Opens a session on a WebDriver server that has BiDi: Selenium Grid, a cloud, chromedriver. */
export async function connectRemote(server: string, capabilities: Record<string, unknown>): Promise<Browser> {
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new DriverError("usage", "The server is no http: or https: address.", "Write it as http://host:4444.");
  }
  const url = new URL(server);
  let session: RemoteSession | undefined;
  try {
    session = await openSession(url, capabilities);
    const { socketUrl, browserName, end } = session;
    if (typeof socketUrl !== "string") throw new Error("it offers no WebDriver BiDi");
    const { BidiClient } = await import("../bidi/client.ts");
    const client = new BidiClient(nativeTransport(await webSocketChannel(socketUrl)));
    const kind = /firefox/i.test(browserName) ? "firefox" : "chromium";
    return await Browser.over(client, { kind, origin: "remote", scripts: true, release: end });
  } catch (error) {
    await session?.end();
    const message = `Could not open a session on ${url.origin}: ${messageOf(error).split("\n")[0]}`;
    throw new DriverError("no_browser", message, "Check the address and the capabilities, and that the server runs.");
  }
}
