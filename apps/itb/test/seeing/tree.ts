export const nodesOf = (node) => (typeof node === "string" ? [] : [node, ...node.children.flatMap(nodesOf)]);
export const textOf = (node) => (typeof node === "string" ? node : node.children.map(textOf).join(""));

/** The nodes of a snapshot, each as its attributes with its `tag`, `text` and `box`. */
export async function look(page, ...options) {
  const nodes = nodesOf(JSON.parse(await page.see("--format", "json", "--timeout", 10, ...options)));
  return nodes.map((node) => ({ ...node.attributes, tag: node.tag, text: textOf(node), box: node.box }));
}

export const controlsOf = async (page, ...options) =>
  (await look(page, ...options)).filter(({ tag }) => tag === "interactive");

/** The outline's lines, without the head line, indents and refs. */
export async function linesOf(page, ...options) {
  const outline = await page.see("--format", "outline", "--timeout", 10, ...options);
  return outline
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.trimStart().replace(/\[e\d+ ?/g, "["));
}
