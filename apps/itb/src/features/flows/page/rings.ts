// The boxes that belong to one element and to none of its twins: its row, its card, its panel.
import { lineOf, parentOf } from "../../../core/page/reader.ts";
import { ROWS, rowAround } from "./names.ts";
import { MOST_TEXTS, matches, textsIn } from "./texts.ts";

export interface Ring {
  box: Element;
  texts: string[];
}

const MOST_RINGS = 4;

export class Twins {
  /** The boxes that hold more than one of them. */
  readonly #shared = new Set<Element>();

  constructor(elements: Element[]) {
    const seen = new Set<Element>();
    for (const element of elements) {
      for (let at = parentOf(element); at && !this.#shared.has(at); at = parentOf(at))
        (seen.has(at) ? this.#shared : seen).add(at);
    }
  }

  /** From the smallest outwards, each with more words than the last. A row is the last. */
  ringsOf(element: Element): Ring[] {
    const rings: Ring[] = [];
    for (const box of lineOf(element).slice(1)) {
      if (this.#shared.has(box) || box.localName === "body" || rings.length === MOST_RINGS) break;
      const isRow = matches(box, ROWS);
      const texts = textsIn(box, element, isRow);
      if (texts.length > (rings.at(-1)?.texts.length ?? 0)) rings.push({ box, texts });
      else if (isRow && rings.length > 0) rings.splice(-1, 1, { box, texts });
      if ((isRow && texts.length > 0) || texts.length >= MOST_TEXTS) break;
    }
    // Twins may share a row, as the tick boxes of a grid do.
    const row = rings.length === 0 && rowAround(element);
    return row ? [{ box: row, texts: textsIn(row, element, true) }] : rings;
  }
}
