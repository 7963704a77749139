import { held, refuse, tick } from "@itb/driver/page";
import { lineOf, reader } from "../../page/reader.ts";

export interface ScrollTo {
  x?: number;
  y?: number;
  relative?: boolean;
}

export interface Scrolled {
  scroll_x: number;
  scroll_y: number;
  moved: boolean;
  /** The box that was scrolled, where that is not the page and none was named. */
  id?: string;
  /** It was done by the wheel, so the position may be that of a box around what moved. */
  wheel?: true;
}

type Axis = "x" | "y";

const SAMPLES = [0.5, 0.3, 0.7, 0.1, 0.9];

const rootOf = (page: Document): Element => page.scrollingElement ?? page.documentElement;
const isRoot = (element: Element): boolean => element === rootOf(element.ownerDocument);
const overflowOf = (element: Element, axis: Axis): string =>
  getComputedStyle(element)[axis === "x" ? "overflowX" : "overflowY"];

function overflows(box: Element, axis: Axis): boolean {
  return (axis === "x" ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight) > 1;
}

/** Whether a person could scroll it. */
function scrolls(box: Element, axis: Axis): boolean {
  if (!isRoot(box)) return /auto|scroll/.test(overflowOf(box, axis)) && overflows(box, axis);
  const { documentElement, body } = box.ownerDocument;
  const own = overflowOf(documentElement, axis);
  return overflows(box, axis) && !/hidden|clip/.test(own === "visible" && body ? overflowOf(body, axis) : own);
}

/** The page; or, where that does not scroll, the box that takes up most of the view. */
function mainBox(axes: Axis[]): Element {
  const page = rootOf(document);
  const moves = (box: Element): boolean => axes.some((axis) => scrolls(box, axis));
  if (moves(page)) return page;
  const votes = new Map<Element, number>();
  for (const down of SAMPLES) {
    for (const across of SAMPLES) {
      const box = lineOf(reader.elementAt(innerWidth * across, innerHeight * down)).findLast(moves);
      if (box) votes.set(box, (votes.get(box) ?? 0) + 1);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? page;
}

function namedBox(key: string, axes: Axis[]): Element {
  const element = held(key);
  const page = element.localName === "iframe" ? (element as HTMLIFrameElement).contentDocument : undefined;
  if (page) return rootOf(page);
  if (/^(html|body)$/.test(element.localName) && !axes.some((axis) => scrolls(element, axis)))
    return rootOf(element.ownerDocument);
  if (axes.some((axis) => /auto|scroll/.test(overflowOf(element, axis)))) return element;
  const around = lineOf(element).find((box) => !isRoot(box) && axes.some((axis) => scrolls(box, axis)));
  const hint = around
    ? `Scroll the box around it: ${reader.idOf(around)}`
    : "Add --relative to turn the wheel over it, or leave out -x and -y to bring it into view.";
  return refuse("not_actionable", "The target is no box that scrolls.", hint);
}

const positionOf = (box: Element): Omit<Scrolled, "moved"> => ({
  scroll_x: Math.round(box.scrollLeft),
  scroll_y: Math.round(box.scrollTop),
});

const axesOf = ({ x, y }: ScrollTo): Axis[] => (y === undefined || (x && !y) ? ["x"] : x ? ["x", "y"] : ["y"]);

/** Whether only the wheel could move it: it is no box that scrolls, or without a target, the page has none. */
export function lacksScrollBox(key: string | undefined, by: ScrollTo): boolean {
  const axes = axesOf(by);
  const element = key === undefined ? mainBox(axes) : held(key);
  const isPage = /^(html|body|iframe)$/.test(element.localName) && key !== undefined;
  return !isPage && !axes.some((axis) => scrolls(element, axis));
}

export function scrollPosition(key: string | undefined): Omit<Scrolled, "moved"> {
  const line = key === undefined ? [mainBox(["x", "y"])] : lineOf(held(key));
  return positionOf(line.find((box) => scrolls(box, "y") || scrolls(box, "x")) ?? rootOf(document));
}

export async function scroll(key: string | undefined, { x, y, relative }: ScrollTo): Promise<Scrolled> {
  const axes = axesOf({ x, y });
  const box = key === undefined ? mainBox(axes) : namedBox(key, axes);
  const before = positionOf(box);
  const to = { left: x, top: y, behavior: "instant" } as const;
  if (relative) box.scrollBy(to);
  else box.scrollTo(to);
  await tick();
  const after = positionOf(box);
  const moved = after.scroll_x !== before.scroll_x || after.scroll_y !== before.scroll_y;
  return {
    ...after,
    moved,
    id:
      key === undefined && box !== rootOf(document)
        ? reader.idOf(box.ownerDocument.defaultView?.frameElement ?? box)
        : undefined,
  };
}

export async function bringIntoView(key: string): Promise<Scrolled> {
  const own = held(key);
  const element = reader.standInFor(own) ?? own;
  const before = reader.describe(element);
  if (!before.visible) refuse("not_actionable", `${before.id} is hidden.`, "Open what holds it first.");
  const block = before.height > innerHeight ? "start" : "center";
  Element.prototype.scrollIntoView.call(element, { block, inline: "nearest", behavior: "instant" });
  await tick();
  const after = reader.describe(element);
  if (!after.in_view)
    refuse("not_actionable", `No scrolling brings ${after.id} into view.`, "Take a snapshot to see why.");
  const box =
    lineOf(element)
      .slice(1)
      .find((part) => scrolls(part, "y") || scrolls(part, "x")) ?? rootOf(document);
  return { ...positionOf(box), moved: after.x !== before.x || after.y !== before.y };
}
