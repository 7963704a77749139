import { rm } from "node:fs/promises";
import { nativeTransport, type TextChannel, webSocketChannel } from "../bidi/channels.ts";
import type { BidiTransport } from "../bidi/client.ts";
import { DriverError, messageOf } from "../common/error.ts";
import { within } from "../common/time.ts";
import type { Browser } from "../core/browser.ts";
import type { BrowserKind } from "../core/types.ts";
import { assemble } from "./assemble.ts";
import { everydaySockets } from "./everyday.ts";
import { makeScratchFolder } from "./scratch.ts";

const AUTO = "auto";
const ANSWER_LIMIT_MS = 10_000;
/** A person's everyday Chrome holds the handshake until they have allowed it. */
const APPROVAL_LIMIT_MS = 50_000;

async function socketAddress(address: string): Promise<string> {
  const withHost = /^\d+$/.test(address) ? `127.0.0.1:${address}` : address;
  const url = new URL(withHost.includes("://") ? withHost : `http://${withHost}`);
  if (url.protocol.startsWith("ws") && url.pathname !== "/") return url.href;
  const origin = url.origin.replace(/^ws/, "http");
  const response = await within(ANSWER_LIMIT_MS, fetch(`${origin}/json/version`));
  if (!response) throw new Error("it gives no answer");
  const version = (await within(ANSWER_LIMIT_MS, response.json()).catch(() => {})) as
    | Record<string, string>
    | undefined;
  // Only Chromium has this page, and not when debugging was allowed from within.
  const noted = everydaySockets().find(({ host }) => host === url.host.replace("localhost", "127.0.0.1"));
  return version?.webSocketDebuggerUrl ?? noted?.href ?? `${origin.replace(/^http/, "ws")}/session`;
}

/** The first that still listens. */
async function everydayChannel(): Promise<TextChannel> {
  let why = "none has allowed debugging";
  for (const { href } of everydaySockets()) {
    try {
      return await webSocketChannel(href, undefined, APPROVAL_LIMIT_MS);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ECONNREFUSED") why = `it was not allowed: ${messageOf(error)}`;
    }
  }
  throw new Error(why);
}

async function connect(address: string): Promise<{ kind: BrowserKind; transport: BidiTransport }> {
  const url = address === AUTO ? undefined : await socketAddress(address);
  const isEveryday = everydaySockets().some(({ href }) => href === url);
  const channel = await (url
    ? webSocketChannel(url, undefined, isEveryday ? APPROVAL_LIMIT_MS : undefined)
    : everydayChannel());
  if (url && new URL(url).pathname.startsWith("/session"))
    return { kind: "firefox", transport: nativeTransport(channel) };
  const { mapperTransport } = await import("../vendors/chromium/mapper.ts");
  return { kind: "chromium", transport: await mapperTransport(channel) };
}

async function join(address: string, scratch: string, insecure?: boolean): Promise<Browser> {
  const [{ kind, transport }, { newSession }] = await Promise.all([connect(address), import("../bidi/session.ts")]);
  const { client, capabilities } = await newSession(transport, insecure);
  const release = async (): Promise<void> => {
    // Firefox refuses the next session unless this one is ended.
    if (kind === "firefox") await within(ANSWER_LIMIT_MS, client.sessionEnd({})).catch(() => {});
    await rm(scratch, { recursive: true, force: true });
  };
  return assemble(kind, client, { origin: "attached", scratch, scripts: true, capabilities, release }).catch(
    async (error) => {
      await release();
      client.end("The browser was let go.");
      throw error;
    },
  );
}

/** Joins a browser by its debugging port, or with "auto" the person's everyday Chrome. Closing it leaves the browser running. */
export async function attach(
  address: string,
  options: { scratchFolder?: string; insecure?: boolean } = {},
): Promise<Browser> {
  const scratch = options.scratchFolder ?? makeScratchFolder();
  try {
    const browser = await within(APPROVAL_LIMIT_MS + ANSWER_LIMIT_MS, join(address, scratch, options.insecure));
    if (browser) return browser;
    throw new Error("it gives no answer");
  } catch (error) {
    await rm(scratch, { recursive: true, force: true });
    if (error instanceof DriverError && error.reason) throw error;
    if (address === AUTO) {
      const hint =
        "In Chrome 144 or later, turn debugging on at chrome://inspect/#remote-debugging, and press Allow when it asks.";
      throw new DriverError("no_browser", `Could not join your Chrome, Chromium or Edge: ${messageOf(error)}`, hint, {
        reason: "debugging_off",
      });
    }
    // A hosted browser's address holds its key, before the host or after it.
    const where = address.replace(/^(\w+:\/\/)?(?:.*@)?([^/?#]*).*$/s, "$1$2");
    const why = messageOf((error as Error).cause ?? error).replace(/\w+:\/\/\S+/g, where);
    throw new DriverError(
      "no_browser",
      `Could not join a browser at ${where}: ${why}`,
      /active sessions/.test(why)
        ? "Firefox takes one session at a time. Stop the other; if that one was killed, restart Firefox."
        : "Start it with --remote-debugging-port=PORT (Chromium also needs --user-data-dir).",
    );
  }
}
