/** What PDF.js would draw on a page: operators, each with its arguments. */
interface Drawing {
  fnArray: number[];
  argsArray: unknown[][];
}

type Matrix = [number, number, number, number, number, number];
type Box = [left: number, bottom: number, right: number, top: number];

interface Paint {
  color: unknown;
  alpha: number;
  /** The text rendering mode: 3 and 7 paint nothing. */
  mode: unknown;
  matrix: Matrix;
}

interface Painted {
  /** The page's characters, without white space, in the order in which they are drawn. */
  glyphs: { character: string; ink: "none" | "white" | "some" }[];
  /** Where the page is not white. */
  coloured: Box[];
}

const EVERYWHERE: Box = [-1e9, -1e9, 1e9, 1e9];
const isWhite = (color: unknown): boolean => /^#(f[8-9a-f]){3}$/.test(String(color));
const charactersOf = (text: string): string[] => [...text.normalize("NFKC").replace(/\s/g, "")];

function times([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

function placed([left, bottom, right, top]: Box, [a, b, c, d, e, f]: Matrix): Box {
  const xs = [left, right].flatMap((x) => [bottom, top].map((y) => a * x + c * y + e));
  const ys = [left, right].flatMap((x) => [bottom, top].map((y) => b * x + d * y + f));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function paintedBy({ fnArray, argsArray }: Drawing, ops: Record<string, number>): Painted {
  const painted: Painted = { glyphs: [], coloured: [] };
  const saved: Paint[] = [];
  const fills = [ops.fill, ops.eoFill, ops.fillStroke, ops.eoFillStroke, ops.closeFillStroke, ops.closeEOFillStroke];
  let paint: Paint = { color: "#000000", alpha: 1, mode: 0, matrix: [1, 0, 0, 1, 0, 0] };
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] ?? [];
    const [first, , bounds] = args;
    if (operator === ops.save || operator === ops.paintFormXObjectBegin) {
      saved.push({ ...paint });
      if (first) paint.matrix = times(paint.matrix, first as Matrix);
    } else if (operator === ops.restore || operator === ops.paintFormXObjectEnd) paint = saved.pop() ?? paint;
    else if (operator === ops.transform) paint.matrix = times(paint.matrix, args as Matrix);
    else if (operator === ops.setFillRGBColor || operator === ops.setFillColorN) paint.color = first;
    else if (operator === ops.setTextRenderingMode) paint.mode = first;
    else if (operator === ops.setGState) paint.alpha = new Map(first as [string, number][]).get("ca") ?? paint.alpha;
    else if (operator === ops.shadingFill) painted.coloured.push(EVERYWHERE);
    else if (operator === ops.constructPath && bounds && fills.includes(first as number) && !isWhite(paint.color)) {
      painted.coloured.push(placed(bounds as Box, paint.matrix));
    } else if (operator === ops.showText) {
      const isInkless = paint.mode === 3 || paint.mode === 7 || (paint.mode === 0 && paint.alpha < 0.05);
      const ink = isInkless ? "none" : paint.mode === 0 && isWhite(paint.color) ? "white" : "some";
      const text = (first as ({ unicode?: string } | null)[]).map((glyph) => glyph?.unicode ?? "").join("");
      for (const character of charactersOf(text)) painted.glyphs.push({ character, ink });
    }
  }
  return painted;
}

/**
 * Takes out the text that paints nothing, or white on white. Where pictures may lie behind it, white text counts as
 * shown; and a page of pictures with nothing but unpainted text is a scan with its transcript.
 */
export function shownItems<Item extends { str: string; transform: number[]; width: number }>(
  items: Item[],
  drawing: Drawing,
  ops: Record<string, number>,
  hasPictures: boolean,
): Item[] {
  const { glyphs, coloured } = paintedBy(drawing, ops);
  const isScan = hasPictures && glyphs.filter(({ ink }) => ink === "none").length > 0.9 * glyphs.length;
  if (isScan || glyphs.every(({ ink }) => ink === "some")) return items;
  let next = 0;
  // PDF.js gives text without its paint, but in drawing order: so each piece is looked up among the glyphs.
  return items.map((item) => {
    const wanted = charactersOf(item.str);
    let start = next;
    const isHere = (): boolean => wanted.every((character, offset) => glyphs[start + offset]?.character === character);
    while (start < glyphs.length && !isHere()) start++;
    // Right-to-left text is reordered, and so not found: it is taken to come next.
    if (start < glyphs.length) next = start;
    const [x = 0, y = 0] = item.transform.slice(4);
    const isBehind = ([left, bottom, right, top]: Box): boolean =>
      x <= right && x + item.width >= left && y >= bottom - 2 && y <= top;
    const whiteShows = hasPictures || coloured.some(isBehind);
    const shown = [...item.str].filter((character) => {
      const { length } = charactersOf(character);
      next += length;
      const ink = length ? glyphs[next - 1]?.ink : "some";
      return ink !== "none" && (ink !== "white" || whiteShows);
    });
    return { ...item, str: shown.join("") };
  });
}
