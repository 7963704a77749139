import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const ADMIN_LTE = dirname(createRequire(import.meta.url).resolve("admin-lte/package.json"));
/** By the start of a path, the longest first. */
const FOLDERS = {
  "/lte/plugins/": join(ADMIN_LTE, "docs_html/assets/plugins"),
  "/lte/": ADMIN_LTE,
  "/python/": "/usr/share/doc/python3.11/html",
  "/demo/": fileURLToPath(new URL("../../../../fixtures/demo", import.meta.url)),
};
const TYPES: Record<string, string> = {
  ".html": "text/html;charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
/** Real pages name outside hosts; this keeps the browsers from asking for them. */
const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

/** The pages' own opening animations end within this. */
export const OPENING_MS = 1200;

export const PAGE_SETS = {
  main: [
    "lte/index3.html",
    "lte/pages/forms/general.html",
    "lte/pages/tables/simple.html",
    "lte/pages/mailbox/mailbox.html",
    "lte/pages/UI/general.html",
    "python/library/stdtypes.html",
  ],
  further: [
    "lte/pages/examples/profile.html",
    "lte/pages/examples/invoice.html",
    "lte/pages/widgets.html",
    "python/tutorial/controlflow.html",
    "python/library/index.html",
    "demo/index.html",
  ],
};

/** Posts of ten elements each. */
function longPage(elements: number): string {
  const post = (n: number): string =>
    `<article><h2>Post ${n}</h2><p>Some <b>words</b> and <a href="/p/${n}">a link</a>.</p><ul><li>One</li><li>Two</li></ul><div><button>Like ${n}</button></div></article>`;
  return `<!doctype html><title>Long</title><main>${Array.from({ length: elements / 10 }, (_, n) => post(n)).join("\n")}</main>`;
}

/** Also serves `long/N`, a page of N elements. */
export async function servePages(): Promise<{ url: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://site").pathname);
    const [start, folder] = Object.entries(FOLDERS).find(([prefix]) => path.startsWith(prefix)) ?? [];
    const elements = Number(/^\/long\/(\d+)$/.exec(path)?.[1]);
    const body = elements
      ? longPage(elements)
      : folder && (await readFile(join(folder, path.slice(start?.length))).catch(() => ""));
    const type = TYPES[elements ? ".html" : extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, "content-security-policy": LOCAL_ONLY }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
