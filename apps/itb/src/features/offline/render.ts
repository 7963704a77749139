import type { Snapshot } from "@itb/transform";
import { type HtmlOptions, unpackHtml } from "@itb/transform/html";
import * as z from "zod";
import { inOwnSession } from "../../client/own-session.ts";
import type { Call } from "../../spec/command.ts";
import { type OpenOptions, openOptions } from "../../spec/session-options.ts";
import { NO_ADDRESS, type OfflineSite, serveOffline } from "./site.ts";

export type RenderArgs = Pick<OpenOptions, "browser" | "executable" | "timeout" | "full" | "urls">;

async function look(
  site: OfflineSite,
  { browser, executable, timeout, full, urls }: RenderArgs,
  call: Call,
): Promise<Snapshot> {
  const options = z.object(openOptions).parse({ url: site.url, proxy: site.proxy, browser, executable, timeout });
  // The caller's rules were applied to the files; they would forbid our own proxy.
  const caller = { ...call, rules: undefined };
  const args = { format: "json", frames: "all", full, urls };
  return (await inOwnSession(caller, { ...options, scripts: false }, (ask) => ask("screenshot", args)))
    .snapshot as Snapshot;
}

/** Lays a saved page out in a browser that runs no script, and can reach only what `origin` gives it. */
export async function renderOffline(
  bytes: Uint8Array,
  origin: HtmlOptions,
  args: RenderArgs,
  call: Call,
): Promise<Snapshot> {
  const site = await serveOffline(unpackHtml(bytes, origin));
  const tree = await look(site, args, call).finally(site.close);
  const pending = [tree as Snapshot["children"][number]];
  for (const node of pending) {
    if (typeof node === "string") continue;
    for (const [name, value] of Object.entries(node.attributes)) {
      if (typeof value === "string") node.attributes[name] = site.aliases.restore(value).replace(NO_ADDRESS, "");
    }
    for (const child of node.children) pending.push(child);
  }
  if (tree.attributes.url === "") delete tree.attributes.url;
  return tree;
}
