// The parts of one repeated item, such as a card's title and price.
import type { Cell } from "./list.ts";
import { attribute, classesOf, hasOwnWords, isPicture, type Shown, signatureOf, styleOf } from "./shown.ts";

export interface Field extends Cell {
  /** Its way down from the item, by tags alone. */
  shape: string;
}

/** A page's own names for its parts are hidden text, so only these are passed on. */
const KNOWN_NAMES =
  /(?:^|[^a-z])(title|name|price|date|time|author|status|state|label|tag|badge|category|description|summary|rating|address|email|phone|amount|count)s?(?![a-z])/;

const isHeading = ({ tag, role }: Shown): boolean => /^h[1-6]$/.test(tag) || role === "heading";
const isEmphasis = ({ tag }: Shown): boolean => /^(b|i|em|mark|strong|u|sub|sup|code|br)$/.test(tag);

/** It reads as one piece of text. */
function isPhrase(shown: Shown): boolean {
  if (shown.value !== undefined || isHeading(shown)) return true;
  const filled = shown.children.filter((child) => child.filled);
  // Words on both sides of a box make a sentence, however that is laid out.
  const isSentence =
    shown.content.length - shown.children.length > 1 &&
    filled.every(({ rect }) => rect.top < (filled[0]?.rect.bottom ?? 0));
  if (isSentence && filled.length > 1) return true;
  const isInline = (child: Shown): boolean => !hasOwnWords(shown) || /^(inline|contents)/.test(styleOf(child).display);
  return hasOwnWords(shown) ? filled.every(isInline) : shown.tag === "p" && filled.every(isEmphasis);
}

/** Words that lie loose between an element's blocks. */
const looseWords = (shown: Shown, words: string): Shown => ({ ...shown, content: [words], children: [] });

/** A field is known by its way down from the item, so that a missing one moves no other. */
export function fieldsOf(item: Shown): Field[] {
  const fields = new Map<string, Field>();
  const add = (part: Shown, column: string, shape: string): void => {
    const field = fields.get(column) ?? { column, shape, parts: [] };
    fields.set(column, field);
    field.parts.push(part);
  };
  const visit = (shown: Shown, path: string, shape: string): void => {
    if (isPhrase(shown)) {
      add(shown, path, shape);
      return;
    }
    const counts = new Map<string, number>();
    const places = new Map<string, number>();
    for (const child of shown.content) {
      const isWords = typeof child === "string";
      const [tag, signature] = isWords ? ["", ""] : [child.tag, signatureOf(child)];
      const place = (places.get(tag) ?? 0) + 1;
      places.set(tag, place);
      const nth = counts.get(signature) ?? 0;
      // Any number of labels or links make one field, unless they are the row's own cells.
      if (shown === item || !/^(a|li)$/.test(tag)) counts.set(signature, nth + 1);
      const way = [`${path}/${signature}${nth || ""}`, `${shape}/${tag}${place}`] as const;
      if (isWords) add(looseWords(shown, child), ...way);
      else if (child.filled && !isPicture(child)) visit(child, ...way);
    }
  };
  if (item.filled) visit(item, "", "");
  return [...fields.values()];
}

export function nameOf({ parts: [part] }: Field): string {
  if (!part) return "";
  if (isHeading(part)) return "title";
  const hints = [
    attribute(part, "itemprop"),
    ...classesOf(part),
    part.tag,
    ...(part.parent ? classesOf(part.parent) : []),
  ];
  return KNOWN_NAMES.exec(hints.join(" ").toLowerCase())?.[1] ?? "";
}
