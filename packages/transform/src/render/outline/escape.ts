// Every string of the page's passes through one of these on its way into an outline.

import { legal } from "../../characters.ts";
import type { Attributes } from "../../tree.ts";

const LINE_BREAK = /\r\n|[\n\r\x85\u2028\u2029]/g;

/** Running text. Its line breaks all become `\n`, which `linesOf` deals with. */
export function escapeText(text: string): string {
  return legal(text)
    .replace(/[\\[\]]|~(?=~)|\{(?=\+)/g, "\\$&")
    .replace(LINE_BREAK, "\n");
}

export const quote = (text: string): string => quoteEscaped(escapeText(text));

export function quoteEscaped(escaped: string): string {
  return `"${escaped.replaceAll('"', '\\"').replaceAll("\n", "\\n")}"`;
}

/** An id or an address: always one word. */
export function escapeWord(text: string): string {
  return escapeText(text.replace(/[\s\x85]/g, encodeURIComponent)).replaceAll('"', '\\"');
}

/** `name` where it is true, else `name=value`. */
export function flag(name: string, value: Attributes[string]): string {
  if (value === true) return name;
  const text = String(value);
  return `${name}=${/^[\w.:/#?&%+@~,*=-]+$/.test(text) ? text : quote(text)}`;
}

/** One line that cannot pass for an indented one, a heading or a line of code. */
function oneLine(escaped: string): string {
  return escaped
    .replaceAll("\n", " ")
    .replace(/^[\s\p{Default_Ignorable_Code_Point}\u2800]+/u, "")
    .trimEnd()
    .replace(/^[#>]/, "\\$&");
}

/** A title cannot bring an address of its own. */
export function titleLine(escaped: string): string {
  return oneLine(escaped).replace(/\((?=[^\s()]*[:/.]|\))/g, "\\(");
}

/** Nor can a line of text end as the head line does. */
function plainLine(escaped: string): string {
  return oneLine(escaped).replace(/\((?=(?:https?|file|about):[^\s(]*\)(?: -?\d+-\d|$))/gi, "\\(");
}

/** The lines of a block. Text that keeps its own lines and indents stands behind `>`. */
export function linesOf(escaped: string, { heading, pre }: Attributes): string[] {
  if (!escaped.trim()) return [];
  if (heading) return [`${"#".repeat(Math.min(Number(heading) || 1, 6))} ${plainLine(escaped)}`];
  if (!escaped.trim().includes("\n") && !(pre && /^[ \t]/.test(escaped))) return [plainLine(escaped)];
  return escaped
    .trimEnd()
    .replace(/^\n+/, "")
    .split("\n")
    .map((line) => `>${line.trimEnd()}`);
}
