import type { Element } from "domhandler";
import { childElements } from "../../markdown/dom.ts";
import { attribute, child, children, findAll } from "../common/xml.ts";

const MAX_ANCESTORS = 40;

/** The properties of a run or a paragraph, by their element's name. */
export type Properties = Record<string, Element | undefined>;

export interface Style {
  /** Its own and its ancestors', in lower case. */
  names: string[];
  run: Properties;
  paragraph: Properties;
  /** A list's number and its level are inherited apart. */
  list: { id?: string | undefined; level?: string | undefined };
  /** For a table's style: whether it fills any cell, and whether it sets the first row apart. */
  isShaded: boolean;
  marksFirstRow: boolean;
}

export const valOf = (element: Element | undefined): string | undefined => attribute(element, "val");

export function isSet(property: Element | undefined): boolean {
  return property !== undefined && !/^(0|false|off)$/.test(valOf(property) ?? "");
}

export function propertiesIn(element: Element | undefined): Properties {
  const properties: Properties = {};
  for (const property of element ? childElements(element) : []) properties[property.name] = property;
  return properties;
}

/** The fill of a shading as six hex digits; `any` for a pattern; nothing if what lies behind shows. */
export function fillOf(shading: Element | undefined): string | undefined {
  if (!shading || valOf(shading) === "nil") return undefined;
  if ((valOf(shading) ?? "clear") !== "clear") return "any";
  const fill = attribute(shading, "fill")?.toLowerCase();
  return fill === "auto" ? undefined : fill;
}

/** The styles of a Word document, each with all that it inherits. */
export class WordStyles {
  readonly defaultRun: Properties;
  readonly #elements: Map<string | undefined, Element>;
  readonly #resolved = new Map<string | undefined, Style>();
  readonly #defaultParagraph: string | undefined;

  constructor(root: Element | undefined) {
    const styles = children(root, "style");
    this.#elements = new Map(styles.map((style) => [attribute(style, "styleId") ?? "", style]));
    this.defaultRun = propertiesIn(child(root, "docDefaults", "rPrDefault", "rPr"));
    const isDefault = (style: Element): boolean =>
      attribute(style, "type") === "paragraph" && /^(1|true|on)$/.test(attribute(style, "default") ?? "");
    this.#defaultParagraph = attribute(styles.find(isDefault), "styleId");
  }

  ofParagraph(id: string | undefined): Style {
    return this.get(id ?? this.#defaultParagraph);
  }

  get(id: string | undefined): Style {
    const style = this.#resolved.get(id) ?? this.#resolve(id);
    this.#resolved.set(id, style);
    return style;
  }

  #resolve(id: string | undefined): Style {
    const chain: Element[] = [];
    for (
      let at = this.#elements.get(id);
      at && chain.length < MAX_ANCESTORS;
      at = this.#elements.get(valOf(child(at, "basedOn")))
    )
      chain.push(at);
    const merged = (name: string): Properties =>
      Object.assign({}, ...chain.toReversed().map((style) => propertiesIn(child(style, name))));
    const nearest = (name: string): string | undefined =>
      chain.map((style) => valOf(child(style, "pPr", "numPr", name))).find(Boolean);
    // Some writers use the ids of Word's own styles without defining them.
    const names = chain.length
      ? chain.map((style) => valOf(child(style, "name")) ?? "")
      : [id?.replace(/(?=\d)/, " ") ?? ""];
    return {
      names: names.map((name) => name.toLowerCase()),
      run: merged("rPr"),
      paragraph: merged("pPr"),
      list: { id: nearest("numId"), level: nearest("ilvl") },
      isShaded: chain.some((style) => findAll(style, "shd").some(fillOf)),
      marksFirstRow: chain.some((style) =>
        children(style, "tblStylePr").some((part) => attribute(part, "type") === "firstRow"),
      ),
    };
  }
}
