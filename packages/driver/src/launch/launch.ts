import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DriverError, messageOf } from "../common/error.ts";
import { seconds, within } from "../common/time.ts";
import type { Browser } from "../core/browser.ts";
import { type EgressRules, startEgress } from "../network/egress.ts";
import { parseProxy } from "../network/upstream.ts";
import { assemble } from "./assemble.ts";
import { chromiumArguments, connectToChromium } from "./chromium.ts";
import { confined, failedStart } from "./failure.ts";
import { downloaded, type FindOptions, findBrowser, type InstalledBrowser, isExecutable, kindOf } from "./find.ts";
import { connectToFirefox, prepareFirefox } from "./firefox.ts";
import { platform } from "./platform.ts";
import { BrowserProcess } from "./process.ts";
import { waitForProfile } from "./profile-lock.ts";
import { makeScratchFolder } from "./scratch.ts";
import { cannotSee, copyInto, makeSnapFolder, snapOf } from "./snap.ts";

export interface LaunchOptions extends FindOptions {
  executable?: string;
  headed?: boolean;
  /** A folder in which the profile lasts. Without it the profile is temporary. */
  profile?: string;
  /** An http:, https: or socks5: address, through which every request goes. */
  proxy?: string;
  /** No request leaves for a host that these rules refuse. */
  egress?: EgressRules;
  /** False keeps the pages' own scripts from running. */
  scripts?: boolean;
  /** A short, private folder for temporary files. It is removed when the browser ends, or this process dies. */
  scratchFolder?: string;
  /** Accepts any certificate. */
  insecure?: boolean;
  /** False turns Chromium's sandbox off, which it otherwise is only for root. */
  sandbox?: boolean;
  /** More arguments for the browser's command line. */
  args?: string[];
  /** The folders of unpacked extensions; for Firefox also .xpi files. */
  extensions?: string[];
}

const START_LIMIT_MS = 40_000;
const CONFINEMENT_CHECK_MS = 500;
const EXIT_LIMIT_MS = 10_000;

const LAUNCHERS = {
  chromium: { prepare: chromiumArguments, connect: connectToChromium, usesPipe: true, endsWithLastTab: false },
  firefox: { prepare: prepareFirefox, connect: connectToFirefox, usesPipe: false, endsWithLastTab: true },
};

function chooseBrowser({ executable, ...where }: LaunchOptions): InstalledBrowser {
  const missing = (message: string): DriverError =>
    new DriverError("no_browser", message, "Install a browser, or name its executable.", { reason: "not_installed" });
  if (executable) {
    if (!isExecutable(executable)) throw missing(`${executable} is not a program.`);
    return { executable, kind: kindOf(executable) ?? where.kind ?? "chromium" };
  }
  const found = findBrowser(where);
  if (found) return found;
  throw missing(`Found no ${where.kind ?? "Chrome, Chromium, Edge or Firefox"}.`);
}

/** Of two such arguments Chromium takes only the last. */
function withJoinedFeatures(args: string[]): string[] {
  const prefix = "--disable-features=";
  const lists = args.filter((arg) => arg.startsWith(prefix)).map((arg) => arg.slice(prefix.length));
  return lists.length < 2 ? args : [...args.filter((arg) => !arg.startsWith(prefix)), prefix + lists.join(",")];
}

async function installExtension(browser: Browser, path: string): Promise<void> {
  try {
    const type = statSync(path).isDirectory() ? "path" : "archivePath";
    await browser.send("webExtension.install", { extensionData: { type, path } });
  } catch (error) {
    const hint = "Give the folder that holds its manifest.json.";
    throw new DriverError("usage", `The browser did not take the extension ${path}: ${messageOf(error)}`, hint);
  }
}

