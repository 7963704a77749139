import { rm } from "node:fs/promises";
import { nativeTransport, webSocketChannel } from "../bidi/channels.ts";
import type { BidiTransport } from "../bidi/client.ts";
import { DriverError, messageOf } from "../common/error.ts";
import { within } from "../common/time.ts";
import type { Browser } from "../core/browser.ts";
import type { BrowserKind } from "../core/types.ts";
import { assemble } from "./assemble.ts";
import { makeScratchFolder } from "./scratch.ts";

const ANSWER_LIMIT_MS = 10_000;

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
  // Only Chromium has this page.
  return version?.webSocketDebuggerUrl ?? `${origin.replace(/^http/, "ws")}/session`;
}

async function connect(address: string): Promise<{ kind: BrowserKind; transport: BidiTransport }> {
  const url = await socketAddress(address);
  const channel = await webSocketChannel(url);
  if (new URL(url).pathname.startsWith("/session")) return { kind: "firefox", transport: nativeTransport(channel) };
  const { mapperTransport } = await import("../vendors/chromium/mapper.ts");
  return { kind: "chromium", transport: await mapperTransport(channel) };
}

async function join(address: string, scratch: string): Promise<Browser> {
  const [{ kind, transport }, { newSession }] = await Promise.all([connect(address), import("../bidi/session.ts")]);
  const { client, capabilities } = await newSession(transport);
  const release = async (): Promise<void> => {
    // Firefox refuses the next session unless this one is ended.
    if (kind === "firefox") await within(ANSWER_LIMIT_MS, client.sessionEnd({})).catch(() => {});
    await rm(scratch, { recursive: true, force: true });
  };
  return assemble(kind, client, { origin: "attached", scratch, scripts: true, capabilities, release });
}

/** Joins a browser that was started with a debugging port. Closing it leaves the browser running. */
export async function attach(address: string, options: { scratchFolder?: string } = {}): Promise<Browser> {
  const scratch = options.scratchFolder ?? makeScratchFolder();
  try {
    const browser = await within(3 * ANSWER_LIMIT_MS, join(address, scratch));
    if (browser) return browser;
    throw new Error("it gives no answer");
  } catch (error) {
    await rm(scratch, { recursive: true, force: true });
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
