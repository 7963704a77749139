// Whether a box is ticked, where a native one and its ARIA disagree.
import type { Point } from "@itb/driver";
import { heldOrGone } from "@itb/driver/page";
import { inspectWidget, isCheckedNow } from "../../../core/targets/page/widgets.ts";

/** Each box's `aria-checked` at the first look, or true once the page has changed that. */
const marks = new WeakMap<Element, string | null | true>();

/** A page that cancels the native click and keeps the state itself shows it only in `aria-checked`. Others never update that. */
function ariaTick(key: string): boolean | undefined {
  const box = heldOrGone(key) && heldOrGone(inspectWidget(key).key);
  if (!box) return undefined;
  const mark = box.getAttribute("aria-checked");
  marks.set(box, marks.has(box) && marks.get(box) !== mark ? true : mark);
  return marks.get(box) === true && mark !== null ? mark === "true" : undefined;
}

/** `clickedAt` finds the box that the page has drawn in this one's place. */
export function isTicked(key: string, clickedAt?: Point): boolean | undefined {
  return ariaTick(key) ?? (clickedAt ? isCheckedNow(key, clickedAt) : inspectWidget(key).checked);
}
