import { shortAddress } from "./controls/describe.ts";
import { get } from "./dom/nodes.ts";
import { freshIds } from "./ids.ts";
import type { Layout } from "./layout/index.ts";
import { Nodes } from "./reading/nodes.ts";
import { findShapes } from "./reading/shapes.ts";
import { measure } from "./reading/structure.ts";
import { Writer } from "./reading/writer.ts";
import { fromBox } from "./rect.ts";
import { observe, type Sight } from "./scene/observe.ts";
import { plainText } from "./scene/text.ts";
import type { Attributes, Box, Snapshot } from "./tree.ts";
import { asName, cut, foldSpace } from "./words.ts";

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
  /** Is told of each control, and of why anything was left out. */
  debug?: (line: string) => void;
}

/** What a person would see of a document, and could do there. */
export function snapshot(document: Document, layout: Layout, options: SnapshotOptions = {}): Snapshot {
  const { full, within, debug } = options;
  const sight = observe(document, layout, { full, debug, clip: options.clip && fromBox(options.clip) });
  const idOf = layout.id?.bind(layout) ?? freshIds(document, layout);
  const root = within ? sight.partOf.get(within) : sight.root;
  const shapes = root ? findShapes(sight, root) : new Map();
  if (options.graphics) for (const part of shapes.keys()) if (!part.control) part.figure = "shape";
  measure(sight.parts);
  const nodes = new Nodes(sight, idOf, options.graphics ? shapes : new Map(), !!options.urls);
  if (root) nodes.foldLabels(root);
  const children = root ? new Writer(nodes).write(root) : [];
  const attributes = { ...pageAttributes(sight), ...focusAttributes(sight, idOf) };
  if (!options.graphics && shapes.size > 0) attributes.shape_count = shapes.size;
  return { tag: "viewport", attributes, children };
}

function pageAttributes({ frame: { page }, geometry }: Sight): Attributes {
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

function focusAttributes(sight: Sight, idOf: (element: Element) => string): Attributes {
  const { element, start, end, selectedText } = sight.layout.focus(sight.frame.document);
  const attributes: Attributes = {};
  if (element && get(element, "isConnected")) {
    const standIn = sight.parts.find((part) => part.control?.field === element);
    attributes.focus_id = idOf(standIn?.element ?? element);
  }
  if (start !== undefined && end !== undefined) {
    attributes.caret_position = end;
    if (start !== end) Object.assign(attributes, { selection_start: start, selection_end: end });
  }
  const selected = foldSpace(selectedText ?? "");
  // A page can select what it hides, so a selection that does not show is cut like any unpainted text.
  if (selected)
    attributes.selected_text = sight.root && plainText(sight, sight.root).includes(selected) ? selected : cut(selected);
  return attributes;
}
