import { actualTextOf } from "./actual-text.ts";
import { charactersOf } from "./characters.ts";
import { emOf, type Font, type Glyph, hasEvenWidths, looksOf, UNREADABLE } from "./fonts.ts";
import { area, type Box, holds, IDENTITY, intersection, type Matrix, placed, times, upright } from "./geometry.ts";
import { isRule, subpathsOf } from "./paths.ts";
import { type Pen, type Word, WordBuilder } from "./words.ts";

/** Something painted that is not text. */
export interface Shape extends Box {
  /** As `#rrggbb` if it is an opaque rectangle, else `any`. */
  color: string;
  order: number;
}

export interface Painted {
  words: Word[];
  shapes: Shape[];
  /** Level and upright lines, and the edges of filled rectangles. */
  rules: Box[];
  pictures: Box[];
  /** Small shapes with curves, such as letters that were turned into outlines. */
  outlines: Box[];
}

export interface Resources {
  /** The names of the operators, by their number. */
  operators: ReadonlyMap<number, string>;
  fonts: ReadonlyMap<unknown, Font | undefined>;
  isLayerShown: (layer: unknown) => boolean;
}

/** The text that a span's glyphs stand for, until one of them has taken it. */
interface Actual {
  text: string;
  /** Puts it where the last glyph without a width stood. */
  placeOnMark?: () => void;
}

const FIRST_STATE = {
  fill: "#000000",
  alpha: 1,
  strokeAlpha: 1,
  isBlended: false,
  isMasked: false,
  /** Inside a transparency group that is itself not opaque, or not painted at all. */
  group: "opaque" as "opaque" | "blended" | "unpainted",
  font: undefined as Font | undefined,
  fontSize: 0,
  charSpacing: 0,
  wordSpacing: 0,
  scale: 1,
  leading: 0,
  rise: 0,
  mode: 0,
};
type State = typeof FIRST_STATE & { matrix: Matrix; clip: Box };

const MIN_ALPHA = 0.05;
const MIN_FONT_SIZE = 2;
const MIN_PICTURE_SIDE = 12;
const FILLS = /fill/i;

/** Follows a page's operators as a viewer would, and notes what they paint. */
export class Painter {
  readonly #painted: Omit<Painted, "words"> = { shapes: [], rules: [], pictures: [], outlines: [] };
  readonly #builder = new WordBuilder();
  readonly #resources: Resources;
  readonly #saved: State[] = [];
  readonly #marks: { isHidden: boolean; actual?: Actual | undefined }[] = [];
  readonly #uses = new Map<Font, { pens: Pen[]; widths: Map<string, number> }>();
  #state: State;
  #lineMatrix = IDENTITY;
  #advance = { x: 0, y: 0 };
  #clips = false;
  #order = 0;
  /** Pictures are left undecoded, and so leave only the matrix that would have placed them. */
  #emptyFrame: Box | undefined;

  constructor(matrix: Matrix, page: Box, resources: Resources) {
    this.#state = { ...FIRST_STATE, matrix, clip: page };
    this.#resources = resources;
  }

  paint(operators: readonly number[], args: readonly unknown[][]): Painted {
    for (const [index, operator] of operators.entries()) {
      this.#order = index;
      const name = this.#resources.operators.get(operator) ?? "";
      if (!this.#setText(name, args[index] ?? [])) this.#draw(name, args[index] ?? []);
    }
    this.#endFrame();
    for (const { pens, widths } of this.#uses.values()) {
      if (hasEvenWidths(widths)) for (const pen of pens) pen.isMonospaced = true;
    }
    return { ...this.#painted, words: this.#builder.words };
  }

  get #isHidden(): boolean {
    return this.#state.group === "unpainted" || this.#marks.at(-1)?.isHidden === true;
  }

  #setText(name: string, args: unknown[]): boolean {
    const state = this.#state;
    const [first = 0, second = 0] = args as number[];
    if (name === "showText") this.#show(state.font ? (args[0] as (Glyph | number | null)[]) : UNREADABLE);
    else if (name === "beginText") this.#startLine(IDENTITY);
    else if (name === "setTextMatrix") this.#startLine(args[0] as Matrix);
    else if (name === "moveText" || name === "setLeadingMoveText") {
      if (name === "setLeadingMoveText") state.leading = -second;
      this.#startLine(times(this.#lineMatrix, [1, 0, 0, 1, first, second]));
    } else if (name === "nextLine") this.#startLine(times(this.#lineMatrix, [1, 0, 0, 1, 0, -state.leading]));
    else if (name === "setFont") [state.font, state.fontSize] = [this.#resources.fonts.get(first), second];
    else if (name === "setCharSpacing") state.charSpacing = first;
    else if (name === "setWordSpacing") state.wordSpacing = first;
    else if (name === "setHScale") state.scale = first / 100;
    else if (name === "setLeading") state.leading = first;
    else if (name === "setTextRise") state.rise = first;
    else if (name === "setTextRenderingMode") state.mode = first;
    else return false;
    return true;
  }

  #draw(name: string, args: unknown[]): void {
    const state = this.#state;
    const [first, second] = args;
    if (name === "save") this.#save();
    else if (name === "restore" || name === "endGroup" || name === "paintFormXObjectEnd") {
      this.#endFrame();
      this.#state = this.#saved.pop() ?? state;
    } else if (name === "transform") {
      state.matrix = times(state.matrix, args as unknown as Matrix);
      this.#emptyFrame = this.#isHidden ? undefined : intersection(placed([0, 0, 1, 1], state.matrix), state.clip);
    } else if (name === "paintFormXObjectBegin") {
      this.#save();
      this.#emptyFrame = undefined;
      if (first) this.#state.matrix = times(state.matrix, first as Matrix);
      if (second) this.#clip(placed(second as number[], this.#state.matrix));
    } else if (name === "beginGroup") this.#beginGroup(first as { bbox?: number[]; matrix?: Matrix; smask?: object });
    else if (name === "setFillRGBColor") state.fill = String(first);
    else if (name === "setFillColorN" || name === "setFillTransparent") state.fill = "any";
    else if (name === "setGState") for (const [key, value] of first as [string, unknown][]) this.#set(key, value);
    else if (name === "clip" || name === "eoClip") this.#clips = true;
    else if (name === "constructPath") this.#path(args);
    else if (name === "shadingFill") this.#shape(state.clip, "any");
    else if (name.startsWith("beginMarkedContent")) this.#beginMark(first, second);
    else if (name === "endMarkedContent") this.#endMark();
  }

