import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diff } from "../../src/diff/index.ts";
import { render } from "../../src/render/index.ts";
import { at, block, button, field, group, node, page, stringsOf, text } from "../render/trees.ts";

/** Each section's outline on one line, and the count of what moved. */
function changes(before, after) {
  const { attributes, children } = diff(before.tag ? before : page(before), after.tag ? after : page(after));
  const lines = (section) => render(page(section.children), { format: "outline" }).split("\n").slice(1).join("; ");
  const sections = Object.fromEntries(children.map((section) => [section.tag, lines(section)]));
  return attributes.moved_count ? { ...sections, moved: attributes.moved_count } : sections;
}

/** A column of texts, each keyed by its first letter unless the page has rendered them again. */
const column = (names, { top = 0, step = 20, keys = 0 } = {}) =>
  names.map((name, row) => text(name, at(top + row * step), keys + name.charCodeAt(0)));

test("it holds what was added, changed and removed, and counts what moved", () => {
  const before = [button("stay", "Stay"), field("f", ""), button("old", "Old"), button("low", "Low", at(40))];
  const after = [button("stay", "Stay"), field("f", "ab"), button("new", "New"), button("low", "Low", at(60))];
  expect(changes(before, after)).toEqual({
    added: '[new "New"]',
    changed: '[f field = "ab"]',
    removed: '[old "Old"]',
    moved: 1,
  });
  expect(changes(after, after)).toEqual({});
});

test("a text that lost a control names it", () => {
  const line = (...parts) => [text(block("Saved ", ...parts), at(0), 1)];
  expect(changes(line(button("e1", "Undo")), line())).toEqual({ changed: "Saved", removed: '[e1 "Undo"]' });
});

test("a text that lost a block names it", () => {
  const lines = (...words) => [{ ...text("", at(0), 1), children: words.map((each) => block(each)) }];
  expect(changes(lines("Pay", "Declined"), lines("Pay"))).toEqual({ changed: "Pay", removed: "Declined" });
});

test("a dialog is reported around its content only when it comes or goes itself", () => {
  const dialog = (...names) => [node("dialog", {}, column(names), { box: at(0, 300), key: 1 })];
  expect(changes([], dialog("Ask"))).toEqual({ added: "[dialog];  Ask" });
  expect(changes(dialog("Ask", "Error"), dialog("Ask"))).toEqual({ removed: "Error" });
});

test("a native dialog gives the whole snapshot, and events pass through", () => {
  const [plain, asking] = [page(column(["Ash"])), page([node("dialog", { type: "confirm" }, ["Sure?"])])];
  expect([diff(plain, asking), diff(asking, plain)]).toEqual([asking, plain]);
  const said = node("said", { kind: "announcement" }, ["Saved"]);
  expect(diff(plain, page([...plain.children, said])).children).toEqual([said]);
});

describe("a page that renders its elements again", () => {
  test("has no change where it says the same", () => {
    expect(changes(column(["Ash", "Birch"]), column(["Ash", "Birch"], { keys: 500 }))).toEqual({});
  });
  test("gives the new refs, since the old ones are stale", () => {
    expect(changes([button("e1", "Buy")], [button("e2", "Buy")])).toEqual({ changed: '[e2 "Buy"]' });
  });
  test("does not take one post's text or buttons for another's", () => {
    const post = (words, likes, ref) => [
      text(words, at(0), ref),
      button(`e${ref}`, `Like ${likes}`, at(20)),
      button(`e${ref + 1}`, "Reply", at(40)),
    ];
    expect(changes(post("Bread", 8, 1), post("Lake", 24, 3))).toEqual({
      added: 'Lake; [e3 "Like 24"]; [e4 "Reply"]',
      removed: 'Bread; [e1 "Like 8"]; [e2 "Reply"]',
    });
    expect(changes(post("Bread", 8, 1), post("Bread", 8, 3))).toEqual({ changed: '[e3 "Like 8"]; [e4 "Reply"]' });
  });
  test("changes a text that it replaces in place", () => {
    expect(changes(column(["1 item"]), column(["2 items"]))).toEqual({ changed: "2 items" });
  });
});

