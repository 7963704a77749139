import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { DriverError } from "../common/error.ts";

export interface Endpoint {
  host: string;
  port: number;
}

const DEFAULT_PORTS: Record<string, number> = { "http:": 80, "https:": 443, "socks5:": 1080 };

export function endpointOf({ hostname, port, protocol }: URL): Endpoint {
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || DEFAULT_PORTS[protocol]) };
}

/** The error never repeats the address, which may hold a password. */
export function parseProxy(proxy: string): URL {
  const address = (proxy.includes("://") ? proxy : `http://${proxy}`).replace(/^socks5h:/i, "socks5:");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname && url.protocol in DEFAULT_PORTS) return url;
  const hint = "Write it as http://host:port, or socks5://user:password@host:port.";
  throw new DriverError("usage", "The proxy is no http:, https: or socks5: address.", hint);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The value of an authorization header for the login in this address, if it has one. */
export function basicLogin({ username, password }: URL): string | undefined {
  return username ? `Basic ${Buffer.from(`${decoded(username)}:${decoded(password)}`).toString("base64")}` : undefined;
}

/** A connection to the target, straight or through a SOCKS proxy; or to an HTTP proxy, which must then be told the target. */
export async function dial(target: Endpoint, upstream: URL | undefined): Promise<Socket> {
  const next = upstream ? endpointOf(upstream) : target;
  if (upstream?.protocol === "socks5:") {
    const { SocksClient } = await import("socks");
    const proxy = {
      ...next,
      type: 5,
      userId: decoded(upstream.username),
      password: decoded(upstream.password),
    } as const;
    return (await SocksClient.createConnection({ proxy, command: "connect", destination: target })).socket;
  }
  const isSecure = upstream?.protocol === "https:";
  const socket = isSecure
    ? (await import("node:tls")).connect({ ...next, servername: isIP(next.host) ? undefined : next.host })
    : connect(next);
  await once(socket, isSecure ? "secureConnect" : "connect");
  return socket.setNoDelay();
}
