// What stands in for a hidden input: the styled label of a checkbox, radio button or file input, or a combobox's wrapper.

import { whyOutOfSight } from "@itb/markup/hiding";
import type { Lookup } from "../dom/lookup.ts";
import { inputType, keyword, parentElement, tagOf } from "../dom/nodes.ts";
import { encloses, heightOf, intersection, widthOf } from "../rect.ts";
import type { PlacedDocument } from "../scene/part.ts";
import { Part } from "../scene/part.ts";
import { ownMask } from "../visibility/clip-path.ts";
import { FAINTEST, opacityOf } from "../visibility/elements.ts";

export function mayHaveStandIn(field: Element): boolean {
  return tagOf(field) === "input" && /^(checkbox|radio|file)$/.test(inputType(field));
}

/** Whether a field is hidden by its style, and not merely scrolled away. */
function isConcealed(field: Element, frame: PlacedDocument): boolean {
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
  return field && mayHaveStandIn(field) && isConcealed(field, label.frame) ? field : undefined;
}

/** How many boxes up from its unseen input a combobox may show its value. */
export const WRAPPER_LEVELS = 3;

export const isComboboxInput = (element: Element): boolean =>
  tagOf(element) === "input" && keyword(element, "role") === "combobox";

/** A custom select makes its input transparent once it shows a choice beside it. */
export function wrapperOf(input: Part): Part | undefined {
  if (!isComboboxInput(input.element)) return undefined;
  for (let at = input.parent, level = 0; at && level < WRAPPER_LEVELS; at = at.parent, level++)
    if (at.worded) return at;
  return undefined;
}

/** A transparent file input is often stretched over the box that is styled as its button. */
export function buttonUnder(input: Part): Part | undefined {
  if (input.opacity >= FAINTEST || input.tag !== "input" || inputType(input.element) !== "file") return undefined;
  return input.parent?.worded && encloses(input.rect, input.parent.rect, 4) ? input.parent : undefined;
}
