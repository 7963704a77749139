import type { Point } from "@itb/driver";
import { editorAround, held, hold, isFiniteAndRunning } from "@itb/driver/page";
import type { Box } from "@itb/transform";
import { lineOf, reader } from "../../page/reader.ts";
import { guardPress } from "./pressing.ts";

/** What a report says was hit. */
export interface Hit {
  id: string;
  text: string;
  control: boolean;
  disabled?: true;
}

export type Aim =
  { point: Point; hit: Hit } | { problem: "hidden" | "out_of_view" | "moving" } | { problem: "covered"; cover: Hit };

const MOVES = /^(transform|translate|scale|rotate|left|right|top|bottom|inset|margin|width|height|max|offsetDistance)/;
/** A hover effect may nudge a control without moving it from under the pointer. */
const NUDGE_PX = 3;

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
  for (const { part, left, top } of before) part.scrollTo({ left, top, behavior: "instant" });
  return best;
}

/** A custom select or a code editor may take its keys in an unseen field. What a person aims at is the box around it. */
function faceOf(field: Element): Element | undefined {
  const editor = editorAround(field);
  if (editor || !Element.prototype.matches.call(field, "input[role=combobox]")) return editor;
  if (!field.checkVisibility() || reader.describe(field).visible) return undefined;
  return lineOf(field)
    .slice(1, 3)
    .find((part) => reader.describe(part).text !== "");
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
  const filler = "cover" in aimed && fillerOf(element, aimed.cover);
  return filler ? reader.aim(filler) : aimed;
}

function shownFor(key: string): Element {
  const element = held(key);
  return reader.standInFor(element) ?? faceOf(element) ?? element;
}

export function aim(key: string, mayScroll: boolean): Aim {
  const element = shownFor(key);
  if (isMoving(element)) return { problem: "moving" };
  let aimed = aimOn(element);
  if (mayScroll && "problem" in aimed && aimed.problem !== "hidden") aimed = scrollUntilClear(element);
  if ("cover" in aimed) return { problem: "covered", cover: coverOf(aimed.cover, element) };
  if ("problem" in aimed) return aimed;
  const { point } = aimed;
  aims.set(element, { middle: middleOf(element), under: reader.elementAt(point.x, point.y) });
  return { point, hit: hitOf(element) };
}

/** The last look before a press: the pointer's own move may have shifted or covered the target. */
export function isStillAt(key: string, { x, y }: Point, guard: boolean): boolean {
  const element = shownFor(key);
  const [was, middle, under] = [aims.get(element), middleOf(element), reader.elementAt(x, y)];
  if (!was || !under || Math.hypot(middle.x - was.middle.x, middle.y - was.middle.y) > NUDGE_PX) return false;
  if (under !== was.under && !reader.hits(element, x, y) && !fillerOf(element, under)) return false;
  if (guard) guardPress(element, under);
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
