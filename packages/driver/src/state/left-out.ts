import { within } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { siteOf } from "../core/origins.ts";
import { SANDBOX } from "../core/page-script.ts";
import type { UserContext } from "../core/user-context.ts";

/** What a saved state lacks, in words that hold no value. */
export interface LeftOut {
  kind: "session_storage" | "frame_storage" | "record";
  text: string;
}

const ANSWER_LIMIT_MS = 2000;

async function holdings(): Promise<string> {
  const lasting = localStorage.length + (await indexedDB.databases()).length;
  let files = false;
  try {
    const root = (await navigator.storage.getDirectory()) as unknown as { keys(): AsyncIterator<string> };
    files = !(await root.keys().next()).done;
  } catch {
    // Only a secure page has a file system of its own.
  }
  return JSON.stringify({ origin: location.origin, files, lasting, session: sessionStorage.length });
}

async function holdingsOf({
  id,
  tab,
}: Frame): Promise<{ origin: string; files: boolean; lasting: number; session: number } | undefined> {
  const params = { expression: `(${holdings})()`, target: { context: id, sandbox: SANDBOX }, awaitPromise: true };
  const answer = await within(ANSWER_LIMIT_MS, tab.client.scriptEvaluate(params)).catch(() => {});
  return answer?.type === "success" && answer.result.type === "string" ? JSON.parse(answer.result.value) : undefined;
}

/** The storage that open pages have and that no tab aside can reach. */
export async function unreachableStorage(context: UserContext): Promise<LeftOut[]> {
  if (!context.browser.setup.scripts) return [];
  const frames = context.tabs
    .filter((tab) => !tab.obstacle && tab.health === "well")
    .flatMap((tab) => [...tab.frames.values()].filter(({ url }) => /^https?:/.test(url)));
  const found = new Map<string, LeftOut["kind"]>();
  for (const [index, held] of (await Promise.all(frames.map(holdingsOf))).entries()) {
    const frame = frames[index];
    if (!held || !frame) continue;
    if (held.files) found.set(`private file system of ${held.origin}`, "record");
    if (siteOf(frame.url) !== siteOf(frame.tab.url)) {
      if (held.lasting + held.session > 0)
        found.set(`storage of ${held.origin} as a frame of another site`, "frame_storage");
    } else if (held.session > 0) found.set(`session storage of ${held.origin}`, "session_storage");
  }
  return [...found].map(([text, kind]) => ({ kind, text }));
}
