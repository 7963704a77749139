import { reader } from "../../page/reader.ts";

const TEXT_INPUT =
  "input:not([type=submit],[type=button],[type=image],[type=reset],[type=checkbox],[type=radio],[type=file],[type=hidden])";

/** The controls that each kind of action can use. */
export const KINDS = {
  text: `textarea,[contenteditable],[role=textbox],${TEXT_INPUT}`,
  choice: "select,[role=combobox],[role=listbox],[aria-haspopup],[role=slider],input[type=range]",
  file: "input[type=file]",
  field:
    "select,textarea,[contenteditable],input:not([type=submit],[type=button],[type=hidden]),[role=textbox],[role=combobox],[role=listbox],[role=slider],[aria-checked]",
};

export type Kind = keyof typeof KINDS;

export function isOfKind(element: Element, kind: Kind): boolean {
  return Element.prototype.matches.call(reader.fieldOf(element), KINDS[kind]);
}
