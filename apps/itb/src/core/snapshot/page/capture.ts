import { editorSelection, type Notice, restsIn, takeNotices } from "@itb/driver/page";
import { type Box, liveLayout, type Snapshot, type SnapshotNode, snapshot } from "@itb/transform";
import { reader } from "../../page/reader.ts";
import { suspectedHosts } from "./closed-roots.ts";
import { scopeNamed } from "./scope.ts";
import { shownXmlSource } from "./xml.ts";

export interface CaptureOptions {
  /** Answer with how long to wait instead, unless the page is at rest. */
  atRest?: boolean;
  full?: boolean;
  within?: string;
  /** `within` names a landmark before an element that has that word as its id. */
  landmarkFirst?: boolean;
  graphics?: boolean;
  urls?: boolean;
  debug?: boolean;
  clip?: Box;
  covers?: Box[];
  maxChars?: number;
  /** The snapshot that a diff will compare with. */
  earlier?: { document: string; keys: number[] };
}

export interface Capture {
  tree: Snapshot;
  /** Tells one document from the next. */
  document: string;
  notices: Notice[];
  debug: string[];
  /** The keys of the earlier snapshot's nodes that lie beyond the edge of the view. */
  outOfView?: number[];
  /** Held elements that may have a closed shadow root. */
  suspects?: string[];
}

const documentId = String(Math.random());
/** The browser's viewer is no part of the page. */
const PDF_NOTE: SnapshotNode = {
  tag: "iframe",
  attributes: { type: "pdf", hint: "read gives its text" },
  children: [],
};
/** About as many characters of an XML source as fill the viewport. */
const XML_IN_VIEW = 4000;
let hasLooked = false;

export function capture(given: CaptureOptions): Capture | number {
  const { atRest, earlier, within, landmarkFirst, debug: isDebug, ...options } = given;
  const wait = atRest ? restsIn() : 0;
  if (wait > 0) return wait;
  hasLooked = true;
  const debug: string[] = [];
  const tree = reader.snapshot({
    ...options,
    within: within === undefined ? undefined : scopeNamed(within, landmarkFirst),
    debug: isDebug ? (line) => debug.push(line) : undefined,
  });
  // An editor's line ends count, as they do in the offsets that `input` takes.
  const selection = tree.attributes.caret_position === undefined ? undefined : editorSelection();
  if (selection) tree.attributes.caret_position = selection.end;
  if (selection && selection.start !== selection.end)
    Object.assign(tree.attributes, { selection_start: selection.start, selection_end: selection.end });
  const source = shownXmlSource();
  if (source && tree.children.length === 0) {
    const block: SnapshotNode = {
      tag: "block",
      attributes: { pre: true },
      children: [source.slice(0, options.full ? undefined : XML_IN_VIEW)],
    };
    tree.children = [{ tag: "text", attributes: {}, children: [block] }];
    if (!options.full && source.length > XML_IN_VIEW) tree.attributes.truncated = true;
  }
  if (showsPdf()) Object.assign(tree, { children: [PDF_NOTE] });
  const outOfView =
    earlier?.document === documentId && !options.full ? reader.outOfView(missingFrom(tree, earlier.keys)) : [];
  return {
    tree,
    document: documentId,
    notices: takeNotices(),
    debug,
    outOfView,
    suspects: suspectedHosts(!!options.full),
  };
}

function missingFrom(tree: Snapshot, keys: number[]): number[] {
  const missing = new Set<number | undefined>(keys);
  const pending: SnapshotNode[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    missing.delete(node.key);
    for (const child of node.children) if (typeof child !== "string") pending.push(child);
  }
  return [...missing] as number[];
}

export function showsPdf(): boolean {
  return Reflect.get(Document.prototype, "contentType", document) === "application/pdf";
}

/** A document's first reading also indexes its style sheets. This one gives out no refs, and its result is dropped. */
export function warmUp(): void {
  if (!hasLooked) snapshot(document, liveLayout(document));
  hasLooked = true;
}
