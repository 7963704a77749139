// Builders for snapshot trees, and a reader for the XML.
import { SaxesParser } from "saxes";

export const at = (y, height = 20, x = 0, width = 200) => ({ x, y, width, height });
export const node = (tag, attributes = {}, children = [], more = {}) => ({ tag, attributes, children, ...more });
export const block = (...children) => node("block", {}, children);
export const group = (role, children, key) => node("group", { role }, children, { key });

export function text(blocks, box = at(0), key = undefined) {
  const children = [blocks].flat().map((each) => (each.tag === "block" ? each : block(each)));
  return node("text", {}, children, { box, key });
}

export const button = (id, name, box = at(0), attributes = {}) =>
  node("interactive", { clickable: true, id, ...attributes }, name ? [name] : [], { box });

export const field = (id, value, attributes = {}, box = at(0)) =>
  node("interactive", { accepts_text: true, id, ...attributes }, value ? [value] : [], { box });

export function page(children, attributes = {}) {
  const root = { width: 1024, height: 800, scroll_x: 0, scroll_y: 0, url: "https://shop.test/", title: "Shop" };
  return node("viewport", { ...root, ...attributes }, children);
}

/** Throws on anything that is not well-formed XML 1.0. */
export function parseXml(xml) {
  const open = [node("document")];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const element = node(name, { ...attributes });
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", (characters) => open.at(-1).children.push(characters));
  parser.write(xml).close();
  return open[0].children[0];
}

export const stringsOf = (tree) => (typeof tree === "string" ? [tree] : tree.children.flatMap(stringsOf));
export const nodesOf = (tree) => (typeof tree === "string" ? [] : [tree, ...tree.children.flatMap(nodesOf)]);
