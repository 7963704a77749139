// Finding text, and saying where it stands, in time that follows the matches and not the page.
import { queryAll } from "../dom/nodes.ts";
import { plainText } from "../scene/text.ts";
import { cut, NAME_LIMIT } from "../words.ts";
import {
  ELEMENTS_A_READING,
  elementCount,
  fieldsHolding,
  headingsBefore,
  holdersOf,
  isLarge,
  surroundingsOf,
} from "./large-pages.ts";
import type { LayoutTrees } from "./layout-trees.ts";
import type { LivePage } from "./live-page.ts";
import { contextOf, lineAround, partsWithText } from "./search.ts";

export function findText(page: LivePage, trees: LayoutTrees, text: string, limit: number): Element[] {
  const inWholePage = (): Element[] => partsWithText(trees.whole(false), text, limit).map((part) => part.element);
  if (!isLarge(page.document)) return inWholePage();
  const found = new Set<Element>();
  const tried = new Set<Element>();
  const most = elementCount(page.document) / ELEMENTS_A_READING;
  for (const holders of [holdersOf(page, text, true), fieldsHolding(page, text)]) {
    for (const holder of holders) {
      if (found.size >= limit) break;
      if (tried.has(holder)) continue;
      if (tried.add(holder).size > most) return inWholePage();
      const tree = trees.look({ full: true, around: page.around(holder) }, page);
      const scope = tree.partOf.get(holder);
      for (const part of partsWithText(tree, text)) if (scope?.holds(part)) found.add(part.element);
    }
  }
  return [...found].slice(0, limit);
}

/** The heading above an element, and its row or sentence. */
export function describeContext(page: LivePage, trees: LayoutTrees, element: Element): string {
  if (!isLarge(page.document)) {
    const tree = trees.whole(true, element);
    const part = tree.partOf.get(element);
    return part ? contextOf(tree, part) : "";
  }
  const tree = trees.look(
    { full: true, throughBackdrop: true, around: page.around(surroundingsOf(page, element)), limit: 50_000 },
    page,
  );
  const part = tree.partOf.get(element);
  if (!part) return "";
  trees.startTurn();
  trees.headings ??= queryAll(page.document, "h1,h2,h3,h4,h5,h6,[role=heading]");
  for (const heading of headingsBefore(trees.headings, element)) {
    const own = trees.around(heading);
    const shown = own.partOf.get(heading);
    if (shown?.worded) return `${cut(plainText(own, shown, NAME_LIMIT), 80)} > ${lineAround(tree, part)}`;
  }
  return lineAround(tree, part);
}
