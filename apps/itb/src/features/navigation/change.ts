import { setTimeout as sleep } from "node:timers/promises";
import { render, type Snapshot } from "@itb/transform";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import { capture } from "../../core/snapshot/snapshot.ts";
import { followPopup } from "../../core/targets/popups.ts";
import { ItbError } from "../../protocol/errors.ts";

/** Each look reads the page, so the page is left most of the time. */
const REST_FACTOR = 3;

/** What a reader would notice; not where the pointer is, nor a box that has shifted by a pixel. */
function gistOf(tree: Snapshot): string {
  const { url = "", title = "" } = tree.attributes;
  return render({ ...tree, attributes: { url, title } }, { format: "outline" });
}

/** Waits until the page differs from the last snapshot, read with the same options; if there was none, from now. */
export async function waitForChange(call: Progress, deadline: Deadline): Promise<void> {
  const { session } = call;
  const scope = session.lastSnapshot?.scope;
  const look = async (): Promise<string> => {
    const { tree } = await capture(session, { ...scope, no_wait_stable: true, timeout: 0 }, call);
    return gistOf(session.secrets.redact(tree));
  };
  const before = session.lastSnapshot ? gistOf(session.lastSnapshot.tree) : await look();
  do {
    await followPopup(session);
    const begun = performance.now();
    // What the last snapshot was taken of may be the very thing that has gone.
    const now = await look().catch((error) => (/^(stale|not_found)$/.test(error.code) ? "" : Promise.reject(error)));
    if (now !== before) return;
    await sleep(Math.min((performance.now() - begun) * REST_FACTOR, deadline.leftMs));
  } while (await deadline.pause());
  const message = `The page is as in the last snapshot after ${deadline.seconds} s.`;
  throw new ItbError(
    "timeout",
    message,
    "Give a longer --timeout. A change out of view counts only after a --full snapshot.",
  );
}
