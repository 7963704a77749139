// What a list scrolls in, and how much of that is empty.
import { lineOf } from "../../page/reader.ts";
import type { List } from "./list.ts";
import type { Axis, Room } from "./sheet.ts";
import { hasOwnWords, heightOf, holds, isPicture, type Shown, styleOf, unionOf } from "./shown.ts";

const MOST_FRAMES = 20;
/** A tab in the background draws no frames. */
const LONGEST_FRAME_MS = 250;

export interface Scrollers {
  y: Element;
  x?: Element;
}

const rootOf = ({ ownerDocument }: Element): Element => ownerDocument.scrollingElement ?? ownerDocument.documentElement;
export const isDocumentScroller = (element: Element): boolean => element === rootOf(element);

/** Some virtual lists hide their overflow and draw a scrollbar of their own. A box that is only cut short has no empty room. */
function scrollsDown(element: Element, rows: Element): boolean {
  if (element.scrollHeight <= element.clientHeight + 1) return false;
  const { overflowY } = getComputedStyle(element);
  if (overflowY !== "hidden") return /auto|scroll/.test(overflowY);
  const drawn = [...rows.children].reduce((sum, row) => sum + row.getBoundingClientRect().height, 0);
  return element.clientHeight > 0 && element.scrollHeight > 3 * Math.max(drawn, element.clientHeight);
}

const scrollsAcross = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(element).overflowX);

export function scrollersOf({ root, rows }: List): Scrollers {
  // The first and last rows may be pinned.
  const row = rows[rows.length >> 1];
  const inBoxes = (start: Shown): Element[] =>
    lineOf(start.element).filter(
      (box) => box.ownerDocument === root.element.ownerDocument && !/^(html|body)$/.test(box.localName),
    );
  const holder = row?.shown.parent ?? root;
  const y =
    inBoxes(holder).find((box) => scrollsDown(box, holder.element)) ??
    [root.element.ownerDocument.body].find(
      (body) =>
        body &&
        body !== rootOf(body) &&
        getComputedStyle(rootOf(body)).overflowY !== "visible" &&
        scrollsDown(body, holder.element),
    ) ??
    rootOf(root.element);
  const holders = new Set(row?.cells.flatMap(({ parts }) => parts[0]?.parent ?? []));
  return {
    y,
    x: root === row?.shown || holders.size === 0 ? undefined : [...holders].flatMap(inBoxes).find(scrollsAcross),
  };
}

export const downAxis = (box: Element): Axis => ({
  at: box.scrollTop,
  size: box.clientHeight,
  total: box.scrollHeight,
});
export const acrossAxis = (box: Element): Axis => ({
  at: Math.abs(box.scrollLeft),
  size: box.clientWidth,
  total: box.scrollWidth,
});

/** Where the top of all that scrolls lies, in the coordinates of the shown tree. */
export function originOf({ root }: List, box: Element): number {
  const frameTop = root.rect.top - root.element.getBoundingClientRect().top;
  return frameTop + (isDocumentScroller(box) ? 0 : box.getBoundingClientRect().top + box.clientTop) - box.scrollTop;
}

function staysPut(shown: Shown, box: Element): boolean {
  for (let at: Shown | undefined = shown; at && at.element !== box; at = at.parent)
    if (/fixed|sticky/.test(styleOf(at).position)) return true;
  return false;
}

export function roomAround(list: List, box: Element, all: Shown[]): Room {
  const rows = list.rows.filter(({ shown }) => lineOf(shown.element).includes(box) && !staysPut(shown, box));
  const scope = all.find(({ element }) => element === box);
  if (rows.length === 0 || !scope) return { above: 0, below: 0 };
  const { top, bottom } = unionOf(rows.map(({ shown, rect }) => ({ ...shown, rect })));
  const origin = originOf(list, box);
  const isInk = (shown: Shown): boolean =>
    holds(scope, shown) &&
    heightOf(shown.rect) > 0 &&
    (hasOwnWords(shown) || shown.control || isPicture(shown) || /^(canvas|video|iframe)$/.test(shown.tag));
  const beyond = all
    .filter(
      (shown) =>
        (shown.rect.top < top || shown.rect.bottom > bottom) &&
        isInk(shown) &&
        !holds(shown, rows[0]?.shown as Shown) &&
        !staysPut(shown, box),
    )
    .map(({ rect }) => rect);
  const ceiling = beyond.reduce((lowest, rect) => (rect.top < top ? Math.max(lowest, rect.bottom) : lowest), origin);
  const floor = beyond.reduce(
    (highest, rect) => (rect.bottom > bottom ? Math.min(highest, rect.top) : highest),
    origin + box.scrollHeight,
  );
  return { above: Math.max(0, top - ceiling), below: Math.max(0, floor - bottom) };
}

function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

/** Scrolls, and waits for a frame in which the list has drawn nothing more. */
export async function scrollAndDraw(
  { x, y }: Scrollers,
  root: Element,
  to: { top?: number; left?: number },
): Promise<void> {
  let isDrawing = true;
  const observer = new MutationObserver(() => {
    isDrawing = true;
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  y.scrollTo({ top: to.top, behavior: "instant" });
  if (x && to.left !== undefined)
    x.scrollTo({ left: getComputedStyle(x).direction === "rtl" ? -to.left : to.left, behavior: "instant" });
  // The page hears of the scroll at the start of this one.
  await nextFrame();
  isDrawing = true;
  for (let frames = 0; isDrawing && frames < MOST_FRAMES; frames++) {
    isDrawing = false;
    await nextFrame();
  }
  observer.disconnect();
}
