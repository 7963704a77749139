import { textOfContent } from "../dom/content.ts";
import { attribute, get, hasAttribute, parentElement, tagOf } from "../dom/nodes.ts";
import type { Layout } from "../layout/index.ts";
import type { Part } from "../scene/part.ts";
import { hasWords } from "../words.ts";

const BULLET = /^(|none|disc|circle|square|disclosure-.*)$/;
/** Beyond this many items, asking for the style of each would make a snapshot's cost follow the list's length. */
const STYLED_ITEMS = 1000;

interface Count {
  next: Element | null;
  value: number;
  step: number;
  seen: number;
}

/** The numbers that a browser draws before list items. Items must be asked for in their order. */
export class ListNumbers {
  private readonly layout: Layout;
  private readonly counts = new Map<Element, Count>();

  constructor(layout: Layout) {
    this.layout = layout;
  }

  of(part: Part): string | undefined {
    const type = part.style("list-style-type");
    if (BULLET.test(type) || part.sets("list-style-image")) return undefined;
    const content = this.layout.style(part.element, "content", "::marker");
    const own = content && content !== "normal" ? content : /^["']/.test(type) ? type : undefined;
    if (own === undefined) {
      part.ordinal = this.valueOf(part.element);
      return `${format(part.ordinal, type)}.`;
    }
    const text = textOfContent(own, part.element).trim();
    return hasWords(text) ? text : undefined;
  }

  private valueOf(item: Element): number {
    const list = parentElement(item);
    if (!list) return 1;
    const count = this.counts.get(list) ?? startCount(list);
    this.counts.set(list, count);
    for (let element = count.next; element; element = count.next) {
      count.next = get(element, "nextElementSibling");
      if (element !== item && !this.isCounted(element, ++count.seen)) continue;
      count.value = integer(element, "value") ?? count.value + count.step;
      if (element === item) break;
    }
    return count.value;
  }

  private isCounted(element: Element, seen: number): boolean {
    if (seen <= STYLED_ITEMS) return this.layout.style(element, "display").includes("list-item");
    return tagOf(element) === "li" && !hasAttribute(element, "hidden");
  }
}

function startCount(list: Element): Count {
  const step = hasAttribute(list, "reversed") ? -1 : 1;
  const items = (): number =>
    [...get(list, "children")].filter((child) => tagOf(child) === "li" && !hasAttribute(child, "hidden")).length;
  const start = integer(list, "start") ?? (step < 0 ? items() : 1);
  return { next: get(list, "firstElementChild"), value: start - step, step, seen: 0 };
}

function integer(element: Element, name: string): number | undefined {
  const value = Number.parseInt(attribute(element, name) ?? "", 10);
  return Number.isNaN(value) ? undefined : value;
}

function format(value: number, type: string): string {
  if (type === "decimal-leading-zero") return String(value).padStart(2, "0");
  const spell = /-(alpha|latin)$/.test(type) ? letters : type.endsWith("-roman") && value < 4000 ? roman : undefined;
  if (!spell || value < 1) return String(value);
  return type.startsWith("upper") ? spell(value).toUpperCase() : spell(value);
}

function letters(value: number): string {
  return value > 0 ? letters(Math.floor((value - 1) / 26)) + String.fromCharCode(97 + ((value - 1) % 26)) : "";
}

function roman(value: number): string {
  const digits = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"];
  const place = (digit: string, power: number): string =>
    (digits[Number(digit)] ?? "").replace(/./g, (sign) => "ivxlcdm"[power * 2 + "abc".indexOf(sign)] ?? "");
  return [...String(value)].reverse().map(place).reverse().join("");
}
