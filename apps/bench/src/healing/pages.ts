// Real pages from packages, served on loopback.
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, normalize } from "node:path";

const folderOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const FOLDERS: Record<string, string> = {
  adminlte: folderOf("admin-lte"),
  sbadmin: folderOf("startbootstrap-sb-admin-2"),
  todomvc: folderOf("todomvc"),
  python: "/usr/share/doc/python3.11/html",
};

function pagesIn(site: string, folder: string, every = 1): string[] {
  const names = readdirSync(join(FOLDERS[site] as string, folder)).filter((name) => name.endsWith(".html"));
  return names.sort().flatMap((name, index) => (index % every ? [] : join("/", site, folder, name)));
}

/** The folders that have a page of their own. */
export const foldersIn = (site: string, folder: string): string[] =>
  readdirSync(join(FOLDERS[site] as string, folder)).filter((name) =>
    existsSync(join(FOLDERS[site] as string, folder, name, "index.html")),
  );

/** The weights were chosen on the first set alone. */
export const PAGE_SETS: Record<string, string[]> = {
  tuning: [
    ...["", "pages", "pages/forms", "pages/tables", "pages/mailbox", "pages/UI"].flatMap((folder) =>
      pagesIn("adminlte", folder),
    ),
    ...pagesIn("adminlte", "pages/examples", 2),
    ...pagesIn("python", "library", 40),
  ],
  "held-out": [
    ...pagesIn("sbadmin", ""),
    ...pagesIn("todomvc", ""),
    ...pagesIn("adminlte", "docs_html/components"),
    ...pagesIn("python", "tutorial", 3),
    ...pagesIn("python", "howto", 5),
  ],
};

const TYPES: Record<string, string> = {
  ".html": "text/html;charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
/** The pages name outside hosts, which the browser must not ask. */
const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

export async function servePages(): Promise<{ url: string; server: Server }> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://site").pathname
      .replace(/\/$/, "/index.html")
      // AdminLTE's package lacks the icon font that its pages name.
      .replace("/adminlte/plugins/fontawesome-free", "/sbadmin/vendor/fontawesome-free");
    const [, site = "", ...rest] = normalize(path).split("/");
    const bytes = FOLDERS[site] && (await readFile(join(FOLDERS[site], ...rest)).catch(() => undefined));
    const headers = {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-security-policy": LOCAL_ONLY,
    };
    response.writeHead(bytes ? 200 : 404, headers).end(bytes);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server };
}
