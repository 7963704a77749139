import { brief } from "../../content.ts";
import { escapeHtml } from "../../markdown/dom.ts";

export function tag(name: string, html: string): string {
  return `<${name}>${html}</${name}>`;
}

export function link(url: string | undefined, html: string): string {
  return url ? `<a href="${escapeHtml(url)}">${html}</a>` : html;
}

/** A reader's comment, set apart from the document's own words. */
export function comment(author: string | undefined, html: string): string {
  return ` [Comment${author?.trim() ? ` by ${escapeHtml(brief(author))}` : ""}: ${html}] `;
}

export interface Emphasis {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  code?: boolean;
  /** Above 0 for raised text, and below it for lowered text. */
  rise?: number;
}

export function emphasised(html: string, { bold, italic, struck, code, rise = 0 }: Emphasis): string {
  const names = [code && "code", rise > 0 && "sup", rise < 0 && "sub", struck && "s", italic && "i", bold && "b"];
  return html && names.reduce<string>((inner, name) => (name ? tag(name, inner) : inner), html);
}

/** Joins the runs that an editor has split, so that a raised 12 is not a raised 1 and a raised 2. */
export function joinRuns(html: string): string {
  return html.replace(/<\/(su[bp]|code)><\1>/g, "");
}

/** Rows of text, the first of which names the columns. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const rowHtml = (cells: readonly string[], index: number): string =>
    tag("tr", cells.map((cell) => tag(index ? "td" : "th", escapeHtml(cell))).join(""));
  return tag("table", rows.map(rowHtml).join(""));
}

/** The texts of a document's headers or footers, each once. */
export function margins(name: "Header" | "Footer", htmls: readonly string[]): string {
  const texts = htmls.map((html) =>
    html
      .replace(/<[^>]*>/g, (mark) => (/^<\/?([abis]|su[bp])\b/.test(mark) ? "" : " "))
      .replace(/\s+/g, " ")
      .trim(),
  );
  return [...new Set(texts)].map((text) => text && tag("p", `[${name}: ${text}]`)).join("");
}
