import { absoluteUrl, get } from "../dom/nodes.ts";
import type { Capture } from "./capture.ts";
import type { ElementRecord } from "./format.ts";

const LEFT_OUT = /^(script|noscript|template|meta|base)$/;
const VOID = /^(area|br|col|embed|frame|hr|img|input|link|param|source|track|wbr)$/;
const NAME = /^[^\s"'<>/=]+$/;

const escapeText = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const quote = (text: string): string => `"${escapeText(text).replaceAll('"', "&quot;")}"`;

/** Throws for a sheet of another origin. */
function rulesOf(sheet: CSSStyleSheet): string {
  const resolve = (address: string): string => (sheet.href ? absoluteUrl(address, sheet.href) : address);
  const rules = [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
  return rules.replace(/url\("(?!data:|#)([^"]*)"\)/g, (_, address: string) => `url("${resolve(address)}")`);
}

/** From the object model, which also has the rules that scripts have added. */
function styleElement(sheet: CSSStyleSheet | null | undefined): string | undefined {
  if (!sheet || sheet.disabled) return "";
  try {
    const media = sheet.media.mediaText ? ` media=${quote(sheet.media.mediaText)}` : "";
    return `<style${media}>${rulesOf(sheet).replace(/<(?=[a-z/!])/gi, "\\3c ")}</style>`;
  } catch {
    return undefined;
  }
}

function adoptedStyles(root: Document | ShadowRoot): string {
  try {
    return Array.from(get(root, "adoptedStyleSheets"), styleElement).join("");
  } catch {
    // Firefox does not show them to a sandbox.
    return "";
  }
}

/** With the state that the user has given the control, and nothing that runs. */
function shownAttributes(element: Element, { tag, attributes = [], control }: ElementRecord): Map<string, string> {
  const isInert = ([name, value]: [string, string]): boolean =>
    !/^on[a-z]{3}/.test(name) && !/^\s*javascript:/i.test(value);
  const shown = new Map(attributes.filter((attribute) => NAME.test(attribute[0]) && isInert(attribute)));
  const mark = (name: string, isOn: boolean): unknown => (isOn ? shown.set(name, "") : shown.delete(name));
  if (tag === "option") mark("selected", (element as HTMLOptionElement).selected);
  if (control?.checked !== undefined) mark("checked", control.checked === true);
  else if (tag === "input" && control?.value) shown.set("value", control.value);
  return shown;
}

function elementHtml(element: Element, record: ElementRecord, inner: string, frame: string | undefined): string {
  const { tag, control } = record;
  const style = tag === "style" || tag === "link" ? styleElement((element as HTMLStyleElement).sheet) : undefined;
  if (style !== undefined) return style;
  if (LEFT_OUT.test(tag) || !NAME.test(tag)) return "";
  const attributes = shownAttributes(element, record);
  if (frame !== undefined) attributes.set("srcdoc", frame);
  const start = `<${tag}${[...attributes].map(([name, value]) => ` ${name}=${quote(value)}`).join("")}>`;
  if (VOID.test(tag)) return start;
  // A parser drops the first line break in these.
  const content = tag === "textarea" ? `\n${escapeText(control?.value ?? "")}` : tag === "pre" ? `\n${inner}` : inner;
  return `${start}${content}</${tag}>`;
}

/** Passes the copy through `redact`; a frame's markup without its second layer of escapes. */
export function redactCopy(copy: string, redact: (text: string) => string): string {
  const unescaped = (text: string): string =>
    text.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  const inFrames = copy.replace(
    / srcdoc="(&lt;base [^"<]*)"/g,
    (_, frame: string) => ` srcdoc=${quote(redactCopy(unescaped(frame), redact))}`,
  );
  return redact(inFrames);
}

/** The page as markup with its styles inline, for a person to open in a browser. The snapshot does not depend on it. */
export function copyOf({ nodes, records }: Capture): string {
  const inners: string[] = [];
  const frames = new Map<number | undefined, string>();
  for (let index = records.length - 1; index >= 0; index--) {
    const [record, node, inner = ""] = [records[index], nodes[index], inners[index]];
    if (!record) continue;
    if (record.kind === "document") {
      frames.set(record.parent, `<base href=${quote(record.page.baseUrl)}>${inner}${adoptedStyles(node as Document)}`);
      continue;
    }
    let html: string;
    if (record.kind === "text") html = escapeText(record.text);
    else if (record.kind === "element") html = elementHtml(node as Element, record, inner, frames.get(index));
    else html = `<template shadowrootmode="open">${inner}${adoptedStyles(node as ShadowRoot)}</template>`;
    inners[record.parent] = html + (inners[record.parent] ?? "");
  }
  return `${frames.get(undefined)}\n`;
}
