// What a control is called, what it holds and what state it is in.

import {
  absoluteUrl,
  attribute,
  get,
  hasAttribute,
  inputType,
  keyword,
  parentElement,
  queryAll,
  tagOf,
} from "../dom/nodes.ts";
import { roleOf as declaredRole } from "../dom/roles.ts";
import type { ControlState } from "../layout/index.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { Attributes } from "../tree.ts";
import { hidesItsValue } from "../visibility/ink.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName, cut, foldSpace, hasLetters, NAME_LIMIT, withoutInkless } from "../words.ts";
import { holdsControl } from "./beside.ts";
import { acceptsText, isDraggable, isWidgetRole } from "./evidence.ts";
import { guessFromIcon, guessLabel } from "./guess.ts";
import { isStyledDisabled, stateByLook } from "./looks.ts";
import { labelOf, textOfAll } from "./name.ts";
import { showsPlaceholder } from "./stand-ins.ts";

const MOST_OPTIONS = 25;
const SPECIAL_TYPES = /^(email|tel|url|search|number|range|color|date|time|datetime-local|month|week)$/;
const BUTTON_TEXTS = new Map(Object.entries({ submit: "Submit", reset: "Reset", button: "" }));

export interface Description {
  kind: "clickable" | "accepts_text" | "accepts_file";
  /** What a native field shows. Any other control shows its content. */
  value?: string;
  attributes: Attributes;
}

type Loose = Record<string, string | number | boolean | null | undefined>;

export function describeControl(tree: LayoutTree, part: Part, urls = false): Description {
  const field = part.control?.field ?? part.element;
  const tag = tagOf(field);
  const type = tag === "input" ? inputType(field) : "";
  const state = FIELDS.has(tag) ? tree.layout.control(field) : {};
  const kind = type === "file" ? "accepts_file" : acceptsText(field) ? "accepts_text" : "clickable";
  const options = tag === "select" ? queryAll(field, "option") : undefined;
  // The label of a file input shows its own words only until files are chosen.
  let value =
    FIELDS.has(part.tag) || type === "range" || (type === "file" && state.value)
      ? shownValue(field, type, state, options)
      : undefined;
  if (value && kind === "accepts_text" && !/^(range|color)$/.test(type) && hidesItsValue(part)) value = "";
  if (part.code) value = part.code.text;
  const hint =
    tag === "input" &&
    field !== part.element &&
    kind === "accepts_text" &&
    showsPlaceholder(tree, part) &&
    plainText(tree, part, NAME_LIMIT);
  if (hint) value = "";
  const text = value === undefined ? plainText(tree, part, NAME_LIMIT) : BUTTON_TEXTS.has(type) ? value : "";
  const href =
    urls && (part.tag === "a" || part.tag === "area") && (part.attribute("href") ?? part.attribute("xlink:href"));
  const kept: Attributes = {};
  const keep = (attributes: Loose | undefined): void => {
    for (const name in attributes) {
      const given = attributes[name];
      if (given || (given === false && (name === "checked" || name === "expanded"))) kept[name] = given;
    }
  };
  keep({ role: roleOf(part, field, type), type: SPECIAL_TYPES.test(type) && type });
  const names = namesOf(tree, part, field, kind === "accepts_text" && !value ? "" : text);
  if (hint) names.placeholder = asName(hint);
  keep(names);
  keep(rangeOf(field, type));
  keep({ multiline: !part.code && (tag === "textarea" || keyword(field, "aria-multiline") === "true") });
  keep(part.code?.attributes);
  keep({
    password: type === "password",
    multiple: (type === "file" || tag === "select") && hasAttribute(field, "multiple"),
    accept: type === "file" && asName(attribute(field, "accept")),
  });
  keep(statesOf(tree, part, field, state));
  keep({
    options: options ? listOf(options) : type && suggestionsOf(tree, field),
    href: href !== false && href !== null && shortAddress(absoluteUrl(href, part.frame.page.baseUrl)),
  });
  return { kind, value: value ?? (part.worded ? undefined : ariaValue(field)), attributes: kept };
}

export function shortAddress(address: string): string {
  return /^\s*data:/i.test(address) ? cut(address.split(/[;,]/, 1)[0] ?? "", 80) : cut(address, 2000);
}

function shownValue(field: Element, type: string, state: ControlState, options?: Element[]): string {
  if (options) return cut((state.chosen ?? []).map((index) => optionText(options[index])).join(", "), NAME_LIMIT * 5);
  if (/^(checkbox|radio|image)$/.test(type)) return "";
  if (BUTTON_TEXTS.has(type)) return asName(attribute(field, "value") ?? BUTTON_TEXTS.get(type));
  const value = state.value ?? "";
  return type === "password" ? "•".repeat([...value].length) : withoutInkless(value);
}

const optionText = (option: Element | undefined): string =>
  asName(option && (attribute(option, "label") || option.textContent));

function listOf(options: Element[]): string {
  const offered = options.slice(0, MOST_OPTIONS * 4).filter((option) => !hasAttribute(option, "hidden"));
  return cut(offered.map(optionText).filter(Boolean).slice(0, MOST_OPTIONS).join(" | "));
}

function suggestionsOf({ lookup }: LayoutTree, field: Element): string {
  const options = lookup.referenced(field, "list").flatMap((list) => queryAll(list, "option").slice(0, MOST_OPTIONS));
  return cut(
    options
      .map((option) => asName(attribute(option, "value") ?? option.textContent))
      .filter(Boolean)
      .join(" | "),
  );
}

function ariaValue(field: Element): string | undefined {
  return asName(attribute(field, "aria-valuetext") ?? attribute(field, "aria-valuenow")) || undefined;
}

