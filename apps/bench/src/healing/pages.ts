// Real pages from packages, served on loopback.
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, normalize } from "node:path";
import { REPOSITORY } from "../tasks/apps/gitea/api.ts";

const folderOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const FOLDERS: Record<string, string> = {
  adminlte: folderOf("admin-lte"),
  sbadmin: folderOf("startbootstrap-sb-admin-2"),
  todomvc: folderOf("todomvc"),
  python: "/usr/share/doc/python3.11/html",
  valgrind: "/usr/share/doc/valgrind/html",
  node: "/usr/share/doc/nodejs/api",
  npm: "/usr/lib/node_modules/npm/docs/output/commands",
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

/** Files from the folders above, or else the live pages of one of the task benchmark's applications. */
export interface Pages {
  app?: string;
  paths: string[];
}

const under = (prefix: string, paths: string): string[] => paths.split(" ").map((path) => prefix + path);

/** The rules and weights were chosen on the first set alone. No site is in both. */
export const PAGE_SETS: Record<string, Pages[]> = {
  tuning: [
    {
      paths: [
        ...["", "pages", "pages/forms", "pages/tables", "pages/mailbox", "pages/UI"].flatMap((folder) =>
          pagesIn("adminlte", folder),
        ),
        ...pagesIn("adminlte", "pages/examples", 2),
        ...pagesIn("adminlte", "docs_html/components", 3),
        ...pagesIn("sbadmin", ""),
        ...pagesIn("todomvc", ""),
        ...pagesIn("python", "library", 60),
        ...pagesIn("python", "tutorial", 6),
      ],
    },
    {
      app: "django",
      paths: under(
        "/admin/",
        " shop/customer/ shop/customer/3/change/ shop/order/ shop/order/5/change/ shop/product/ auth/user/1/change/",
      ),
    },
    { app: "tiddlywiki", paths: ["/"] },
  ],
  "held-out": [
    {
      paths: [
        ...pagesIn("node", "", 7).filter((path) => !path.endsWith("/all.html")),
        ...pagesIn("valgrind", "", 5),
        ...pagesIn("npm", "", 10),
      ],
    },
    {
      app: "gitea",
      paths: [
        ...under(
          "/",
          " issues explore/repos explore/users repo/create user/settings user/settings/account user/settings/appearance user/settings/applications",
        ),
        ...under(
          `/${REPOSITORY}/`,
          " issues issues?state=closed issues/1 issues/4 issues/new labels milestones milestones/new projects projects/1 branches commits/branch/main src/branch/main/config/depots.yaml settings settings/branches",
        ),
      ],
    },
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
