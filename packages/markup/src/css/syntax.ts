import { tokenize, tokenTypes } from "./css-tree.ts";

/** `prelude { items }`. A string item is a declaration, or an at-rule that has no block. */
export interface Block {
  prelude: string;
  items: (Block | string)[];
}

const CLOSER_OF = new Map<number, number>([
  [tokenTypes.Function, tokenTypes.RightParenthesis],
  [tokenTypes.LeftParenthesis, tokenTypes.RightParenthesis],
  [tokenTypes.LeftSquareBracket, tokenTypes.RightSquareBracket],
  [tokenTypes.LeftCurlyBracket, tokenTypes.RightCurlyBracket],
]);

/**
 * Splits a style sheet, or a `style` attribute, into blocks and statements, with the error recovery of CSS Syntax 3.
 * (css-tree's own parser reads only nested rules that begin with `&`, and no more than 16 MB.)
 */
export function parseBlocks(source: string, kind: "sheet" | "declarations"): Block["items"] {
  const root: Block = { prelude: "", items: [] };
  const open = [root];
  const closers: number[] = [];
  let beforeComment = "";
  let from = 0;
  const peek = (end: number): string => (beforeComment + source.slice(from, end)).trim();
  const take = (end: number, next: number): string => {
    const text = peek(end);
    beforeComment = "";
    from = next;
    return text;
  };
  const endStatement = (end: number, next: number): void => {
    const text = take(end, next);
    if (text) open.at(-1)?.items.push(text);
  };
  tokenize(source, (type, start, end) => {
    const amongRules = kind === "sheet" && open.length === 1;
    if (type === tokenTypes.Comment || (amongRules && (type === tokenTypes.CDO || type === tokenTypes.CDC))) {
      beforeComment += source.slice(from, start);
      from = end;
    } else if (closers.length === 0 && type === tokenTypes.LeftCurlyBracket && !peek(start).startsWith("--")) {
      const block = { prelude: take(start, end), items: [] };
      open.at(-1)?.items.push(block);
      open.push(block);
    } else if (CLOSER_OF.has(type)) closers.push(CLOSER_OF.get(type) as number);
    else if (closers.length > 0) {
      if (type === closers.at(-1)) closers.pop();
    } else if (type === tokenTypes.Semicolon) {
      if (!amongRules || peek(start).startsWith("@")) endStatement(start, end);
    } else if (type === tokenTypes.RightCurlyBracket && open.length > 1) {
      endStatement(start, end);
      open.pop();
    }
  });
  endStatement(source.length, source.length);
  return root.items;
}

/** Splits a value at commas or at white space, but not inside brackets or strings. */
export function splitValue(value: string, at: "," | " "): string[] {
  if (!/[("'[]/.test(value))
    return value
      .trim()
      .split(at === "," ? /\s*,\s*/ : /\s+/)
      .filter(Boolean);
  const separator = at === "," ? tokenTypes.Comma : tokenTypes.WhiteSpace;
  const parts: string[] = [];
  const closers: number[] = [];
  let from = 0;
  tokenize(value, (type, start, end) => {
    const closer = CLOSER_OF.get(type);
    if (closer !== undefined) closers.push(closer);
    else if (type === closers.at(-1)) {
      closers.pop();
      if (closers.length > 0 || at === ",") return;
      parts.push(value.slice(from, end));
      from = end;
    } else if (type === separator && closers.length === 0) {
      parts.push(value.slice(from, start));
      from = end;
    }
  });
  return [...parts, value.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** Replaces each outermost call of a function, such as `var(…)`. Gives nothing if a replacement does. */
export function replaceCalls(
  value: string,
  name: string,
  replace: (inside: string) => string | undefined,
): string | undefined {
  const calls: { start: number; inside: number; end: number }[] = [];
  let depth = 0;
  tokenize(value, (type, start, end) => {
    const call = calls.at(-1);
    if (depth > 0 && call) {
      if (CLOSER_OF.get(type) === tokenTypes.RightParenthesis) depth++;
      else if (type === tokenTypes.RightParenthesis && --depth === 0) call.end = start;
    } else if (type === tokenTypes.Function && value.slice(start, end - 1).toLowerCase() === name) {
      calls.push({ start, inside: end, end: value.length });
      depth = 1;
    }
  });
  let result = "";
  let from = 0;
  for (const { start, inside, end } of calls) {
    const replacement = replace(value.slice(inside, end));
    if (replacement === undefined) return undefined;
    result += value.slice(from, start) + replacement;
    from = end + 1;
  }
  return result + value.slice(from);
}
