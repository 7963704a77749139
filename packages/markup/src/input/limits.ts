import { MarkupError } from "../error.ts";
import type { Resource } from "./resources.ts";

/** The most that one page may hold. Its frames and style sheets count towards it. */
export const LIMITS = { bytes: 64 * 1024 * 1024, elements: 500_000, depth: 2000 } as const;

function tooLarge(cause: string): MarkupError {
  return new MarkupError("too_large", cause, "Save the part of the page that you need, or split the file.");
}

/** What one page has used so far. */
export class Budget {
  readonly #maxBytes: number;
  #bytes = 0;
  #elements = 0;

  constructor(maxBytes: number = LIMITS.bytes) {
    this.#maxBytes = maxBytes;
  }

  spendBytes(count: number): void {
    this.#bytes += count;
    if (this.#bytes > this.#maxBytes)
      throw tooLarge("The page, with its style sheets and frames, is larger than 64 MiB.");
  }

  spendOn(resource: Resource): void {
    if (!resource.embedded) this.spendBytes(resource.bytes.length);
  }

  spendElements(count: number): void {
    this.#elements += count;
    if (this.#elements > LIMITS.elements) throw tooLarge("The page has more than 500,000 elements.");
  }
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.depth) throw tooLarge("The page's elements are nested more than 2,000 levels deep.");
}
