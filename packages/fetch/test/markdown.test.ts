import fc from "fast-check";
import { expect, test } from "vitest";
import { convertHtml } from "../src/markdown/index.ts";

const markdown = (html, options) => convertHtml(html, { format: "markdown", ...options }).content;

test.each([
  ["<h2>Fares <small>today</small></h2><p>un<b>able </b>to <i>go</i>", "## Fares today\n\nun**able** to *go*"],
  ["<b>a</b><b>b</b><b> </b><em></em>", "**ab**"],
  ["<p>one<br>two", "one\ntwo"],
  ['<a href="/a (1)">x [y]</a> <a href="javascript:go()">z</a><a href="/empty"></a>', "[x \\[y\\]](/a%20(1)) z"],
  ['<a href="/card"><h3>Title</h3><p>More</p></a>', "### [Title](/card)\n\nMore"],
  [
    '<img src="/a.png" alt="Chart"><img src="/spacer.gif"><img src="data:image/png;base64,AAAA" alt="Dot">',
    "![Chart](/a.png)![Dot]()",
  ],
  ["<ol start=9><li>a<ul><li>b</ul><li><p>c<p>d</ol>", "9. a\n   - b\n10. c\n\n    d"],
  ["<ul><li>a<li><ul><li>b</ul></ul>", "- a\n  - b"],
  ["<blockquote>a<br>b</blockquote>", "> a\n> b"],
  ['<pre><code class="language-js">a  *b*\n```</code></pre>', "````js\na  *b*\n```\n````"],
  ["<code>a`<b>b</b></code> 2<sup>8</sup>", "`` a`b `` 2^8"],
  ["<table><tr><th>Key<th>Use<tr><td>F2<td>Rename</table>", "| Key | Use |\n| --- | --- |\n| F2 | Rename |"],
  ["<table><tr><td>F2<td><p>a|b<p>c</table>", "|  |  |\n| --- | --- |\n| F2 | a\\|b c |"],
  [
    "<table><tr><th colspan=2>a<th>b<tr><td rowspan=2>c<td>d<td>e<tr><td>f<td>g</table>",
    "| a |  | b |\n| --- | --- | --- |\n| c | d | e |\n|  | f | g |",
  ],
  ["<table><tr><td><h1>Page</h1><td>Side</table>", "# Page\n\nSide"],
  [
    "<input type=checkbox checked>Paid <input type=password value=x><select><option>A<option selected>B</select>",
    "[x] Paid B",
  ],
  ["<script>x</script><style>y</style><svg><title>z</title></svg>", ""],
])("%s", (html, expected) => expect(markdown(html)).toBe(expected));

test.each([
  ["<p># not a heading<p>1. no item<p>| no | row |", "\\# not a heading\n\n1\\. no item\n\n\\| no | row |"],
  ["<span>[a]</span><span>(b)</span> &lt;b> *c*", "[a\\](b) \\<b> \\*c\\*"],
  ['Hi!<a href="/x">y</a>', "Hi\\![y](/x)"],
  ["snake_case, 2 * 3, [1], a < b", "snake_case, 2 * 3, [1], a < b"],
])("a page's text stays text: %s", (html, expected) => expect(markdown(html)).toBe(expected));

const PAGE = `<h1>Ferries</h1><p>Boats start hourly.<h2>Fares</h2><p>A <a href="/hourly">ticket</a> costs nine crowns.<p>The café is shut.
  <table><tr><th>Day<th>Last<tr><td>Sunday<td>18:00<tr><td>Monday<td>22:30</table><dl><dt>Dogs<dd>Ride free.</dl>`;

test.each([
  [["TICKETS"], "## Fares\n\nA [ticket](/hourly) costs nine crowns."],
  [["hourly", "cafe"], "# Ferries\n\nBoats start hourly.\n\n## Fares\n\nThe café is shut."],
  [["monday"], "## Fares\n\n| Day | Last |\n| --- | --- |\n| Monday | 22:30 |"],
  [["ferries"], "# Ferries\n\nBoats start hourly."],
  [["dog"], "## Fares\n\nDogs\n\nRide free."],
  [["art", "(["], ""],
])("focus on %j", (focus, expected) => expect(markdown(PAGE, { focus })).toBe(expected));

test("an item in focus does not keep the indent of a list that is left out", () => {
  expect(markdown("<ul><li>a<ul><li>b<ul><li>rope</ul></ul></ul>", { focus: ["rope"] })).toBe("- rope");
});

test("text has no markup, and HTML can be focused too", () => {
  expect(markdown(PAGE, { format: "text", focus: ["ticket", "sunday"] })).toBe(
    "Fares\n\nA ticket costs nine crowns.\n\nDay | Last\nSunday | 18:00",
  );
  expect(markdown(PAGE, { format: "html", focus: ["shut"] })).toBe("<h2>Fares</h2>\n\n<p>The café is shut.</p>");
});

test("a cut keeps to its limit, says so, and breaks no character", () => {
  const property = fc.property(
    fc.constantFrom("markdown", "text", "html"),
    fc.integer({ min: 1, max: 400 }),
    (format, maxChars) => {
      const html = `<p>😀😀😀😀${PAGE}`;
      const whole = convertHtml(html, { format }).content;
      const { content, truncated } = convertHtml(html, { format, maxChars });
      expect([content.length <= maxChars, whole.startsWith(content), content.isWellFormed()]).toEqual([
        true,
        true,
        true,
      ]);
      expect(truncated).toBe(whole.length > maxChars);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("long runs of siblings convert, and endless nesting is refused", () => {
  expect(markdown(`<ul>${"<li>a".repeat(150_000)}</ul>`).split("\n")).toHaveLength(150_000);
  expect(markdown(`${"<ul><li><b>".repeat(330)}deep`)).toContain("deep");
  expect(() => markdown("<div>".repeat(50_000))).toThrow(expect.objectContaining({ code: "too_large" }));
});
