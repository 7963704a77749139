import { lookup } from "node:dns/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { DriverError } from "./error.ts";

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
  /** Hears of refused tunnels, which is how a WebSocket arrives. */
  onRefusedTunnel: (url: string) => void;
  close(): void;
}

const bare = (host: string): string => host.replace(/^\[|\]$/g, "");

function credentials({ username, password }: URL): Record<string, string> {
  const login = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString("base64");
  return username ? { "proxy-authorization": `Basic ${login}` } : {};
}

export async function startEgress(rules: EgressRules | undefined, upstream: URL | undefined): Promise<Egress> {
  if (upstream && upstream.protocol !== "http:") {
    const message = "A SOCKS proxy works only without a password and without a list of allowed hosts.";
    throw new DriverError("unsupported", message, "Use an http: proxy.");
  }
  const { createServer, request } = await import("node:http");
  const refusedByAddress = new Set<string>();

  /** Where to connect for this target, or undefined if it is refused. */
  async function route(target: URL, defaultPort: number): Promise<{ host: string; port: number } | undefined> {
    let host = bare(target.hostname);
    if (rules && !rules.allowsHost(target.hostname)) return undefined;
    if (rules?.allowsAddress) {
      const addresses = (await lookup(host, { all: true })).map(({ address }) => address);
      if (!addresses.every((address) => rules.allowsAddress?.(address))) {
        refusedByAddress.add(target.hostname);
        return undefined;
      }
      host = addresses.find((address) => !address.includes(":")) ?? addresses[0] ?? host;
    }
    if (upstream) return { host: bare(upstream.hostname), port: Number(upstream.port || 80) };
    return { host, port: Number(target.port || defaultPort) };
  }

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = new URL(incoming.url ?? "");
    const next = await route(target, 80);
    if (!next) throw new Error("refused");
    const { "proxy-connection": _, ...headers } = incoming.headers;
    const outgoing = request({
      ...next,
      method: incoming.method,
      path: upstream ? target.href : target.pathname + target.search,
      headers: { ...headers, host: target.host, ...(upstream && credentials(upstream)) },
    });
    outgoing.on("response", (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.on("error", () => response.destroy()).pipe(response);
    });
    outgoing.on("error", () => response.destroy());
    response.on("close", () => outgoing.destroy());
    incoming.pipe(outgoing);
  }

  async function tunnel({ url: authority = "" }: IncomingMessage, browser: Duplex, head: Buffer): Promise<void> {
    const next = await route(new URL(`https://${authority}`), 443);
    if (!next) {
      if (!authority.endsWith(":443")) egress.onRefusedTunnel(`ws://${authority}/`);
      browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      return;
    }
    const server: Socket = connect(next, () => {
      if (upstream) {
        // The upstream proxy's own answer then reaches the browser.
        const headers = Object.entries({ host: authority, ...credentials(upstream) }).map((pair) => pair.join(": "));
        server.write(`CONNECT ${authority} HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n`);
      } else browser.write("HTTP/1.1 200 OK\r\n\r\n");
      server.write(head);
      server.pipe(browser).pipe(server);
    });
    server.on("error", () => browser.destroy());
    browser.on("close", () => server.destroy());
  }

  // A cut connection is a network error to the page; any status would pass for the site's own answer.
  const proxy = createServer({ requestTimeout: 0, maxHeaderSize: 1 << 20 }, (incoming, response) =>
    forward(incoming, response).catch(() => response.destroy()),
  );
  proxy.on("connect", (incoming, socket, head) => {
    socket.on("error", () => {});
    tunnel(incoming, socket, head).catch(() => socket.destroy());
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const egress: Egress = {
    url: new URL(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`),
    refuses(url) {
      if (!rules || !/^(http|ws)s?:/.test(url) || !URL.canParse(url)) return false;
      const { hostname } = new URL(url);
      return !rules.allowsHost(hostname) || refusedByAddress.has(hostname);
    },
    onRefusedTunnel: () => {},
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
  return egress;
}