async function start(
  { kind, executable }: InstalledBrowser,
  options: LaunchOptions,
  mayRetry = false,
): Promise<Browser> {
  const { scripts = true, sandbox = true, headed = false, extensions = [] } = options;
  const launcher = LAUNCHERS[kind];
  const upstream = options.proxy === undefined ? undefined : parseProxy(options.proxy);
  const snap = snapOf(executable);
  if (snap && options.profile?.includes("/.")) throw confined(executable, kind, options.profile);
  if (options.profile) await waitForProfile(options.profile);
  // Browsers take no password for a proxy at launch, so ours relays to any but a plain one.
  const needsRelay = upstream && (upstream.username || upstream.protocol !== "http:");
  const egress = options.egress || needsRelay ? await startEgress(options.egress, upstream) : undefined;
  const scratch = snap ? makeSnapFolder(snap) : (options.scratchFolder ?? makeScratchFolder());
  const profile = options.profile ?? join(scratch, "profile");
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  const settings = {
    profile,
    scripts,
    headed,
    sandbox,
    hasExtensions: extensions.length > 0,
    proxy: egress?.url ?? upstream,
  };
  const args = [
    ...launcher.prepare(settings),
    ...platform().argumentsFor(executable),
    ...(options.args ?? []),
    "about:blank",
  ];
  const folders = [...new Set([scratch, options.scratchFolder ?? scratch])];
  const process = new BrowserProcess(executable, withJoinedFeatures(args), folders, launcher.usesPipe);
  const cleanUp = (): Promise<void> => {
    egress?.close();
    return process.kill();
  };

  const open = async (): Promise<Browser> => {
    const [transport, { newSession }] = await Promise.all([launcher.connect(process), import("../bidi/session.ts")]);
    const { client, capabilities } = await newSession(transport, options.insecure);
    // It has made a profile by that name somewhere else, and would look for uploads there too.
    if (readdirSync(profile).length === 0) throw confined(executable, kind, profile);
    void process.exited.then(() => client.end("The browser has ended."));
    const release = async (): Promise<void> => {
      // A kill would lose a lasting profile's newest cookies and storage.
      if (options.profile && !client.endReason) {
        client.browserClose({}).catch(() => {});
        await within(EXIT_LIMIT_MS, process.exited);
      }
      await cleanUp();
    };
    const blank = launcher.endsWithLastTab
      ? await client.browsingContextCreate({ type: "tab", background: true })
      : undefined;
    const sendFile = snap ? (path: string) => copyInto(scratch, path) : undefined;
    const setup = { keeper: blank?.context, capabilities, scratch, scripts, headed, egress, sendFile, release };
    const browser = await assemble(kind, client, { origin: "launched", ...setup });
    for (const path of extensions) await installExtension(browser, path);
    return browser;
  };
  let watch: ReturnType<typeof setInterval> | undefined;
  // Without its profile, Firefox would wait at a dialog for ever.
  const blind = new Promise<never>((_, reject) => {
    watch = setInterval(
      () => cannotSee(process.child.pid, profile) && reject(confined(executable, kind, profile)),
      CONFINEMENT_CHECK_MS,
    );
  });
  try {
    const ended = process.exited.then(() => Promise.reject(new Error("it ended")));
    const browser = await within(START_LIMIT_MS, Promise.race([open(), ended, blind]));
    if (browser) return browser;
    throw new Error(`no answer in ${seconds(START_LIMIT_MS)}`);
  } catch (error) {
    await within(200, process.exited);
    const failure = failedStart(executable, process, error);
    egress?.close();
    // The caller's folder must last for the next try.
    await process.kill(mayRetry ? options.scratchFolder : undefined);
    if (mayRetry && !options.profile) rmSync(profile, { recursive: true, force: true });
    throw failure;
  } finally {
    clearInterval(watch);
  }
}

/** Starts a browser of our own. One that `installBrowser` has downloaded stands in for a system's that will not do. */
export async function launch(options: LaunchOptions = {}): Promise<Browser> {
  const chosen = chooseBrowser(options);
  const { executable: named, downloadFolder } = options;
  const [other] = named || !downloadFolder ? [] : downloaded(downloadFolder, chosen.kind).filter(isExecutable);
  if (!other || other === chosen.executable) return start(chosen, options);
  return start(chosen, options, true).catch((error) => {
    if (error.reason !== "too_old" && error.reason !== "confined") throw error;
    return start({ ...chosen, executable: other }, options);
  });
}
