// What only a script's listener or a cursor gives away as a control.

import { rootOf } from "../dom/lookup.ts";
import { queryAll } from "../dom/nodes.ts";
import { areaOf, heightOf, intersection, widthOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";
import { tagSet } from "../scene/tags.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { isNativeControl } from "./evidence.ts";
import { isIcon, makeOf } from "./pointer-areas.ts";

/** A listener on one of these is there for what it holds, or for no click. */
const HOLDERS = /* @__PURE__ */ tagSet(
  "html body main nav form ul ol dl table thead tbody dialog canvas video audio iframe pre br label details fieldset",
);
const HOLDING_ROLES =
  /^(list|listbox|menu|menubar|tablist|toolbar|tree|grid|treegrid|table|rowgroup|group|radiogroup|tabpanel|region|application|dialog|alertdialog|tooltip|alert|status)$/;
const HIGHEST_ROW = 72;
const LARGEST_HANDLE = 48;
const WIDEST_STRIP = 10;

const boxesIn = (part: Part): Part[] => part.children.filter((child): child is Part => child.part && !child.pseudo);

function twinsOf(part: Part): number {
  const make = makeOf(part);
  return (part.parent?.children.slice(0, 60) ?? []).filter(
    (other) => other.part && other !== part && makeOf(other) === make,
  ).length;
}

/** Through any wrappers, it holds a list of like things, each of which may be what the listener is for. */
function holdsItems(part: Part): boolean {
  let boxes = boxesIn(part);
  for (let level = 0; boxes.length === 1 && level < 4; level++) boxes = boxesIn(boxes[0] as Part);
  if (boxes.some((box) => HOLDERS.has(box.tag) && box.tag !== "label" && box.tag !== "br" && box.worded)) return true;
  const items = boxes.filter((box) => box.worded && box.attribute("class"));
  return items.length >= 3 && twinsOf(items[1] as Part) >= 2;
}

/** A chart's library listens on the box around its drawing, for the marks in it. */
function framesDrawing(part: Part, levels = 3): boolean {
  if (Math.min(widthOf(part.rect), heightOf(part.rect)) <= HIGHEST_ROW) return false;
  if (part.tag === "svg" || part.tag === "canvas") return true;
  const fills = (box: Part): boolean => areaOf(intersection(box.rect, part.rect)) > 0.85 * areaOf(part.rect);
  return levels > 0 && boxesIn(part).some((box) => fills(box) && framesDrawing(box, levels - 1));
}

const RUNNING_TEXT = /* @__PURE__ */ tagSet("b strong em code kbd var sub sup small dd blockquote");

/** It holds only a text, of which nothing shows. */
function hasLostItsWords({ children, worded }: Part): boolean {
  const only = children[0];
  return !worded && children.length === 1 && !!only && !only.part && only.rects.length > 0;
}

/** Asking for listeners takes time. A box that only wraps links and fields would be no control, and nor would a word of code. */
export function partsWorthAsking({ parts, layout, judge }: LayoutTree): Set<Part> {
  const free = new Set<Part>();
  for (const part of layout.listensFor ? parts.toReversed() : []) {
    if (part.pseudo || isNativeControl(part)) continue;
    if (hasLostItsWords(part) && !judge.shows(part)) continue;
    const isBare = !part.worded && part.children.every((child) => !child.part || child.pseudo);
    if (isBare || part.children.some((child) => (child.part ? free.has(child) || child.pseudo : child.inked)))
      free.add(part);
  }
  const isText = (part: Part): boolean =>
    RUNNING_TEXT.has(part.tag) || (part.tag === "span" && /^(pre|code|em)$/.test(part.parent?.tag ?? ""));
  for (const part of free) if (isText(part)) free.delete(part);
  return free;
}

export function isListenedTo(part: Part): boolean {
  const { layout, view } = part.frame;
  if (!layout.listensFor || !part.visible || HOLDERS.has(part.tag) || part.holdsCode || part.canvas) return false;
  const size = areaOf(intersection(part.rect, part.clip));
  if (size < 16 || areaOf(part.rect) > areaOf(view) / 3 || (part.role && HOLDING_ROLES.test(part.role))) return false;
  const events = layout.listensFor(part.element);
  if (!events || part.style("pointer-events") === "none") return false;
  if (isOnEveryCell(part, part.style("cursor")) || namesAnother(part)) return false;
  const isSmall = Math.max(widthOf(part.rect), heightOf(part.rect)) <= LARGEST_HANDLE;
  // A press alone is more often caught to keep the focus where it is.
  if (events === "press") return (isSmall && !part.worded) || isGrabbed(part);
  if (isSmall || (heightOf(part.rect) <= HIGHEST_ROW && twinsOf(part) > 0)) return true;
  return !holdsItems(part) && !framesDrawing(part);
}

/**
 * A library's grid listens on all its headers and rows, in case the application does. It gives itself away by a header
 * that lacks the pointer cursor of those that sort. Ask of the parts that have only a listener, in tree order.
 */
export class IdleListeners {
  private headers: Part | undefined;

  has(part: Part): boolean {
    const { parent, rect } = part;
    if (part.tag === "tr" || part.role === "row")
      return this.headers?.rect.left === rect.left && this.headers.rect.right === rect.right;
    if (!parent || (part.tag !== "th" && part.role !== "columnheader")) return false;
    if (boxesIn(parent).some((header) => header.style("cursor") === "pointer")) this.headers = parent;
    return this.headers === parent;
  }
}

/** The label of a custom field passes clicks on to it. */
function namesAnother(part: Part): boolean {
  const id = part.worded && part.attribute("id");
  return (
    !!id &&
    /^[\w:-]+$/.test(id) &&
    queryAll(rootOf(part.element), `[aria-labelledby~="${id}"]:is([role=combobox],[role=slider],input)`).length > 0
  );
}

/** A handle on every cell, or between each two, is noise. */
function isOnEveryCell(part: Part, cursor: string): boolean {
  // Some get their cursor only under the pointer.
  const isStrip =
    part.children.length === 0 && widthOf(part.rect) <= WIDEST_STRIP && heightOf(part.rect) > 2 * widthOf(part.rect);
  if (!isStrip && !cursor.endsWith("resize")) return false;
  for (let at = part.parent, level = 0; at && level < 4; at = at.parent, level++)
    if (/^t[dhr]$/.test(at.tag) || /cell$|header$|^row$/.test(at.role)) return true;
  return false;
}

const GRAB = /(^|[ -])(grab|grabbing|move|all-scroll)$/;

export const isGrabbed = (part: Part): boolean => GRAB.test(part.style("cursor"));

/** The outermost box with a cursor that asks to be dragged. */
export function isHandle(part: Part, cursor: string): boolean {
  const resizes = cursor.endsWith("resize");
  const joins =
    cursor === "crosshair" && !part.worded && Math.max(widthOf(part.rect), heightOf(part.rect)) <= LARGEST_HANDLE;
  if ((!resizes && !joins && !GRAB.test(cursor)) || part.parent?.style("cursor") === cursor || part.holdsCode)
    return false;
  return !isOnEveryCell(part, cursor);
}

const MOST_SPECKS = 100;

/** Hundreds of tiny, wordless boxes of one make are a chart's marks. `--graphics` has them. */
export function withoutSpecks(parts: Part[]): Part[] {
  const isSpeck = (part: Part): boolean =>
    !part.worded &&
    !part.glyph &&
    part.children.length === 0 &&
    Math.max(widthOf(part.rect), heightOf(part.rect)) < 16 &&
    part.tag !== "img" &&
    part.tag !== "i";
  const counts = new Map<string, number>();
  for (const part of parts) if (isSpeck(part)) counts.set(makeOf(part), (counts.get(makeOf(part)) ?? 0) + 1);
  return parts.filter((part) => !isSpeck(part) || (counts.get(makeOf(part)) ?? 0) <= MOST_SPECKS);
}

const OWN_ACTION = /close|remove|delete|dismiss|clear/i;

function wrapsIcon(part: Part, depth: number): boolean {
  if (isIcon(part)) return true;
  const [only, second] = part.worded || depth === 0 ? [] : boxesIn(part);
  return !!only && !second && wrapsIcon(only, depth - 1);
}

/** An icon in a tab or an item that does something else than the item does. */
export function isOwnAction(part: Part, item: Part): boolean {
  if (!item.worded || part === item || !part.visible) return false;
  if (!wrapsIcon(part, 2)) return false;
  const names = ["title", "aria-label", "class", "data-testid"].map((name) => part.attribute(name));
  const isNative = item.tag === "a" || item.tag === "button";
  if (part.frame.layout.listensFor?.(part.element) === "click") return !isNative || OWN_ACTION.test(names.join(" "));
  return !isNative && item.role !== "button" && item.role !== "link" && OWN_ACTION.test(names.join(" "));
}
