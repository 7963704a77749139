// On a large page the markup is searched first, and only what lies around each find is read.
import { get, isText, queryAll } from "../dom/nodes.ts";
import { comparable } from "../words.ts";
import type { LivePage } from "./live-page.ts";

/** Up to this many elements, reading the whole page takes about a second. */
const LARGE = 20_000;
/** Reading around one element costs about as much as reading this many in a whole page. */
export const ELEMENTS_A_READING = 100;

export const elementCount = (document: Document): number =>
  get(document, "getElementsByTagName").call(document, "*").length;

export const isLarge = (document: Document): boolean => elementCount(document) > LARGE;

const squeezed = (text: string): string => text.replace(/[\s\u00AD\u200B]+/g, "").toLowerCase();

/** The text of the markup without white space, and where each node's begins. */
function markupText(page: LivePage): { all: string; nodes: Text[]; starts: number[] } {
  const [pieces, nodes, starts]: [string[], Text[], number[]] = [[], [], []];
  let length = 0;
  for (const root of page.roots) {
    const walker = Document.prototype.createTreeWalker.call(page.document, root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = isText(node) ? squeezed(node.data) : "";
      if (!text) continue;
      pieces.push(text);
      nodes.push(node as Text);
      starts.push(length);
      length += text.length;
    }
  }
  return { all: pieces.join(""), nodes, starts };
}

/**
 * The innermost elements whose markup holds a text, shown or not, in order. With `loosely`, where none does, those around
 * its rarest word: hidden words may lie between the ones that show.
 */
export function* holdersOf(page: LivePage, text: string, loosely: boolean): Generator<Element> {
  const { all, nodes, starts } = markupText(page);
  const words = comparable(text).split(" ");
  const phrases = [squeezed(text), words.join("")];
  const present = (loosely ? words : []).filter((word) => all.includes(word));
  const counts = new Map(present.map((word) => [word, all.split(word, 5000).length]));
  const rarest = present.sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0))[0];
  const whole = phrases.find((phrase) => phrase && all.includes(phrase));
  const wanted = whole ?? rarest;
  let index = 0;
  const nodeAt = (offset: number): Text => {
    while ((starts[index + 1] ?? Number.POSITIVE_INFINITY) <= offset) index++;
    return nodes[index] as Text;
  };
  for (let at = wanted ? all.indexOf(wanted) : -1; wanted && at >= 0; at = all.indexOf(wanted, at + wanted.length)) {
    let holder: Element | undefined = nodeAt(at).parentElement ?? undefined;
    const last = nodeAt(at + wanted.length - 1);
    const isEnough = (element: Element): boolean =>
      get(element, "contains").call(element, last) &&
      (!!whole || (get(element, "textContent")?.length ?? 0) >= text.length);
    while (holder && !isEnough(holder)) holder = page.parent(holder);
    if (holder && !/^(script|style|noscript|title)$/.test(holder.localName)) yield holder;
  }
}

export function fieldsHolding(page: LivePage, text: string): Element[] {
  const wanted = comparable(text);
  return page.query("input,textarea").filter((field) => comparable((field as HTMLInputElement).value).includes(wanted));
}

/** Its row, or else the largest box close around it that is quickly read. */
export function surroundingsOf(page: LivePage, element: Element): Element {
  let around = element;
  for (let level = 0; level < 6 && !get(around, "matches").call(around, "tr,[role=row]"); level++) {
    const parent = page.parent(around);
    if (!parent || get(parent, "childElementCount") > 50 || queryAll(parent, "*").length > 300) break;
    around = parent;
  }
  return around;
}

/** The headings before an element, nearest first. */
export function headingsBefore(headings: Element[], element: Element): Element[] {
  let [low, high] = [0, headings.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const position = headings[middle]?.compareDocumentPosition(element);
    if (position === Node.DOCUMENT_POSITION_FOLLOWING) low = middle + 1;
    else high = middle;
  }
  return headings.slice(Math.max(0, low - 3), low).reverse();
}
