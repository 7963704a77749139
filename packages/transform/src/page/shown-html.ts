// The shown content of a page as plain semantic HTML.
import { describeControl, shortAddress } from "../controls/describe.ts";
import { absoluteUrl } from "../dom/nodes.ts";
import { headingLevel } from "../reading/structure.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS, tagSet } from "../scene/tags.ts";
import { isInlineLevel } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName } from "../words.ts";

const SEMANTIC = /* @__PURE__ */ tagSet(
  "p ul ol li dl dt dd table caption thead tbody tfoot tr td th pre code blockquote b strong i em s del sub sup kbd " +
    "figure figcaption nav main header footer aside article section",
);
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

export function htmlOf(tree: LayoutTree, roots: Part[]): string {
  const filled = new Set<Part>();
  for (const part of tree.parts) {
    if (!part.figure && !part.control) continue;
    for (let at: Part | undefined = part; at && !filled.has(at); at = at.parent) filled.add(at);
  }
  let html = "";
  let spaced = true;
  const write = (part: Part): void => {
    const leaf = leafHtml(tree, part);
    const shows = part.worded || filled.has(part) || (/^t[dh]$/.test(part.tag) && part.visible);
    const tag = shows && leaf === undefined ? tagFor(part) : undefined;
    if (leaf) html += leaf;
    if (leaf !== undefined || (!shows && !isInlineLevel(part))) return;
    if (tag) html += `<${tag}${attributesOf(part, tag)}>`;
    for (const child of part.children) {
      if (child.part) write(child);
      else if (!(child.marker && part.parent?.tag === "ol") && child.text) {
        html += (child.gap && !spaced && !/^\s/.test(child.text) ? " " : "") + escaped(child.text);
        spaced = /\s/.test(child.text.at(-1) ?? "");
      }
    }
    if (tag) html += `</${tag}>`;
    if (!isInlineLevel(part)) spaced = true;
  };
  for (const root of roots) {
    const wrapper = isInlineLevel(root) ? ["<div>", "</div>"] : root.tag === "tr" ? ["<table>", "</table>"] : ["", ""];
    html += wrapper[0];
    write(root);
    html += wrapper[1];
  }
  return html;
}

function tagFor(part: Part): string | undefined {
  const level = headingLevel(part);
  if (level) return `h${level}`;
  if (part.tag === "a" && linkOf(part) && (part.worded || part.children.some((child) => child.part && child.figure)))
    return "a";
  if (SEMANTIC.has(part.tag) && (part.worded || !isInlineLevel(part))) return part.tag;
  return isInlineLevel(part) || part.pseudo ? undefined : "div";
}

function linkOf(part: Part): string | undefined {
  const href = part.attribute("href");
  const url = href === null ? undefined : absoluteUrl(href, part.frame.page.baseUrl);
  return url && !/^(javascript|data|vbscript):/i.test(url) ? url : undefined;
}

function attributesOf(part: Part, tag: string): string {
  const language =
    tag === "code" || tag === "pre" ? part.attribute("class")?.match(/\blanguage-[\w+-]{1,20}/)?.[0] : undefined;
  const numbers = ["colspan", "rowspan", "start"].map((name) => [name, part.attribute(name)?.match(/^\d+$/)?.[0]]);
  const pairs = tag === "a" ? [["href", linkOf(part)]] : /^(t[dh]|ol)$/.test(tag) ? numbers : [["class", language]];
  return pairs.map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : "")).join("");
}

/** Undefined for a part that has content. */
function leafHtml(tree: LayoutTree, part: Part): string | undefined {
  if (part.tag === "br") return "<br>";
  if (part.tag === "hr") return tree.judge.shows(part) ? "<hr>" : "";
  if (part.tag === "img") {
    const written = part.attribute("src");
    const source = written ? shortAddress(absoluteUrl(written, part.frame.page.baseUrl)) : "";
    return part.figure ? `<img src="${escaped(source)}" alt="${escaped(asName(part.attribute("alt")))}">` : "";
  }
  if (!FIELDS.has(part.tag)) return undefined;
  if (!part.control) return "";
  const { value, attributes } = describeControl(tree, part);
  const text =
    attributes.checked === undefined ? value || String(attributes.placeholder ?? "") : attributes.checked ? "☑" : "☐";
  return text ? ` ${escaped(text)} ` : "";
}
