// What shows of a page, element by element, for a caller that has its own idea of structure.
import { describeControl } from "../controls/describe.ts";
import type { Rect } from "../layout/index.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName } from "../words.ts";

/** A displayed element of the flat tree. */
export interface ShownElement {
  element: Element;
  tag: string;
  role: string;
  rect: Rect;
  control: boolean;
  /** What a field holds, `true` or `false` for a tick box, or a picture's `alt`. Never a password. */
  value?: string;
  /** Its elements, and those of its own words that show. Words that stand apart from the last begin with a space. */
  children: (ShownElement | string)[];
}

function valueIn(tree: LayoutTree, part: Part): string | undefined {
  if (part.figure === "img") return asName(part.attribute("alt") ?? part.attribute("aria-label")) || undefined;
  const { control } = part;
  if (!control || !(FIELDS.has(part.tag) || control.field !== part.element || /checkbox|radio|switch/.test(part.role)))
    return undefined;
  const { value, attributes } = describeControl(tree, part);
  return attributes.checked === undefined ? value : String(attributes.checked);
}

function contentOf(tree: LayoutTree, part: Part): ShownElement["children"] {
  return part.children.flatMap((child): ShownElement["children"] => {
    if (child.part) return child.pseudo ? contentOf(tree, child) : [shownElement(tree, child)];
    return child.inked && !child.marker ? [child.gap ? ` ${child.text}` : child.text] : [];
  });
}

export function shownElement(tree: LayoutTree, part: Part): ShownElement {
  const { element, tag, role, rect } = part;
  return {
    element,
    tag,
    role,
    rect,
    control: !!part.control,
    value: valueIn(tree, part),
    children: contentOf(tree, part),
  };
}
