// What a person has done to a page and a reload would lose: the values of its fields, and how far it is scrolled.
import { reader } from "../../../core/page/reader.ts";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface FieldValue {
  key: string;
  /** For a report. */
  name: string;
  value: string;
  /** Whether it holds anything that a fresh page might lack. */
  isChanged: boolean;
}

export interface FormState {
  fields: FieldValue[];
  scrolls: { key: string; left: number; top: number }[];
  /** The file inputs that hold files, which no script can copy. */
  uploads: string[];
}

/** A hidden field is the server's, and a token in it is the new page's own. */
const FIELDS =
  "input:not([type=hidden],[type=submit],[type=button],[type=image],[type=reset]),textarea,select,[contenteditable]";

const attribute = (element: Element, name: string): string => Element.prototype.getAttribute.call(element, name) ?? "";
const isBox = ({ type }: Field): boolean => type === "checkbox" || type === "radio";
const isEditor = (element: Element): boolean => !/^(input|textarea|select)$/.test(element.localName);
const nameOf = (field: Element): string => attribute(field, "id") || attribute(field, "name") || reader.idOf(field);

/** Each under a key that the same element gets when the page is loaded again. Ids with digits may be made anew. */
function keyed<Found extends Element>(elements: Found[]): Map<string, Found> {
  const counts = new Map<string, number>();
  const entries = elements.map((element): [string, Found] => {
    const name = attribute(element, "name") || attribute(element, "id").replace(/.*[\d:«].*/, "");
    const choice = attribute(element, "type").match(/^(radio|checkbox)$/) ? attribute(element, "value") : "";
    const kind = JSON.stringify([element.localName, name, choice]);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind}${counts.get(kind)}`, element];
  });
  return new Map(entries);
}

function fields(): Map<string, Field> {
  const isField = (element: Element): boolean =>
    !isEditor(element) || ((element as HTMLElement).isContentEditable && !element.parentElement?.isContentEditable);
  return keyed(reader.bySelector(FIELDS).filter(isField) as Field[]);
}

function scrollingBoxes(): Map<string, Element> {
  const scrolls = (box: Element): boolean =>
    box === box.ownerDocument.scrollingElement ||
    ((box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) &&
      /auto|scroll/.test(getComputedStyle(box).overflow));
  return keyed(reader.bySelector("*").filter(scrolls));
}

function heldBy(field: Field): string {
  if (isEditor(field)) return field.innerHTML;
  if ("selectedOptions" in field) return JSON.stringify([...field.selectedOptions].map(({ value }) => value));
  return isBox(field) ? ((field as HTMLInputElement).checked ? "on" : "") : field.value;
}

/** With the events that a page's framework needs to take the value over. */
function give(field: Field, value: string): void {
  const fire = (type: string): boolean => field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  if (isEditor(field)) {
    field.innerHTML = value;
    return void fire("input");
  }
  if (isBox(field)) {
    if (value || field.type === "checkbox") field.click();
    (field as HTMLInputElement).checked = value !== "";
    return;
  }
  if ("selectedOptions" in field) {
    const chosen: string[] = JSON.parse(value);
    for (const option of field.options) option.selected = chosen.includes(option.value);
  } else field.value = value;
  fire("input");
  fire("change");
}

export function readFormState(): FormState {
  const forms: FormState = { fields: [], scrolls: [], uploads: [] };
  for (const [key, field] of fields()) {
    const value = heldBy(field);
    const isChanged = isEditor(field) ? field.textContent !== "" : value !== "";
    if (field.type !== "file") forms.fields.push({ key, name: isChanged ? nameOf(field) : "", value, isChanged });
    else if (value) forms.uploads.push(nameOf(field));
  }
  for (const [key, { scrollLeft: left, scrollTop: top }] of scrollingBoxes()) {
    if (left || top) forms.scrolls.push({ key, left, top });
  }
  return forms;
}

/** Answers with what it could not restore yet. */
export function restoreFormState(forms: FormState): FormState {
  const present = fields();
  const isRestored = ({ key, value }: FieldValue): boolean => {
    const field = present.get(key);
    try {
      if (field && heldBy(field) !== value) give(field, value);
    } catch {
      // The page's Trusted Types refuse markup.
      return false;
    }
    return field !== undefined && (isEditor(field) || heldBy(field) === value);
  };
  const waiting = forms.fields.filter((field) => !isRestored(field));
  const boxes = forms.scrolls.length > 0 ? scrollingBoxes() : undefined;
  const scrolls = forms.scrolls.filter(({ key, left, top }) => {
    const box = boxes?.get(key);
    box?.scrollTo({ left, top, behavior: "instant" });
    return !box || Math.abs(box.scrollLeft - left) + Math.abs(box.scrollTop - top) > 1;
  });
  return { fields: waiting, scrolls, uploads: forms.uploads };
}
