// A workbench names an open thing twice: on its tab, and in a tree at the side. The tab is what goes there.
import { lineOf, reader } from "../../page/reader.ts";

const TAB = "[role=tab],:is([class*=tabs] > li,li[class*=tab]) > a[href^='#']";
const DECLARED = "a[href],button,input,select,textarea,summary,[role]:not([role=treeitem])";
const LONGEST_STRIP = 500;

const matches = (element: Element, selector: string): boolean => Element.prototype.matches.call(element, selector);

function isInATree(element: Element): boolean {
  const isTree = (part: Element): boolean => matches(part, "[role=tree],[class*=tree i]");
  return !matches(element, DECLARED) && lineOf(element).some(isTree);
}

/** The one tab of this name, also if it is scrolled out of its strip, where all else that was found is a tree's row. */
export function tabFor(label: string, found: Element[], inside?: Element): Element | undefined {
  const others = found.filter((element) => !matches(element, TAB));
  if (others.length === 0 || !others.every(isInATree)) return undefined;
  const [tab, second] = reader
    .bySelector(TAB, inside)
    .slice(0, LONGEST_STRIP)
    .filter((each) => each.textContent?.trim() === label.trim() && each.checkVisibility());
  return second ? undefined : tab;
}
