import { type Browser, type BrowserKind, launch } from "@itb/driver";
import { browserFolder } from "../../protocol/home.ts";
import { wantsSandbox, withCure } from "./launch-errors.ts";

let early: Promise<Browser> | undefined;

/** Launches a plain browser before the rest of the host has loaded. Only a caller that wants just that one asks for it. */
export function launchEarly(kind: string, home: string, scratchFolder: string): void {
  early = launch({
    kind: kind === "any" ? undefined : (kind as BrowserKind),
    downloadFolder: browserFolder(home),
    scratchFolder,
    sandbox: wantsSandbox(process.env),
  }).catch((error) => withCure(error, kind === "any" ? undefined : kind));
  early.catch(() => {});
}

/** Whoever takes it closes it. */
export function takeEarlyBrowser(): Promise<Browser> | undefined {
  const taken = early;
  early = undefined;
  return taken;
}
