// The structure that indentation gives a text.

const indentOf = (line = ""): number => line.search(/\S|$/);

/** The lines above this one that are indented less, the nearest first: the function or the key that it belongs to. */
export function parentsOf(lines: string[], line: number): number[] {
  const parents: number[] = [];
  for (let [index, indent] = [line - 1, indentOf(lines[line])]; index >= 0 && indent > 0; index--) {
    const own = lines[index]?.search(/\S/) ?? -1;
    if (own < 0 || own >= indent) continue;
    indent = own;
    parents.push(index);
  }
  return parents;
}

function linesOf(text: string, offsets: number[]): number[] {
  let [line, at] = [0, text.indexOf("\n")];
  return offsets.map((offset) => {
    for (; at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
    return line;
  });
}

/**
 * The offsets on a line with these words; else those under such a line, or in a block with one; else, where the words
 * stand once at the margin, as a heading does, the first after them. A block does not borrow its neighbour's match.
 */
export function nearWords(text: string, offsets: number[], words: string): number[] {
  const lines = text.split("\n");
  const having = (fold: (part: string) => string): number[] =>
    lines.flatMap((line, index) => (fold(line).includes(fold(words)) ? index : []));
  const exact = having((part) => part);
  const anchors = exact.length > 0 ? exact : having((part) => part.toLowerCase());
  const isLeaf = (line: number): boolean =>
    indentOf(lines[line + 1]) <= indentOf(lines[line]) || !lines[line + 1]?.trim();
  const blocks = new Set(anchors.flatMap((line) => (isLeaf(line) ? (parentsOf(lines, line)[0] ?? line) : line)));
  const own = linesOf(text, offsets);
  const onLine = offsets.filter((_, index) => anchors.includes(own[index] ?? -1));
  if (onLine.length > 0) return onLine;
  const inBlock = offsets.filter((_, index) => parentsOf(lines, own[index] ?? 0).some((parent) => blocks.has(parent)));
  const [only = -1, other] = anchors;
  const isHeading = only >= 0 && other === undefined && indentOf(lines[only]) === 0 && isLeaf(only);
  return inBlock.length > 0 || !isHeading
    ? inBlock
    : offsets.filter((_, index) => (own[index] ?? 0) > only).slice(0, 1);
}
