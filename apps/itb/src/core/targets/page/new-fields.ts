// After "Add a row", a field's name means the one in that row.
import { reader } from "../../page/reader.ts";
import { KINDS } from "./kinds.ts";

const MOST_PRESSES = 20;
/** The fields that there were before each press, the latest first. */
let presses: WeakSet<Element>[] = [];
let lastBatch: number | undefined;

/** Only the presses of one call's steps count. */
export function noteBatch(batch: number | undefined): void {
  if (batch === undefined || batch !== lastBatch) presses = [];
  lastBatch = batch;
}

/** To be called just before a press. */
export function noteFields(target: Element): void {
  const fields = new WeakSet(Document.prototype.querySelectorAll.call(target.ownerDocument, KINDS.field));
  presses = [fields, ...presses].slice(0, MOST_PRESSES);
}

/** The one of these fields that the latest press to bring any has brought; else all. */
export function newestOf(candidates: Element[]): Element[] {
  for (const fields of presses) {
    const added = candidates.filter((element) => !fields.has(element) && !fields.has(reader.fieldOf(element)));
    if (added.length > 0) return added.length === 1 ? added : candidates;
  }
  return candidates;
}
