import { split } from "shlex";
import { ItbError } from "../protocol/errors.ts";

const BARE_JSON = /^\s*(\S+)\s+(\{\s*".*\})(.*)$/s;

function wordsOf(line: string): string[] | undefined {
  try {
    return split(line);
  } catch {
    return undefined;
  }
}

/** The lines of a text that each hold a step. A line break inside quotes belongs to its step. */
export function stepLines(text: string): string[] {
  const lines: string[] = [];
  let begun: string | undefined;
  for (const line of text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/)) {
    if (begun === undefined && /^\s*(#|$)/.test(line)) continue;
    const whole = begun === undefined ? line : `${begun}\n${line}`;
    // Only a quote, or the end of a line that was continued, can close what is open.
    const isOpen =
      (begun !== undefined && !begun.endsWith("\\") && !/["']/.test(line)) ||
      !(wordsOf(whole) || BARE_JSON.test(whole));
    begun = isOpen ? whole : undefined;
    if (!isOpen) lines.push(whole);
  }
  return begun === undefined ? lines : [...lines, begun];
}

/** A step's words, quoted as in a shell, with nothing expanded. No error quotes the line, which may hold a password. */
export function splitStep(line: string, takesJson: (command: string) => boolean): string[] {
  // JSON is useless without its quotes, so it needs none around it.
  const [, command = "", json = "", rest = ""] = BARE_JSON.exec(line) ?? [];
  const isBare = json !== "" && takesJson(command);
  const words = wordsOf(isBare ? rest : line);
  if (words) return isBare ? [command, json, ...words] : words;
  const hint = `Put a word that has an apostrophe in double quotes: click "Don't save"`;
  throw new ItbError("usage", "A quote in the step is never closed.", hint);
}
