// An item's list and its place there, in words.
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import { itemsAround, kindOf, wordsOf } from "./items.ts";

export const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading],legend,caption";
export const LONGEST_NAME = 40;
/** How many boxes up a list may have its title. */
export const TITLE_LEVELS = 4;

export const quoted = (text: string): string => JSON.stringify(text.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME));
const shownText = (element: Element): string => reader.describe(element).text;

/** A list's label, or the title above it in its column, or its id. */
export function titleOf(item: Element): string | undefined {
  const line = lineOf(item);
  for (const [level, box] of line.slice(1, TITLE_LEVELS + 2).entries()) {
    const label = box.getAttribute("aria-label") ?? box.getAttribute("data-date");
    if (label) return label;
    const inner = line[level] as Element;
    const children = [...box.children];
    const isTitle = (part: Element): boolean =>
      kindOf(part) !== kindOf(inner) ||
      (level > 0 && rectOf(part).bottom <= rectOf(inner).top && rectOf(part).height < rectOf(inner).height);
    const above = children.slice(0, children.indexOf(inner)).filter((part) => isTitle(part) && wordsOf(part) !== "");
    const heading =
      above.findLast((part) => matches(part, HEADING)) ??
      above.map((part) => part.querySelector(HEADING)).find(Boolean);
    const title = heading ?? (level > 0 ? above[0] : undefined);
    if (title && box.localName !== "body" && shownText(title)) return shownText(title);
  }
  return line[1]?.getAttribute("id") ?? undefined;
}

export function placeOf(item: Element): string {
  const title = titleOf(item);
  const items = itemsAround(item).filter((other) => other.localName === item.localName);
  const index = items.indexOf(item);
  const [before, after] = [items[index - 1], items[index + 1]];
  const beside = before ? `, after ${quoted(shownText(before))}` : after ? `, before ${quoted(shownText(after))}` : "";
  return `${title ? `in ${quoted(title)}, ` : ""}${index + 1} of ${items.length}${beside}`;
}
