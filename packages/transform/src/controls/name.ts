// Accessible names. They may be unpainted, so each is cut short, and painted words are taken wherever there are any.
import { nameOfContent } from "../dom/content.ts";
import { attribute, get, inputType, isElement, isText, keyword, parentElement, queryAll, tagOf } from "../dom/nodes.ts";
import type { Layout, Pseudo } from "../layout/index.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS, tagSet } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName, hasLetters, hasWords, NAME_LIMIT } from "../words.ts";
import { acceptsText } from "./evidence.ts";

const MOST_NODES = 200;
const UNREAD = /* @__PURE__ */ tagSet("script style desc metadata defs template noscript");

/** The name that `aria-labelledby`, labels, content or a `title` give. `aria-label` is printed as itself. */
export function labelOf(tree: LayoutTree, part: Part, field: Element, text: string): string {
  const replaced = part.role === "combobox" && !FIELDS.has(part.tag) ? replacedSelect(part.element) : undefined;
  const fromReferences =
    (replaced && textOfAll(tree, tree.lookup.labelsOf(replaced))) ||
    textOfAll(tree, tree.lookup.referenced(field, "aria-labelledby"), field);
  if (fromReferences) return fromReferences;
  const isField = FIELDS.has(tagOf(field));
  const fromLabels = isField || part.tag === "button" ? textOfAll(tree, labelsBeside(tree, part, field), field) : "";
  if (fromLabels || asName(attribute(field, "aria-label"))) return fromLabels;
  if (!isField && hasLetters(text)) return "";
  const fromContent =
    isField || acceptsText(field)
      ? inputType(field) === "image"
        ? attribute(field, "alt")
        : ""
      : textOfMarkup(tree, field, field, true);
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

export function textOfAll(tree: LayoutTree, elements: Element[], field?: Element): string {
  const textOf = (element: Element): string => {
    const part = tree.partOf.get(element);
    const holdsField = queryAll(element, "input,select,textarea").some(
      (inner) => inner !== field && tree.partOf.get(inner)?.control,
    );
    const isPainted = part?.worded && !holdsField && !attribute(element, "aria-label")?.trim();
    return isPainted ? plainText(tree, part, NAME_LIMIT) : textOfMarkup(tree, element, field);
  };
  return asName(elements.map(textOf).join(" "));
}

/** What a screen reader would read of an element, shown or not. `field` is the one being named, which its label may hold. */
function textOfMarkup(tree: LayoutTree, root: Element, field?: Element, follows = false): string {
  const { layout, flat, lookup } = tree;
  let text = "";
  let budget = MOST_NODES;
  const isHidden = (element: Element): boolean =>
    layout.style(element, "display") === "none" || layout.style(element, "visibility") === "hidden";
  const generated = (element: Element, pseudo: Pseudo): string => {
    const words = nameOfContent(layout.style(element, "content", pseudo), element);
    return hasWords(words) ? ` ${words} ` : "";
  };
  const read = (element: Element, mayFollow: boolean): void => {
    const tag = tagOf(element);
    if (element !== root && tag !== "title") {
      if (element === field || UNREAD.has(tag) || keyword(element, "aria-hidden") === "true" || isHidden(element))
        return;
      if (FIELDS.has(tag)) text += ` ${embeddedValue(layout, element)} `;
      if (FIELDS.has(tag)) return;
    }
    const references = mayFollow ? lookup.referenced(element, "aria-labelledby") : [];
    const own =
      attribute(element, "aria-label")?.trim() || (tag === "img" || tag === "area" ? attribute(element, "alt") : null);
    const before = text.length;
    const edge = element === root || /^(inline|contents|)$/.test(layout.style(element, "display")) ? "" : " ";
    if (references.length > 0 && budget-- > 0) for (const other of references) text += ` ${textOfMarkup(tree, other)} `;
    else if (own?.trim()) text += ` ${own} `;
    else if (tag === "br") text += " ";
    else if (tag !== "textarea") {
      text += edge + generated(element, "::before");
      const children = flat.children(element);
      for (let index = 0, child = children[0]; child && budget-- > 0; child = children[++index]) {
        if (isText(child)) text += child.data;
        else if (isElement(child)) read(child, follows);
      }
      text += generated(element, "::after") + edge;
    }
    if (element !== root && !text.slice(before).trim() && attribute(element, "title"))
      text += ` ${attribute(element, "title")} `;
  };
  read(root, false);
  return asName(text);
}

/** What a field inside another's label adds to it, as in "Repeat 3 times". */
function embeddedValue(layout: Layout, field: Element): string {
  const { value = "", chosen } = layout.control(field);
  if (chosen) return chosen.map((index) => queryAll(field, "option")[index]?.textContent).join(" ");
  return /^(password|hidden|file)$/.test(inputType(field)) ? "" : value;
}

/** A label that stands in for its field is printed as that field's text, if it has any. */
function labelsBeside(tree: LayoutTree, part: Part, field: Element): Element[] {
  return tree.lookup.labelsOf(field).filter((label) => label !== part.element || !part.worded);
}
