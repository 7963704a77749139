/** `*` stands for any run of characters. A piece at a time, since a pattern with many stars could take for ever. */
export function matchesGlob(text: string, glob: string): boolean {
  const [first = "", ...pieces] = glob.split(/\*+/);
  const last = pieces.pop();
  if (last === undefined) return text === glob;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}
