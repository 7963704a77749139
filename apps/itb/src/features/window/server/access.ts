import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Whether a request comes from the window's own page, or from no page. Another Host is a name that was pointed at
 * loopback. A socket must name its Origin, as every browser's does.
 */
export function isOwnOrigin({ headers }: Pick<IncomingMessage, "headers">, own: URL): boolean {
  if (headers.host !== own.host) return false;
  return headers.origin === undefined ? headers.upgrade === undefined : headers.origin === own.origin;
}

/** What follows the secret in the request's path, or `undefined` if the request is not to be answered. */
export function admittedPath(request: Pick<IncomingMessage, "headers" | "url">, own: URL): string | undefined {
  const [path = ""] = (request.url ?? "").split("?");
  const hasSecret = isSameSecret(path.slice(0, own.pathname.length), own.pathname);
  return hasSecret && isOwnOrigin(request, own) ? path.slice(own.pathname.length) : undefined;
}
