import { lookup } from "node:dns/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { basicLogin, dial, endpointOf } from "./upstream.ts";

export interface EgressRules {
  allowsHost(host: string): boolean;
  /** Asked of each address that a host resolves to; only an allowed one is connected to. */
  allowsAddress?(address: string): boolean;
}

/** A proxy on loopback that every request must pass. Interception would miss WebSockets and workers. */
export interface Egress {
  url: URL;
  /** Whether this URL's host is refused, by name or by the address that it resolved to. */
  refuses(url: string): boolean;
  /** Why this URL's host could not be reached the last time, which the browser is not told. */
  failureOf(url: string): string | undefined;
  /** Hears of refused tunnels, which is how a WebSocket arrives. */
  onRefusedTunnel: (url: string) => void;
  close(): void;
}

const REMEMBERED_HOSTS = 1000;
/** They speak of one connection, and the browser's is not the server's. */
const HOP_HEADERS = /^(connection|keep-alive|proxy-connection|proxy-authorization|transfer-encoding)$/i;

function endToEnd({ headers }: IncomingMessage): IncomingMessage["headers"] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name)));
}

export async function startEgress(rules: EgressRules | undefined, upstream: URL | undefined): Promise<Egress> {
  const { createServer, request } = await import("node:http");
  const refusedByAddress = new Set<string>();
  const failures = new Map<string, string>();
  const viaHttpProxy = upstream?.protocol.startsWith("http");
  const login = viaHttpProxy && upstream && basicLogin(upstream);
  const credentials = login ? { "proxy-authorization": login } : {};

  function noteFailure({ hostname }: URL, why: string): Error {
    if (failures.size >= REMEMBERED_HOSTS) failures.clear();
    failures.set(hostname, why);
    return new Error(why);
  }

  /** A connection on the way to this target, or undefined if it is refused. */
  async function reach(target: URL): Promise<Socket | undefined> {
    const endpoint = endpointOf(target);
    if (rules && !rules.allowsHost(target.hostname)) return undefined;
    if (rules?.allowsAddress) {
      const addresses = (await lookup(endpoint.host, { all: true })).map(({ address }) => address);
      if (!addresses.every((address) => rules.allowsAddress?.(address))) {
        if (refusedByAddress.size >= REMEMBERED_HOSTS) refusedByAddress.clear();
        refusedByAddress.add(target.hostname);
        return undefined;
      }
      endpoint.host = addresses.find((address) => !address.includes(":")) ?? addresses[0] ?? endpoint.host;
    }
    failures.delete(target.hostname);
    return dial(endpoint, upstream).catch((error: NodeJS.ErrnoException) => {
      throw noteFailure(target, `${upstream ? "through the proxy: " : ""}${error.message || error.code}`);
    });
  }

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = new URL(incoming.url ?? "");
    const server = await reach(target);
    if (!server) throw new Error("refused");
    if (incoming.socket.destroyed) return void server.destroy();
    response.on("close", () => server.destroy());
    const outgoing = request({
      createConnection: () => server,
      method: incoming.method,
      path: viaHttpProxy ? target.href : target.pathname + target.search,
      headers: { ...endToEnd(incoming), host: target.host, ...credentials },
      // As lenient with a server's answer as the browser would be.
      insecureHTTPParser: true,
      maxHeaderSize: 1 << 20,
    });
    outgoing.on("response", (answer) => {
      try {
        // The browser would wait for a person to type the proxy's password.
        if (answer.statusCode === 407) throw noteFailure(target, "the proxy refused the login");
        response.writeHead(answer.statusCode ?? 502, endToEnd(answer)).flushHeaders();
        answer.on("error", () => response.destroy()).pipe(response);
      } catch {
        response.destroy();
      }
    });
    outgoing.on("error", () => response.destroy());
    incoming.pipe(outgoing);
  }

  async function tunnel({ url: authority = "" }: IncomingMessage, browser: Duplex, head: Buffer): Promise<void> {
    const server = await reach(new URL(`https://${authority}`));
    if (!server) {
      // On port 443 it may be the browser's own errand, and a page's HTTPS request is reported by its tab.
      if (!authority.endsWith(":443")) egress.onRefusedTunnel(`ws://${authority}/`);
      browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      return;
    }
    if (browser.destroyed) return void server.destroy();
    server.on("error", () => browser.destroy());
    browser.on("close", () => server.destroy());
    if (viaHttpProxy) {
      // The upstream proxy's own answer then reaches the browser.
      const headers = Object.entries({ host: authority, ...credentials }).map((pair) => pair.join(": "));
      server.write(`CONNECT ${authority} HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n`);
    } else browser.write("HTTP/1.1 200 OK\r\n\r\n");
    server.write(head);
    server.pipe(browser).pipe(server);
  }

  // A cut connection is a network error to the page; any status would pass for the site's own answer.
  const proxy = createServer({ requestTimeout: 0, maxHeaderSize: 1 << 20 }, (incoming, response) =>
    forward(incoming, response).catch(() => response.destroy()),
  );
  proxy.on("connect", (incoming, socket, head) => {
    socket.on("error", () => {});
    tunnel(incoming, socket, head).catch(() => socket.destroy());
  });
  await new Promise<void>((resolve, reject) => proxy.once("error", reject).listen(0, "127.0.0.1", resolve));
  const egress: Egress = {
    url: new URL(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`),
    refuses(url) {
      if (!rules || !/^(http|ws)s?:/.test(url) || !URL.canParse(url)) return false;
      const { hostname } = new URL(url);
      return !rules.allowsHost(hostname) || refusedByAddress.has(hostname);
    },
    failureOf: (url) => (URL.canParse(url) ? failures.get(new URL(url).hostname) : undefined),
    onRefusedTunnel: () => {},
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
  return egress;
}
