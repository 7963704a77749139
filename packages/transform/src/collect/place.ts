import type { Metrics, Rect } from "../layout/index.ts";
import {
  EVERYWHERE,
  heightOf,
  inset,
  intersection,
  isEmpty,
  NOWHERE,
  overlaps,
  rectAt,
  widthOf,
} from "../layout/rect.ts";
import { containingBlock } from "../scene/containing-block.ts";
import { type Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { ownMask } from "../visibility/clip-path.ts";
import { opacityOf } from "../visibility/elements.ts";
import { scaleOf } from "./frames.ts";

/** Works out what a part inherits from the boxes around it: opacity, clips, and what it scrolls with. */
export function place(scene: Scene, part: Part): void {
  const { parent } = part;
  const boxless = part.display === "contents";
  part.position = (!boxless && part.style("position")) || "static";
  const visibility = part.style("visibility");
  part.visible = visibility !== "hidden" && visibility !== "collapse";
  part.filtered = !boxless && part.sets("filter");
  part.shaped = !boxless && (part.sets("clip-path") || part.sets("mask-image"));
  const onTop = part.topLayerIndex >= 0;
  part.opacity = ((onTop ? part.frame.host : parent)?.opacity ?? 1) * (boxless ? 1 : opacityOf(part));
  if (!scene.geometry) return;
  if (part.isRoot || !parent) placeRoot(scene, part);
  else {
    const container = onTop ? undefined : part.outOfFlow ? containingBlock(part) : parent;
    const root = container ?? part.root;
    const pinned = !container && part.position === "fixed";
    part.mask = onTop ? EVERYWHERE : parent.mask;
    part.clip = pinned ? viewportClip(scene, part) : root.contentClip;
    part.anchor = scene.options.full && slidesAlone(part, pinned) ? part : root.contentAnchor;
    const mask = boxless ? undefined : ownMask(part);
    if (mask) part.mask = intersection(mask, part.mask);
    if (mask || part.outOfFlow) part.clip = intersection(part.clip, part.mask);
    part.contentClip = part.clip;
    part.contentAnchor = part.anchor;
    if (!boxless && !part.pseudo && !part.leaf && !isEmptyIcon(part)) clipOverflow(scene, part);
    if (scene.options.full && part.display !== "inline" && part.style("content-visibility") === "auto")
      openDeferred(part);
  }
}

const isEmptyIcon = ({ tag, element }: Part): boolean => tag === "i" && !element.firstChild;

function slidesAlone(part: Part, pinned: boolean): boolean {
  const { page } = part.frame;
  return part.position === "sticky" || (pinned && (page.contentHeight > page.height || page.contentWidth > page.width));
}

function viewportClip({ options }: Scene, { frame }: Part): Rect {
  return intersection(frame.view, frame.host?.clip ?? (options.full ? EVERYWHERE : (options.clip ?? EVERYWHERE)));
}

function placeRoot(scene: Scene, root: Part): void {
  const { frame } = root;
  root.clip = viewportClip(scene, root);
  root.anchor = frame.host?.anchor;
  if (scene.options.full) {
    const { page } = frame;
    const body = frame.document.body;
    const overflow = root.sets("overflow-x", "visible") || !body ? root.element : body;
    const locked = /hidden|clip/.test(scene.layout.style(overflow, "overflow-x"));
    const width = locked ? page.width : page.contentWidth;
    const start = root.style("direction") === "rtl" ? page.width - width : 0;
    const whole = toTop(frame, rectAt(locked ? 0 : start - page.scrollX, -page.scrollY, width, page.contentHeight));
    const scrolls = page.contentHeight > page.height || width > page.width;
    if (scrolls || !frame.host) root.clip = whole;
    if (scrolls) root.anchor = root;
  }
  root.contentClip = root.clip;
  root.contentAnchor = root.anchor;
}

const UNCLIPPING = /^(inline|table-row|table-.*group|ruby.*)$/;

function clipOverflow(scene: Scene, part: Part): void {
  if (part.display !== "block" && UNCLIPPING.test(part.display) && part.tag !== "svg") return;
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  if (part.tag === "body" && !part.parent?.sets("overflow", "visible")) return;
  let overflow = part.style("overflow");
  if (overflow === "" || overflow === "visible" || overflow === "visible visible") {
    if (!/paint|strict|content/.test(part.style("contain"))) return;
    overflow = "clip";
  }
  const [x = "visible", y = x] = overflow.split(" ");
  const metrics = part.tag === "svg" ? undefined : scene.geometry?.metrics(part.element);
  const port = metrics?.offsetWidth ? paddingBox(part.rect, metrics) : part.rect;
  part.contentClip = intersection(part.clip, {
    left: x === "visible" ? EVERYWHERE.left : port.left,
    right: x === "visible" ? EVERYWHERE.right : port.right,
    top: y === "visible" ? EVERYWHERE.top : port.top,
    bottom: y === "visible" ? EVERYWHERE.bottom : port.bottom,
  });
  if (!metrics) return;
  const alongX = /auto|scroll/.test(x) && metrics.scrollWidth > metrics.clientWidth + 1;
  const alongY = /auto|scroll/.test(y) && metrics.scrollHeight > metrics.clientHeight + 1;
  if (!alongX && !alongY) return;
  part.scroll = metrics;
  if (scene.options.full) openScroller(part, metrics, port, alongX, alongY);
}

function paddingBox(rect: Rect, metrics: Metrics): Rect {
  const scaleX = scaleOf(widthOf(rect), metrics.offsetWidth);
  const scaleY = scaleOf(heightOf(rect), metrics.offsetHeight);
  const left = rect.left + metrics.clientLeft * scaleX;
  return rectAt(
    left,
    rect.top + metrics.clientTop * scaleY,
    metrics.clientWidth * scaleX,
    metrics.clientHeight * scaleY,
  );
}

/** Lets all show that can be scrolled into a box, if the box is large enough to read in. */
function openScroller(part: Part, metrics: Metrics, port: Rect, alongX: boolean, alongY: boolean): void {
  const shown = part.contentClip;
  if (widthOf(shown) < 4 || heightOf(shown) < 4) {
    part.contentClip = NOWHERE;
    return;
  }
  const scaleX = scaleOf(widthOf(part.rect), metrics.offsetWidth);
  const scaleY = scaleOf(heightOf(part.rect), metrics.offsetHeight);
  const flow = part.display.includes("flex") ? part.style("flex-direction") : "";
  const fromRight = (part.style("direction") === "rtl") !== (flow === "row-reverse");
  const spareX =
    fromRight || part.style("writing-mode") === "vertical-rl" ? metrics.scrollWidth - metrics.clientWidth : 0;
  const spareY = flow === "column-reverse" ? metrics.scrollHeight - metrics.clientHeight : 0;
  const left = port.left - (metrics.scrollLeft + spareX) * scaleX;
  const top = port.top - (metrics.scrollTop + spareY) * scaleY;
  part.contentClip = {
    ...shown,
    ...(alongX && { left, right: left + metrics.scrollWidth * scaleX }),
    ...(alongY && { top, bottom: top + metrics.scrollHeight * scaleY }),
  };
  part.mask = EVERYWHERE;
  part.contentAnchor = part;
}

/** Out of view, such a box keeps a placeholder's height, and its content lies over whatever follows. */
function openDeferred(part: Part): void {
  if (isEmpty(part.contentClip) || !overlaps(inset(part.rect, 0, -1), part.clip)) return;
  part.contentClip = { ...part.contentClip, bottom: EVERYWHERE.bottom };
  part.contentAnchor = part;
}
