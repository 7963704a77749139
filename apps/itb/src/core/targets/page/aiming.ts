import type { Point } from "@itb/driver";
import { editorAround, held, hold, isFiniteAndRunning } from "@itb/driver/page";
import type { Box } from "@itb/transform";
import { lineOf, reader } from "../../page/reader.ts";
import { noteFields } from "./new-fields.ts";
import { guardPress } from "./pressing.ts";

/** What a report says was hit. */
export interface Hit {
  id: string;
  text: string;
  control: boolean;
  disabled?: true;
}

export type Aim =
  | { point: Point; hit: Hit; scrolled: boolean }
  | { problem: "hidden" | "out_of_view" | "moving" | "edge_hidden" }
  | { problem: "covered"; cover: Hit };

const MOVES = /^(transform|translate|scale|rotate|left|right|top|bottom|inset|margin|width|height|max|offsetDistance)/;
/** A hover effect may nudge a control without moving it from under the pointer. */
const NUDGE_PX = 3;
const GAP_STEP_PX = 8;
/** How far inside an edge a press lands. A grip for resizing is only a few pixels wide. */
const EDGE_PX = 2;
/** How many boxes up an unseen field may have its face. */
const FACE_LEVELS = 4;

/** Where the middle of a target lay when it was last aimed at, and what a click would have met first. */
const aims = new WeakMap<Element, { middle: Point; under: Element | undefined }>();

function middleOf(element: Element): Point {
  const { x, y, width, height } = Element.prototype.getBoundingClientRect.call(element);
  return { x: x + width / 2, y: y + height / 2 };
}

function hitOf(element: Element): Hit {
  const { id, text, control, disabled } = reader.describe(reader.controlOf(element) ?? element);
  return { id, text, control, disabled: disabled || undefined };
}

/** A cover is best named by the nearest thing around it that has words or an id of its own. */
function coverOf(element: Element, target: Element): Hit {
  const around = new Set(lineOf(target));
  const own = lineOf(element).filter((part) => !around.has(part));
  const named = own.find((part) => reader.describe(part).text || Element.prototype.getAttribute.call(part, "id"));
  const hit = hitOf(named ?? element);
  return {
    ...hit,
    text: hit.text.slice(0, 80) || `<${element.localName} class="${element.getAttribute("class") ?? ""}">`.slice(0, 80),
  };
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = reader.describe(element);
  return { x, y, width, height };
}

function isMoving(element: Element): boolean {
  const moves = ({ effect }: Animation): boolean =>
    (effect as KeyframeEffect).getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVES.test(name)));
  return lineOf(element).some((part) =>
    Element.prototype.getAnimations.call(part).some((run) => isFiniteAndRunning(run) && moves(run)),
  );
}

