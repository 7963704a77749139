import type { Element } from "domhandler";
import { descendants, textOf } from "./dom.ts";
import { escapeMarkdown, type Line, type Mark } from "./line.ts";

/** Text that is not painted could smuggle instructions, so little of it is kept. */
const MAX_ALT = 200;

const STYLES: ReadonlyMap<string, string> = new Map(
  Object.entries({ b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~", strike: "~~" }),
);

function destination(url: string | undefined): string | undefined {
  if (!url || /^\s*(javascript|data|blob):/i.test(url)) return undefined;
  const safe = url.trim().replace(/[\s<>\\]/g, encodeURIComponent);
  const balanced = !/[()]/.test(safe.replace(/\([^()]*\)/g, ""));
  return balanced ? safe : safe.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** The markup that an element puts around its text, if any. */
export function markOf({ name, attribs }: Element): Mark | undefined {
  const style = STYLES.get(name);
  if (style) return { kind: "style", open: style, close: style };
  if (name === "ins") return { kind: "style", open: "{+", close: "+}" };
  if (name === "code" || name === "kbd" || name === "samp" || name === "tt")
    return { kind: "code", open: "", close: "" };
  const url = name === "a" ? destination(attribs.href) : undefined;
  return url ? { kind: "link", open: "[", close: `](${url})` } : undefined;
}

function shownValue(control: Element): string {
  const { type = "", value, placeholder = "", checked } = control.attribs;
  if (control.name === "select") {
    const options = descendants(control).filter((element) => element.name === "option");
    const chosen = options.filter((option) => "selected" in option.attribs);
    return (chosen.length ? chosen : options.slice(0, 1)).map(textOf).join(", ");
  }
  if (/^(checkbox|radio)$/i.test(type)) return checked === undefined ? "[ ]" : "[x]";
  return /^(hidden|password|file|range|color)$/i.test(type) ? "" : value || placeholder;
}

/** Writes an element that has a look but no text of its own, and says whether it was one. */
export function writeLeaf(element: Element, line: Line): boolean {
  if (element.name === "br") line.lineBreak();
  else if (element.name === "input" || element.name === "select") line.text(` ${shownValue(element)} `);
  else if (element.name === "img") {
    const alt = (element.attribs.alt ?? "").replace(/\s+/g, " ").trim().slice(0, MAX_ALT);
    if (alt) line.atom(`![${escapeMarkdown(alt, true)}](${destination(element.attribs.src) ?? ""})`, alt);
  } else return false;
  return true;
}
