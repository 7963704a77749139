import { held, heldOrGone, hold, type Notice, refuse, restsIn, takeNotices } from "@itb/driver/page";
import { type Box, liveLayout, type Snapshot, snapshot } from "@itb/transform";
import { type Description, type Match, matchOf, reader } from "../../page/reader.ts";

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

export function isSpentRef(id: string): boolean {
  return /^e[1-9]\d*$/.test(id) && Number(id.slice(1)) < reader.nextRef;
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

export type ForeignFrame = ReturnType<typeof reader.frameView> & { id: string; key: string };

export function foreignFrames(): { frames: ForeignFrame[]; ownIds: string[] } {
  const frames = reader
    .foreignFrames()
    .map((frame) => ({ ...reader.frameView(frame), id: reader.idOf(frame), key: hold(frame) }));
  return { frames, ownIds: frames.length > 0 ? reader.ownIds() : [] };
}

export function find(text: string, limit: number): Match[] {
  return reader.find(text, limit).map(matchOf);
}

export type QueryMatch = Omit<Description, "control" | "disabled" | "in_view"> & { attribute?: string | null };

export function query(
  selector: string,
  attribute: string | undefined,
  limit: number,
): { matches: QueryMatch[]; count: number } {
  const all = reader.bySelector(selector);
  const matches = all.slice(0, limit).map((element) => {
    const { id, text, visible, x, y, width, height } = reader.describe(element);
    const value = attribute === undefined ? undefined : Element.prototype.getAttribute.call(element, attribute);
    // Frameworks mirror a field's value in this attribute.
    const isPassword =
      value && attribute?.toLowerCase() === "value" && (element as HTMLInputElement).type === "password";
    return { id, text, visible, x, y, width, height, attribute: isPassword ? "•".repeat([...value].length) : value };
  });
  return { matches, count: all.length };
}

export function shownHtml(selector?: string): string {
  const parts = selector === undefined ? undefined : reader.bySelector(selector);
  if (parts?.length === 0)
    refuse("not_found", `Nothing matches ${selector}.`, "Leave --selector out to read the whole page.");
  return reader.shownHtml(parts);
}

export const showsText = (text: string): boolean => reader.showsText(text);
export const showsSelector = (selector: string): boolean =>
  reader.bySelector(selector).some((element) => reader.describe(element).visible);
export const title = (): string => Reflect.get(Document.prototype, "title", document);
export const describe = (key: string): Description => reader.describe(held(key));

export function idOf(key: string): string | undefined {
  const element = heldOrGone(key);
  return element && reader.idOf(reader.standInFor(element) ?? element);
}

export interface Viewport {
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  contentWidth: number;
  contentHeight: number;
}

export function viewport(): Viewport {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const content = {
    contentWidth: Math.max(scrollWidth, innerWidth),
    contentHeight: Math.max(scrollHeight, innerHeight),
  };
  return {
    width: innerWidth,
    height: innerHeight,
    scrollX: Math.round(scrollX),
    scrollY: Math.round(scrollY),
    ...content,
  };
}
