import { type Color, colorsIn, parseColor } from "../color.ts";
import type { Rect } from "../layout/index.ts";
import { intersection, isEmpty, overlaps } from "../rect.ts";
import type { Part } from "../scene/part.ts";
import { FRAMES, isSvg, MEDIA, SVG_SHAPES } from "../scene/tags.ts";

/** What a part paints in its box, apart from text. */
export interface Paint {
  part: Part;
  area: Rect;
  color?: Color;
  /** Its `background-image`, if it has one. */
  image?: string;
  /** It is a picture of some kind, whose colours are unknown. */
  picture: boolean;
}

const BAND = 256;
/** A paint that spans more bands than this is tried against everything. */
const TALL = 64;

export function paintOf(part: Part): Paint | undefined {
  if (!part.visible || part.display === "contents") return undefined;
  const area = part.isRoot || isCanvasBody(part) ? part.clip : intersection(part.rect, part.clip);
  if (isEmpty(area)) return undefined;
  if (isSvg(part) && part.tag !== "svg") return SVG_SHAPES.has(part.tag) ? svgPaint(part, area) : undefined;
  const picture = MEDIA.has(part.tag) || FRAMES.has(part.tag) || part.tag === "embed" || part.tag === "object";
  const color = parseColor(part.style("background-color"));
  const image = part.sets("background-image") ? part.style("background-image") : undefined;
  if (!picture && !image && !color?.alpha) return undefined;
  if (part.style("background-clip").includes("text")) return undefined;
  return { part, area, color: color?.alpha ? color : undefined, image, picture };
}

/** The body's background is painted behind the whole page, unless the root has one. */
export function isCanvasBody(part: Part): boolean {
  const root = part.parent;
  return (
    part.tag === "body" &&
    !!root &&
    !root.sets("background-color", "rgba(0, 0, 0, 0)") &&
    !root.sets("background-image")
  );
}

function svgPaint(part: Part, area: Rect): Paint {
  const fill = part.tag === "rect" ? parseColor(part.style("fill")) : undefined;
  const color = fill && { ...fill, alpha: fill.alpha * Number(part.style("fill-opacity") || 1) };
  return { part, area, color, picture: !color };
}

/** The colours of a paint's gradient, if that fills its box; undefined for any other image. */
export function gradientColors({ part, image = "" }: Paint): Color[] | undefined {
  if (image.includes("url(") || !/^(auto|cover|100% 100%)$/.test(part.style("background-size"))) return undefined;
  const colors = colorsIn(image);
  return colors.length > 0 && colors.every((color) => !!color) ? colors : undefined;
}

/** Finds paints by where they lie, in time that does not grow with the length of the page. */
export class Paints {
  readonly all: Paint[] = [];
  readonly of = new Map<Part, Paint>();
  private readonly bands = new Map<number, Paint[]>();
  private readonly tall: Paint[] = [];

  constructor(parts: Part[]) {
    for (const part of parts) {
      const paint = paintOf(part);
      if (paint) this.add(paint);
    }
  }

  private add(paint: Paint): void {
    this.all.push(paint);
    this.of.set(paint.part, paint);
    const [first, last] = bandsOf(paint.area);
    if (last - first > TALL) {
      this.tall.push(paint);
      return;
    }
    for (let band = first; band <= last; band++) {
      const paints = this.bands.get(band);
      if (paints) paints.push(paint);
      else this.bands.set(band, [paint]);
    }
  }

  /** The paints of a part and its ancestors that pass a test, wherever their boxes lie. */
  grounds(part: Part, test: (part: Part) => boolean): Paint[] {
    const found: Paint[] = [];
    for (let at: Part | undefined = part; at; at = at.parent) {
      const paint = this.of.get(at);
      if (paint && test(at)) found.push(paint);
    }
    return found;
  }

  /** Those that overlap a rectangle. */
  at(rect: Rect): Paint[] {
    const [first, last] = bandsOf(rect);
    if (last - first > TALL) return this.all.filter((paint) => overlaps(paint.area, rect));
    const found = this.tall.filter((paint) => overlaps(paint.area, rect));
    for (let band = first; band <= last; band++) {
      for (const paint of this.bands.get(band) ?? []) {
        const firstMeeting = band === first || paint.area.top >= band * BAND;
        if (firstMeeting && overlaps(paint.area, rect)) found.push(paint);
      }
    }
    return found;
  }
}

const bandsOf = (rect: Rect): [number, number] => [Math.floor(rect.top / BAND), Math.floor(rect.bottom / BAND)];
