import { join, resolve } from "node:path";
import { attach, type Browser, connectRemote, findBrowser, launch } from "@itb/driver";
import { makePrivateFolder } from "@itb/session-store";
import { egressRules } from "../../core/policy/domains.ts";
import { ItbError } from "../../protocol/errors.ts";
import { browserFolder } from "../../protocol/home.ts";
import type { Caller } from "../../protocol/messages.ts";
import { homeOf } from "../../protocol/store.ts";
import { type BrowserChoice, wantedKind } from "../../spec/session-options.ts";
import { wantsSandbox, withCure } from "./launch-errors.ts";

/** Starts, joins or orders the browser that these options describe. */
export function openBrowser(options: BrowserChoice, caller: Caller, scratchFolder: string): Promise<Browser> {
  const kind = wantedKind(options.browser, caller);
  const egress = egressRules(options.allow_domains, caller);
  if (egress && (options.attach ?? options.remote) !== undefined) {
    const message = "Rules for domains cannot be enforced with --attach or --remote.";
    throw new ItbError("unsupported", message, "Let ITB start the browser.");
  }
  const { insecure } = options;
  const cured = (error: unknown): never => withCure(error, kind);
  if (options.attach !== undefined) return attach(options.attach, { scratchFolder, insecure });
  if (options.remote !== undefined)
    return connectRemote(options.remote, options.capabilities ?? {}, { kind, insecure, sendsPages: true });
  const downloadFolder = browserFolder(homeOf(caller));
  // The two browsers cannot share a profile's files.
  const profileOf = (name: string): string =>
    makePrivateFolder(
      join(homeOf(caller), "profiles", name, kind ?? findBrowser({ downloadFolder })?.kind ?? "chromium"),
    );
  return launch({
    kind,
    executable: options.executable && resolve(caller.cwd, options.executable),
    downloadFolder,
    scratchFolder,
    headed: options.headed,
    proxy: options.proxy,
    scripts: options.scripts,
    profile: options.profile && profileOf(options.profile),
    egress,
    insecure,
    sandbox: wantsSandbox(caller.env, options.no_sandbox),
    args: options.browser_arg,
    extensions: options.extension?.map((path) => resolve(caller.cwd, path)),
  }).catch(cured);
}
