import { expect } from "vitest";

/** An element of a JSON snapshot, as an agent reads it. */
function read(node) {
  const textOf = (part) => (typeof part === "string" ? part : part.children.map(textOf).join(" "));
  const { x, y, width, height } = node.box ?? {};
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const point = node.attributes.suggested_click?.split(",").map(Number) ?? middle;
  return { ...node.attributes, tag: node.tag, text: textOf(node), box: node.box, point };
}

const nodesOf = (node) => (typeof node === "string" ? [] : [node, ...node.children.flatMap(nodesOf)]);

/** Takes a snapshot. `find` gives its first element that fits, or with `below`, the first one after that other. */
export async function look(page) {
  const elements = nodesOf(JSON.parse(await page.text("itb_screenshot", "--format", "json"))).map(read);
  const fits = (wanted) => (element) =>
    Object.entries(wanted).every(([key, value]) => (value.test ? value.test(element[key]) : element[key] === value));
  const find = (wanted, below) => {
    const found = elements.slice(elements.indexOf(below) + 1).find(fits(wanted));
    expect(found, `${Object.entries(wanted).join(" ")} in: ${elements[0].text}`).toBeDefined();
    return found;
  };
  return { ...elements[0], find };
}

export const clickAt = (page, [x, y]) => page.ok("itb_cursor", "-x", x, "-y", y, "--click");
