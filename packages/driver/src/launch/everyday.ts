import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PRODUCTS } from "./find.ts";
import { platform } from "./platform.ts";

/** The sockets that the person's own browsers have named in their profiles. One that was killed leaves its note behind. */
export function everydaySockets(): URL[] {
  return PRODUCTS.flatMap(platform().dataFoldersOf).flatMap((folder) => {
    try {
      const [, port, path] = /^(\d+)\s+(\/\S*)/.exec(readFileSync(join(folder, "DevToolsActivePort"), "utf8")) ?? [];
      return port ? [new URL(`ws://127.0.0.1:${port}${path}`)] : [];
    } catch {
      return [];
    }
  });
}
