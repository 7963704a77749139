// The elements that are worth comparing with a target.
import { reader } from "../../../core/page/reader.ts";
import { areKin, isField } from "../healing/roles.ts";
import { isSame, normal, overlap } from "../healing/wording.ts";
import type { FlowTarget, Hints } from "../model/format.ts";
import { CONTROLS, isShown, roleOf, subjectOf } from "./names.ts";
import { ownSigns, type Signs } from "./signs.ts";
import { attribute, hasWords, matches } from "./texts.ts";

export interface Peer {
  element: Element;
  signs: Signs;
}

// A browser answers these short selectors several times as fast as the exact one.
const FIELDS = "input,select,textarea,[contenteditable],[role]";
const PRESSED = "a,button,input,summary,[role]";
const BOXES = "table,ul,ol,[role=table],[role=grid],[role=list]";
const LONGEST_MARKUP = 2000;
const NAMING = ["aria-label", "title", "value", "alt"];

/** A quick look at the markup, which spares reading most of a page's elements. */
function mayBeCalled(element: Element, { name = "", hints }: FlowTarget, quickly: boolean): boolean {
  const content = element.textContent ?? "";
  if (
    element.hasAttribute("aria-labelledby") ||
    (hints?.href && attribute(element, "href")?.endsWith(hints.href.slice(-8)))
  )
    return true;
  const labels = NAMING.map((each) => attribute(element, each) ?? "").join(" ");
  if (!hasWords(content + labels))
    return !hasWords(name) || hints?.named_by !== "text" || !!element.firstElementChild || !!element.shadowRoot;
  if (!name) return !quickly || !!element.firstElementChild;
  const all = `${content.slice(0, LONGEST_MARKUP)} ${labels}`.toLowerCase();
  return wordsOf(name).some((word) => all.includes(word)) || (!quickly && overlap(name, all) > 0);
}

let split = { name: "", words: [] as string[] };
function wordsOf(name: string): string[] {
  if (split.name !== name) {
    const words = normal(name).split(" ");
    const long = words.filter((word) => word.length > 2);
    split = { name, words: long.length > 0 ? long : words };
  }
  return split.words;
}

/** Text that is no control goes by the innermost element that shows it all. */
function isInnermost(element: Element): boolean {
  const text = element.textContent?.trim();
  return !text || ![...element.children].some((child) => child.textContent?.trim() === text);
}

/** Boxes around a text read as it does, and are one thing with it. It goes by the one most like the recorded one. */
function wrapperLike({ tag, classes }: Hints, innermost: Element): Element {
  const text = innermost.textContent?.trim();
  const line: Element[] = [];
  for (let at: Element | null = innermost; text && at?.textContent?.trim() === text; at = at.parentElement)
    line.push(at);
  const like = line.filter((at) => at.localName === tag && subjectOf(at) === at);
  return like.find((at) => at.classList[0] === classes?.split(" ")[0]) ?? like[0] ?? innermost;
}

function elementsLike(target: FlowTarget, quickly: boolean): Element[] {
  const { role, hints } = target;
  const tag = CSS.escape(hints?.tag ?? "div");
  if (isField(role))
    return reader.bySelector(FIELDS).filter((element) => matches(element, CONTROLS) && areKin(role, roleOf(element)));
  if (/^(table|grid|list)$/.test(role)) return reader.bySelector(BOXES);
  if (role === "img") return reader.bySelector(role);
  if (role === "canvas") return reader.bySelector("canvas,svg");
  if (role === "box")
    return reader
      .bySelector(tag)
      .filter(
        (element) =>
          (hints?.id && attribute(element, "id") === hints.id) ||
          (target.name ? mayBeCalled(element, target, true) : element.classList[0] === hints?.classes?.split(" ")[0]),
      );
  if (role !== "text")
    return reader
      .bySelector(PRESSED)
      .filter((element) => mayBeCalled(element, target, quickly) && matches(element, CONTROLS));
  return reader
    .bySelector("body *,:host *")
    .filter((element) => element.childElementCount < 8 && mayBeCalled(element, target, true))
    .filter((element) => matches(element, CONTROLS) || (isInnermost(element) && !element.closest(CONTROLS)))
    .map((element) => (hints && !matches(element, CONTROLS) ? wrapperLike(hints, element) : element));
}

/** The shown elements of a like role that may have a like name, in order. Given `own`, only the `most` nearest to it. */
export function peersOf(target: FlowTarget, near?: { own: Element; most: number }): Peer[] {
  let elements = elementsLike(target, near !== undefined);
  if (near && elements.length > near.most) {
    const start = Math.max(0, elements.indexOf(near.own) - near.most / 2);
    elements = elements.slice(start, start + near.most);
  }
  if (near && !elements.includes(near.own)) elements.push(near.own);
  return elements
    .filter((element) => element === near?.own || target.hints?.hidden || isShown(element))
    .map((element) => ({ element, signs: ownSigns(element) }))
    .filter(({ signs }) => areKin(target.role, signs.role));
}

export const areTwins = (a: FlowTarget, b: FlowTarget): boolean =>
  isSame(a.name ?? "", b.name ?? "") && (!!a.name || a.hints?.icon === b.hints?.icon);
