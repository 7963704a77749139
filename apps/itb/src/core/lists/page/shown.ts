import type { ShownElement } from "@itb/transform/page";

export type Rect = ShownElement["rect"];

/** A shown element that knows its surroundings. */
export interface Shown extends Omit<ShownElement, "children"> {
  parent: Shown | undefined;
  content: (Shown | string)[];
  children: Shown[];
  /** It or something in it has words or a value. */
  filled: boolean;
  /** Its place in tree order, and that of its last descendant. */
  order: number;
  lastOrder: number;
}

/** A tree's elements, in order. */
export function indexTree(root: ShownElement): Shown[] {
  const all: Shown[] = [];
  const add = (source: ShownElement, parent: Shown | undefined): Shown => {
    const filled = Boolean(source.value);
    const shown: Shown = { ...source, parent, content: [], children: [], filled, order: all.length, lastOrder: 0 };
    all.push(shown);
    for (const child of source.children) {
      const own = typeof child === "string" ? child : add(child, shown);
      shown.content.push(own);
      if (typeof own !== "string") shown.children.push(own);
      shown.filled ||= typeof own === "string" || own.filled;
    }
    shown.lastOrder = all.length - 1;
    return shown;
  };
  add(root, undefined);
  return all;
}

export const holds = (outer: Shown, inner: Shown): boolean =>
  inner.order >= outer.order && inner.order <= outer.lastOrder;

export function closest(start: Shown | undefined, test: (shown: Shown) => boolean): Shown | undefined {
  let at = start;
  while (at && !test(at)) at = at.parent;
  return at;
}

/** The outermost descendants that pass a test. */
export function outermost(root: Shown, test: (shown: Shown) => boolean): Shown[] {
  return root.children.flatMap((child) => (test(child) ? child : outermost(child, test)));
}

// Through the prototype, since a form's fields shadow its members.
export const attribute = ({ element }: Shown, name: string): string =>
  Element.prototype.getAttribute.call(element, name) ?? "";
export const classesOf = (shown: Shown): string[] => attribute(shown, "class").match(/\S+/g) ?? [];
export const styleOf = ({ element }: Shown): CSSStyleDeclaration => getComputedStyle(element);

export function numberIn(shown: Shown, name: string): number | undefined {
  const value = Number.parseInt(attribute(shown, name), 10);
  return Number.isNaN(value) ? undefined : value;
}

/** Its tag and first class, unless that has a number in it, as ids and generated names do. */
export function signatureOf(shown: Shown): string {
  const [name = ""] = classesOf(shown);
  return name && !/\d\d|\d$/.test(name) ? `${shown.tag}.${name}` : shown.tag;
}

export const heightOf = ({ top, bottom }: Rect): number => bottom - top;
export const hasOwnWords = (shown: Shown): boolean => shown.content.some((child) => typeof child === "string");
export const isPicture = ({ tag, role }: Shown): boolean => tag === "img" || tag === "svg" || role === "img";

export function unionOf(parts: Shown[]): Rect {
  const rects = parts.map(({ rect }) => rect).filter((rect) => heightOf(rect) > 0);
  const side = (name: keyof Rect, pick: (a: number, b: number) => number): number =>
    rects.reduce((far, rect) => pick(far, rect[name]), rects[0]?.[name] ?? 0);
  return {
    top: side("top", Math.min),
    bottom: side("bottom", Math.max),
    left: side("left", Math.min),
    right: side("right", Math.max),
  };
}

export const fold = (text: string): string => text.replace(/\s+/g, " ").trim();

function joined(shown: Shown, withValue: (shown: Shown) => boolean): string {
  if (shown.value !== undefined && withValue(shown))
    return ` ${shown.value} ${shown.tag === "label" ? joined(shown, () => false) : ""}`;
  return shown.filled
    ? shown.content.map((child) => (typeof child === "string" ? child : joined(child, withValue))).join("")
    : "";
}

/** Its words alone, as a header or a button has them. */
export const wordsOf = (shown: Shown): string => fold(joined(shown, () => false));

/** Its words and the values of its fields; without any, what its pictures stand for. */
export function textOf(shown: Shown): string {
  return fold(joined(shown, (inner) => !isPicture(inner))) || fold(joined(shown, isPicture));
}

const isLink = (shown: Shown): boolean => shown.tag === "a" && shown.filled && attribute(shown, "href") !== "";

/** The address of the first link in it, or of the one around it. */
export function urlOf(shown: Shown): string | undefined {
  const link = closest(shown, isLink) ?? outermost(shown, isLink)[0];
  const url = link && URL.parse(attribute(link, "href"), link.element.baseURI);
  return url && !/^(javascript|data|vbscript):/.test(url.protocol) ? url.href : undefined;
}
