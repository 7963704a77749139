// Accessible names. They may be unpainted, so each is cut short, and painted words are taken wherever there are any.
import { attribute, get, inputType, isElement, isText, keyword, parentElement, queryAll, tagOf } from "../dom/nodes.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName, hasLetters, NAME_LIMIT } from "../words.ts";
import { acceptsText } from "./evidence.ts";

const MOST_NODES = 200;

/** The name that `aria-labelledby`, labels, content or a `title` give. `aria-label` is printed as itself. */
export function labelOf(tree: LayoutTree, part: Part, field: Element, text: string): string {
  const replaced = part.role === "combobox" && !FIELDS.has(part.tag) ? replacedSelect(part.element) : undefined;
  const fromReferences =
    (replaced && textOfAll(tree, tree.lookup.labelsOf(replaced))) ||
    textOfAll(tree, tree.lookup.referenced(field, "aria-labelledby"));
  if (fromReferences) return fromReferences;
  const isField = FIELDS.has(tagOf(field));
  const fromLabels = isField || part.tag === "button" ? textOfAll(tree, labelsBeside(tree, part, field)) : "";
  if (fromLabels || asName(attribute(field, "aria-label"))) return fromLabels;
  if (!isField && hasLetters(text)) return "";
  const fromContent =
    isField || acceptsText(field)
      ? inputType(field) === "image"
        ? attribute(field, "alt")
        : ""
      : textOfMarkup(tree, field);
  const title = attribute(field, "title") ?? part.attribute("title") ?? attribute(field, "data-original-title");
  return asName(hasLetters(fromContent ?? "") ? fromContent : title);
}

/** A custom select is put around or after the native one, which keeps the label. */
function replacedSelect(combobox: Element): Element | undefined {
  const before: (Element | null)[] = [];
  for (let at: Element | undefined = combobox; at && before.length < 3; at = parentElement(at))
    before.push(get(at, "previousElementSibling"));
  return (
    queryAll(combobox, "select")[0] ??
    before.find((element): element is Element => !!element && tagOf(element) === "select")
  );
}

export function textOfAll(tree: LayoutTree, elements: Element[]): string {
  const textOf = (element: Element): string => {
    const part = tree.partOf.get(element);
    return part?.worded ? plainText(tree, part, NAME_LIMIT) : textOfMarkup(tree, element);
  };
  return asName(elements.map(textOf).join(" "));
}

/** What a screen reader would read of an element, shown or not. */
function textOfMarkup({ layout, flat }: LayoutTree, root: Element): string {
  let text = "";
  let budget = MOST_NODES;
  const read = (element: Element): void => {
    const tag = tagOf(element);
    if (element !== root && tag !== "title") {
      if (FIELDS.has(tag) || tag === "script" || tag === "style" || keyword(element, "aria-hidden") === "true") return;
      if (layout.style(element, "display") === "none" || layout.style(element, "visibility") === "hidden") return;
    }
    const own = attribute(element, "aria-label") ?? (tag === "img" ? attribute(element, "alt") : null);
    const before = text.length;
    if (own?.trim()) text += ` ${own} `;
    else if (tag !== "textarea") {
      const children = flat.children(element);
      for (let index = 0, child = children[0]; child && budget-- > 0; child = children[++index]) {
        if (isText(child)) text += child.data;
        else if (isElement(child)) read(child);
      }
    }
    if (element !== root && !text.slice(before).trim()) text += ` ${attribute(element, "title") ?? ""} `;
  };
  read(root);
  return asName(text);
}

/** A label that stands in for its field is printed as that field's text, if it has any. */
function labelsBeside(tree: LayoutTree, part: Part, field: Element): Element[] {
  return tree.lookup.labelsOf(field).filter((label) => label !== part.element || !part.worded);
}
