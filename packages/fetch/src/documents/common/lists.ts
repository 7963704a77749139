import { escapeHtml } from "../../markdown/dom.ts";
import { numeral as htmlNumeral } from "../../markdown/numbering.ts";

const MAX_SPELT = 3999;

/** A list's number in the style of which `first` is the first: `a`, `A`, `i`, `I`, `01` or `①`; else in digits. */
export function numeral(number: number, first: string, repeatsLetters = true): string {
  if (!(number >= 1 && number <= MAX_SPELT)) return String(number);
  if (first === "01") return String(number).padStart(2, "0");
  if (first === "①" && number <= 20) return String.fromCharCode(0x245f + number);
  if (!repeatsLetters || !/^a$/i.test(first)) return htmlNumeral(number, first);
  // Word goes on from z with aa, bb; HTML and OpenDocument with aa, ab.
  return htmlNumeral(((number - 1) % 26) + 1, first).repeat(Math.ceil(number / 26));
}

/** Writes paragraphs that each know their list level as nested lists. */
export class ListWriter {
  readonly #open: { level: number; name: "ol" | "ul" }[] = [];
  #html = "";

  block(html: string): void {
    if (!html) return;
    this.#closeWhile(() => true);
    this.#html += html;
  }

  /** `label` is the item's number as it is shown, or nothing for a bullet. Markdown can only count as `1.` does. */
  item(level: number, label: string | undefined, html: string): void {
    const value = /^(0|[1-9]\d{0,8})\.$/.exec(label ?? "")?.[1];
    const name = value ? "ol" : "ul";
    this.#closeWhile((list) => list.level > level || (list.level === level && list.name !== name));
    if (this.#open.at(-1)?.level === level) this.#html += "</li>";
    else {
      this.#open.push({ level, name });
      this.#html += `<${name}>`;
    }
    this.#html += value ? `<li value="${value}">${html}` : `<li>${labelled(label, html)}`;
  }

  end(): string {
    this.#closeWhile(() => true);
    return this.#html;
  }

  #closeWhile(test: (list: { level: number; name: string }) => boolean): void {
    for (let list = this.#open.at(-1); list && test(list); list = this.#open.at(-1)) {
      this.#html += `</li></${list.name}>`;
      this.#open.pop();
    }
  }
}

/** Puts the label inside the first paragraph or heading. */
export function labelled(label: string | undefined, html: string): string {
  return label ? html.replace(/^\s*(<(p|h\d)>)?/, (start) => `${start}${escapeHtml(label)} `) : html;
}
