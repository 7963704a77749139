import type { Element } from "domhandler";
import { childElements } from "../../markdown/dom.ts";
import { children, findAll } from "../common/xml.ts";

const MAX_ANCESTORS = 10;

/** The named and automatic styles of an OpenDocument file. */
export class OdfStyles {
  readonly #styles = new Map<string | undefined, Element>();
  readonly #lists = new Map<string | undefined, Element>();

  constructor(roots: (Element | undefined)[]) {
    for (const root of roots) {
      for (const style of findAll(root, "style")) this.#styles.set(style.attribs["style:name"], style);
      for (const style of findAll(root, "list-style")) this.#lists.set(style.attribs["style:name"], style);
    }
  }

  /** The names of an element's style and of those that it inherits from. */
  namesOf({ attribs }: Element): string[] {
    const names: string[] = [];
    let name = attribs["text:style-name"] ?? attribs["table:style-name"] ?? attribs["draw:style-name"];
    while (name !== undefined && names.push(name) < MAX_ANCESTORS) {
      name = this.#styles.get(name)?.attribs["style:parent-style-name"];
    }
    return names;
  }

  property(element: Element, key: string): string | undefined {
    const groups = this.namesOf(element).flatMap((name) => {
      const style = this.#styles.get(name);
      return style ? childElements(style) : [];
    });
    return groups.find(({ attribs }) => key in attribs)?.attribs[key];
  }

  hides(element: Element): boolean {
    const { attribs } = element;
    return (
      (attribs["text:display"] ?? this.property(element, "text:display")) === "none" ||
      /collapse|filter/.test(attribs["table:visibility"] ?? "") ||
      this.property(element, "table:display") === "false" ||
      this.property(element, "presentation:visibility") === "hidden" ||
      /^[01](\.\d+)?pt$/.test(this.property(element, "fo:font-size") ?? "")
    );
  }

  isNumbered(listStyle: string | undefined, level: number): boolean {
    const levels = children(this.#lists.get(listStyle), "list-level-style-number");
    return levels.some(({ attribs }) => attribs["text:level"] === String(level));
  }
}
