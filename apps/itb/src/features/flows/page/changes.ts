// Which texts a step made appear, and which it took away.
import { lineOf, parentOf } from "../../../core/page/reader.ts";
import { ROWS } from "./names.ts";
import { framesAround } from "./signs.ts";
import { hasWords, isRendered, matches, textsIn, tidy } from "./texts.ts";

export interface NewText {
  /** The line in which it stands. */
  text: string;
  /** The part of the line that is new. */
  part: string;
  kind: "message" | "heading" | "text" | "row";
  frames?: string[];
}

export interface TextChanges {
  appeared: NewText[];
  gone: string[];
  /** It is not the document that was being watched, so that all of it is new. */
  isNewDocument: boolean;
}

const MESSAGES = "[role=status],[role=alert],[aria-live=polite],[aria-live=assertive],output";
const HEADINGS = "h1,h2,h3,[role=heading]";
/** In a larger document only messages, dialogs and headings are watched. */
const MOST_ELEMENTS = 8000;
const LONGEST_LINE = 80;

let watched: Map<Text, string> | undefined;

function shownTexts(): Map<Text, string> {
  const texts = new Map<Text, string>();
  const read = (root: Node): void => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.nodeType === Node.ELEMENT_NODE) {
        const { shadowRoot, localName } = node as Element;
        const inner = localName === "iframe" ? (node as HTMLIFrameElement).contentDocument?.body : shadowRoot;
        if (inner) read(inner);
        continue;
      }
      const { data } = node as Text;
      const parent = hasWords(data) && holderOf(node);
      if (parent && parent.localName !== "textarea" && isRendered(parent)) texts.set(node as Text, data.trim());
    }
  };
  const isLarge = document.getElementsByTagName("*").length > MOST_ELEMENTS;
  for (const root of isLarge ? document.querySelectorAll(`${MESSAGES},dialog,[role=dialog],h1`) : [document])
    read(root);
  return texts;
}

const holderOf = (node: Node): Element | undefined =>
  node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;

/** The texts that `ours` has more of than `theirs`. A page that draws all afresh has changed only those. */
function surplus(ours: Map<Text, string>, theirs: Map<Text, string>): [Text, string][] {
  const counts = new Map<string, number>();
  for (const [node, text] of theirs) if (ours.get(node) !== text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...ours].filter(([node, text]) => {
    if (theirs.get(node) === text) return false;
    const left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left <= 0;
  });
}

function describeText(node: Text, data: string): NewText | undefined {
  const holder = holderOf(node) as Element;
  const { width, height, right } = holder.getBoundingClientRect();
  if ((width > 0 && Math.min(width, height) <= 1) || right < -scrollX) return undefined;
  let block = holder;
  while (getComputedStyle(block).display === "inline" && parentOf(block)) block = parentOf(block) as Element;
  const [line, part] = [lineOf(holder), tidy(data)];
  const isIn = (selector: string): boolean => line.some((at) => matches(at, selector));
  const kind = isIn(MESSAGES) ? "message" : isIn(HEADINGS) ? "heading" : isIn(ROWS) ? "row" : "text";
  const isShort = block.childElementCount < 4 && (block.textContent?.trim().length ?? 0) <= LONGEST_LINE;
  const isOneLine =
    isShort &&
    [...block.children].every((child) => getComputedStyle(child).display === "inline" && !matches(child, "br"));
  return { text: (isOneLine && tidy(textsIn(block).join(" "))) || part, part, kind, frames: framesAround(line) };
}

/** What has changed since the watch began, up to `most` texts of each sort. With `anew`, it then begins again. */
export function textChanges(most: number, anew: boolean): TextChanges {
  const [before, now] = [watched, shownTexts()];
  if (anew) watched = now;
  const added = most > 0 ? surplus(now, before ?? new Map()) : [];
  const isProminent = ([node]: [Text, string]): boolean => !!holderOf(node)?.closest(`${MESSAGES},${HEADINGS}`);
  const chosen = added.length > most ? [...new Set([...added.filter(isProminent), ...added])].slice(0, most) : added;
  return {
    appeared: chosen.flatMap(([node, data]) => describeText(node, data) ?? []),
    gone:
      before && most > 0
        ? surplus(before, now)
            .slice(0, most)
            .map(([, data]) => tidy(data))
        : [],
    isNewDocument: !before,
  };
}
