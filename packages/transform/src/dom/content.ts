import { attribute } from "./nodes.ts";

const CONTENT_TOKEN =
  /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|attr\(\s*([\w-]+)[^)]*\)|[\w-]+\((?:"[^"]*"|[^)])*\)|(\/)/gs;

/** The strings of a `content` value, without images, counters, or the alternative text after a slash. */
export function textOfContent(content: string, element: Element): string {
  if (/^"[^"\\]*"$/.test(content)) return content.slice(1, -1);
  let text = "";
  for (const [, doubleQuoted, singleQuoted, attributeName, slash] of content.matchAll(CONTENT_TOKEN)) {
    if (slash) break;
    text += attributeName ? (attribute(element, attributeName) ?? "") : unescapeCss(doubleQuoted ?? singleQuoted ?? "");
  }
  return text;
}

/** What a screen reader gets of a `content` value: the alternative text, if there is one. */
export function nameOfContent(content: string, element: Element): string {
  const slash = [...content.matchAll(CONTENT_TOKEN)].find((token) => token[4]);
  return textOfContent(slash ? content.slice(slash.index + 1) : content, element);
}

function unescapeCss(text: string): string {
  return text.replace(/\\(?:([\da-f]{1,6})\s?|(.))/gis, (_, hex?: string, plain?: string) =>
    hex ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff)) : (plain ?? ""),
  );
}
