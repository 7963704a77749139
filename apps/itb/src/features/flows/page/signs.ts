// The signs by which an element may be known again: what it is, and where it stands.
import { lineOf, parentOf, reader } from "../../../core/page/reader.ts";
import { isField } from "../healing/roles.ts";
import type { FlowTarget, Hints } from "../model/format.ts";
import { nameOf, roleOf } from "./names.ts";
import { attribute, headingAbove, matches, textOf, textsAround, tidy } from "./texts.ts";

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
const MOST_CLASSES = 5;
const ICON_LENGTH = 32;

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
    icon: name && element.textContent?.trim() ? undefined : iconIn(element, role),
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
