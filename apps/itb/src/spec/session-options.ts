import type { BrowserKind, Size } from "@itb/driver";
import * as z from "zod";
import { ItbError } from "../protocol/errors.ts";
import type { Caller } from "../protocol/messages.ts";
import { checkChoice, spelled, usage } from "./arguments.ts";
import type { ArgsOf } from "./command.ts";
import { actionOptions, FOR_OUTLINE, flag, list, loadOptions, seconds, side, text } from "./options.ts";
import { operator, withTraits } from "./traits.ts";

const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_. -]{0,63}$/u;

export const plainName = (description: string) =>
  z.string().regex(PLAIN_NAME, "expected a plain name of letters, digits, _, . and -").optional().describe(description);

export const browserOptions = {
  browser: z
    .enum(["chromium", "firefox"])
    .optional()
    .describe("Default: ITB_BROWSER, else the first that is installed"),
  executable: text("The browser's program"),
  headed: flag("Show a window"),
  proxy: text("Send every request through this http:, https: or socks5: proxy"),
  allow_domains: list("Let requests go only to these hosts, such as a.test,*.b.test").optional(),
  insecure: operator(flag("Accept any certificate, such as a self-signed one")),
  no_sandbox: operator(flag("Turn Chromium's sandbox off, where the system allows none; or set ITB_NO_SANDBOX=1")),
  browser_arg: operator(list("More arguments for the browser, each as --browser-arg=ARG").optional()),
};

export const leaseTimeout = withTraits(
  z.number().min(0).max(86_400).optional().describe("How long start waits for a lease of a pool at its --max (30)"),
  { operatorOnly: true, placeholder: "SECONDS" },
);

export const sizeOptions = { width: side("The viewport's width (1024)"), height: side("The viewport's height (800)") };

/** What `start` and `parallel` share. */
const sessionOptions = {
  ...sizeOptions,
  ...browserOptions,
  downloads: text("The folder for downloads; by default in ITB_HOME"),
  remote: text("Use a browser of this WebDriver server"),
  capabilities: z.record(z.string(), z.unknown()).optional().describe("Capabilities for --remote"),
  ...loadOptions,
};

export const parallelOptions = {
  branches: z
    .array(
      z.strictObject({
        url: z.string().optional(),
        steps: z.array(z.union([z.string(), z.record(z.string(), z.unknown())])).optional(),
      }),
    )
    .describe('Each is {"url":…, "steps":[…]}, with steps as for do'),
  concurrency: z.int().min(1).max(100).default(4).describe("How many branches run at once"),
  ...sessionOptions,
};

export type ParallelOptions = ArgsOf<typeof parallelOptions>;

export const openOptions = {
  url: text("A URL, a host or a file"),
  name: plainName("A name to call the session by"),
  ...sessionOptions,
  idle_timeout: seconds(4 * 3600, "Stop after this long unused; 0 for never"),
  profile: plainName("Keep a lasting profile under this name"),
  pool: plainName("Take a warm session from this pool"),
  lease_timeout: leaseTimeout,
  attach: z.coerce
    .string()
    .optional()
    .describe("Join the browser with this debugging port or URL; auto finds your everyday Chrome"),
  extension: operator(list("Load these extensions: folders, or for Firefox also .xpi files").optional()),
  ...actionOptions,
};

export type OpenOptions = ArgsOf<typeof openOptions> & {
  /** The session ends with the connection that opened it. */
  tied?: boolean;
  /** False keeps the pages' own scripts from running. */
  scripts?: boolean;
};

/** The options that say which browser to start, join or order. */
export type BrowserChoice = Pick<
  OpenOptions,
  keyof typeof browserOptions | "profile" | "attach" | "remote" | "capabilities" | "scripts" | "extension"
>;

export function viewportOf({ width = 1024, height = 800 }: { width?: number; height?: number }): Size {
  return { width, height };
}

export function checkOpenOptions(
  options: Partial<ArgsOf<typeof openOptions>> & { state?: string },
  command = "start",
): void {
  checkChoice(command, options, ["attach", "remote", "profile", "pool"]);
  checkChoice(command, options, ["attach", "remote", "executable"]);
  // It would overwrite the logins of someone's own browser.
  checkChoice(command, options, ["attach", "state"]);
  if (options.capabilities && !options.remote) throw usage("--capabilities needs --remote.", command);
  const foreign = options.attach ? "--attach" : options.remote && "--remote";
  const needsOwn = options.allow_domains ? "--allow-domains" : options.proxy && "--proxy";
  const [forLaunch] = (["no_sandbox", "browser_arg", "extension"] as const).filter((key) => options[key]);
  if (foreign && forLaunch)
    throw usage(`${spelled(forLaunch)} is for a browser that ITB starts, not for ${foreign}.`, command);
  if (options.lease_timeout !== undefined && !options.pool) throw usage("--lease-timeout needs --pool.", command);
  if (foreign && needsOwn) {
    throw new ItbError("unsupported", `${needsOwn} cannot be enforced with ${foreign}.`, "Let ITB start the browser.");
  }
}

/** All of `start` but its handler, for a host parses it too. `added` are the features' options. */
export const startDeclaration = (added: z.ZodRawShape) => ({
  name: "start" as const,
  summary: "Opens a browser session, which lasts until it is stopped.",
  examples: ["start example.com --name work", "start page.html --browser firefox --snapshot", "start --attach 9222"],
  positional: ["url"],
  options: { ...openOptions, ...(added as object) },
  acts: true,
  forModel: FOR_OUTLINE,
  tool: "default" as const,
  harmless: true,
  operatorOnly: ["executable", "attach", "remote", "capabilities", "profile", "proxy", "pool"],
  check: (args: ArgsOf<typeof openOptions>): void => checkOpenOptions(args),
});

/** The kind that the caller asks for, by option or by ITB_BROWSER. */
export function wantedKind(option: BrowserKind | undefined, { env }: Caller): BrowserKind | undefined {
  const kind = option ?? (env.ITB_BROWSER || undefined);
  if (kind === undefined || kind === "chromium" || kind === "firefox") return kind;
  throw new ItbError("usage", `ITB_BROWSER is ${JSON.stringify(kind)}.`, "Set it to chromium or firefox.");
}
