// Of a page that steps have only passed through, the form that the last one opened.
import { unmarked } from "../../protocol/brief.ts";
import { leftOut } from "./outcome.ts";

const FIELD = /(?<!\\)\[\S+ (?:spinbutton )?field[ \]]/;
const COVERED = /^ *\[\S+ (?:[^"\]]* )?covered[ \]]/;

/** Undefined unless the lines that were not there `before` have a field. */
export function formOpened(lines: string[], before: Set<string>): string[] | undefined {
  const opened = lines.filter((line) => !before.has(line) && !COVERED.test(line));
  if (!opened.some((line) => FIELD.test(line))) return undefined;
  return [...opened.map(unmarked), ...leftOut(lines.length - opened.length)];
}
