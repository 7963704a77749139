import type { Agent } from "node:http";
import { FetchError } from "../errors.ts";

export function parseProxy(address: string): URL {
  const text = address.includes("://") ? address : `http://${address}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.hostname && /^(https?|socks5h?):$/.test(url.protocol)) return url;
  const hint = "Give http://, https:// or socks5://, then user:password@ if it needs them, its host and its port.";
  throw new FetchError("usage", "The proxy's address cannot be used.", hint);
}

/** The proxy resolves the names itself, whatever its kind. `signal` ends a connection that it has not yet opened. */
export async function agentFor(url: URL, proxy: URL, signal: AbortSignal): Promise<Agent> {
  if (proxy.protocol.startsWith("socks")) {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), { socketOptions: { signal } as object });
  }
  if (url.protocol === "https:") return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { signal });
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { signal });
}
