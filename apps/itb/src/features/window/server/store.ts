import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { StoreItem } from "@itb/window/messages";
import { ItbError } from "../../../protocol/errors.ts";

const MOST_ITEMS = 1000;
const LARGEST_SHOWN_BYTES = 1_000_000;

function kindOf(path: string): StoreItem["kind"] {
  if (path.startsWith("skills/")) return "note";
  if (/\.[cm]?[jt]s$/i.test(path)) return "helper";
  return /\.json$/i.test(path) ? "flow" : "note";
}

function* filesUnder(workspace: string, prefix = ""): Generator<string> {
  for (const entry of readdirSync(join(workspace, prefix), { withFileTypes: true })) {
    if (/^(\.|node_modules$|package(-lock)?\.json$)/.test(entry.name)) continue;
    if (entry.isDirectory()) yield* filesUnder(workspace, `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}

/** The flows, helpers and notes that agents have kept in the workspace. */
export function listStore(workspace: string): StoreItem[] {
  const paths: string[] = [];
  try {
    for (const path of filesUnder(workspace)) if (paths.push(path) >= MOST_ITEMS) break;
  } catch {
    // There is no workspace yet, or a folder went while it was read.
  }
  return paths.sort().map((path) => ({ kind: kindOf(path), path }));
}

/** Only what the store lists can be read, so no path leads out of it. */
export function readStoreItem(workspace: string, path: string): string {
  const file = join(workspace, path);
  const stats = listStore(workspace).some((item) => item.path === path) ? statSync(file) : undefined;
  if (!stats?.isFile()) throw new ItbError("no_file", `The store has no file ${path}.`, "");
  if (stats.size > LARGEST_SHOWN_BYTES)
    throw new ItbError("too_large", `${path} is too long to show.`, `Open ${file}.`);
  return new TextDecoder().decode(readFileSync(file));
}
