// What one element is: its role, its name, and the weaker signs by which it may be known again.
import { lineOf, parentOf, reader } from "../../../core/page/reader.ts";
import { isField } from "../healing/score.ts";
import type { FlowTarget, Hints } from "../model/format.ts";
import { attribute, hasWords, headingAbove, isRendered, matches, textOf, textsAround, textsIn, tidy } from "./texts.ts";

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
const LANDMARKS = {
  dialog: "dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",
  menu: "[role=menu],[role=listbox]",
  navigation: "nav,[role=navigation]",
  banner: "header,[role=banner]",
  contentinfo: "footer,[role=contentinfo]",
  complementary: "aside,[role=complementary]",
  form: "form",
  main: "main,[role=main]",
};
/** An element with more texts than this is a box, whose content may change, and is not named by all of it. */
const MOST_TEXTS_OF_A_NAME = 3;
const MOST_CLASSES = 5;
const ICON_LENGTH = 32;

export function roleOf(element: Element): string {
  const [given = "", tag] = [attribute(element, "role"), element.localName];
  if (` ${WIDGET_ROLES} table grid list `.includes(` ${given} `)) return given;
  if (tag === "input") return INPUT_ROLES[(element as HTMLInputElement).type] ?? "textbox";
  if (tag === "select") return (element as HTMLSelectElement).multiple ? "listbox" : "combobox";
  if (matches(element, "[contenteditable]:not([contenteditable=false])")) return "textbox";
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

/** The picture in a control, by what outlasts a change of class names. */
function iconOf(element: Element): string | undefined {
  const parts = [...[...element.querySelectorAll("i,span,use,img,path")].slice(0, 4), element];
  for (const part of parts) {
    const source = part !== element && ["src", "href", "xlink:href"].map((name) => attribute(part, name)).find(Boolean);
    if (source) return source.split(/[/#]/).at(-1)?.slice(-ICON_LENGTH);
    if (part.localName === "path") return attribute(part, "d")?.slice(0, ICON_LENGTH);
    for (const side of ["::before", "::after", undefined]) {
      const { content, backgroundImage, maskImage } = getComputedStyle(part, side);
      if (/^"\S{1,2}"$/u.test(content)) return `U+${content.codePointAt(1)?.toString(16)}`;
      const picture = /^url\("(.*)"\)/.exec(backgroundImage)?.[1] ?? /^url\("(.*)"\)/.exec(maskImage)?.[1];
      if (picture)
        return picture.startsWith("data:") ? `data:${picture.length}` : picture.split("/").at(-1)?.slice(-ICON_LENGTH);
    }
  }
  return undefined;
}

/** What the snapshot would call a control that has no name. */
export function guessFor(element: Element): string | undefined {
  const { text, control } = reader.describe(element);
  return (control && tidy(text)) || undefined;
}

/** Under the pointer it has a look that it will not have the next time. */
function lookOf(element: Element): Pick<Hints, "look" | "shape"> {
  if (matches(element, ":hover,:focus")) return {};
  const { fontSize, fontWeight, color, backgroundColor, borderTopLeftRadius, paddingLeft } = getComputedStyle(element);
  const colours = [color, backgroundColor].map((colour) => colour.replace(/rgba?|\s/g, ""));
  const look = [fontSize, fontWeight, ...colours, ...(matches(element, ":checked") ? ["checked"] : [])].join(" ");
  return { look, shape: `${borderTopLeftRadius} ${paddingLeft}` };
}

function hrefOf(element: Element): string | undefined {
  const given = element.localName === "a" ? attribute(element, "href") : undefined;
  if (!given || /^(#!?$|javascript:|data:)/i.test(given)) return undefined;
  const { origin, pathname, search, hash, href } = element as HTMLAnchorElement;
  return (given.startsWith("#") ? given : origin === location.origin ? pathname + search + hash : href)?.slice(0, 200);
}

function columnOf(element: Element): string | undefined {
  const cell = element.closest("td,[role=gridcell],[role=cell]");
  const table = cell?.closest("table,[role=grid],[role=table],[role=treegrid]");
  const headers = table?.querySelector("th,[role=columnheader]")?.parentElement;
  if (!cell?.parentElement || !headers || headers === cell.parentElement) return undefined;
  const index = attribute(cell, "aria-colindex");
  const header = index
    ? table?.querySelector(`[role=columnheader][aria-colindex="${CSS.escape(index)}"]`)
    : headers.children[[...cell.parentElement.children].indexOf(cell)];
  return (header && textOf(header)) || undefined;
}

/** A selector by position, within the element's own document or shadow root. */
export function pathOf(element: Element): string {
  const steps: string[] = [];
  for (
    let at: Element | null = element;
    at && at.localName !== "html";
    at = Reflect.get(Node.prototype, "parentElement", at)
  ) {
    let [place, isAlone] = [1, true];
    for (let other = at.previousElementSibling; other; other = other.previousElementSibling)
      if (other.localName === at.localName) place++;
    for (let other = at.nextElementSibling; other && isAlone; other = other.nextElementSibling)
      isAlone = other.localName !== at.localName;
    steps.unshift(CSS.escape(at.localName) + (place === 1 && isAlone ? "" : `:nth-of-type(${place})`));
  }
  return steps.join(">") || "html";
}

export function selectorOfFrame(frame: Element): string {
  const name = ["title", "name", "id"].find((each) => attribute(frame, each));
  return name ? `${frame.localName}[${name}=${JSON.stringify(attribute(frame, name))}]` : pathOf(frame);
}

export function framesAround(line: Element[]): string[] | undefined {
  const frames = line.slice(1).filter((at) => /^i?frame$/.test(at.localName));
  return frames.length > 0 ? frames.map(selectorOfFrame).reverse() : undefined;
}

function landmarkOf(line: Element[]): string | undefined {
  if (line.some((at) => matches(at, LANDMARKS.dialog))) return "dialog";
  for (const at of line)
    for (const [name, selector] of Object.entries(LANDMARKS)) if (matches(at, selector)) return name;
  return undefined;
}

export type Signs = FlowTarget & { hints: Hints };

const iconIn = (element: Element, role: string): string | undefined =>
  isField(role) || /^(table|grid|list|canvas)$/.test(role) || element.childElementCount > 3
    ? undefined
    : iconOf(element);

/** The signs that say what an element is. They are enough to rule most elements out. */
export function ownSigns(element: Element): Signs {
  const role = roleOf(element);
  const [name, named_by] = nameOf(element, role);
  const field = attribute(element, "name");
  const isOneOfAGroup = field && /^(radio|checkbox)$/.test(role) && attribute(element, "value");
  const hints: Hints = {
    tag: element.localName,
    named_by,
    type: element.localName === "input" ? (element as HTMLInputElement).type : undefined,
    id: attribute(element, "id"),
    test_id: attribute(element, "data-testid"),
    field: isOneOfAGroup ? `${field}=${attribute(element, "value")}` : field,
    href: hrefOf(element),
    icon: name ? undefined : iconIn(element, role),
  };
  return { role, name: name || undefined, hints };
}

/** With the signs that say where it is. */
export function allSigns(element: Element, own: Signs = ownSigns(element)): Signs {
  const line = lineOf(element);
  const hints: Hints = {
    ...own.hints,
    classes: attribute(element, "class")?.split(/\s+/).slice(0, MOST_CLASSES).join(" "),
    icon: own.hints.icon ?? iconIn(element, own.role),
    icon_classes: own.name
      ? undefined
      : element.firstElementChild?.getAttribute("class")?.slice(0, 2 * ICON_LENGTH) || undefined,
    ...lookOf(element),
    landmark: landmarkOf(line),
    nesting:
      line
        .slice(1)
        .map((at) => at.localName)
        .filter((tag) => !/^(div|span|html|body|tbody)$/.test(tag))
        .reverse()
        .join(" ") || undefined,
    ...textsAround(element),
    path: pathOf(element),
    frames: framesAround(line),
  };
  return {
    role: own.role,
    name: own.name,
    column: columnOf(element),
    section: parentOf(element) ? headingAbove(element) : undefined,
    hints,
  };
}
