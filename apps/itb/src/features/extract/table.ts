import type { Stop } from "../../core/lists/list-reader.ts";
import type { Column } from "../../core/lists/page/sheet.ts";

export interface Table {
  columns: string[];
  rows: string[][];
}

interface Gathered extends Column {
  /** By row. */
  texts: string[];
  urls: string[];
}

/** Gathers rows whose columns become known only as they come. */
export class TableBuilder {
  count = 0;
  characters = 0;
  #columns: Gathered[] = [];
  readonly #byKey = new Map<string, Gathered>();

  add({ rows, columns }: Stop): void {
    for (const [place, column] of columns.entries()) {
      const known = this.#byKey.get(column.key);
      // A heading may have been cut off at the edge of the view.
      if (known && column.name.length > known.name.length && (column.rank !== undefined || !known.name))
        known.name = column.name;
      if (known) continue;
      const gathered = { ...column, texts: [], urls: [] };
      this.#columns.splice(this.#columns.findIndex(({ key }) => key === columns[place - 1]?.key) + 1, 0, gathered);
      this.#byKey.set(column.key, gathered);
    }
    for (const { cells, urls } of rows) {
      for (const [key, text] of Object.entries(cells)) {
        const [column, url] = [this.#byKey.get(key), urls?.[key]];
        if (column) column.texts[this.count] = text;
        if (column && url) column.urls[this.count] = url;
        this.characters += text.length + (url?.length ?? 0);
      }
      this.count++;
    }
  }

  build(): Table {
    const filled = this.#columns
      .filter(({ name, texts }) => name || texts.length > 0)
      .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    const columns = joinAlternatives(filled).flatMap(({ name, texts, urls }, place) => {
      const title = name || `column ${place + 1}`;
      return [{ name: title, values: texts }, ...(urls.length > 0 ? [{ name: `${title} url`, values: urls }] : [])];
    });
    return {
      columns: distinct(columns.map(({ name }) => name)),
      rows: Array.from({ length: this.count }, (_, row) => columns.map(({ values }) => values[row] ?? "")),
    };
  }
}

/** A status that has the class "open" in one row and "closed" in the next is one column. */
function joinAlternatives(columns: Gathered[]): Gathered[] {
  const joined: Gathered[] = [];
  for (const column of columns) {
    const twin =
      column.shape === undefined
        ? undefined
        : joined.find(({ shape, texts }) => shape === column.shape && column.texts.every((_, row) => !texts[row]));
    if (!twin) joined.push(column);
    else for (const part of ["texts", "urls"] as const) Object.assign(twin[part], column[part]);
  }
  return joined;
}

function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let number = 2; taken.has(unique); number++) unique = `${name} ${number}`;
    taken.add(unique);
    return unique;
  });
}
