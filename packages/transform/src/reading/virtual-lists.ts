// A box that scrolls over far more room than the few items in it fill.
import { get } from "../dom/nodes.ts";
import { heightOf, overlaps, union } from "../layout/rect.ts";
import { type Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import type { Attributes } from "../tree.ts";
import { sortAsShown } from "./grids.ts";

const FEWEST_ITEMS = 4;
const MOST_ITEMS = 400;
/** The room of this many items must be empty. */
const FEWEST_MISSING = 10;

function listIn(scroller: Part): Part | undefined {
  let at: Part | undefined = scroller;
  for (let level = 0; at && level < 6; level++) {
    const filled: Part[] = at.children.filter((child): child is Part => child.part && child.worded);
    if (filled.length >= FEWEST_ITEMS) return at;
    // Only a header may lie beside the way down.
    at = filled.length <= 2 ? filled.at(-1) : undefined;
  }
  return undefined;
}

/** Which items show, by their place in the room. The page does not tell how many there are, so that is left out. */
export function virtualRange({ geometry }: Scene, scroller: Part): Attributes | undefined {
  const { scroll } = scroller;
  const list = geometry && scroll && scroll.scrollHeight > scroll.clientHeight * 2 ? listIn(scroller) : undefined;
  if (!geometry || !scroll || !list || list.svg || get(list.element, "childElementCount") > MOST_ITEMS)
    return undefined;
  const shown = list.children.filter((child): child is Part => child.part && child.worded);
  const heights = shown.map((item) => heightOf(item.rect)).sort((a, b) => a - b);
  const height = heights[heights.length >> 1] ?? 0;
  const items = [...get(list.element, "children")].filter(
    (item) => get(item, "firstElementChild") || get(item, "textContent"),
  );
  const filled = items.filter((item) => get(item, "textContent")?.trim()).map((item) => geometry.rect(item));
  const extent = filled.length > 0 ? toTop(list.frame, filled.reduce(union)) : undefined;
  if (
    !extent ||
    height < 8 ||
    scroll.scrollHeight - heightOf(extent) < Math.max(height * FEWEST_MISSING, scroll.clientHeight)
  )
    return undefined;
  const lengthOf = (part: Part): number => get(part.element, "textContent")?.replace(/\s+/g, "").length ?? 0;
  if (lengthOf(scroller) > lengthOf(list) + 200) return undefined;
  sortAsShown(shown);
  const inView = shown.filter((item) => overlaps(item.rect, scroller.contentClip));
  const [first, last] = [inView[0], inView.at(-1)];
  if (!first || !last) return undefined;
  const pitch = inView.length > 1 ? (last.rect.top - first.rect.top) / (inView.length - 1) : height;
  const isEven =
    pitch > 0 && inView.every((item, index) => Math.abs(item.rect.top - first.rect.top - index * pitch) < 2);
  const isStacked = inView.every(
    (item, index) => item.rect.top >= (inView[index - 1]?.rect.bottom ?? item.rect.top) - 2,
  );
  if (!isStacked) return undefined;
  if (!isEven) return { rows: "some" };
  // A header above the items takes its own room.
  const header = list.parent?.children.find((other): other is Part => other.part && other.worded && other !== list);
  const origin =
    scroller.rect.top + scroll.clientTop - scroll.scrollTop + (header && list !== scroller ? heightOf(header.rect) : 0);
  const from = Math.max(0, Math.floor((first.rect.top - origin) / pitch + 0.25)) + 1;
  return { rows: `${from}-${from + inView.length - 1}` };
}
