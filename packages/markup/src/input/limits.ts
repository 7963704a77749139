import { MarkupError } from "../error.ts";
import type { Resource } from "./resources.ts";

/**
 * The most that one page may hold. Its frames and style sheets count towards it. `nodes` are its elements, attributes
 * and texts together, each of which takes about a kilobyte until the page has been read.
 */
export const LIMITS = { bytes: 64 * 1024 * 1024, elements: 500_000, nodes: 1_500_000, depth: 2000 } as const;

type Amounts = Record<"bytes" | "elements" | "nodes", number>;

const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

function tooLarge(cause: string): MarkupError {
  return new MarkupError("too_large", cause, "Save the part of the page that you need, or split the file.");
}

/** What one page has used so far. */
export class Budget {
  readonly #most: Amounts;
  readonly #used: Amounts = { bytes: 0, elements: 0, nodes: 0 };

  constructor(most: Amounts = LIMITS) {
    this.#most = most;
  }

  spendBytes(count: number): void {
    this.#used.bytes += count;
    if (this.#used.bytes > this.#most.bytes)
      throw tooLarge(`The page, with its style sheets and frames, is larger than ${this.#most.bytes >> 20} MiB.`);
  }

  spendOn(resource: Resource): void {
    if (!resource.embedded) this.spendBytes(resource.bytes.length);
  }

  /** `others` are attributes and texts. */
  spendNodes(elements: number, others: number): void {
    this.#used.elements += elements;
    this.#used.nodes += elements + others;
    if (this.#used.elements > this.#most.elements)
      throw tooLarge(`The page has more than ${figure(this.#most.elements)} elements.`);
    if (this.#used.nodes > this.#most.nodes)
      throw tooLarge(`The page has more than ${figure(this.#most.nodes)} elements, attributes and texts.`);
  }
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.depth) throw tooLarge("The page's elements are nested more than 2,000 levels deep.");
}
