// A field whose caption is only beside it, and not tied to it by markup.
import { lineOf, reader } from "../../page/reader.ts";
import { KINDS, type Kind } from "./kinds.ts";

/** How many boxes up a caption and its field may meet. */
const LEVELS = 4;
/** A mark for a required field, or a short hint, may stand between them. */
const MOST_BETWEEN = 40;
const ROW = "tr,li,[role=row]";
/** A drawn select may have no role at all. */
const DRAWN = "[tabindex]:not(a,[tabindex='-1']),button:not([type=submit])";

const follows = (element: Element, other: Element): boolean =>
  other.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;

function wordsBetween(caption: Element, field: Element): string {
  const range = caption.ownerDocument.createRange();
  range.setStartAfter(caption);
  range.setEndBefore(field);
  return range.toString().replace(/\s+/g, " ").trim();
}

/** The first field after a caption, if it is close by and has no label of its own. */
export function fieldAfter(caption: Element, kind: Kind): Element | undefined {
  const selectors = kind === "choice" || kind === "field" ? [KINDS[kind], DRAWN] : [KINDS[kind]];
  const isShown = (field: Element): boolean => field.checkVisibility() || reader.standInFor(field) !== undefined;
  for (const box of lineOf(caption).slice(1, LEVELS + 1)) {
    const first = (selector: string): Element | undefined =>
      [...Element.prototype.querySelectorAll.call(box, selector)].find(
        (field) => follows(field, caption) && isShown(field),
      );
    const fields = selectors.flatMap((selector) => first(selector) ?? []);
    const field = fields.find((own) => wordsBetween(caption, own).length <= MOST_BETWEEN && !isLabelled(own));
    if (field) return reader.standInFor(field) ?? field;
    if (fields.length > 0 || Element.prototype.matches.call(box, `${ROW},body`)) return undefined;
  }
  return undefined;
}

function isLabelled(field: Element): boolean {
  return [...((field as HTMLInputElement).labels ?? [])].some((label) => label.innerText.trim() !== "");
}
