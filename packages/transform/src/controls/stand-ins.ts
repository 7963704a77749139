// What stands in for a hidden input: the styled label of a checkbox, radio button or file input, or a combobox's wrapper.

import { whyOutOfSight } from "@itb/markup/hiding";
import { parseColor } from "../color.ts";
import type { Lookup } from "../dom/lookup.ts";
import { inputType, keyword, parentElement, queryAll, tagOf } from "../dom/nodes.ts";
import { encloses, heightOf, intersection, overlaps, widthOf } from "../layout/rect.ts";
import type { PlacedDocument, Run } from "../scene/part.ts";
import { Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { runsIn } from "../scene/text.ts";
import { ownMask } from "../visibility/clip-path.ts";
import { FAINTEST, opacityOf } from "../visibility/elements.ts";

export function mayHaveStandIn(field: Element): boolean {
  return tagOf(field) === "input" && /^(checkbox|radio|file)$/.test(inputType(field));
}

/** Whether a field is hidden by its style, and not merely scrolled away. */
export function isConcealed(field: Element, frame: PlacedDocument): boolean {
  const part = new Part(field, undefined, frame);
  part.position = part.style("position") || "static";
  part.display = part.style("display");
  part.filtered = part.sets("filter");
  part.shaped = part.sets("clip-path");
  if (part.display === "none" || part.sets("visibility", "visible") || opacityOf(part) < FAINTEST) return true;
  if (part.position !== "static" && part.style("z-index").startsWith("-")) return true;
  const { geometry } = frame.layout;
  if (!geometry) return whyOutOfSight(part) !== undefined;
  part.rect = geometry.rect(field);
  const area = intersection(part.rect, ownMask(part) ?? part.rect);
  const offPage =
    area.right + frame.page.scrollX < -200 || (part.outOfFlow && Number.parseFloat(part.style("top")) < -200);
  return offPage || widthOf(area) < 4 || heightOf(area) < 4 || isInClosedBox(field, frame);
}

function isInClosedBox(field: Element, { layout }: PlacedDocument): boolean {
  const wrapper = parentElement(field);
  if (!wrapper || layout.style(wrapper, "overflow") !== "hidden" || !layout.geometry) return false;
  const rect = layout.geometry.rect(wrapper);
  return widthOf(rect) < 4 || heightOf(rect) < 4;
}

/** The field that a label would stand in for. */
export function concealedFieldOf(label: Part, lookup: Lookup): Element | undefined {
  const field = lookup.fieldOf(label.element);
  if (!field || !mayHaveStandIn(field) || !isConcealed(field, label.frame)) return undefined;
  return takesItsOwnClicks(field, label) ? undefined : field;
}

/** A transparent tick box that lies on top of its picture, beside its label. */
function takesItsOwnClicks(field: Element, { frame, rect, element }: Part): boolean {
  const { layout } = frame;
  const own = layout.geometry && toTop(frame, layout.geometry.rect(field));
  if (!own || widthOf(own) < 8 || heightOf(own) < 8 || overlaps(own, rect) || inputType(field) === "file") return false;
  const style = (property: string): string => layout.style(field, property);
  const isOnTop =
    style("position") === "absolute" && !style("z-index").startsWith("-") && style("pointer-events") !== "none";
  const isNear = Math.abs(own.top - rect.top) < 40 && Math.abs(own.left - rect.left) < 400;
  return (
    isOnTop &&
    isNear &&
    style("visibility") === "visible" &&
    style("clip") === "auto" &&
    field.parentNode !== element.parentNode &&
    !element.contains(field)
  );
}

/** How many boxes up from an unseen input its styled box may lie. */
export const WRAPPER_LEVELS = 5;
const LARGEST_BOX = 80;

const isComboboxInput = (element: Element): boolean =>
  tagOf(element) === "input" && keyword(element, "role") === "combobox";

export const mayHaveWrapper = (element: Element): boolean =>
  isComboboxInput(element) || (tagOf(element) === "input" && /^(checkbox|radio|range)$/.test(inputType(element)));

/** The box that is drawn in place of an unseen input. */
export function wrapperOf(input: Part): Part | undefined {
  if (!mayHaveWrapper(input.element)) return undefined;
  const around: Part[] = [];
  for (let at = input.parent; at && at.tag !== "body" && around.length < WRAPPER_LEVELS; at = at.parent)
    around.push(at);
  if (isComboboxInput(input.element)) return selectAround(around);
  if (!input.frame.layout.geometry || input.attribute("aria-hidden") === "true") return undefined;
  const isBox = (part: Part | Run): boolean =>
    part.part &&
    !part.worded &&
    Math.min(widthOf(part.rect), heightOf(part.rect)) >= 8 &&
    heightOf(part.rect) <= LARGEST_BOX;
  const box = around
    .slice(0, 2)
    .find((at) => isBox(at) || at.children.some((child) => child !== input && isBox(child)));
  const isAlone =
    box &&
    queryAll(box.element, "input,button,a[href],select,[role=checkbox],[role=radio],[role=switch],[role=slider]")
      .length === 1;
  return isAlone && heightOf(box.rect) <= LARGEST_BOX && !box.control ? box : undefined;
}

/** A custom select shows its choice beside its input, in a box that often has the pointer cursor or a border. */
function selectAround(around: Part[]): Part | undefined {
  const points = (part: Part): boolean => part.style("cursor") === "pointer" && part.tag !== "label" && !part.control;
  const first = around.findIndex((part) => !points(part));
  const pointing = around.slice(0, first < 0 ? undefined : first).at(-1);
  const worded = around.slice(0, 3).find((part) => part.worded);
  const bordered = around.find((part) => Number.parseFloat(part.style("border-bottom-width")) > 0);
  const fits = (part: Part | undefined): boolean =>
    !!part &&
    heightOf(part.rect) <= LARGEST_BOX &&
    queryAll(part.element, "input:not([type=hidden]),label").length === 1;
  return fits(pointing) && (!worded || pointing?.holds(worded))
    ? pointing
    : (worded ?? (fits(bordered) ? bordered : undefined));
}

/** One box may serve for both the hint and the choice. Only the hint is a middle grey, on light and on dark. */
function isPlaceholder(part: Part | undefined): boolean {
  const classes = part?.attribute("class") ?? "";
  if (!part || !/placeholder/i.test(classes)) return false;
  const ink = /selected/i.test(classes) ? parseColor(part.style("color")) : undefined;
  return !ink || ink.alpha < 0.6 || (ink.green > 120 && ink.green < 200);
}

export const showsPlaceholder = (scene: Scene, box: Part): boolean =>
  box.worded && runsIn(scene, box, 200).every(({ parent }) => isPlaceholder(parent) || isPlaceholder(parent.parent));

/** The bordered box of a select whose input shows, but is empty: the choice is drawn beside or under it. */
export function boxOfEmptySelect(scene: Scene, input: Part): Part | undefined {
  if (!scene.geometry || !isComboboxInput(input.element) || scene.layout.control(input.element).value) return undefined;
  const isBordered = (part: Part): boolean => Number.parseFloat(part.style("border-bottom-width")) > 0;
  let box: Part | undefined = input;
  for (let level = 0; box && !isBordered(box); level++) box = level < WRAPPER_LEVELS ? box.parent : undefined;
  if (!box || box === input || box.control || heightOf(box.rect) > LARGEST_BOX) return undefined;
  if (queryAll(box.element, "input:not([type=hidden]),label,button,a[href]").length > 1) return undefined;
  return input.attribute("readonly") !== null || (box.worded && !showsPlaceholder(scene, box)) ? box : undefined;
}

/** The picture that a transparent field lies over is that field's look, and no control of its own. */
export function isLookOfField(part: Part): boolean {
  const isOver = (other: Part | Run): boolean =>
    other.part && !!other.control && other.opacity < FAINTEST && overlaps(other.rect, part.rect);
  return (
    !part.worded &&
    [part.parent, part.parent?.parent].some((box) => box && box.children.length < 12 && box.children.some(isOver))
  );
}

/** The small, wordless box around a tick box that a label stands in for: its track, thumb or tick. */
export function lookAround({ partOf, geometry }: Scene, field: Element): Part | undefined {
  const isLook = (box: Part): boolean =>
    !box.worded &&
    Math.max(widthOf(box.rect), heightOf(box.rect)) <= LARGEST_BOX &&
    queryAll(box.element, "input,button,a").length === 1;
  const parent = geometry && /^(checkbox|radio)$/.test(inputType(field)) ? parentElement(field) : undefined;
  let look: Part | undefined;
  for (let at = parent && partOf.get(parent); at && !at.control && isLook(at); at = at.parent) look = at;
  return look;
}

/** A transparent file input is often stretched over the box that is styled as its button. */
export function buttonUnder(input: Part): Part | undefined {
  if (input.opacity >= FAINTEST || input.tag !== "input" || inputType(input.element) !== "file") return undefined;
  return input.parent?.worded && encloses(input.rect, input.parent.rect, 4) ? input.parent : undefined;
}
