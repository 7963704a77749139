import { brief } from "../../content.ts";
import { escapeHtml } from "../../markdown/dom.ts";
import { comment, tag } from "../common/html.ts";
import { area, type Box, holds, intersection, type Matrix, placed } from "./geometry.ts";
import type { Insert } from "./layout.ts";
import { type Word, wordAt } from "./words.ts";

/** What PDF.js says of an annotation, as far as it is read here. */
export interface Annotation {
  subtype: string;
  rect: number[];
  annotationFlags: number;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  textContent?: string[];
  file?: { filename: string };
  fieldType?: string;
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  password?: boolean;
}

/** The flags Hidden and NoView. */
const UNSEEN = 0x02 | 0x20;
/** How far from a field its label may be, in points. */
const [LABEL_BESIDE, LABEL_ABOVE] = [220, 16];

export function shownAnnotations(annotations: Annotation[], matrix: Matrix, page: Box): (Annotation & Box)[] {
  return annotations
    .filter((annotation) => !(annotation.annotationFlags & UNSEEN))
    .map((annotation) => ({ ...annotation, ...placed(annotation.rect, matrix) }))
    .filter((annotation) => area(intersection(annotation, page)) > 1);
}

function shownText(annotation: Annotation): string {
  const { subtype, fieldValue, options, checkBox, radioButton, exportValue, buttonValue, fieldType } = annotation;
  if (subtype === "FreeText") return annotation.textContent?.join(" ") || (annotation.contentsObj?.str ?? "");
  if (subtype !== "Widget" || annotation.password) return "";
  if (checkBox || radioButton)
    return fieldValue !== "Off" && fieldValue === (checkBox ? exportValue : buttonValue) ? "[x]" : "[ ]";
  if (fieldType !== "Tx" && fieldType !== "Ch") return "";
  const shown = (value: string): string =>
    options?.find((option) => option.exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(shown).join(", ");
}

/** What was filled into a form, or typed onto the page, as words that stand where it is shown. */
export function filledWords(
  annotations: readonly (Annotation & Box)[],
  printed: readonly Word[],
  size: number,
): Word[] {
  return annotations.flatMap((field) => {
    let text = shownText(field).replace(/\s+/g, " ").trim();
    // A flattened form has its values in the page too.
    const inside = printed.filter((word) => holds(field, word.left + 1, word.baseline - 1)).map((word) => word.text);
    if (!text || inside.join("") === text.replaceAll(" ", "")) return [];
    const distance = (word: Word): number => Math.max(field.left - word.right, word.left - field.right, 0);
    const beside = printed
      .filter((word) => word.bottom > field.top && word.top < field.bottom && distance(word) < LABEL_BESIDE)
      .sort((a, b) => distance(a) - distance(b));
    const isAbove = (word: Word): boolean =>
      !distance(word) && word.baseline < field.bottom && word.baseline > field.top - LABEL_ABOVE;
    const label = beside.find(
      (word) => distance(word) > 0 || word.right <= field.left + 2 || word.left >= field.right - 2,
    );
    const name = brief(field.alternativeText || field.fieldName);
    if (!beside.length && !printed.some(isAbove) && name) text = `${name}: ${text}`;
    const pen = { angle: 0, size: label?.pen.size ?? size, isBold: false, isMonospaced: false, ink: "any" };
    const baseline = label?.baseline ?? Math.min(field.bottom - 2, field.top + 1.6 * size);
    const right = Math.min(field.right, field.left + 1 + text.length * pen.size * 0.5);
    return { ...wordAt(text, field.left + 1, right, baseline, pen, label?.order ?? 0), kind: "value" as const };
  });
}

/** The notes that readers have pinned to the page, each with the words that it marks. */
export function commentsOf(annotations: readonly (Annotation & Box)[], words: readonly Word[]): Insert[] {
  return annotations.flatMap((note) => {
    if (/^(Widget|Link|Popup|FreeText)$/.test(note.subtype)) return [];
    const marks = /^(Highlight|Underline|Squiggly|StrikeOut)$/.test(note.subtype);
    const marked = marks ? words.filter((word) => holds(note, (word.left + word.right) / 2, word.baseline - 1)) : [];
    const quote = marked.length ? `${note.subtype} on “${brief(marked.map((word) => word.text).join(" "))}”` : "";
    const text = [quote, note.contentsObj?.str].filter(Boolean).join(": ");
    return text ? { top: note.bottom, html: tag("p", comment(note.titleObj?.str, escapeHtml(text))) } : [];
  });
}
