// The first hit test after a change makes the browser prepare the whole page for painting, and each one costs as much as
// reading twenty elements. So the browser is asked only where the geometry leaves a doubt.
import { get, hasAttribute, tagOf } from "../dom/nodes.ts";
import type { Rect } from "../layout/index.ts";
import { EVERYWHERE, encloses, holdsPoint, inset, middleOf, overlaps, type Point, rectAt } from "../layout/rect.ts";
import { Bands } from "../scene/bands.ts";
import { inherits, type Part, type Run, toTop } from "../scene/part.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { isTurned, mayLieBehindAncestors } from "../visibility/occlusion.ts";
import { comparePaint } from "../visibility/paint-order.ts";

export class ClearShots {
  private readonly tree: LayoutTree;
  private readonly lines = new Bands<{ area: Rect; run: Run }>();
  private readonly trusted: boolean;

  constructor(tree: LayoutTree) {
    this.tree = tree;
    this.trusted =
      !tree.options.full &&
      !tree.options.clip &&
      tree.frame.topLayer.length === 0 &&
      !mayHaveClosedOverlay(tree.frame.document);
    if (this.trusted) for (const run of tree.runs) for (const area of run.rects) this.lines.add({ area, run });
  }

  /** True if the point lies between the lines of an inline part, where a click surely misses it. */
  isBetweenLines(part: Part, point: Point): boolean {
    const plain = part.display === "inline" && part.control?.rect.top === part.rect.top && part.worded;
    return this.trusted && plain && !this.fills(part, rectAt(point.x, point.y, 0, 0));
  }

  /** True only if nothing but the part and its plain content lies at the point. */
  isClear(part: Part, point: Point): boolean {
    const spot = rectAt(point.x - 1, point.y - 1, 3, 3);
    if (
      !this.trusted ||
      part.frame.host ||
      !part.visible ||
      part.mask !== EVERYWHERE ||
      part.svg ||
      part.tag === "area"
    )
      return false;
    if (!holdsPoint(part.clip, point) || !this.fills(part, rectAt(point.x, point.y, 1, 1))) return false;
    if (inherits(part, "takesNoPlainClick", isUnsure)) return false;
    if (part.style("pointer-events") !== "auto" || mayLieBehindAncestors(part)) return false;
    if (part.display !== "inline" && !isWithinShape(part, point)) return false;
    if (this.tree.invisibleHitAreas.some((area) => overlaps(area, spot))) return false;
    const obstructs = (other: Part): boolean => {
      if (other.holds(part)) return false;
      if (part.holds(other)) return !!other.control || other.tag === "label" || other.tag === "iframe";
      return this.fills(other, spot, true) && comparePaint(other, part) > 0;
    };
    if (this.tree.judge.paints.partsAt(spot).some(obstructs)) return false;
    return this.lines
      .at(spot)
      .every(({ run }) => part.holds(run) && (run.parent.control ? run.parent : run.parent.owner) === part);
  }

  /** An inline box that wraps does not fill its bounds. */
  private fills(part: Part, spot: Rect, touching = false): boolean {
    const lines =
      part.display === "inline" && !part.pseudo && !isOneLine(part)
        ? this.tree.geometry?.fragments(part.element)
        : undefined;
    return (lines?.map((line) => toTop(part.frame, line)) ?? [part.rect]).some((line) =>
      encloses(line, spot, touching ? 3 : 0),
    );
  }
}

/** It is inert, or has a pseudo-element whose place is unknown. */
const isUnsure = (part: Part): boolean => part.unplaced || hasAttribute(part.element, "inert");

/** A round box still fills its two axes, and a turned one its middle. */
function isWithinShape(part: Part, point: Point): boolean {
  const middle = middleOf(part.rect);
  const axes = Number(Math.abs(point.x - middle.x) <= 1) + Number(Math.abs(point.y - middle.y) <= 1);
  if (axes === 1) for (let at: Part | undefined = part; at; at = at.parent) if (isTurned(at)) return false;
  return axes > 0;
}

function isOneLine(part: Part): boolean {
  let only: Part | Run | undefined = part;
  while (only?.part) only = only.children.length === 1 ? only.children[0] : undefined;
  return only?.rects.length === 1 && encloses(only.rects[0] as Rect, inset(part.rect, 8, 4));
}

/** A closed shadow root can lay a sheet or a bar over the page, of which only a hit test knows. */
function mayHaveClosedOverlay(document: Document): boolean {
  const body = get(document, "body");
  const ends = [body?.firstElementChild, body?.lastElementChild, body?.lastElementChild?.previousElementSibling];
  return ends.some(
    (element) => !!element && tagOf(element).includes("-") && !element.firstChild && !element.shadowRoot,
  );
}
