import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import { evaluate } from "@itb/driver";
import { bytesOfDataUrl } from "../../core/policy/address.ts";
import type { OutputFile } from "../../core/policy/files.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import type { View } from "../../core/session/view.ts";
import { ItbError } from "../../protocol/errors.ts";

const PART_BYTES = 3 << 20;

function assertOk(url: string, status: number): void {
  if (status >= 400)
    throw new ItbError("http_error", `${url} answered ${status}.`, "Check the address and the login.", {
      http_status: status,
    });
}

async function* partsFromPage(view: View, url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const giveUp = (): void => void view.call("stopFetching").catch(() => {});
  signal.addEventListener("abort", giveUp);
  const fetched = await view.call("fetchInPage", url).finally(() => signal.removeEventListener("abort", giveUp));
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

/** A service worker hears only the requests of the page's own world. */
async function* partsFromWorker(
  view: View,
  url: string,
  deadline: Deadline,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const source = `fetch(${JSON.stringify(url)}).then(async (r) => [r.status, URL.createObjectURL(await r.blob())], () => [])`;
  const [status, copy] = (await evaluate(view.frame, source, deadline.leftMs)) as unknown[];
  assertOk(url, Number(status));
  const isCopy = typeof copy === "string" && copy.startsWith("blob:");
  try {
    yield* partsFromPage(view, isCopy ? copy : url, signal);
  } finally {
    if (isCopy) await view.call("releaseBlob", copy).catch(() => {});
  }
}

/** Unlike the page, the host may read any origin, and streams to disk. */
async function* partsFromServer(session: Session, address: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const { origin, href } = new URL(session.tab.url);
  const agent = await session.view.call("userAgent");
  const headersFor = async (url: URL): Promise<Record<string, string>> => {
    const cookie = (await session.context.cookies.list(url)).map(({ name, value }) => `${name}=${value}`).join("; ");
    const referer = url.origin === origin ? href : `${origin}/`;
    return {
      "user-agent": agent,
      ...(cookie && { cookie }),
      ...(origin.startsWith("http") && { referer }),
      ...session.credentialsFor(url),
    };
  };
  const response = await session.policy.request(address, headersFor, signal);
  assertOk(response.url, response.status);
  yield* (response.body ?? []) as AsyncIterable<Uint8Array>;
}

/** Saves what an address holds, with the session's cookies. */
export async function saveAddress(
  session: Session,
  view: View,
  url: string,
  path: OutputFile,
  deadline: Deadline,
): Promise<void> {
  if (url.startsWith("file:")) return session.writeFile(path, createReadStream(fileURLToPath(url)));
  if (url.startsWith("data:")) return session.writeFile(path, await bytesOfDataUrl(url));
  // Only the browser goes through the session's proxy, or sits on the remote network.
  const needsBrowser =
    url.startsWith("blob:") || session.settings.proxied || session.context.browser.origin === "remote";
  const hasWorker = await view.call("hasWorkerFor", url);
  const parts = (signal: AbortSignal): AsyncGenerator<Uint8Array> => {
    if (hasWorker) return partsFromWorker(view, url, deadline, signal);
    return needsBrowser ? partsFromPage(view, url, signal) : partsFromServer(session, url, signal);
  };
  const late = (): ItbError =>
    new ItbError("timeout", `The download did not end in ${deadline.seconds} s.`, "Give a longer --load-timeout.");
  const save = (signal: AbortSignal): Promise<void> =>
    session.writeFile(path, parts(signal), {
      signal,
    });
  await deadline.bound(late, save).catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    const cause = (error.cause as Error)?.message ?? error.message;
    throw new ItbError("navigation_failed", `Could not download ${url}: ${cause}`, "Check the address.");
  });
}
