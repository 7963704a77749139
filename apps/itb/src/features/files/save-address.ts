import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { copyFile, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import type { Session } from "../../core/session/session.ts";
import type { View } from "../../core/session/view.ts";
import { ItbError } from "../../protocol/errors.ts";

const MOST_REDIRECTS = 20;
const PART_BYTES = 3 << 20;

/** The file appears whole or not at all. */
export async function writeWhole(path: string, write: (temporary: string) => Promise<unknown>): Promise<void> {
  const temporary = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await write(temporary);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

function assertOk(url: string, status: number): void {
  if (status >= 400)
    throw new ItbError("http_error", `${url} answered ${status}.`, "Check the address and the login.", {
      http_status: status,
    });
}

async function* partsFromPage(view: View, url: string): AsyncGenerator<Uint8Array> {
  const fetched = await view.call("fetchInPage", url);
  if (!fetched) {
    throw new ItbError(
      "navigation_failed",
      `The page could not fetch ${url.slice(0, 200)}.`,
      "Navigate to it, or click its link.",
    );
  }
  assertOk(url, fetched.status);
  for (let start = 0; start < fetched.size; start += PART_BYTES) {
    yield Buffer.from(await view.call("fetchedPart", start, start + PART_BYTES), "base64");
  }
}

/** Unlike the page, the host may read any origin, and streams to disk. */
async function* partsFromServer(session: Session, first: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const { origin, href } = new URL(session.tab.url);
  const agent = await session.view.call("userAgent");
  for (let [url, hops] = [new URL(first), 0]; hops < MOST_REDIRECTS && /^https?:$/.test(url.protocol); hops++) {
    const refusal = session.settings.fence.refusal(url.href);
    if (refusal) throw refusal;
    const cookie = (await session.context.cookies.list(url)).map(({ name, value }) => `${name}=${value}`).join("; ");
    const referer = url.origin === origin ? href : `${origin}/`;
    const headers = { "user-agent": agent, ...(cookie && { cookie }), ...(origin.startsWith("http") && { referer }) };
    const response = await fetch(url, { headers, redirect: "manual", signal });
    const location = response.status >= 300 && response.status < 400 ? response.headers.get("location") : null;
    if (location === null) assertOk(url.href, response.status);
    if (location === null) return yield* (response.body ?? []) as AsyncIterable<Uint8Array>;
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new ItbError("navigation_failed", `${first} redirects in a loop, or away from HTTP.`, "Check the address.");
}

/** Saves what an address holds, with the session's cookies. */
export async function saveAddress(
  session: Session,
  view: View,
  url: string,
  path: string,
  seconds: number,
  cancel: AbortSignal,
): Promise<void> {
  if (url.startsWith("file:")) return writeWhole(path, (temporary) => copyFile(fileURLToPath(url), temporary));
  if (url.startsWith("data:")) {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    return writeWhole(path, (temporary) => pipeline([bytes], createWriteStream(temporary)));
  }
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(Math.ceil(seconds * 1000))]);
  // Only the browser goes through the session's proxy, or sits on the remote network.
  const needsBrowser =
    url.startsWith("blob:") || session.settings.proxied || session.context.browser.origin === "remote";
  const parts = needsBrowser ? partsFromPage(view, url) : partsFromServer(session, url, signal);
  await writeWhole(path, (temporary) => pipeline(parts, createWriteStream(temporary), { signal })).catch((error) => {
    if (signal.aborted)
      throw new ItbError("timeout", `The download did not end in ${seconds} s.`, "Give a longer --load-timeout.");
    if (!(error instanceof TypeError)) throw error;
    throw new ItbError(
      "navigation_failed",
      `Could not download ${url}: ${(error.cause as Error)?.message ?? error.message}`,
      "Check the address.",
    );
  });
}
