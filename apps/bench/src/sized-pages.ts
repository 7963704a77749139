import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Makes a page of about this many bytes. */
type PageOfSize = (bytes: number) => string;

const PYTHON_DOCS = "/usr/share/doc/python3.11/html";
const ADMIN_LTE = dirname(createRequire(import.meta.url).resolve("admin-lte/package.json"));

const page = (css: string, body: string): string => `<!doctype html><meta charset="utf-8"><style>${css}</style>${body}`;

export function repeat(bytes: number, piece: (index: number) => string): string {
  let text = "";
  for (let index = 0; text.length < bytes; index++) text += piece(index);
  return text;
}

/** The bodies of a site's pages, one after another, under the site's own styles. */
function realPages(folder: string, sheets: string[]): PageOfSize {
  return (bytes) => {
    const css = sheets.map((sheet) => readFileSync(sheet, "utf8")).join("\n");
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"));
    const bodyOf = (name = ""): string =>
      /<body[^>]*>(.*)<\/body>/s.exec(readFileSync(join(folder, name), "utf8"))?.[1] ?? "";
    files.sort();
    return page(
      css,
      repeat(bytes - css.length, (index) => bodyOf(files[index % files.length])),
    );
  };
}

const PYTHON_SHEETS = ["basic", "classic", "pydoctheme", "pygments"].map(
  (name) => `${PYTHON_DOCS}/_static/${name}.css`,
);
const SIBLING_RULES =
  "li:nth-child(3n),li:nth-last-of-type(7n),.none~li,li:has(+ .none){display:none} li+li:last-child{color:red}";

export const SIZED_PAGES: Record<string, PageOfSize> = {
  "Python docs": realPages(join(PYTHON_DOCS, "library"), PYTHON_SHEETS),
  AdminLTE: realPages(join(ADMIN_LTE, "pages"), [join(ADMIN_LTE, "dist/css/adminlte.min.css")]),
  "heavy style sheet": (bytes) =>
    page(
      repeat(bytes / 2, (n) => `.s${n} p{color:#${n % 10}00}.s${n}>[data-off]{display:none}\n`),
      repeat(bytes / 2, (n) => `<div class="s${n}"><p>Section ${n}</p><p data-off>Off</p></div>\n`),
    ),
  "run of siblings": (bytes) =>
    page(
      SIBLING_RULES,
      `<ol>${repeat(bytes, (n) => `<li>Item number ${n} of a long list</li>\n`)}<li class="none"></ol>`,
    ),
  "form of many fields": (bytes) =>
    page(
      "",
      `<form>${repeat(bytes, (n) => `<label for="f${n}">Field ${n}</label><input id="f${n}" name="f${n}" value="${n}">\n`)}</form>`,
    ),
  "long table": (bytes) =>
    page(
      "",
      `<table>${repeat(bytes, (n) => `<tr><td>Row ${n}</td><td>12.50 euros a week</td><td><a href="/rows/${n}">Open the whole row</a></td></tr>\n`)}</table>`,
    ),
  "inline pictures": (bytes) =>
    page(
      "",
      repeat(bytes, (n) => `<p>Picture ${n}<img src="data:image/png;base64,${"A".repeat(200_000)}">`),
    ),
};