describe("a table", () => {
  const table = (names, options) => [group("table", column(names, options), 1)];
  const before = table(["Head", "Ash", "Birch", "Cedar"]);
  test.each([
    ["sorted", ["Head", "Ash", "Cedar", "Birch"], 0],
    ["sorted and rendered again", ["Head", "Cedar", "Birch", "Ash"], 500],
    ["with a new row", ["Head", "Ash", "Birch", "Beech", "Cedar"], 0],
    ["with a row less", ["Head", "Birch", "Cedar"], 0],
    ["with another cell", ["Head", "Ash", "Birch 2", "Cedar"], 0],
    ["on its next page", ["Head", "Oak", "Pine", "Yew"], 0],
  ])("%s is changed, whole", (_, names, keys) => {
    const { moved: _moved, ...sections } = changes(before, table(names, { keys }));
    expect(sections).toEqual({ changed: names.join("; ") });
  });

  test("with one box ticked reports that row", () => {
    const row = (id, checked) => text(block(`${id} | `, button(id, "", at(0), { role: "checkbox", checked })));
    const ticked = (checked) => [group("table", [row("a", false), row("b", checked)], 1)];
    expect(changes(ticked(false), ticked(true))).toEqual({ changed: "b | [b checkbox checked]" });
  });

  test("that gives a row to another is changed, and so is the other", () => {
    const board = (left, right) => [group("list", column(left), 1), group("list", column(right), 2)];
    expect(changes(board(["Ash", "Birch"], ["Cedar"]), board(["Ash"], ["Birch", "Cedar"])).changed).toBe(
      "Ash; Birch; Cedar",
    );
  });
});

test("cards that change places are given in their new order", () => {
  expect(changes(column(["Top", "Ash", "Birch", "Cedar"]), column(["Top", "Birch", "Cedar", "Ash"]))).toEqual({
    changed: "Birch; Cedar; Ash",
  });
});

describe("scrolling", () => {
  const scrolled = (children, scroll_y) => page(children, { scroll_y });
  const rows = (names) => [group("table", column(names, { top: 200, step: 400 }), 1)];

  test("adds what comes into view, and removes nothing", () => {
    expect(changes(rows(["Ash", "Birch"]), scrolled(rows(["Birch", "Cedar"]), 400))).toEqual({
      added: "Cedar",
      moved: 2,
    });
  });
  test("does the same in a box", () => {
    const box = (names, scroll_y) => [node("scrollable", { id: "s", scroll_y }, rows(names), { box: at(0, 800) })];
    expect(changes(box(["Ash", "Birch"], 0), box(["Birch", "Cedar"], 400))).toEqual({
      added: "Cedar",
      changed: "[s scroll]",
      moved: 2,
    });
  });
  test("does not take what scrolls in for its double that scrolls out", () => {
    expect(changes([text("Like", at(9), 1)], scrolled([text("Like", at(9), 2)], 800))).toEqual({
      added: "Like",
      moved: 1,
    });
  });
  test("still reports what was taken from the middle of the view", () => {
    expect(changes([text("Ash", at(500), 1)], scrolled([], 100))).toEqual({ removed: "Ash" });
  });
  test("by a few pixels does not excuse what went from the top", () => {
    expect(changes([button("b", "Buy", at(0))], scrolled([], 1))).toEqual({ removed: '[b "Buy"]' });
  });
  test("shows other lines of a long text without calling it changed", () => {
    const lines = (shown) => [text(shown, at(0, 800), 1)];
    expect(changes(lines("one two"), scrolled(lines("two three"), 400))).toEqual({ added: "two three" });
  });
  test("what a banner pushes out of view has only moved", () => {
    const after = [text("Sale", at(0, 300), 1), ...column(["Ash"], { top: 300 })];
    expect(changes(column(["Ash", "Birch"], { step: 600 }), after)).toEqual({ added: "Sale", moved: 2 });
  });
});

test("whatever a list turns into, the diff has every new text, no false removal, and is empty only if nothing changed", () => {
  const lists = fc.shuffledSubarray(["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]);
  const property = fc.property(lists, lists, fc.constantFrom(0, 500), fc.boolean(), (was, now, keys, grouped) => {
    const tree = (children) => page(grouped && children.length ? [group("list", children, 1)] : children);
    const { children } = diff(tree(column(was)), tree(column(now, { keys })));
    const within = (...tags) => children.filter(({ tag }) => tags.includes(tag)).flatMap(stringsOf);
    expect(children.length === 0).toBe(was.join() === now.join());
    expect(within("added", "changed")).toEqual(expect.arrayContaining(now.filter((name) => !was.includes(name))));
    expect(within("removed").filter((name) => now.includes(name))).toEqual([]);
    expect(within("changed")).toEqual(now.filter((name) => within("changed").includes(name)));
  });
  fc.assert(property, { seed: 20, numRuns: 500 });
});
