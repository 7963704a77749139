import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
// The last row of the first page equals the first of the second, and the last page has a single row.
const DATA = range(9, (n) => (n === 3 || n === 4 ? ["Stamp", "2"] : [`Item ${n}`, `${100 + n}`]));
const rowsOf = (page) => DATA.slice(4 * page - 4, 4 * page);
const table = (rows) =>
  `<table id=list><thead><tr><th>Item<th>Cost<tbody>${rows.map(([item, cost]) => `<tr><td>${item}<td>${cost}`).join("")}</table>`;
const items = (rows) =>
  `<div class=list>${rows.map(([item, cost]) => `<div class=item><h3>${item}</h3><p>${cost}</div>`).join("")}</div>`;
const paged = (make) => (request, response) => {
  const page = Number(new URL(request.url, "http://site").searchParams.get("p") ?? 1);
  const html = make(page);
  response
    .writeHead(html ? 200 : 500, { "content-type": "text/html;charset=utf-8" })
    .end(`<!doctype html>${html || "<p>Sorry"}`);
};
const link = (page, text) =>
  page >= 1 && page <= 3 ? `<a href="?p=${page}">${text}</a> ` : `<a class="disabled item">${text}</a> `;

describe.each(MAIN_BROWSERS)("extract --all in %s", (browser) => {
  const stage = sharedStage({ browser });
  const all = async (html, ...args) => (await stage.open(html)).ok("extract", "--all", ...args);

  test("follows page numbers alone, and begins at the first page wherever it is", async () => {
    const numbers = (page) =>
      range(3, (n) => (n + 1 === page ? `<span class=this-page>${page}</span> ` : link(n + 1, n + 1))).join("");
    const page = await stage.open(paged((at) => `${table(rowsOf(at))}<p class=paginator>${numbers(at)} 9 items</p>`));
    expect(await page.ok("extract", "--all")).toMatchObject({ rows: DATA, complete: true });
    expect(await page.ok("extract")).toMatchObject({ rows: rowsOf(3), complete: false });
    expect(await page.ok("extract", "--all", "--limit", "6")).toMatchObject({
      rows: DATA.slice(0, 6),
      complete: false,
    });
  });

  test("follows the pager of a list of items, or the one that is named", async () => {
    const list = (label) =>
      paged((at) => `${items(rowsOf(at))}<div>${link(at - 1, "Previous")}${link(at + 1, label)}</div>`);
    expect(await all(list("Next »"))).toMatchObject({ rows: DATA, complete: true });
    expect(await all(list("Onward"), "--next", "Onward")).toMatchObject({ rows: DATA, complete: true });
    await stage.open(list("Onward"));
    expect(await stage.page.error("extract", "--next", "Nowhere")).toMatchObject({ code: "not_found" });
  });

  test("believes a count of rows beside a pager that it does not know", async () => {
    const report = await all(`${table(rowsOf(1))}<p>Showing <b>1</b> to <b>4</b> of 1,009 <a href="?p=2">Onward</a>`);
    expect(report).toMatchObject({ count: 4, complete: false, reason: expect.stringContaining("1009") });
  });

  test("presses no Next of a wizard, a chapter or another table", async () => {
    const other = `<section>${table(rowsOf(2)).replace("id=list", "")}<a href="?other">Next</a></section>`;
    const html = `<section>${table(rowsOf(1))}</section>${other}<form method=post action=/order><button>Next</button></form><a href=/chapter>Previous</a> <a href=/chapter>Next</a>`;
    expect(await all(html, "-i", "list")).toMatchObject({ rows: rowsOf(1), complete: true });
    expect(stage.site.requests.filter((path) => /other|order|chapter/.test(path))).toEqual([]);
  });

  test("keeps the rows so far, and says why, when a page fails or the pager goes round", async () => {
    const failing = await all(paged((at) => at < 3 && table(rowsOf(at)) + link(at + 1, "Next")));
    expect(failing).toMatchObject({ rows: DATA.slice(0, 8), complete: false, reason: expect.stringContaining("500") });
    const round = await all(paged((at) => table(rowsOf(at)) + link((at % 3) + 1, "Next")));
    expect(round).toMatchObject({ rows: DATA, complete: false, reason: expect.stringContaining("read before") });
  });

  const growing = (
    script,
  ) => `${table(rowsOf(1))}<style>td{height:300px}</style><button id=more>Show 4 more</button><script>let page=1;
    async function load(){const rows=await(await fetch("/rows?p="+ ++page)).json();
      for(const row of rows)list.tBodies[0].insertRow().innerHTML="<td>"+row.join("<td>");if(page===3)more.remove()}${script}</script>`;
  test.each([
    ["a button", "more.onclick=load"],
    ["a button, while a cell changes", `more.onclick=()=>{list.rows[1].cells[1].textContent="sold";load()}`],
    ["scrolling", `more.textContent="";new IntersectionObserver(([end])=>end.isIntersecting&&load()).observe(more)`],
  ])("loads more by %s", async (_, script) => {
    stage.site.pages["/rows"] = (request, response) =>
      setTimeout(() => response.end(JSON.stringify(rowsOf(Number(request.url.at(-1))))), 100);
    expect(await all(growing(script))).toMatchObject({ rows: DATA, complete: true });
  });
});
