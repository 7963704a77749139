// What a person would call an element: which one is meant, its role and its name.
import { lineOf } from "../../../core/page/reader.ts";
import { isField } from "../healing/roles.ts";
import type { Hints } from "../model/format.ts";
import { attribute, hasWords, isRendered, matches, textOf, textsAround, textsIn, tidy } from "./texts.ts";

const WIDGET_ROLES =
  "button link menuitem menuitemcheckbox menuitemradio tab option treeitem textbox searchbox combobox spinbutton listbox checkbox switch radio slider";
export const CONTROLS = `a,button,input:not([type=hidden]),select,textarea,summary,[contenteditable]:not([contenteditable=false]),${WIDGET_ROLES.split(" ").map((role) => `[role=${role}]`)}`;
export const ROWS = "tr,li,article,[role=row],[role=listitem]";

const INPUT_ROLES: Record<string, string> = {
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  number: "spinbutton",
  search: "searchbox",
  file: "file",
  submit: "button",
  button: "button",
  reset: "button",
  image: "button",
};
const TAG_ROLES: Record<string, string> = {
  a: "link",
  button: "button",
  summary: "button",
  textarea: "textbox",
  table: "table",
  ul: "list",
  ol: "list",
  img: "img",
  canvas: "canvas",
};
/** An element with more texts than this is a box, whose content may change, and is not named by all of it. */
const MOST_TEXTS_OF_A_NAME = 3;
/** An SVG of this many pixels each way is a drawing, and no icon. */
const LEAST_DRAWING = 100;

export function roleOf(element: Element): string {
  const [given = "", tag] = [attribute(element, "role"), element.localName];
  if (` ${WIDGET_ROLES} table grid list `.includes(` ${given} `)) return given;
  if (tag === "input") return INPUT_ROLES[(element as HTMLInputElement).type] ?? "textbox";
  if (tag === "select") return (element as HTMLSelectElement).multiple ? "listbox" : "combobox";
  if (matches(element, "[contenteditable]:not([contenteditable=false])")) return "textbox";
  if (tag === "svg" && Math.min(element.clientWidth, element.clientHeight) >= LEAST_DRAWING) return "canvas";
  if (Object.hasOwn(TAG_ROLES, tag)) return TAG_ROLES[tag] as string;
  if (tag === "body" || tag === "html" || element.querySelector(ROWS)) return "box";
  const count = textsIn(element, element).length;
  return count > 0 && count <= MOST_TEXTS_OF_A_NAME ? "text" : "box";
}

const labelsOf = (element: Element): Element[] => [...((element as HTMLInputElement).labels ?? [])];

/** A styled tick box or file input shows as its label. */
export const isShown = (element: Element): boolean => isRendered(element) || labelsOf(element).some(isRendered);

type Name = [text: string, source: Hints["named_by"]];

export function nameOf(element: Element, role: string): Name {
  const root = Node.prototype.getRootNode.call(element) as Document;
  const referenced = (attribute(element, "aria-labelledby")?.split(/\s+/) ?? []).flatMap((id) => {
    const label = root.getElementById(id);
    // A combobox may name its own value as a label.
    return label && !(isField(role) && element.contains(label)) ? [label] : [];
  });
  const isBox = /^(box|table|grid|list|canvas)$/.test(role);
  const content = isField(role) || isBox ? "" : textOf(element);
  const picture =
    element.localName === "img" ? element : !isBox && element.querySelector("img[alt],[aria-label],[title]");
  const sources: (() => Name)[] = [
    () => [referenced.map((label) => textOf(label) || label.textContent).join(" "), "aria"],
    () => [attribute(element, "aria-label") ?? "", "aria"],
    () => [
      isField(role)
        ? labelsOf(element)
            .map((label) => textsIn(label, element).join(" ") || label.querySelector("img")?.alt)
            .join(" ")
        : "",
      "label",
    ],
    () => [hasWords(content) ? content : "", "text"],
    () => [/^(checkbox|radio|switch)$/.test(role) ? textOf(element) : "", "text"],
    () => [
      role === "button" && element.localName === "input"
        ? (attribute(element, "alt") ?? attribute(element, "value") ?? "")
        : "",
      "value",
    ],
    () => [attribute(element, "placeholder") ?? attribute(element, "data-placeholder") ?? "", "placeholder"],
    () => [attribute(element, "title") ?? attribute(element, "data-original-title") ?? "", "title"],
    () => [
      (picture &&
        !isField(role) &&
        (attribute(picture, "alt") ?? attribute(picture, "aria-label") ?? attribute(picture, "title"))) ||
        "",
      "alt",
    ],
    () => [content, "text"],
    () => [isField(role) && !rowAround(element) ? (captionOf(element, role) ?? "") : "", "caption"],
    () => [role === "box" && !matches(element, "html,body") ? titleOf(element) : "", "caption"],
  ];
  for (const source of sources) {
    const [text, by] = source();
    if (tidy(text)) return [tidy(text), by];
  }
  return ["", undefined];
}

/** A tick box stands before its caption, and any other field after it. */
function captionOf(field: Element, role: string): string | undefined {
  const { before, after } = textsAround(field);
  return /^(checkbox|radio|switch)$/.test(role) ? (after ?? before) : before;
}

/** A card or a column goes by its first words. A bare list has none of its own. */
function titleOf(box: Element): string {
  const [first = ""] = textsIn(box);
  const row = box.querySelector(ROWS);
  return row && textsIn(row)[0] === first ? "" : first;
}

/** The nearest row or list item that has words besides the element's own. */
export function rowAround(element: Element): Element | undefined {
  return lineOf(element).find((at) => at !== element && matches(at, ROWS) && textsIn(at, element, true).length > 0);
}

/** The element that a click on this one means: a label's field, the control around it, or the innermost text. */
export function subjectOf(element: Element): Element {
  const line = lineOf(element).filter((at) => at.ownerDocument === element.ownerDocument);
  const control = line.slice(0, 6).find((at) => matches(at, `${CONTROLS},label`));
  const field = control?.localName === "label" ? (control as HTMLLabelElement).control : control;
  if (field) return field;
  if (element.scrollHeight > element.clientHeight + 20 && element.clientHeight > 0) return element;
  const text = element.textContent?.trim();
  const inner =
    text && element.childElementCount < 4 && [...element.children].find((child) => child.textContent?.trim() === text);
  return inner &&
    textsIn(inner).length === 1 &&
    !matches(element, "table,ul,ol") &&
    !inner.querySelector(ROWS) &&
    !matches(inner, CONTROLS) &&
    !inner.querySelector(CONTROLS)
    ? subjectOf(inner)
    : element;
}
