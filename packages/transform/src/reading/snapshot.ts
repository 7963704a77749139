import { shortAddress } from "../controls/describe.ts";
import { isEditor } from "../dom/editors.ts";
import { get } from "../dom/nodes.ts";
import type { Layout } from "../layout/index.ts";
import { fromBox } from "../layout/rect.ts";
import { freshIds } from "../scene/ids.ts";
import type { Part } from "../scene/part.ts";
import type { SceneOptions } from "../scene/scene.ts";
import { plainText } from "../scene/text.ts";
import type { Attributes, Box, Snapshot, SnapshotNode } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { walk } from "../walk.ts";
import { asName, foldSpace } from "../words.ts";
import { arrange } from "./arrange.ts";
import { Nodes } from "./nodes.ts";
import { observe } from "./observe.ts";
import { findSections } from "./sections.ts";
import { findShapes } from "./shapes.ts";
import { Writer } from "./writer.ts";

export interface SnapshotOptions {
  /** The whole page and its scrolling boxes, as they would show when scrolled through. */
  full?: boolean;
  /** Only this element's content. */
  within?: Element;
  /** Adds what has a look but no words, as `shape` nodes. */
  graphics?: boolean;
  /** Adds the targets of links. */
  urls?: boolean;
  /** The part of the viewport that shows, where the document is in a frame of another origin. */
  clip?: Box;
  /** The parts of that viewport that the page around the frame paints over. */
  covers?: Box[];
  /** With `full`: read only until there is more than this many characters to print, and mark the root `truncated`. */
  maxChars?: number;
  /** The time, as `Date.now` gives it, at which to give up with a `timeout` error. */
  deadline?: number;
  /** Is told of each control, and of why anything was left out. */
  debug?: (line: string) => void;
}

/** What a person would see of a document, and could do there. */
export function snapshot(document: Document, layout: Layout, options: SnapshotOptions = {}): Snapshot {
  return snapshotAround(document, layout, options);
}

/** With `around`, the rest of the page is read only for what it covers. */
export function snapshotAround(
  document: Document,
  layout: Layout,
  options: SnapshotOptions,
  around?: SceneOptions["around"],
): Snapshot {
  const { full, within, debug, deadline, maxChars } = options;
  const scene = {
    full,
    debug,
    deadline,
    around,
    clip: options.clip && fromBox(options.clip),
    covers: options.covers?.map(fromBox),
  };
  if (!full || maxChars === undefined || (within && !around)) return write(observe(document, layout, scene), options);
  for (let limit = maxChars * 2 + 1000; ; limit *= 4) {
    const tree = observe(document, layout, { ...scene, limit });
    const written = write(tree, options);
    if (tree.cutAt === undefined) return written;
    if (leastLengthOf(written) > maxChars)
      return { ...written, attributes: { ...written.attributes, truncated: true } };
  }
}

/** No format prints it in fewer characters, though the outline leaves out a label that it has in brackets. */
function leastLengthOf(root: SnapshotNode): number {
  let length = 0;
  walk(root, true, {
    enter({ tag }) {
      if (tag === "interactive") length += 4;
      return true;
    },
    text(text) {
      length += text.trim().length;
    },
  });
  return length * 0.9;
}

function write(tree: LayoutTree, options: SnapshotOptions): Snapshot {
  const { within } = options;
  const { layout, document } = tree.frame;
  const idOf = layout.id?.bind(layout) ?? freshIds(document, layout);
  const root = within ? tree.partOf.get(within) : tree.root;
  const shapes = root ? findShapes(tree, root) : new Map();
  if (options.graphics) for (const part of shapes.keys()) if (!part.control) part.figure = "shape";
  arrange(tree);
  const sections = findSections(tree);
  const nodes = new Nodes(tree, idOf, options.graphics ? shapes : new Map(), !!options.urls);
  if (root) nodes.foldLabels(root);
  const children = root ? new Writer(nodes).write(root) : [];
  const attributes = { ...pageAttributes(tree), ...focusAttributes(tree, idOf) };
  if (!options.graphics && shapes.size > 0) attributes.shape_count = shapes.size;
  return { tag: "viewport", attributes, children, ...(sections.length > 0 && { sections }) };
}

function pageAttributes({ frame: { page }, geometry }: LayoutTree): Attributes {
  const title = asName(page.title);
  const names = { ...(page.url && { url: shortAddress(page.url) }), ...(title && { title }) };
  if (!geometry) return { layout: "none", ...names };
  return {
    width: page.width,
    height: page.height,
    scroll_x: Math.round(page.scrollX) + 0,
    scroll_y: Math.round(page.scrollY) + 0,
    ...(page.contentWidth > page.width && { content_width: page.contentWidth }),
    ...(page.contentHeight > page.height && { content_height: page.contentHeight }),
    ...names,
  };
}

function focusAttributes(tree: LayoutTree, idOf: (element: Element) => string): Attributes {
  const { element, start, end, selectedText } = tree.layout.focus(tree.frame.document);
  const attributes: Attributes = {};
  if (element && get(element, "isConnected")) {
    const takesKeys = (part: Part): boolean =>
      !!part.code && !isEditor(part.element) && part.element.contains(element) && !tree.partOf.get(element)?.control;
    const standIn = tree.parts.find((part) => part.control?.field === element || takesKeys(part));
    attributes.focus_id = idOf(standIn?.element ?? element);
    // The caret of an editor's hidden field is not that of its text.
    if (standIn && takesKeys(standIn)) return attributes;
  }
  if (start !== undefined && end !== undefined) {
    attributes.caret_position = end;
    if (start !== end) Object.assign(attributes, { selection_start: start, selection_end: end });
  }
  const selected = selectedText && tree.root && shownOf(foldSpace(selectedText), plainText(tree, tree.root));
  if (selected) attributes.selected_text = selected;
  return attributes;
}

/** A selection also spans what is hidden, so only its words that show are kept. Its two ends may be parts of words. */
function shownOf(selected: string, shown: string): string {
  const page = ` ${shown.toLowerCase()} `;
  if (page.includes(selected.toLowerCase())) return selected;
  let from = 0;
  const words = selected.split(" ").filter((word, index, all) => {
    const [before, after] = [index > 0 ? " " : "", index < all.length - 1 ? " " : ""];
    const at = page.indexOf(before + word.toLowerCase() + after, from);
    if (at >= 0) from = at + before.length + word.length;
    return at >= 0;
  });
  return words.join(" ");
}
