import { describe, expect, test } from "vitest";
import { render } from "../../src/render/index.ts";
import { node, page, text } from "./trees.ts";

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe.each(["xml", "outline", "json"])("%s", (format) => {
  const capped = (tree, maxChars = 1000) => {
    const printed = render(tree, { format, maxChars });
    expect(printed.length).toBeLessThanOrEqual(maxChars);
    expect(printed).toContain("truncated");
    return printed;
  };
  const rows = numbered(100, (index) => text(`begin${index} of a row that has an end`));

  test("a snapshot that just fits is whole and unmarked", () => {
    const whole = render(page(rows), { format });
    expect(render(page(rows), { format, maxChars: whole.length })).toBe(whole);
  });

  test("the cut falls between elements, and leaves little room unused", () => {
    const printed = capped(page(rows));
    expect(printed.match(/begin/g).length).toBe(printed.match(/has an end/g).length);
    expect(printed.length).toBeGreaterThan(800);
  });

  test("a huge element is cut between its blocks, else its words, else its characters", () => {
    expect(capped(page([text(numbered(500, (index) => `block ${index} ends`))]))).toMatch(/block 5 ends[^…]*$/);
    expect(capped(page([text("word ".repeat(5000))]))).toMatch(/(word ){100}word…/);
    expect(capped(page([text("😀".repeat(5000))]))).toMatch(/😀{100}…/u);
  });

  test("events outlive the cut", () => {
    expect(capped(page([...rows, node("said", { kind: "announcement" }, ["Card declined"])]))).toContain("declined");
  });

  test("a huge address leaves room for the page, and a tiny cap still holds", () => {
    expect(capped(page(rows, { url: `data:,${"a".repeat(9000)}` }))).toContain("begin0");
    capped(page(rows), 70);
  });
});
