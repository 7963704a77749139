import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { newWindowPath } from "../../../protocol/window.ts";
import { admittedPath, isOwnOrigin } from "./access.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};
const LARGEST_MESSAGE_BYTES = 4_000_000;
const TICKET_LIFE_MS = 120_000;
const HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

function contentPolicy({ host }: URL): string {
  const sources = `script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src ws://${host}`;
  return `default-src 'none'; ${sources}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}

/** The sandbox gives this page no origin, so a script that is run in it cannot pass for the window. */
function refuse(response: ServerResponse): void {
  response.writeHead(403, { ...HEADERS, "content-type": "text/plain", "content-security-policy": "sandbox" });
  response.end("This is not the window's address. `itb window` prints it.\n");
}

/** Serves the page's files and its socket on loopback, and resolves to the address, which holds the secret. */
export async function serveWindow(assets: string, onSocket: (socket: WebSocket) => void): Promise<URL> {
  // Read at once, so that an upgrade on disk cannot mix two releases.
  const files = new Map(readdirSync(assets).map((name) => [name, readFileSync(join(assets, name))]));
  const tickets = new Set<string>();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const own = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}${newWindowPath()}`);

  /** An address that leads here once. A browser is started with that, since any user can read a command line. */
  function issueTicket(): string {
    const path = `/open/${randomBytes(24).toString("hex")}`;
    tickets.add(path);
    setTimeout(() => tickets.delete(path), TICKET_LIFE_MS);
    return own.origin + path;
  }

  server.on("request", (request: IncomingMessage, response: ServerResponse): unknown => {
    if (isOwnOrigin(request, own) && tickets.delete(request.url ?? ""))
      return response.writeHead(303, { ...HEADERS, location: own.href }).end();
    const path = admittedPath(request, own);
    if (path === "ticket" && request.method === "POST") return response.writeHead(200, HEADERS).end(issueTicket());
    const name = path === "" ? "index.html" : (path ?? "");
    if (!files.has(name)) return refuse(response);
    const headers = { ...HEADERS, "content-type": TYPES[extname(name)], "content-security-policy": contentPolicy(own) };
    return response.writeHead(200, headers).end(files.get(name));
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  server.on("upgrade", (request, stream, head) => {
    if (admittedPath(request, own) === "socket") sockets.handleUpgrade(request, stream, head, onSocket);
    else stream.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  return own;
}
