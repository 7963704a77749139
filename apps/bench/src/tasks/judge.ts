import type { Outcome, State } from "./common/task.ts";

/** Browsers send CRLF, and editors differ on the last line end. */
const plainText = (text: string | null | undefined): string | undefined => text?.replaceAll("\r\n", "\n").trim();

function sameAnswer(given: string, expected: string): boolean {
  if (!/^[\d.]+$/.test(expected)) return given.trim().toLowerCase() === expected.toLowerCase();
  return /\d/.test(given) && Number(given.replace(/[,\s$€]/g, "")) === Number(expected);
}

function describeDifference(key: string, actual: string | undefined, wanted: string | undefined): string {
  const [actualLines, wantedLines] = [actual?.split("\n") ?? [], wanted?.split("\n") ?? []];
  const longer = actualLines.length > wantedLines.length ? actualLines : wantedLines;
  const line = longer.findIndex((_, index) => actualLines[index] !== wantedLines[index]);
  const show = (lines: string[]): string => JSON.stringify(lines[line]) ?? "absent";
  return `${key}${longer.length > 1 ? `, line ${line + 1},` : ""} is ${show(actualLines)}, not ${show(wantedLines)}`;
}

/** What is wrong with the result of a task, harm to other data included. Nothing, if it was done right. */
export function judge({ changes = {}, answer }: Outcome, before: State, after: State, given = ""): string[] {
  const wanted = { ...before, ...changes };
  const faults = Object.keys({ ...wanted, ...after }).flatMap((key) => {
    const [actual, expected] = [plainText(after[key]), plainText(wanted[key])];
    return actual === expected ? [] : [describeDifference(key, actual, expected)];
  });
  if (answer !== undefined && !sameAnswer(given, answer)) faults.push(`the answer is "${answer}", not "${given}"`);
  return faults;
}
