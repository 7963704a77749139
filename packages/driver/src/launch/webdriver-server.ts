import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { BidiClient } from "../bidi/client.ts";
import { DriverError } from "../common/error.ts";
import { within } from "../common/time.ts";
import type { Leftover } from "../core/leftover.ts";

const UPLOAD_LIMIT_MS = 120_000;
/** Together less than a page's silence, so that a dropped session is not taken for a frozen page. */
const PING_EVERY_MS = 4000;
const PING_LIMIT_MS = 2000;

/** One of WebDriver's HTTP commands for this session. Undefined if the server gives no JSON. */
async function command(
  session: Leftover,
  path: string,
  limitMs: number,
  body?: object,
): Promise<{ value?: unknown } | undefined> {
  const url = new URL(session.url);
  url.pathname += `/${path}`;
  // Selenium Grid refuses JSON that does not name its charset.
  const headers = { ...session.headers, "content-type": "application/json; charset=utf-8" };
  const request = {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(limitMs),
  };
  return fetch(url, request)
    .then((response) => response.json() as Promise<{ value?: unknown }>)
    .catch(() => undefined);
}

/** Copies a file to the browser's machine, by Selenium's extension of WebDriver, and resolves to its path there. */
export async function sendFile(session: Leftover, path: string): Promise<string> {
  const { zipSync } = await import("fflate");
  const file = Buffer.from(zipSync({ [basename(path)]: await readFile(path) }, { level: 1 })).toString("base64");
  for (const endpoint of ["se/file", "file"]) {
    const answer = await command(session, endpoint, UPLOAD_LIMIT_MS, { file });
    if (typeof answer?.value === "string") return answer.value;
  }
  const message = `The WebDriver server did not take ${basename(path)}.`;
  throw new DriverError("unsupported", message, "Use a local browser for this step.");
}

/** A grid drops a session that sends nothing for some minutes, and may leave its socket open. */
export async function keepAlive(client: BidiClient, session: Leftover): Promise<void> {
  while (!client.endReason) {
    await new Promise((resolve) => setTimeout(resolve, PING_EVERY_MS).unref());
    const ping = client.raw("session.status", {}).catch(() => ({}));
    if (await within(PING_LIMIT_MS, ping)) continue;
    const answer = (await command(session, "timeouts", PING_LIMIT_MS))?.value as { error?: string } | undefined;
    if (answer?.error === "invalid session id") client.end("The WebDriver server has ended the session.");
  }
}
