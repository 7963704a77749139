// The words on the page that a person would take for the name of a control that has none.
import { indexByOrder, type Part, type Run } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName, hasLetters } from "../words.ts";

const LONGEST_LABEL = 40;
/** Siblings are in tree order unless style has reordered them, and then only so many are searched. */
const MOST_SEARCHED = 50;

/** In a table, the words before a field name its row, and those over it what it is for. */
export function headerAbove(tree: LayoutTree, field: Part): string {
  let cell = field.parent;
  for (let level = 0; cell && cell.tag !== "td"; level++) cell = level < 3 ? cell.parent : undefined;
  const table = cell?.parent?.parent?.parent;
  if (!cell || table?.tag !== "table" || !tree.geometry || cell.worded) return "";
  const inside = (box: Part | undefined): Part[] => box?.children.filter((child) => child.part) ?? [];
  const head = inside(inside(table).find((section) => section.tag === "thead")).at(-1);
  const header = inside(head).find(({ rect }) => Math.abs(rect.left - cell.rect.left) < 2);
  const text = header ? plainText(tree, header, LONGEST_LABEL) : "";
  return hasLetters(text) && isLabelLike(text) ? text : "";
}

/** The nearest words in the few boxes around a part. */
export function textBeside(tree: LayoutTree, part: Part, preferFollowing: boolean): string {
  // In a drawing, neighbours in the markup lie anywhere.
  if (part.svg && part.tag !== "svg") return "";
  const textOf = (thing: Part | Run | undefined): string =>
    !thing ? "" : thing.part ? plainText(tree, thing, LONGEST_LABEL) : thing.inked ? asName(thing.text) : "";
  for (let at = part, level = 0; at.parent && !at.isRoot && level < 3; at = at.parent, level++) {
    // An icon is not named after the control that it lies in.
    if (at.parent.control && !FIELDS.has(part.tag)) break;
    const siblings = at.parent.children;
    const likely = indexByOrder(siblings, at.order);
    const index = siblings[likely] === at ? likely : siblings.lastIndexOf(at, MOST_SEARCHED);
    if (index < 0) break;
    for (const direction of preferFollowing ? [1, -1] : [-1, 1]) {
      for (let distance = 1; distance <= 4; distance++) {
        const sibling = siblings[index + direction * distance];
        // The words of another control are not this one's name, though a row's link tells which row it is.
        if (sibling?.part && (sibling.control || (at.parent.tag !== "tr" && holdsControl(sibling, 4)))) break;
        const text = textOf(sibling);
        if (hasLetters(text)) return isLabelLike(text) ? text : "";
      }
    }
  }
  return "";
}

const isLabelLike = (text: string): boolean => text.length <= LONGEST_LABEL && !/ .* .*[.!]$/.test(text);

export function holdsControl(part: Part, depth: number): boolean {
  return part.children
    .slice(0, 12)
    .some((child) => child.part && (child.control || (depth > 0 && holdsControl(child, depth - 1))));
}
