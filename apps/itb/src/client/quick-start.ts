import { join, resolve } from "node:path";
import { homeFolder } from "../protocol/home.ts";
import type { HostAddress } from "../protocol/messages.ts";
import { runHost } from "./host-process.ts";

/** The options of `start` that have no say in how the browser is launched, but for its kind. */
const PLAIN =
  /^--(browser|name|width|height|downloads|state|(idle[-_])?timeout|snapshot|format|no[-_]wait[-_]stable|json|brief|no[-_]snapshot)$/;

/** A new host that launches its browser while it loads, if these words of `start` ask for a plain one. */
export function hostForPlainStart(words: string[]): Promise<HostAddress> | undefined {
  if (!words.every((word) => !word.startsWith("-") || PLAIN.test(word))) return undefined;
  const named = words.indexOf("--browser");
  const kind = named < 0 ? process.env.ITB_BROWSER || "any" : (words[named + 1] ?? "");
  // A value that is itself an option's name would be read otherwise.
  if (!/^(any|chromium|firefox)$/.test(kind) || /^--/.test(words[named - 1] ?? "")) return undefined;
  return runHost(join(__dirname, "../host.cjs"), resolve(homeFolder(process.env, process.platform)), kind);
}