function roleOf(part: Part, field: Element, type: string): string | undefined {
  if (type === "checkbox" || type === "radio") return declaredRole(field) === "switch" ? "switch" : type;
  const role = field === part.element ? part.role : declaredRole(field);
  if (isWidgetRole(role) || role === "gridcell") return /^(button|link|textbox)$/.test(role) ? undefined : role;
  if (part.tag !== "select") return undefined;
  return hasAttribute(field, "multiple") || Number(attribute(field, "size")) > 1 ? "listbox" : "combobox";
}

function namesOf(tree: LayoutTree, part: Part, field: Element, text: string): Loose {
  // Ace names its field after the caret's place.
  const keys =
    part.code && !part.attribute("class")?.includes("ace_editor")
      ? queryAll(part.element, "textarea[aria-label],[role=textbox][aria-label]")[0]
      : undefined;
  const ariaLabel = asName(
    attribute(field, "aria-label") ?? part.attribute("aria-label") ?? (keys && attribute(keys, "aria-label")),
  );
  const placeholder = asName(
    attribute(field, "placeholder") ?? attribute(field, "aria-placeholder") ?? editorHint(field),
  );
  const name = labelOf(tree, part, field, text);
  const squeezed = (words: string): string => words.replace(/\s/g, "").toLowerCase();
  const given = !name || squeezed(text).includes(squeezed(name).replace(/…$/, "")) || name === ariaLabel;
  const named = hasLetters(text + name + ariaLabel + placeholder);
  // A number is a name of its own, as on a calendar, unless it counts what an icon shows.
  const counted = !named && /\p{N}/u.test(text + name + ariaLabel);
  const guess =
    named || part.code || part.role === "gridcell" || holdsControl(part, 2)
      ? undefined
      : counted
        ? guessFromIcon(part.element)
        : guessLabel(tree, part, field);
  return { placeholder, "aria-label": ariaLabel, label: !given && name, guessed_label: guess };
}

const editorHint = (field: Element): string | null =>
  acceptsText(field) ? attribute(field, "data-placeholder") : null;

function rangeOf(field: Element, type: string): Loose {
  const bound = (name: string, usual: string): string =>
    asName(attribute(field, type ? name : `aria-value${name}`) ?? (type === "range" ? usual : ""));
  // Widgets write the largest safe integer for "no limit".
  const limit = (value: string): string => (Math.abs(Number(value)) >= Number.MAX_SAFE_INTEGER ? "" : value);
  return { min: limit(bound("min", "0")), max: limit(bound("max", "100")) };
}

function statesOf(tree: LayoutTree, part: Part, field: Element, state: ControlState): Loose {
  const isField = FIELDS.has(tagOf(field));
  const flag = (name: string): boolean =>
    (isField && hasAttribute(field, name)) || keyword(field, `aria-${name}`) === "true";
  const sort = sortOf(part);
  const current = keyword(field, "aria-current") || keyword(part.element, "aria-current");
  const states: Loose = {
    disabled: isDisabled(field) || isStyledDisabled(part),
    readonly: flag("readonly") && !part.code,
    required: flag("required"),
    checked: state.checked ?? checkedByAria(part, field),
    selected: keyword(field, "aria-selected") === "true",
    expanded:
      part.tag === "summary"
        ? part.parent?.attribute("open") !== null
        : truth(keyword(field, "aria-expanded") || keyword(part.element, "aria-expanded")),
    current: current !== "" && current !== "false",
    draggable: isDraggable(field) || part.control?.grabbed,
    sorted: /^(a|de)scending$/.test(sort) && sort,
    invalid: asName(state.invalid) || invalidByAria(tree, field),
  };
  const declares = states.checked !== undefined || states.selected || states.current || field !== part.element;
  return declares ? states : Object.assign(states, stateByLook(part));
}

/** The order of a column is told by its header, or by the control that has the header's words. */
function sortOf(part: Part): string {
  for (let at: Part | undefined = part, level = 0; at && level < 6; at = at.parent, level++) {
    if (at !== part && (at.control || !part.worded)) break;
    if (at === part ? at.attribute("aria-sort") : at.tag === "th" || at.role === "columnheader")
      return keyword(at.element, "aria-sort");
  }
  return "";
}

const truth = (word: string): boolean | undefined => (word === "true" ? true : word === "false" ? false : undefined);

function checkedByAria(part: Part, field: Element): boolean | "mixed" | undefined {
  const word = keyword(field, "aria-checked") || keyword(field, "aria-pressed");
  return word === "mixed" ? word : (truth(word) ?? (/checkbox|radio|switch/.test(part.role) ? false : undefined));
}

function invalidByAria(tree: LayoutTree, field: Element): string | boolean {
  if (/^(|false)$/.test(keyword(field, "aria-invalid"))) return false;
  return foldSpace(textOfAll(tree, tree.lookup.referenced(field, "aria-errormessage"))) || true;
}

export function isDisabled(element: Element): boolean {
  const native = FIELDS.has(tagOf(element)) || /^(button|option)$|-/.test(tagOf(element));
  if (keyword(element, "aria-disabled") === "true" || (native && hasAttribute(element, "disabled"))) return true;
  if (get(element, "closest").call(element, "[aria-disabled=true]")) return true;
  if (!native) return false;
  for (let child = element, parent = parentElement(child); parent; child = parent, parent = parentElement(child)) {
    if (tagOf(parent) !== "fieldset" || !hasAttribute(parent, "disabled")) continue;
    if (tagOf(child) !== "legend" || get(parent, "firstElementChild") !== child) return true;
  }
  return false;
}
