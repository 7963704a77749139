// The signs by which an element counts as a control.

import { isCodeEditor, isEditor } from "../dom/editors.ts";
import { get, inputType, keyword, tagOf } from "../dom/nodes.ts";
import { roleOf } from "../dom/roles.ts";
import type { Part } from "../scene/part.ts";
import { tagSet } from "../scene/tags.ts";

const WIDGET_ROLES = /* @__PURE__ */ tagSet(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem " +
    "slider spinbutton combobox textbox searchbox",
);
const UNTYPED_INPUTS = /* @__PURE__ */ tagSet("button submit reset image checkbox radio file hidden");

export function isNativeControl(part: Part): boolean {
  switch (part.tag) {
    case "a":
    case "area":
      return part.attribute("href") !== null || part.attribute("xlink:href") !== null;
    case "input":
      return inputType(part.element) !== "hidden";
    case "summary":
      return part.parent?.tag === "details";
    default:
      return part.tag === "button" || part.tag === "select" || part.tag === "textarea";
  }
}

export const isWidgetRole = (role: string): boolean => WIDGET_ROLES.has(role);

export function acceptsText(element: Element): boolean {
  const tag = tagOf(element);
  if (tag === "input") return !UNTYPED_INPUTS.has(inputType(element));
  return (
    tag === "textarea" || isEditor(element) || isCodeEditor(element) || /^(textbox|searchbox)$/.test(roleOf(element))
  );
}

export function hasClickHandler(part: Part): boolean {
  return part.attribute("onclick") !== null || part.attribute("ondblclick") !== null;
}

export const isDraggable = (element: Element): boolean => keyword(element, "draggable") === "true";

/** A `tabindex` also marks panels, code that scrolls, and headings that a script will focus. */
export function isFocusableLeaf(part: Part): boolean {
  const index = part.attribute("tabindex");
  if (index === null) return false;
  if (part.role === "gridcell" || part.tag === "td" || part.tag === "th" || part.role === "columnheader") return true;
  if (Number.parseInt(index, 10) < 0 || part.scroll || /^(pre|code|iframe|canvas|video|audio)$/.test(part.tag))
    return false;
  if (/^(tabpanel|region|dialog|document|log|status|alert|list|listbox|menu)$/.test(part.role)) return false;
  return part.children.every(
    (child) => !child.part || child.pseudo || (child.display.startsWith("inline") && !child.control),
  );
}

export function isLabelledImage(part: Part): boolean {
  return part.tag === "img" && !!part.attribute("id") && !!part.attribute("aria-label");
}

/** An `a` with no address that is wired to a script, as the arrows of many date pickers are. */
export function isScriptedAnchor(part: Part): boolean {
  if (part.tag !== "a" || part.attribute("name") !== null) return false;
  return get(part.element, "getAttributeNames")
    .call(part.element)
    .some((name) => /^data-(handler|action|event|toggle|bs-)/.test(name));
}
