// Chromium starts ten of a frame's downloads in a second, and drops the others without a word. So those wait their turn.
import { notify } from "./notices.ts";

interface Held {
  url: string;
  name: string;
  /** A page revokes a blob's address as soon as it has clicked the link, so the blob is read at once. */
  copy?: Promise<Blob | undefined>;
}

const MOST_IN_A_BURST = 10;
const BURST_MS = 1200;

const held: Held[] = [];
let startedAt: number[] = [];
let isResuming = false;

function msUntilTurn(): number {
  startedAt = startedAt.filter((at) => performance.now() - at < BURST_MS);
  return startedAt.length < MOST_IN_A_BURST ? 0 : (startedAt[0] ?? 0) + BURST_MS - performance.now();
}

function start({ url, name }: Held, blob?: Blob): void {
  const href = blob ? URL.createObjectURL(blob) : url;
  isResuming = true;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  isResuming = false;
  startedAt.push(performance.now());
  if (blob) URL.revokeObjectURL(href);
}

function tellOfLost(): void {
  for (const { url, name } of held.splice(0)) notify("download", name, { url });
}

async function startHeld(): Promise<void> {
  window.addEventListener("pagehide", tellOfLost);
  for (let next = held[0]; next; next = held[0]) {
    const blob = await next.copy;
    while (msUntilTurn() > 0) await new Promise((resolve) => setTimeout(resolve, msUntilTurn()));
    if (held.shift()) start(next, blob);
  }
}

/** For the `navigate` event of a download. False if it is one that was held, and so is no news. */
export function paceDownload(event: Event, url: string, name: string): boolean {
  if (isResuming) return false;
  if (event.defaultPrevented || navigator.vendor !== "Google Inc.") return true;
  if (held.length === 0 && msUntilTurn() === 0) {
    startedAt.push(performance.now());
    return true;
  }
  event.preventDefault();
  const read = (): Held["copy"] =>
    fetch(url)
      .then((response) => response.blob())
      .catch(() => undefined);
  if (held.push({ url, name, copy: url.startsWith("blob:") ? read() : undefined }) === 1) void startHeld();
  return false;
}

export const heldDownloads = (): number => held.length;
