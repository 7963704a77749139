// A report as text for a model. A line of ITB's own is the first one, or begins with the mark; a page's never does.
import type { ErrorReport } from "./errors.ts";

type Fields = Record<string, unknown>;

export const MARK = "! ";
/** Of no use without a picture. */
const GEOMETRY = new Set(["x", "y", "width", "height", "in_view"]);
/** An error's keys that are told in another way. */
const TOLD_APART = new Set(
  "status code message hint step results said acted url log cover brief from_person taken_over".split(" "),
);
const LONGEST_REPEATED = 12;
const LONGEST_LEAD = 70;
const LINE_BREAKS = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;

export function quote(text: string): string {
  return JSON.stringify(text).replace(LINE_BREAKS, "\\n");
}

/** Text that a page had a part in, none of whose lines can pass for ours. */
export function unmarked(text: string): string {
  return text.replace(
    /(^|[\n\r\v\f\x85\u2028\u2029])([^\S\n]|[\p{Default_Ignorable_Code_Point}\u2800])*!(?!\[)/gu,
    (start) => `${start.slice(0, -1)}\\!`,
  );
}

/** Cuts a text, and says so in a line of ours. */
export function capped(text: string, most: number | undefined, note: string): string {
  return text.length > (most ?? text.length) ? `${text.slice(0, most).toWellFormed()}…\n${MARK}${note}` : text;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isEmpty = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.length === 0);

function word(value: unknown): string {
  if (typeof value === "string") return /^[\w/~.][\w.:/#?&%+@~=-]*$/.test(value) ? value : quote(value);
  if (Array.isArray(value))
    return value.every(isFields) ? value.map(item).join(" ") : JSON.stringify(value).replace(LINE_BREAKS, " ");
  return isFields(value) ? item(value) : String(value);
}

/** What stands around a text, without that text once more. */
function around(context: string, text: string): string {
  const rest = (text.length > LONGEST_REPEATED ? context.replace(text, "…") : context).replace(/(\s*\|)+\s*$/, "");
  if (context === text || !/[\p{L}\p{N}]/u.test(rest)) return "";
  // What a box holds before a toast at its end tells nothing of the toast.
  return rest.length > LONGEST_LEAD && rest.endsWith(" …") && !/[|>]/.test(rest) ? "" : `in ${quote(rest)}`;
}

/** An element as the outline has it; any other object in the same brackets. */
function item({ id, text = "", context, ...rest }: Fields): string {
  const own = Object.entries(rest).filter(([key]) => id === undefined || !GEOMETRY.has(key));
  const parts = [
    id === undefined ? "" : word(id),
    text === "" ? "" : quote(String(text)),
    context === undefined ? "" : around(String(context), String(text)),
    fieldsText(Object.fromEntries(own)),
  ];
  return `[${parts.filter(Boolean).join(" ")}]`;
}

/** `key=value` for each, or the bare key for true. */
export function fieldsText(fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => !isEmpty(value));
  return given.map(([key, value]) => (value === true ? word(key) : `${word(key)}=${word(value)}`)).join(" ");
}

/** A report's news: its plain keys on one line, then a line for each item of its lists. */
export function newsLines(fields: Fields): string[] {
  const isList = (value: unknown): value is Fields[] => Array.isArray(value) && value.every(isFields);
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  const lists = entries.flatMap(([key, value]) => (isList(value) ? [[key, value] as const] : []));
  const plain = fieldsText(Object.fromEntries(entries.filter(([, value]) => !isList(value))));
  const counts = lists.map(([key, items]) => `${items.length} ${key}`);
  return [[...counts, plain].filter(Boolean).join(" "), ...lists.flatMap(([, items]) => items.map(item))];
}

/** One line, with the code, the cause and the way out. */
export function errorLine(report: ErrorReport): string {
  const { code, message, hint, step, acted } = report;
  const isInHint = (value: unknown): boolean =>
    Array.isArray(value) && value.every((each) => typeof each === "string" && hint.includes(each));
  const untold = Object.entries(report).filter(([key, value]) => !TOLD_APART.has(key) && !isInHint(value));
  const details = fieldsText(Object.fromEntries(untold));
  const where = typeof step === "number" ? ` at step ${step + 1}` : "";
  // A message may end in a browser's own words, which have no full stop.
  const cause = hint && /\w$/.test(message) ? `${message}.` : message;
  const parts = [`${code}${where}:`, cause, acted ? "Its input had reached the page." : "", hint, details];
  return parts.filter(Boolean).join(" ").replace(LINE_BREAKS, " ");
}