/** Scrolls it to the tallest stretch of the viewport that no bar lies over. False if there is none. */
function scrollIntoGap(element: Element): boolean {
  Element.prototype.scrollIntoView.call(element, { block: "center", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = boxOf(element);
  const line = lineOf(element);
  const isBar = (part: Element): boolean =>
    !line.includes(part) && /fixed|sticky/.test(getComputedStyle(part).position);
  let [gap, start] = [{ start: 0, end: 0 }, 0];
  for (let down = 0; down < innerHeight; down += GAP_STEP_PX) {
    if (lineOf(reader.elementAt(x + width / 2, down)).some(isBar)) start = down + GAP_STEP_PX;
    else if (down - start > gap.end - gap.start) gap = { start, end: down };
  }
  let left = y + height / 2 - (gap.start + gap.end) / 2;
  for (const part of gap.end > 0 ? line.slice(1) : []) {
    const before = part.scrollTop;
    part.scrollBy({ top: left, behavior: "instant" });
    left -= part.scrollTop - before;
  }
  return gap.end > 0;
}

/** Tries several places, since a sticky bar may cover the first. If none helps, the page is left as it was. */
function scrollUntilClear(element: Element): ReturnType<typeof reader.aim> {
  const before = lineOf(element).map((part) => ({ part, left: part.scrollLeft, top: part.scrollTop }));
  let best = aimOn(element);
  for (const [block, inline] of [
    ["center", "nearest"],
    ["end", "center"],
    ["start", "center"],
  ] as const) {
    Element.prototype.scrollIntoView.call(element, { block, inline, behavior: "instant" });
    const aimed = aimOn(element);
    if ("point" in aimed) return aimed;
    if (!("cover" in best)) best = aimed;
  }
  if ("cover" in best && scrollIntoGap(element)) {
    const aimed = aimOn(element);
    if ("point" in aimed) return aimed;
  }
  for (const { part, left, top } of before) part.scrollTo({ left, top, behavior: "instant" });
  return best;
}

/** A custom select, a slider, a terminal or a code editor may take its keys in an unseen field. What a person aims at is the box around it. */
function faceOf(field: Element): Element | undefined {
  const editor = editorAround(field);
  if (editor || !Element.prototype.matches.call(field, "input[role=combobox],input[type=range],textarea"))
    return editor;
  if (!field.checkVisibility() || reader.describe(field).visible) return undefined;
  const isFace = (part: Element): boolean => {
    const { text, visible } = reader.describe(part);
    return (field as HTMLInputElement).type === "range" ? visible : text !== "";
  };
  const isCatcher = field.localName !== "textarea" || getComputedStyle(field).opacity === "0";
  return lineOf(field)
    .slice(1, isCatcher ? FACE_LEVELS : 1)
    .find((part) => part.localName !== "body" && isFace(part));
}

/** The control that fills a wrapper, such as an editor in its frame or the button in a custom element. */
function fillerOf(wrapper: Element, inner: Element | undefined): Element | undefined {
  const control = inner && reader.controlOf(inner);
  if (!control || control === wrapper || !lineOf(control).includes(wrapper)) return undefined;
  if (reader.describe(wrapper).control && wrapper.getAttribute("role") !== "combobox") return undefined;
  const [own, whole] = [boxOf(control), boxOf(wrapper)];
  return own.width * own.height > (whole.width * whole.height) / 2 ? control : undefined;
}

function aimOn(element: Element): ReturnType<typeof reader.aim> {
  const aimed = reader.aim(element);
  // All that is left of a wrapper beside its link may be a border, where a click does nothing.
  const { x, y, width, height } = boxOf(element);
  const filler = fillerOf(element, "cover" in aimed ? aimed.cover : reader.elementAt(x + width / 2, y + height / 2));
  if (filler) return reader.aim(filler);
  const point = "cover" in aimed && pointThrough(element, aimed.cover);
  return point ? { point } : aimed;
}

/** Words that let a click through to the box around them, as a terminal's do, are hit by a click on that box. */
function pointThrough(element: Element, hit: Element): Point | undefined {
  const { x, y, width, height, control } = reader.describe(element);
  if (control || getComputedStyle(element).pointerEvents !== "none" || !lineOf(element).includes(hit)) return undefined;
  const isInDisabled = lineOf(element)
    .slice(1, lineOf(element).indexOf(hit))
    .some((part) => reader.describe(part).control);
  const point = { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
  return !isInDisabled && reader.elementAt(point.x, point.y) === hit ? point : undefined;
}

function shownFor(key: string): Element {
  const element = held(key);
  return reader.standInFor(element) ?? faceOf(element) ?? element;
}

export type Edge = "top" | "bottom" | "left" | "right";

/** Just inside the middle of an edge. What lies there may be a grip of its own, beside the element in the tree. */
function aimAtEdge(element: Element, edge: Edge, mayScroll: boolean): Point | undefined {
  const measure = (): Point | undefined => {
    const box = boxOf(element);
    const along = { top: 0, left: 0, bottom: 1, right: 1 }[edge];
    const inset = along ? -EDGE_PX : EDGE_PX - 1;
    const isUpright = edge === "top" || edge === "bottom";
    const x = Math.floor(box.x + (isUpright ? box.width / 2 : box.width * along + inset));
    const y = Math.floor(box.y + (isUpright ? box.height * along + inset : box.height / 2));
    const under = lineOf(reader.elementAt(x, y));
    const isOwn = under.includes(element) || (under[0] && /resize/.test(getComputedStyle(under[0]).cursor));
    return isOwn ? { x, y } : undefined;
  };
  const point = measure();
  if (point || !mayScroll) return point;
  const place = edge === "top" || edge === "left" ? "start" : "end";
  Element.prototype.scrollIntoView.call(element, { block: place, inline: place, behavior: "instant" });
  return measure();
}

export function aim(key: string, mayScroll: boolean, edge?: Edge): Aim {
  const element = shownFor(key);
  if (isMoving(element)) return { problem: "moving" };
  let aimed = aimOn(element);
  const scrolled = mayScroll && "problem" in aimed && aimed.problem !== "hidden";
  if (scrolled) aimed = scrollUntilClear(element);
  if ("cover" in aimed) return { problem: "covered", cover: coverOf(aimed.cover, element) };
  if ("problem" in aimed) return aimed;
  const point = edge ? aimAtEdge(element, edge, mayScroll) : aimed.point;
  if (!point) return { problem: "edge_hidden" };
  aims.set(element, { middle: middleOf(element), under: reader.elementAt(point.x, point.y) });
  return { point, hit: hitOf(element), scrolled };
}

/** A page hears of scrolling with its next frame, and its observers after that. */
export async function afterTwoFrames(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** The last look before a press: the pointer's own move may have shifted or covered the target. */
export function isStillAt(key: string, { x, y }: Point, guard: boolean): boolean {
  const element = shownFor(key);
  const [was, middle, under] = [aims.get(element), middleOf(element), reader.elementAt(x, y)];
  if (!was || !under || Math.hypot(middle.x - was.middle.x, middle.y - was.middle.y) > NUDGE_PX) return false;
  // A grip may show only once the pointer has come.
  const isOwn = under === was.under || /resize/.test(getComputedStyle(under).cursor);
  if (!isOwn && !reader.hits(element, x, y) && !fillerOf(element, under)) return false;
  if (!guard) return true;
  noteFields(element);
  guardPress(element, under);
  return true;
}

/** What lies over a frame at this point, if anything does. */
export function coverOver(frameKey: string, { x, y }: Point): Hit | "out_of_view" | undefined {
  const [frame, top] = [held(frameKey), reader.elementAt(x, y)];
  return top === frame ? undefined : top ? coverOf(top, frame) : "out_of_view";
}

export function hitAt({ x, y }: Point): (Hit & { frameKey?: string }) | undefined {
  const element = reader.elementAt(x, y);
  if (!element) return undefined;
  const isBackground = element.localName === "html" || element.localName === "body";
  const hit = isBackground ? { id: reader.idOf(element), text: "", control: false } : hitOf(element);
  return /^i?frame$/.test(element.localName) ? { ...hit, frameKey: hold(element) } : hit;
}
