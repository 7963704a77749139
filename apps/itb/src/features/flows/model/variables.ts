// {{NAME}} in a flow's texts: putting it in the place of a recorded value, and a value in its place.
import { ItbError } from "../../../protocol/errors.ts";

export type Values = ReadonlyMap<string, string>;

const NAME = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_ .-]*[\p{L}\p{N}_])?$/u;
/** With no name it stands for two plain braces. A secret's placeholder has a colon, and so is none. */
const PLACEHOLDER = /\{\{([\p{L}\p{N}_](?:[\p{L}\p{N}_ .-]*[\p{L}\p{N}_])?)?\}\}/gu;
const ANY_BRACES = /(\{\{[^{}]*\}\})/;
const SECRET = /(\{\{secret:[^{}]*\}\})/;

export function parseValues(pairs: string[] = []): Map<string, string> {
  const values = new Map<string, string>();
  for (const pair of pairs) {
    const name = pair.slice(0, Math.max(0, pair.indexOf("=")));
    if (!NAME.test(name))
      throw new ItbError(
        "usage",
        "--var takes NAME=VALUE, with a NAME of letters, digits and _.",
        "For example: --var who=Ada",
      );
    if (values.has(name)) throw new ItbError("usage", `The variable ${name} is given twice.`, "Give it once.");
    values.set(name, pair.slice(name.length + 1));
  }
  return values;
}

/** A copy of a JSON value with each text changed. */
export function mapTexts<T>(value: T, change: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return change(value, key) as T;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, key)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapTexts(item, change, name)])) as T;
}

export function variablesIn(value: unknown): Set<string> {
  const names = new Set<string>();
  mapTexts(value, (text) => {
    for (const [, name] of text.matchAll(PLACEHOLDER)) if (name) names.add(name);
    return text;
  });
  return names;
}

export const hasVariable = (value: unknown): boolean => variablesIn(value).size > 0;
export const hasSecret = (text: string): boolean => SECRET.test(text);

const outside = (text: string, kept: RegExp, change: (piece: string) => string): string =>
  text
    .split(kept)
    .map((piece, index) => (index % 2 ? piece : change(piece)))
    .join("");

const encode = (value: string): string => encodeURIComponent(value.replace(/\p{Cs}/gu, "\uFFFD"));

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** A recorded text with a placeholder wherever a value stands as whole words. Among a page's words, in any letter case. */
export function toTemplate(text: string, values: Values, kind: "typed" | "address" | "words" = "typed"): string {
  let template = outside(text, SECRET, (piece) => piece.replaceAll("{{", "{{}}"));
  for (const [name, value] of [...values].sort((a, b) => b[1].length - a[1].length)) {
    if (value === "") continue;
    const encoded = encode(value);
    const forms =
      kind === "address"
        ? [value, encoded, encoded.replaceAll("%20", "+"), new URLSearchParams({ v: value }).toString().slice(2)]
        : [value];
    const pattern = new RegExp(
      `(?<![\\p{L}\\p{N}])(?:${forms.map(escapeRegExp).join("|")})(?![\\p{L}\\p{N}])`,
      kind === "words" ? "giu" : "gu",
    );
    template = outside(template, ANY_BRACES, (piece) => piece.replace(pattern, `{{${name}}}`));
  }
  return template;
}

export type Part = string | { variable: string };

export function partsOf(template: string): Part[] {
  const parts: Part[] = [];
  let at = 0;
  for (const { 0: whole, 1: variable, index } of template.matchAll(PLACEHOLDER)) {
    parts.push(template.slice(at, index), variable ? { variable } : "{{");
    at = index + whole.length;
  }
  return [...parts, template.slice(at)].filter((part) => part !== "");
}

/** Within an address a value is encoded, so that it stays one part of it. A slash in a path stays a slash. */
export function fillIn(template: string, values: Values, isAddress = false): string {
  let text = "";
  for (const [index, part] of partsOf(template).entries()) {
    const value = typeof part === "string" ? part : (values.get(part.variable) ?? "");
    if (typeof part === "string" || !isAddress || index === 0) text += value;
    else text += encode(value).replaceAll("%2F", text.includes("?") ? "%2F" : "/");
  }
  return text;
}

/** Throws `usage` for a variable that has no value. */
export function checkValues(needed: Set<string>, values: Values): void {
  const missing = [...needed].filter((name) => !values.has(name));
  if (missing.length > 0)
    throw new ItbError(
      "usage",
      `The flow needs a value for: ${missing.join(", ")}.`,
      "Give each with --var NAME=VALUE.",
    );
}
