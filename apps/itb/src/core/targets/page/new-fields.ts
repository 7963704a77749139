// After "Add a row", a field's name means the one in that row.
import { reader } from "../../page/reader.ts";
import { KINDS } from "./kinds.ts";

const MOST_PRESSES = 20;
let presses: { at: number; fields: WeakSet<Element> }[] = [];

/** To be called just before a press. */
export function noteFields(target: Element): void {
  const fields = new WeakSet(Document.prototype.querySelectorAll.call(target.ownerDocument, KINDS.field));
  presses = [{ at: performance.now(), fields }, ...presses].slice(0, MOST_PRESSES);
}

/** The one of these fields that the latest press to bring any has brought, if it was made within this time; else all. */
export function newestOf(candidates: Element[], withinMs: number): Element[] {
  for (const { at, fields } of presses) {
    if (performance.now() - at > withinMs) break;
    const added = candidates.filter((element) => !fields.has(element) && !fields.has(reader.fieldOf(element)));
    if (added.length > 0) return added.length === 1 ? added : candidates;
  }
  return candidates;
}
