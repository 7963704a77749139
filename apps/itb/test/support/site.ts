import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = {
  ".html": "text/html;charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
/** Real pages name outside hosts; this keeps the browser from asking for them. */
const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

/** A loopback server. `pages` maps a path to HTML or to a handler, and may be added to; other paths are files of `folder`. */
export async function serve(pages = {}, { host = "127.0.0.1", folder = "", moved = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const path = decodeURIComponent(new URL(request.url, "http://site").pathname);
    const page = pages[path];
    if (typeof page === "function") return page(request, response);
    if (page !== undefined)
      return response.writeHead(200, { "content-type": TYPES[".html"] }).end(`<!doctype html>${page}`);
    const [from, to] = Object.entries(moved).find(([start]) => path.startsWith(start)) ?? ["", ""];
    const bytes = folder && (await readFile(join(folder, normalize(path.replace(from, to)))).catch(() => ""));
    const type = bytes ? (TYPES[extname(path)] ?? "application/octet-stream") : TYPES[".html"];
    response.writeHead(bytes ? 200 : 404, { "content-type": type, "content-security-policy": LOCAL_ONLY });
    response.end(bytes || "<p>No such page");
  });
  server.on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, host, resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://${host}:${server.address().port}`, pages, requests, close };
}
