// What has a look but no words.
import { type Color, colorName, parseColor } from "../color.ts";
import { holdsControl } from "../controls/beside.ts";
import { guessFromIcon, guessFromStyle } from "../controls/guess.ts";
import { isIcon } from "../controls/pointer-areas.ts";
import { encloses, heightOf, widthOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS, SVG_SHAPES } from "../scene/tags.ts";
import type { Attributes } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";

/** Anything thinner is a rule or a shadow. */
const THINNEST = 4;

export interface Shape {
  kind: string;
  color: Color | undefined;
}

/** The shapes that show under a part, outermost only. In a control, only what tells more than its name. */
export function findShapes(tree: LayoutTree, root: Part): Map<Part, Shape> {
  const shapes = new Map<Part, Shape>();
  const pending = tree.geometry ? [root] : [];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (part.pseudo || (part.figure === "img" && part.tag !== "svg") || FIELDS.has(part.tag)) continue;
    if (part.shows === false && !part.children.some((child) => child.part)) continue;
    const control = part.control ? part : part.owner;
    if (control && !part.worded && !holdsControl(part, 2) && (control.worded || isPlainIcon(part))) continue;
    const shape = part.worded || (part.figure && part.tag !== "svg") ? undefined : shapeOf(tree, part);
    if (!shape) {
      for (const child of part.children) if (child.part) pending.push(child);
    } else if (!(control && (shape.kind === "icon" || control.worded)) && !part.figure && tree.judge.shows(part)) {
      shapes.set(part, shape);
    }
  }
  return shapes;
}

const isPlainIcon = (part: Part): boolean => (part.glyph || part.tag === "svg") && isIcon(part);

function shapeOf(tree: LayoutTree, part: Part): Shape | undefined {
  if (part.svg && part.tag !== "svg") return SVG_SHAPES.has(part.tag) ? svgShape(part) : undefined;
  if (widthOf(part.rect) < THINNEST || heightOf(part.rect) < THINNEST) return undefined;
  if (part.tag === "progress" || part.tag === "meter") return { kind: part.tag, color: undefined };
  if (part.style("content").startsWith("url(")) return { kind: "image", color: undefined };
  const paint = tree.judge.paints.of(part);
  if (isIcon(part) && (part.tag !== "i" || part.glyph || paint?.image)) return { kind: "icon", color: iconColor(part) };
  if (part.isRoot || part.tag === "body" || part.children.some((child) => child.part && !child.pseudo))
    return undefined;
  if (part.outOfFlow && encloses(part.rect, part.frame.view, 20) && !paint?.image) return undefined;
  if (paint?.image) return { kind: paint.image.includes("url(") ? "image" : "gradient", color: paint.color };
  if (paint?.color) return { kind: "swatch", color: paint.color };
  const bordered = ["top", "left"].every((side) => Number.parseFloat(part.style(`border-${side}-width`)) > 0);
  const color = bordered && part.display !== "table-cell" ? parseColor(part.style("border-top-color")) : undefined;
  return color?.alpha ? { kind: "box", color } : undefined;
}

function svgShape(part: Part): Shape | undefined {
  // A path that is only a stroke is filled in black by default, and has no area to show that in.
  const isStroke =
    part.tag === "line" ||
    (/^(path|polyline)$/.test(part.tag) && part.style("fill") === "rgb(0, 0, 0)" && part.sets("stroke"));
  const paints = (isStroke ? ["stroke"] : ["fill", "stroke"]).map((property) => part.style(property));
  const color = paints.map(parseColor).find((paint) => paint?.alpha);
  return color || part.tag === "image" || paints.some((paint) => paint.startsWith("url"))
    ? { kind: part.tag, color }
    : undefined;
}

function iconColor(part: Part): Color | undefined {
  if (part.tag !== "svg") return part.glyph ? parseColor(part.style("color")) : undefined;
  let first: Part | undefined = part;
  while (first && !SVG_SHAPES.has(first.tag)) first = first.children.find((child): child is Part => child.part);
  return first && svgShape(first)?.color;
}

export function shapeAttributes(part: Part, { kind, color }: Shape): Attributes {
  const pictured = !part.control && (kind === "icon" || kind === "image");
  const corners = kind === "polygon" && cornersOf(part);
  const guess = pictured ? guessFromIcon(part.element) || guessFromStyle(part) : "";
  return {
    kind,
    ...(corners && { corners }),
    ...(color && { color: colorName(color) }),
    ...(guess && { guessed_label: guess }),
  };
}

/** A last point that only closes the outline is no corner. */
function cornersOf(polygon: Part): number {
  const numbers =
    polygon
      .attribute("points")
      ?.match(/-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi)
      ?.map(Number) ?? [];
  const closes = numbers.length > 4 && numbers[0] === numbers.at(-2) && numbers[1] === numbers.at(-1);
  return (numbers.length >> 1) - Number(closes);
}
