// Which of several matches lies in the row, card or section that has some text.
import type { NameMatch } from "@itb/transform/page";
import { lineOf, reader } from "../../page/reader.ts";
import { tiersOf } from "./tiers.ts";

const MOST_ANCHORS = 200;
const ITEM = "li,tr,article,section,fieldset,details,[role=row],[role=listitem],[role=article],[role=treeitem]";
const ROW = "tr,[role=row]";
const COLUMN_HEADER = "thead th,[role=columnheader]";
const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading],dt";

/** The matches that one place of the text has near it, and the box in which they meet. */
interface Neighbourhood {
  box: Element;
  found: Element[];
}

const matches = (element: Element, selector: string): boolean => Element.prototype.matches.call(element, selector);
const rectOf = (element: Element): DOMRect => Element.prototype.getBoundingClientRect.call(element);
const kindOf = (element: Element | null): string =>
  element ? [element.localName, element.getAttribute("role"), element.classList[0]].join() : "";
const follows = (element: Element, other: Element): boolean =>
  (other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

function isOnLineWith(element: Element, other: Element): boolean {
  const [own, its] = [rectOf(element), rectOf(other)];
  const shared = Math.min(own.bottom, its.bottom) - Math.max(own.top, its.top);
  return element.ownerDocument === other.ownerDocument && shared > Math.min(own.height, its.height) / 2;
}

/** Two rows or two cards, as against two cells of a row, or a card's title and its buttons. */
function arePeers(box: Element, other: Element): boolean {
  if (matches(box, ITEM) && matches(other, ITEM)) {
    // A grid draws the pinned part of a row apart from the rest.
    if (matches(box, ROW) && box.parentNode !== other.parentNode && isOnLineWith(box, other)) return false;
    return box.localName === other.localName && box.getAttribute("role") === other.getAttribute("role");
  }
  if (box.parentNode !== other.parentNode || kindOf(box) !== kindOf(other) || matches(box, "td,th,[role$=cell]"))
    return false;
  const hasParts = Math.max(box.childElementCount, other.childElementCount) > 1;
  const isLeading = box.firstElementChild !== null && kindOf(box.firstElementChild) === kindOf(other.firstElementChild);
  return hasParts && isLeading && (box.classList.length > 0 || !isOnLineWith(box, other));
}

/** Where no box holds a section, it runs from its heading to the next of that kind. */
function underHeading(heading: Element, box: Element, found: Element[]): Element[] {
  const peers = Element.prototype.querySelectorAll.call(box, HEADING);
  const next = [...peers].find((other) => follows(other, heading) && other.localName <= heading.localName);
  return found.filter((element) => follows(element, heading) && !(next && follows(element, next)));
}

function isDataRow(element: Element): boolean {
  const table = matches(element, ROW) && element.closest("table,[role=table],[role=grid],[role=treegrid]");
  return !!table && table.querySelector(COLUMN_HEADER) !== null && element.querySelector(COLUMN_HEADER) === null;
}

const floats = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

function neighbourhoodOf(anchor: Element, lines: Map<Element, Element[]>): Neighbourhood | undefined {
  const own = lineOf(anchor);
  for (const [level, box] of own.entries()) {
    const within = [...lines].filter(([, line]) => line.includes(box));
    if (within.length === 0) continue;
    const below = own.slice(0, level);
    // A row that lacks the control does not borrow its neighbour's.
    const isElsewhere = (line: Element[]): boolean =>
      line.slice(0, line.indexOf(box)).some((part) => below.some((mine) => arePeers(mine, part)));
    // Nor does it borrow the page's own, as the Delete under a table. Its menu may open anywhere, though.
    const isOfThePage = (line: Element[]): boolean =>
      below.some(isDataRow) && !line.slice(0, line.indexOf(box)).some((part) => floats(part) || matches(part, ROW));
    let found = within.filter(([, line]) => !isElsewhere(line) && !isOfThePage(line)).map(([element]) => element);
    const heading = below.find((part) => matches(part, HEADING));
    const onLine = found.filter((element) => isOnLineWith(element, anchor));
    if (onLine.length > 0 && !(heading && onLine.length > 1)) found = onLine;
    else if (heading && !matches(box, ITEM)) found = underHeading(heading, box, found);
    const isTooFar = matches(box, "body,html") && !heading && onLine.length === 0 && found.length > 1;
    return found.length === 0 || isTooFar ? undefined : { box, found };
  }
  return undefined;
}

/** The places of the text, best first: all that an element says before a part of it, and its very letter case first. */
function anchorsOf(text: string): Element[][] {
  const shown = reader.rankByLabel(text, { plainText: true });
  const rank = ({ behindBackdrop, closeness, sameCase }: NameMatch): number =>
    (behindBackdrop ? 100 : 0) + closeness * 2 + (sameCase ? 0 : 1);
  const tiers = tiersOf(shown.length > 0 ? shown : reader.rankByLabel(text), rank);
  return tiers.map((tier) => tier.slice(0, MOST_ANCHORS).map(({ element }) => element));
}

export const showsAnchor = (text: string): boolean => anchorsOf(text).length > 0;

export function nearText(candidates: Element[], text: string): Element[] {
  if (candidates.length === 0) return [];
  const lines = new Map(candidates.map((element) => [element, lineOf(element)]));
  let loose: Element[] = [];
  for (const anchors of anchorsOf(text)) {
    const near = anchors.flatMap((anchor) => neighbourhoodOf(anchor, lines) ?? []);
    // The text may also stand in a menu or a title, which has all the rows near it.
    const closest = near.filter(({ box }) => !near.some((other) => lineOf(other.box).indexOf(box) > 0));
    const found = candidates.filter((element) => closest.some((each) => each.found.includes(element)));
    // A row of just this name that lacks the control is not made up for by one that mentions the name.
    const isRow = anchors.some((anchor) => [...lines.values()].some((line) => isPeerOf(anchor, line)));
    if (found.length === 1 || isRow) return found;
    if (loose.length === 0) loose = found;
  }
  return loose;
}

function isPeerOf(anchor: Element, line: Element[]): boolean {
  return lineOf(anchor).some((mine) =>
    line.some((part) => part !== mine && part.parentNode === mine.parentNode && arePeers(mine, part)),
  );
}
