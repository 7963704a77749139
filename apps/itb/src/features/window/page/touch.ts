import { deepActiveElement, heldOrGone } from "@itb/driver/page";
import type { Box, Picked, Point, SelectList } from "@itb/window/messages";
import { lineOf, reader } from "../../../core/page/reader.ts";

const LONGEST_NAME = 120;
/** A field stays one when a button has made its password visible. */
const passwordFields = new Set<HTMLInputElement>();
let openSelect: HTMLSelectElement | undefined;

function describeBriefly(element: Element): Picked & { box: Box } {
  const { id, text, x, y, width, height } = reader.describe(element);
  return {
    id,
    text: text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text,
    box: { x, y, width, height },
  };
}

export function describeTarget(key: string): (Picked & { box: Box }) | undefined {
  const element = heldOrGone(key);
  return element && describeBriefly(reader.standInFor(element) ?? element);
}

/** The control at a point, or else the element there. */
export function pickAt({ x, y }: Point): Picked {
  const element = reader.elementAt(x, y);
  if (!element || element.matches("html,body")) return { text: "" };
  return describeBriefly(reader.controlOf(element) ?? element);
}

/** What the document's password fields hold. */
export function passwordsHeld(): string[] {
  const focused = deepActiveElement();
  const candidates = [
    ...(focused.getRootNode() as ParentNode).querySelectorAll("input"),
    focused,
  ] as HTMLInputElement[];
  for (const field of candidates)
    if (field.type === "password" || /password/.test(field.getAttribute("autocomplete") ?? ""))
      passwordFields.add(field);
  return [...passwordFields].map(({ value }) => value).filter(Boolean);
}

/** The list of the drop-down `select` at a point, which takes the focus. */
export function openSelectAt({ x, y }: Point): SelectList | undefined {
  const select = lineOf(reader.elementAt(x, y)).find(({ localName }) => localName === "select") as typeof openSelect;
  if (!select || select.multiple || select.size > 1 || select.matches(":disabled")) return undefined;
  openSelect = select;
  select.focus();
  const options = [...select.options].map((option) => ({
    text: option.label || option.text,
    selected: option.selected,
    disabled: option.hidden !== false || option.matches(":disabled"),
  }));
  return { box: describeBriefly(select).box, options };
}

export function chooseInSelect(index: number): void {
  if (!openSelect || openSelect.selectedIndex === index) return;
  openSelect.selectedIndex = index;
  openSelect.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  openSelect.dispatchEvent(new Event("change", { bubbles: true }));
}
