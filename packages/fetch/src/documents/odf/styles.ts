import type { Element } from "domhandler";
import { childElements } from "../../markdown/dom.ts";
import type { Emphasis } from "../common/html.ts";
import { child } from "../common/xml.ts";

const MAX_ANCESTORS = 40;
const FAMILIES: Record<string, string> = {
  p: "paragraph",
  h: "paragraph",
  span: "text",
  a: "text",
  page: "drawing-page",
};

interface Style {
  /** Its own and its ancestors'. */
  names: string[];
  /** Its attributes and those of its groups of properties, with all that it inherits. */
  properties: Record<string, string | undefined>;
}

/** The named and automatic styles of an OpenDocument file. */
export class OdfStyles {
  outline: Element | undefined;
  readonly #styles = new Map<string, Element>();
  readonly #lists = new Map<string | undefined, Element>();
  readonly #resolved = new Map<string, Style>();

  /** Takes the styles in a group such as `automatic-styles`. They replace earlier ones of the same name. */
  add(group: Element | undefined): this {
    for (const style of group ? childElements(group) : []) {
      const { "style:name": name, "style:family": family } = style.attribs;
      if (style.name === "style") this.#styles.set(`${family} ${name}`, style);
      if (style.name === "list-style") this.#lists.set(name, style);
    }
    this.outline ??= child(group, "outline-style");
    this.#resolved.clear();
    return this;
  }

  list(name: string | undefined): Element | undefined {
    return this.#lists.get(name);
  }

  of({ name, attribs }: Element): Style {
    const own =
      attribs["text:style-name"] ??
      attribs["table:style-name"] ??
      attribs["draw:style-name"] ??
      attribs["presentation:style-name"];
    const drawn = attribs["presentation:style-name"] ? "presentation" : attribs["draw:style-name"] ? "graphic" : name;
    const family = Object.hasOwn(FAMILIES, name) ? FAMILIES[name] : drawn;
    const style = this.#resolved.get(`${family} ${own}`) ?? this.#resolve(family, own);
    this.#resolved.set(`${family} ${own}`, style);
    return style;
  }

  #resolve(family: string | undefined, own: string | undefined): Style {
    const style: Style = { names: [], properties: {} };
    for (let name = own; name !== undefined && style.names.push(name) < MAX_ANCESTORS; ) {
      const element = this.#styles.get(`${family} ${name}`);
      const groups = element ? [element, ...childElements(element)] : [];
      style.properties = Object.assign({}, ...groups.map(({ attribs }) => attribs), style.properties);
      name = element?.attribs["style:parent-style-name"];
    }
    return style;
  }

  /** Whether an element is not shown, with all that is in it. */
  hides(element: Element): boolean {
    const { attribs } = element;
    const { properties } = this.of(element);
    return (
      attribs["text:display"] === "none" ||
      (attribs["text:display"] === "condition" && attribs["text:is-hidden"] === "true") ||
      /collapse|filter/.test(attribs["table:visibility"] ?? "") ||
      attribs["table:display"] === "false" ||
      /^(none|printer)$/.test(attribs["draw:display"] ?? attribs["drawooo:display"] ?? "") ||
      properties["table:display"] === "false" ||
      properties["presentation:visibility"] === "hidden"
    );
  }

  /** Whether the text in an element is hidden or tiny. An inner style can undo what an outer one does. */
  hidesText(element: Element): boolean {
    const nearest = (key: string): string => {
      for (let at: Element | null = element; at?.attribs; at = at.parent as Element | null) {
        const value = this.of(at).properties[key];
        if (value !== undefined || at.name === "p" || at.name === "h") return value ?? "";
      }
      return "";
    };
    return nearest("text:display") === "none" || /^([01](\.\d+)?pt|\d%)$/.test(nearest("fo:font-size"));
  }

  emphasis(span: Element): Emphasis {
    const { names, properties } = this.of(span);
    const position = properties["style:text-position"] ?? "0";
    return {
      bold: properties["fo:font-weight"] === "bold",
      italic: properties["fo:font-style"] === "italic",
      struck: (properties["style:text-line-through-style"] ?? "none") !== "none",
      code: names.includes("Source_20_Text"),
      rise: position.startsWith("super") ? 1 : position.startsWith("sub") ? -1 : Number.parseFloat(position),
    };
  }
}
