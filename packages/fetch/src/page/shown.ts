import { type ChildNode, type Document, Element, Text } from "domhandler";
import { UNPAINTED } from "../markdown/blocks.ts";
import { childElements, isElement, textOf, words } from "../markdown/dom.ts";
import type { Cascade, Style } from "./cascade.ts";
import { hidesAll } from "./hiding.ts";
import { type Ink, inkOf, showsText } from "./ink.ts";
import { setChildren } from "./shadow.ts";
import { resolveUrl } from "./url.ts";

/** The others are scripts, styles or text that is not painted. */
const KEPT_ATTRIBUTES = words(`id class href src alt role type value placeholder checked selected start reversed colspan
  rowspan lang dir open`);
const INLINE = words("span a b i em strong small label code time cite");
/** Unicode's tag characters spell out text that no font shows. Flags are their one honest use. */
const INVISIBLE_CHARACTERS = /(\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f})|[\u{e0000}-\u{e007f}\u00ad]/gu;

export interface Viewing {
  cascade: Cascade;
  base: URL;
  withNoscript: boolean;
  /** Is told each element that is shown, outermost first, with its copy. */
  onShown?: (original: Element, copy: Element) => void;
}

function attributesOf({ name, attribs }: Element, base: URL): Record<string, string> {
  const kept = Object.fromEntries(Object.entries(attribs).filter(([key]) => KEPT_ATTRIBUTES.has(key)));
  if (name === "img" && attribs["data-src"]) kept.src = attribs["data-src"];
  if (kept.alt) kept.alt = kept.alt.slice(0, 200);
  if (name === "input" && /^(hidden|password)$/i.test(kept.type ?? "")) delete kept.value;
  for (const key of ["href", "src"]) {
    const url = kept[key] === undefined ? undefined : resolveUrl(kept[key], base);
    // A link to `#` is a button that needs a script.
    if (url && kept[key] !== "#" && !/^(javascript|data):$/.test(url.protocol)) kept[key] = url.href;
    else delete kept[key];
  }
  return kept;
}

function unfolded(element: Element): ChildNode[] {
  if (element.name !== "details" || "open" in element.attribs) return element.children;
  return childElements(element)
    .filter((child) => child.name === "summary")
    .slice(0, 1);
}

/** A copy of the page with only what it shows, and with absolute links. */
export function shownCopy(document: Document, ink: Ink, viewing: Viewing): Element[] {
  const { cascade, base, withNoscript, onShown } = viewing;

  function copy(element: Element, parentInk: Ink, inherited: Style, isItem: boolean): Element | undefined {
    const { name } = element;
    if (UNPAINTED.has(name) || name === "link" || name === "meta" || (name === "noscript" && !withNoscript))
      return undefined;
    const { style, variables } = cascade.styleOf(element, inherited);
    // A page that hides all of itself does so only until its scripts have run.
    if (name !== "html" && name !== "body" && hidesAll(style, element)) return undefined;
    const ink = inkOf(style, element, parentInk, () => cascade.hasBackdrop(element));
    if (!ink.visible && /^(img|input|select)$/.test(name)) return undefined;
    const result = new Element(name, attributesOf(element, base));
    onShown?.(element, result);
    const readable = showsText(ink);
    const holdsItems = /flex|grid/.test(style.display ?? "");
    const children: ChildNode[] = [];
    for (const child of unfolded(element)) {
      if (child.type === "text") {
        const text = textOf(child);
        children.push(new Text(readable || !text.trim() ? text.replace(INVISIBLE_CHARACTERS, "$1") : " "));
      } else if (isElement(child)) {
        const shown = copy(child, ink, variables, holdsItems);
        if (shown) children.push(shown);
      }
    }
    // Boxes that a style sheet sets apart must not run together as one word.
    const standsApart = INLINE.has(name) && (isItem || /block|flex|grid|table/.test(style.display ?? ""));
    setChildren(
      result,
      standsApart && !/pre|code/.test((element.parent as Element).name)
        ? [new Text(" "), ...children, new Text(" ")]
        : children,
    );
    return result;
  }

  return childElements(document).flatMap((root) => copy(root, ink, {}, false) ?? []);
}
