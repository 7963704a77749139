import { type Notice, refuse, restsIn, takeNotices } from "@itb/driver/page";
import { type Box, liveLayout, type Snapshot, snapshot } from "@itb/transform";
import { isSpentRef, matchOf, reader } from "../../page/reader.ts";

export interface CaptureOptions {
  /** Answer with how long to wait instead, unless the page is at rest. */
  atRest?: boolean;
  full?: boolean;
  within?: string;
  graphics?: boolean;
  urls?: boolean;
  debug?: boolean;
  clip?: Box;
  covers?: Box[];
}

export interface Capture {
  tree: Snapshot;
  /** Tells one document from the next. */
  document: string;
  notices: Notice[];
  debug: string[];
}

const documentId = String(Math.random());
let hasLooked = false;

function only(elements: Element[], name: string): Element {
  const shown = elements.length > 1 ? elements.filter((element) => reader.describe(element).visible) : elements;
  const [first = elements[0], second] = shown;
  if (!first)
    return refuse(
      "not_found",
      `Nothing has the id or selector ${JSON.stringify(name)}.`,
      "Take a snapshot to see the ids.",
    );
  if (!second) return first;
  const candidates = shown.slice(0, 10).map(matchOf);
  return refuse("ambiguous", `${shown.length} elements match ${JSON.stringify(name)}.`, "Give one of their ids.", {
    candidates,
  });
}

/** The one element with this id, or else this selector. */
function scopeNamed(name: string): Element {
  const byId = reader.byId(name);
  if (byId.length === 0 && isSpentRef(name)) refuse("stale", `${name} has left the page.`, "Take a new snapshot.");
  return only(byId.length > 0 ? byId : reader.bySelector(name), name);
}

export function capture({ atRest, within, debug: isDebug, ...options }: CaptureOptions): Capture | number {
  const wait = atRest ? restsIn() : 0;
  if (wait > 0) return wait;
  hasLooked = true;
  const debug: string[] = [];
  const tree = reader.snapshot({
    ...options,
    within: within === undefined ? undefined : scopeNamed(within),
    debug: isDebug ? (line) => debug.push(line) : undefined,
  });
  return { tree, document: documentId, notices: takeNotices(), debug };
}

/** A document's first reading also indexes its style sheets. This one gives out no refs, and its result is dropped. */
export function warmUp(): void {
  if (!hasLooked) snapshot(document, liveLayout(document));
  hasLooked = true;
}
