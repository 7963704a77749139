import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DriverError, messageOf } from "../common/error.ts";
import { seconds, within } from "../common/time.ts";
import type { Browser } from "../core/browser.ts";
import { type EgressRules, startEgress } from "../network/egress.ts";
import { parseProxy } from "../network/upstream.ts";
import { assemble } from "./assemble.ts";
import { chromiumArguments, connectToChromium } from "./chromium.ts";
import { type FindOptions, findBrowser, type InstalledBrowser, isExecutable, kindOf } from "./find.ts";
import { connectToFirefox, prepareFirefox } from "./firefox.ts";
import { BrowserProcess } from "./process.ts";
import { waitForProfile } from "./profile-lock.ts";
import { makeScratchFolder } from "./scratch.ts";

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
}

const START_LIMIT_MS = 40_000;
const EXIT_LIMIT_MS = 10_000;

function chooseBrowser({ executable, ...where }: LaunchOptions): InstalledBrowser {
  const hint = `Run: itb install${where.kind ? ` ${where.kind}` : ""}, or name a browser with --executable.`;
  if (executable) {
    if (!isExecutable(executable)) throw new DriverError("no_browser", `${executable} is not a program.`, hint);
    return { executable, kind: kindOf(executable) ?? where.kind ?? "chromium" };
  }
  const found = findBrowser(where);
  if (found) return found;
  throw new DriverError("no_browser", `Found no ${where.kind ?? "Chrome, Chromium, Edge or Firefox"}.`, hint);
}

function failedStart(executable: string, process: BrowserProcess, error: unknown): DriverError {
  const lastWords = process.output.trim().split("\n").slice(-3).join(" ").slice(-500);
  const hint = /display/i.test(lastWords) ? "A headed browser needs a display; try xvfb-run." : "Run: itb doctor";
  const cause = process.child.exitCode === null ? messageOf(error) : `it ended with status ${process.child.exitCode}`;
  return new DriverError("no_browser", `${executable} did not start: ${cause}. ${lastWords}`.trim(), hint);
}

/** Starts a browser of our own. */
export async function launch(options: LaunchOptions = {}): Promise<Browser> {
  const { kind, executable } = chooseBrowser(options);
  const upstream = options.proxy === undefined ? undefined : parseProxy(options.proxy);
  if (options.profile) await waitForProfile(options.profile);
  // Browsers take no password for a proxy at launch, so ours relays to any but a plain one.
  const needsRelay = upstream && (upstream.username || upstream.protocol !== "http:");
  const egress = options.egress || needsRelay ? await startEgress(options.egress, upstream) : undefined;
  const scratch = options.scratchFolder ?? makeScratchFolder();
  const profile = options.profile ?? join(scratch, "profile");
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  const scripts = options.scripts ?? true;
  const settings = { profile, scripts, headed: options.headed ?? false, proxy: egress?.url ?? upstream };
  const args = kind === "firefox" ? prepareFirefox(settings) : chromiumArguments(settings);
  const process = new BrowserProcess(executable, args, scratch, kind === "chromium");
  const cleanUp = (): Promise<void> => {
    egress?.close();
    return process.kill();
  };

  const open = async (): Promise<Browser> => {
    const [transport, { newSession }] = await Promise.all([
      kind === "firefox" ? connectToFirefox(process) : connectToChromium(process),
      import("../bidi/session.ts"),
    ]);
    const { client, capabilities } = await newSession(transport);
    void process.exited.then(() => client.end("The browser has ended."));
    const release = async (): Promise<void> => {
      // A kill would lose a lasting profile's newest cookies and storage.
      if (options.profile && !client.endReason) {
        client.browserClose({}).catch(() => {});
        await within(EXIT_LIMIT_MS, process.exited);
      }
      await cleanUp();
    };
    const blank =
      kind === "firefox" ? await client.browsingContextCreate({ type: "tab", background: true }) : undefined;
    return assemble(kind, client, {
      origin: "launched",
      keeper: blank?.context,
      scratch,
      scripts,
      headed: options.headed,
      capabilities,
      egress,
      release,
    });
  };
  try {
    const ended = process.exited.then(() => Promise.reject(new Error("it ended")));
    const browser = await within(START_LIMIT_MS, Promise.race([open(), ended]));
    if (browser) return browser;
    throw new Error(`no answer in ${seconds(START_LIMIT_MS)}`);
  } catch (error) {
    await within(200, process.exited);
    const failure = failedStart(executable, process, error);
    await cleanUp();
    throw failure;
  }
}
