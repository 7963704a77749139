import { expect, test } from "vitest";
import { articleOf, convertHtml } from "../src/markdown/index.ts";
import { fetched, send, serve } from "./support/server.ts";

const LATE = Buffer.from(
  `<head><!--${"-x".repeat(800)}--><meta charset="windows-1251"></head><p>\xcc\xe8\xf0`,
  "latin1",
);

test.each([
  [
    "application/xhtml+xml",
    '<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a.js"/></head><body>Noon</body></html>',
    "Noon",
  ],
  ["text/html", LATE, "Мир"],
  ["text/html", "<style>body{visibility:hidden!important}</style><script>show()</script><p>Noon", "Noon"],
  [
    "text/html",
    '<p>Was <span style="text-decoration:line-through">$<b>32</b></span>, now $30',
    "Was ~~$**32**~~, now $30",
  ],
  ["text/html", "<p>Add 1<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math> cups", "Add 1 3/4 cups"],
  [
    "text/html",
    "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msup><mn>2</mn><mn>8</mn></msup></mfrac></math>",
    "(a+1)/(2^8)",
  ],
  [
    "text/html",
    '<p>$250<span style="vertical-align:super">1</span> H<sub>2</sub>O 101<sub>2</sub>',
    "$250^1 H2O 101_2",
  ],
  [
    "text/html",
    '<p>$250<a epub:type=noteref>1</a> $60<a role=doc-noteref><sup>2</sup></a> $70<small style="vertical-align:super">3</small> $80<sup>4,5</sup>',
    "$250^1 $60^2 $70^3 $80^4,5",
  ],
  [
    "text/html",
    '<ol type=a start=26><li>x<li>y</ol><ol style="list-style:upper-roman" reversed><li>x<li hidden><li value=9>y</ol>',
    "z. x\naa. y\n\nII. x\nIX. y",
  ],
])("%s is read as it shows (%#)", async (type, body, content) =>
  expect((await fetched(send(type, body))).content).toBe(content),
);

test("a page that is only frames names them", async () => {
  const site = await serve({ "/": "<frameset><frame src=menu></frameset>" });
  expect(await site.get("/")).toMatchObject({
    content: `[Left out: a [frame](${site.url}/menu)]`,
    omitted: [{ kind: "frame", where: `${site.url}/menu` }],
  });
});

test("a page of too many elements is refused", async () => {
  await expect(fetched("<p>".repeat(260_000))).rejects.toMatchObject({
    code: "too_large",
    message: expect.stringContaining("250,000"),
  });
});

test("a check for robots is told from a page about one, and a browser is asked", async () => {
  const check = "<title>shop.test</title><h1>Verify you are human by completing the action below.</h1>";
  expect(await fetched(check, { selector: "#price" })).toMatchObject({ blocked: true, fallback_reason: "robot_check" });
  expect(await fetched(send("text/html", "<p>Wait", { "cf-mitigated": "challenge" }))).toMatchObject({ blocked: true });
  for (const page of [
    `${check}<p>${"So such pages say. ".repeat(60)}`,
    "<p>Write to us. This form is protected by reCAPTCHA.",
  ])
    expect(await fetched(page)).not.toHaveProperty("blocked");
  const browser = (html) => ({ browserFallback: async ({ url }) => ({ url, title: "", html }) });
  expect(await fetched(check, browser("<p>Nine crowns"))).not.toHaveProperty("blocked");
  expect(await fetched(check, browser(check))).toMatchObject({ blocked: true, retrieval_path: "browser" });
});

const PROSE =
  "<p>The ferry leaves the north pier on the hour, and, if the tide allows, it is back within forty minutes of that.</p>";
const NEWS = `<div class="menu"><a href="/">Home</a> <a href="/sport">Sport</a></div><nav>Sections</nav>
  <div><h1>Ferry is back</h1>${PROSE.repeat(3)}<section id="extra-boats"><h2 class="header">More boats</h2>${PROSE}
  <pre><span class="comment"># on Sundays</span></pre><p>See the <a href="https://a.test/times">times</a> for each day of the week.</section></div>
  <div class="sidebar"><a href="/win">Win a prize</a></div><div id="comments"><p>First!</p></div><footer>Imprint</footer>`;

test("the main article keeps its title, sections and code, and nothing around it", async () => {
  for (const content of [
    (await fetched(NEWS, { main: true })).content,
    convertHtml(await articleOf(NEWS), { format: "markdown" }).content,
  ]) {
    expect(content).toMatch(
      /^# Ferry is back\n\nThe ferry.*## More boats.*# on Sundays.*\[times\]\(https:\/\/a.test\/times\)/s,
    );
    expect(content).not.toMatch(/Home|Sections|prize|First!|Imprint/);
  }
  expect((await fetched("<nav>Sections</nav><p>Shut", { main: true })).content).toBe("Shut");
});

test("links can go without their addresses", async () => {
  const html = '<a href="https://a.test/">Pier</a> <img src="https://a.test/a.png" alt="Map">';
  expect((await fetched(html, { urls: false })).content).toBe("Pier ![Map]()");
  expect(convertHtml(html, { format: "markdown", urls: false }).content).toBe("Pier ![Map]()");
  expect(convertHtml(html, { format: "html", urls: false }).content).toBe('<a>Pier</a> <img alt="Map">');
});
