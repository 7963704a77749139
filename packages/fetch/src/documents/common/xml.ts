import { DomHandler, type Element } from "domhandler";
import { Parser } from "htmlparser2";
import { brief } from "../../content.ts";
import { childElements, descendants, escapeHtml, textOf } from "../../markdown/dom.ts";
import { unreadable } from "./failures.ts";

const MAX_DEPTH = 500;

/** Gives the root. Elements lose their namespace prefix, which writers choose freely; attributes keep theirs. */
export function parseXml(text: string, part: string): Element {
  const handler = new DomHandler(undefined, { xmlMode: true });
  let depth = 0;
  let ended = false;
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (++depth > MAX_DEPTH) throw unreadable(`its part ${part} is nested too deep`);
        handler.onopentag(name.slice(name.indexOf(":") + 1), attributes);
      },
      onclosetag(): void {
        if (ended) throw unreadable(`its part ${part} is cut short`);
        depth--;
        handler.onclosetag();
      },
      ontext: (data): void => handler.ontext(data),
    },
    { xmlMode: true },
  );
  parser.write(text);
  ended = true;
  parser.end();
  const [root] = childElements(handler.root);
  if (!root) throw unreadable(`its part ${part} is not XML`);
  return root;
}

export function children(parent: Element | undefined, name: string): Element[] {
  return parent ? childElements(parent).filter((element) => element.name === name) : [];
}

/** Follows a path of child names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => children(element, name)[0], parent);
}

export function findAll(parent: Element | undefined, name: string): Element[] {
  return parent ? descendants(parent).filter((element) => element.name === name) : [];
}

/** The text of the first element of this name. */
export function findText(parent: Element | undefined, name: string): string | undefined {
  const [element] = findAll(parent, name);
  return element && textOf(element);
}

export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

export function tag(name: string, html: string): string {
  return `<${name}>${html}</${name}>`;
}

export function link(url: string | undefined, html: string): string {
  return url ? `<a href="${escapeHtml(url)}">${html}</a>` : html;
}

/** A sheet's rows of HTML cells as a table whose first row is the header, without the columns that are empty. */
export function sheetTable(rows: readonly ReadonlyMap<number, string>[], checkSize: (bytes: number) => void): string {
  const filled = rows.filter((row) => row.size);
  const columns = [...new Set(filled.flatMap((row) => [...row.keys()]))].sort((a, b) => a - b);
  let size = 0;
  const lines = filled.map((row, index) => {
    const cells = columns.map((column) => row.get(column) ?? "");
    // Cells can repeat one text, or stand far apart, so a small file can ask for a huge table.
    size += cells.reduce((sum, cell) => sum + cell.length + 3, 0);
    checkSize(size);
    return tag("tr", cells.map((cell) => tag(index ? "td" : "th", cell)).join(""));
  });
  return lines.length ? tag("table", lines.join("")) : "";
}

/** A reader's comment, set apart from the document's own words. */
export function comment(author: string | undefined, html: string): string {
  return ` [Comment${author?.trim() ? ` by ${escapeHtml(brief(author))}` : ""}: ${html}] `;
}
