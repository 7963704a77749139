// The order in which CSS paints, as a list of numbers for each thing: a level and a place in the tree for each of the
// nested layers that it lies in.

import { holdsFixed } from "../scene/containing-block.ts";
import type { Layers } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";

// A z-index is a whole number, so the levels of what is in the flow fit between -1 and 0.
const BACKGROUND = Number.NEGATIVE_INFINITY;
const BLOCK = -0.75;
const FLOAT = -0.5;
const INLINE = -0.25;
const TOP_LAYER = 2 ** 32;

const isFlexOrGridItem = (part: Part): boolean => /flex|grid/.test(part.boxParent?.display ?? "");

function zIndexOf(part: Part): number | undefined {
  if (part.position === "static" && !isFlexOrGridItem(part)) return undefined;
  const index = Number.parseInt(part.style("z-index"), 10);
  return Number.isNaN(index) ? undefined : index;
}

function isStackingContext(part: Part): boolean {
  if (part.display === "contents") return false;
  return (
    part.isRoot ||
    part.position === "fixed" ||
    part.position === "sticky" ||
    zIndexOf(part) !== undefined ||
    part.opacity < (part.parent?.opacity ?? 1) ||
    holdsFixed(part) ||
    part.shaped ||
    part.sets("isolation", "auto") ||
    part.sets("mix-blend-mode", "normal") ||
    part.style("will-change").includes("opacity") ||
    part.style("transform-style") === "preserve-3d"
  );
}

function layersOf(part: Part): Layers {
  const unknown: Part[] = [];
  for (let at: Part | undefined = part; at && !at.layers; at = at.parent) unknown.push(at);
  for (const at of unknown.reverse())
    at.layers = layersIn(at, at.parent?.layers ?? { own: true, layer: [], context: [] });
  return part.layers as Layers;
}

function layersIn(part: Part, outer: Layers): Layers {
  const context = (layer: number[]): Layers => ({ own: true, layer, context: layer });
  if (part.isRoot) return context([...outer.layer, INLINE, part.order]);
  // Inside an SVG picture, all is painted in tree order.
  if (part.display === "contents" || (part.parent?.svg && part.svg)) return { ...outer, own: false };
  if (part.topLayerIndex >= 0) return context([...layersOf(part.root).layer, TOP_LAYER + part.topLayerIndex, 0]);
  if (isStackingContext(part)) return context([...outer.context, zIndexOf(part) ?? 0, part.order]);
  const atomic = (layer: number[]): Layers => ({ own: true, layer, context: outer.context });
  if (part.position !== "static") return atomic([...outer.context, 0, part.order]);
  if (isFlexOrGridItem(part) || part.display.startsWith("inline-")) return atomic([...outer.layer, INLINE, part.order]);
  if (part.sets("float")) return atomic([...outer.layer, FLOAT, part.order]);
  return { ...outer, own: false };
}

/** Where a part's box, or a run's text, comes in the painting order. */
function placeOf(thing: Part | Run): number[] {
  thing.paintPlace ??= thing.part ? placeOfBox(thing) : [...layersOf(thing.parent).layer, INLINE, thing.order];
  return thing.paintPlace;
}

function placeOfBox(thing: Part): number[] {
  const { own, layer } = layersOf(thing);
  if (own) return [...layer, BACKGROUND];
  const inline = thing.display === "inline" || thing.leaf || thing.svg;
  return [...layer, inline ? INLINE : BLOCK, thing.order];
}

const isPlacedAlone = (part: Part): boolean => part.outOfFlow && !part.svg && !part.isRoot && part.topLayerIndex < 0;

export function levelOf(part: Part): number {
  part.level ??= zIndexOf(part) ?? 0;
  return part.level;
}

/** Positive if `a` is painted over `b`. */
export function comparePaint(a: Part | Run, b: Part | Run): number {
  // Positioned siblings need no more than their z-indexes, and a page may have thousands.
  const one = a.part ? a : a.parent;
  const other = b.part ? b : b.parent;
  if (one !== other && one.parent === other.parent && isPlacedAlone(one) && isPlacedAlone(other))
    return Math.sign(levelOf(one) - levelOf(other) || one.order - other.order);
  const first = placeOf(a);
  const second = placeOf(b);
  for (let index = 0; index < first.length && index < second.length; index++) {
    if (first[index] !== second[index]) return (first[index] ?? 0) > (second[index] ?? 0) ? 1 : -1;
  }
  return first.length - second.length;
}