  #save(): void {
    this.#saved.push(this.#state);
    this.#state = { ...this.#state };
  }

  #clip(box: Box): void {
    this.#state.clip = intersection(this.#state.clip, box);
  }

  #set(key: string, value: unknown): void {
    const state = this.#state;
    if (key === "ca") state.alpha = Number(value);
    else if (key === "CA") state.strokeAlpha = Number(value);
    else if (key === "BM") state.isBlended = value !== "source-over";
    else if (key === "SMask") state.isMasked = Boolean(value);
    else if (key === "Font") this.#setText("setFont", value as unknown[]);
  }

  #beginGroup({ bbox, matrix, smask }: { bbox?: number[]; matrix?: Matrix; smask?: object }): void {
    this.#save();
    const state = this.#state;
    if (smask || state.alpha < MIN_ALPHA) state.group = "unpainted";
    else if (state.group === "opaque" && !this.#isOpaque) state.group = "blended";
    Object.assign(state, { alpha: 1, strokeAlpha: 1, isBlended: false, isMasked: false });
    if (bbox) this.#clip(placed(bbox, times(state.matrix, matrix ?? IDENTITY)));
  }

  get #isOpaque(): boolean {
    const { alpha, isBlended, isMasked, group } = this.#state;
    return alpha > 0.98 && !isBlended && !isMasked && group === "opaque";
  }

  #beginMark(tag: unknown, properties: unknown): void {
    const outer = this.#marks.at(-1);
    const isHidden = outer?.isHidden || (tag === "OC" && !!properties && !this.#resources.isLayerShown(properties));
    const text = actualTextOf(tag);
    this.#marks.push({ isHidden, actual: text ? { text } : outer?.actual });
  }

  #endMark(): void {
    const actual = this.#marks.pop()?.actual;
    if (actual?.text) actual.placeOnMark?.();
  }

  #endFrame(): void {
    const frame = this.#emptyFrame;
    this.#emptyFrame = undefined;
    if (!frame || area(frame) < MIN_PICTURE_SIDE ** 2) return;
    this.#painted.pictures.push(frame);
    this.#shape(frame, "any");
  }

  #shape(box: Box, color: string): void {
    this.#emptyFrame = undefined;
    const shown = intersection(box, this.#state.clip);
    if (!this.#isHidden && area(shown)) this.#painted.shapes.push({ ...shown, color, order: this.#order });
  }

  #path([operator, data, bounds]: unknown[]): void {
    const { matrix, fill, alpha } = this.#state;
    const name = this.#resources.operators.get(operator as number) ?? "";
    const [steps] = data as (Float32Array | null)[];
    const box = bounds ? placed(bounds as number[], matrix) : undefined;
    if (steps && box && name !== "endPath" && !this.#isHidden) {
      this.#emptyFrame = undefined;
      const subpaths = subpathsOf(steps, matrix);
      const isFilled = FILLS.test(name) && alpha >= MIN_ALPHA;
      const hasEdges = /stroke/i.test(name) || (isFilled && fill !== "#ffffff");
      for (const { box: part, sides, isRectangle } of hasEdges ? subpaths : []) {
        if (isRule(part)) this.#painted.rules.push(part);
        else if (isRectangle || !isFilled) for (const side of sides) if (isRule(side)) this.#painted.rules.push(side);
        if (isFilled && !isRectangle && area(part) < 400) this.#painted.outlines.push(part);
      }
      const isPlain = subpaths.length === 1 && subpaths[0]?.isRectangle && this.#isOpaque;
      if (isFilled && !isRule(box)) this.#shape(box, isPlain ? fill : "any");
    }
    if (this.#clips && steps && box) {
      this.#clip(box);
      const [first, ...others] = subpathsOf(steps, matrix);
      // A fill inside a clip of another shape covers less than its box.
      if (others.length || !first?.isRectangle)
        this.#state.group = this.#state.group === "unpainted" ? "unpainted" : "blended";
    }
    this.#clips = false;
  }

  #startLine(matrix: Matrix): void {
    this.#lineMatrix = matrix;
    this.#advance = { x: 0, y: 0 };
  }

  get #ink(): string {
    const { mode, fill, alpha, strokeAlpha, isBlended } = this.#state;
    // The modes fill, stroke, do both or do neither; from 4 on they also clip, so that what follows shows through.
    if (mode === 7 || ((mode % 4 === 1 || mode % 4 === 2) && strokeAlpha >= MIN_ALPHA))
      return mode === 7 ? "none" : "any";
    if (mode % 2 === 1 || alpha < MIN_ALPHA) return "none";
    return isBlended ? "any" : fill;
  }

  #show(glyphs: (Glyph | number | null)[]): void {
    const { font = {}, fontSize, charSpacing, wordSpacing, scale, rise, clip, matrix } = this.#state;
    this.#emptyFrame = undefined;
    const m = times(matrix, this.#lineMatrix);
    const unit = (font.fontMatrix?.[0] ?? 0.001) * fontSize;
    const sign = Math.sign(fontSize * scale) || 1;
    const [dx, dy] = font.vertical ? [-m[2], -m[3]] : [m[0] * sign, m[1] * sign];
    const angle = angleOf(dx, dy);
    const height = Math.abs(m[0] * m[3] - m[1] * m[2]) / Math.hypot(m[0], m[1]);
    const size = Math.abs(fontSize) * height * emOf(font, fontSize);
    const pen: Pen = { angle, size, ...looksOf(font), ink: this.#ink };
    const isShown = size >= MIN_FONT_SIZE && !this.#isHidden && area(clip) > 0;
    const [cos, minusSin] = upright(angle);
    const stretch = Math.hypot(dx, dy) * (font.vertical ? 1 : Math.abs(scale));
    // Letters that are set a little apart are still one word.
    const tracking = Math.abs(charSpacing) * stretch < 0.35 * size ? charSpacing : 0;
    const actual = this.#marks.at(-1)?.actual;
    const use = this.#uses.get(font) ?? { pens: [] as Pen[], widths: new Map<string, number>() };
    this.#uses.set(font, use);
    use.pens.push(pen);
    const advance = this.#advance;
    for (const glyph of glyphs) {
      let move = typeof glyph === "number" ? (-glyph * fontSize) / 1000 : 0;
      if (glyph && typeof glyph === "object") {
        const width = (font.vertical ? (glyph.vmetric?.[0] ?? -1000) : glyph.width) * unit;
        move = width + charSpacing + (glyph.isSpace ? wordSpacing : 0);
        const x = m[0] * advance.x + m[2] * (advance.y + rise) + m[4];
        const y = m[1] * advance.x + m[3] * (advance.y + rise) + m[5];
        const length = Math.max(0, (Math.abs(width) + tracking) * stretch);
        // The middle of a small letter must be inside the clip.
        const [middleX, middleY] = [
          x + (cos * length) / 2 - minusSin * size * 0.3,
          y - (minusSin * length) / 2 - cos * size * 0.3,
        ];
        if (isShown && holds(clip, middleX, middleY)) {
          const left = cos * x - minusSin * y;
          const place = (): void => {
            const text = textOf(glyph, font, actual);
            if (text > " " && text < "~") use.widths.set(text, glyph.width);
            if (text === " ") this.#builder.space();
            else this.#builder.glyph(text, left, left + length, minusSin * x + cos * y, pen, this.#order);
          };
          // A dot or a vowel sign may be drawn before its letter, and off the line.
          if (actual && !width) actual.placeOnMark = place;
          else place();
        }
      }
      if (font.vertical) advance.y += move;
      else advance.x += move * scale;
    }
  }
}

/** The text that a span names goes to one glyph, and the others only take up room. */
function textOf(glyph: Glyph, font: Font, actual: Actual | undefined): string {
  if (!actual) return glyph.isSpace && !glyph.unicode ? " " : charactersOf(glyph.unicode, font.isType3Font);
  const { text } = actual;
  actual.text = "";
  return text && charactersOf(text);
}

/** In whole degrees. The transcript of a scan that lay askew counts as level. */
function angleOf(dx: number, dy: number): number {
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  const square = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - square) < 5 ? square : Math.round(degrees)) + 360) % 360;
}
