// A field in a table, which has no name but its column's.
import { lineOf, reader } from "../../page/reader.ts";
import { isOfKind, type Kind } from "./kinds.ts";

const HEADER = "th,[role=columnheader]";
const TABLE = "table,[role=table],[role=grid],[role=treegrid]";

const around = (element: Element, selector: string): Element | undefined =>
  lineOf(element).find((part) => Element.prototype.matches.call(part, selector));

/** The fields under the header that holds this element. */
export function fieldsUnder(heading: Element, kind: Kind): Element[] {
  const header = around(heading, HEADER);
  const table = header && around(header, TABLE);
  if (!header || !table) return [];
  const { left, right, bottom } = header.getBoundingClientRect();
  return reader.controls().filter((control) => {
    if (!isOfKind(control, kind) || around(control, TABLE) !== table) return false;
    const { x, y, width } = control.getBoundingClientRect();
    return y >= bottom - 1 && x + width / 2 >= left && x + width / 2 <= right;
  });
}
