// Decides what shows of each text and box that the walk has found.

import { inkOf, isInkless, whyTextHidden } from "@itb/markup/hiding";
import type { Rect } from "../layout/index.ts";
import { encloses, heightOf, inset, intersection, overlaps, union, widthOf } from "../layout/rect.ts";
import { checkDeadline } from "../scene/deadline.ts";
import { leftOut } from "../scene/debug.ts";
import { blockOf, markCutOff, type Part, type Run, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { isBlank, withoutInkless } from "../words.ts";
import { findBackdrops, isBehindBackdrop } from "./backdrop.ts";
import { markCuts, onOneLine } from "./cuts.ts";
import { isCamouflaged } from "./ink.ts";
import { coversOf, uncovered } from "./occlusion.ts";
import { Paints } from "./paints.ts";
import { keepOnly, type Showing, shownPieces, spaceOf } from "./text-cut.ts";
import { inkUnder, layerAround } from "./text-layers.ts";

/** A line of text that is lower than this cannot be read. */
const LEAST_LINE = 4;
/** The shares of a line's height, above and below, that letters do not reach. */
const HEADROOM = 0.15;
const FOOTROOM = 0.12;

const isTiny = (line: Rect): boolean => heightOf(line) < LEAST_LINE || widthOf(line) < 0.5;
const isSliver = (rect: Rect): boolean => widthOf(rect) < 1.5 || heightOf(rect) < 1.5;

function inkArea(line: Rect): Rect {
  const size = Math.min(heightOf(line), 3 * widthOf(line));
  return { left: line.left, top: line.top + size * HEADROOM, right: line.right, bottom: line.bottom - size * FOOTROOM };
}

/** A clip too narrow to read through. */
const isSlit = (clip: Rect): boolean => widthOf(clip) <= LEAST_LINE;

export class Judge {
  readonly paints: Paints;
  private readonly scene: Scene;
  private readonly backdrops: Part[];
  private readonly canvases: Part[];
  /** The lines of the runs that a box or a cover hides wholly. */
  private readonly lost = new Map<Run, Rect[]>();

  constructor(scene: Scene) {
    this.scene = scene;
    this.paints = new Paints(scene.geometry ? scene.parts : []);
    this.backdrops = scene.geometry ? findBackdrops(scene, this.paints) : [];
    this.canvases = scene.parts.filter((part) => part.tag === "canvas" && part.visible);
    for (const run of scene.runs) this.judgeRun(run);
    markCuts(scene.runs, this.lost);
  }

  /** Whether some of a part's own box shows. */
  shows(part: Part): boolean {
    if (part.shows !== undefined) return part.shows;
    const reason = this.whyBoxHidden(part);
    if (reason && !part.worded) leftOut(this.scene, part.element, reason);
    part.shows = !reason;
    return part.shows;
  }

  isBehindBackdrop(thing: Part | Run): boolean {
    return this.backdrops.length > 0 && isBehindBackdrop(thing, this.backdrops);
  }

  coversOf(thing: Part | Run, area: Rect): Rect[] {
    const own = coversOf(thing, area, this.paints);
    const outer = this.scene.options.covers;
    return outer ? [...own, ...outer] : own;
  }

  private whyBoxHidden(part: Part): string | undefined {
    if (!part.visible) return "visibility: hidden";
    if (!this.scene.geometry) return undefined;
    if (isSliver(part.rect)) return "of no size";
    const area = intersection(part.rect, part.clip);
    if (isSliver(area)) return "clipped or out of view";
    if (!this.scene.options.throughBackdrop && this.isBehindBackdrop(part)) return "under a modal's backdrop";
    const occluded = uncovered(area, this.coversOf(part, area)).every(isSliver);
    return occluded ? "under an opaque element" : undefined;
  }

  private judgeRun(run: Run): void {
    checkDeadline(this.scene);
    const original = run.text;
    const reason = this.scene.geometry ? this.cutToWhatShows(run) : whyHiddenUnmeasured(run);
    if (reason) {
      leftOut(this.scene, run.node ?? run.parent.element, reason);
      run.text = spaceOf(original);
      const { parent } = run;
      if (
        !parent.outOfFlow &&
        run.rects.length > 0 &&
        /^(clipped|under an)/.test(reason) &&
        !isSlit(parent.contentClip)
      ) {
        this.lost.set(run, run.rects);
        markCutOff(run.parent);
      }
    } else {
      run.text = withoutInkless(run.text);
      if (run.parent.sets("-webkit-text-security")) run.text = run.text.replace(/\S/gu, "•");
      if (isBlank(run.text) && /\p{Co}/u.test(original)) run.parent.glyph = true;
    }
    run.inked = !isBlank(run.text);
    if (run.inked)
      for (let part: Part | undefined = run.parent; part && !part.worded; part = part.parent) part.worded = true;
  }

  /** Returns the reason if nothing shows. */
  private cutToWhatShows(run: Run): string | undefined {
    const { parent } = run;
    const clip = parent.contentClip;
    if (!parent.visible) return "visibility: hidden";
    const lines = run.rects.filter((line) => !isTiny(line));
    if (lines.length === 0) return run.rects.length > 0 ? "of no size" : "clipped or out of view";
    const near = lines.filter((line) => overlaps(line, clip));
    if (near.length === 0 || isSlit(clip)) return "clipped or out of view";
    run.behindBackdrop = this.isBehindBackdrop(run);
    if (run.behindBackdrop && !this.scene.options.throughBackdrop) return "under a modal's backdrop";
    const ink = inkOf(parent);
    const isClear = !!ink && isInkless(parent, ink);
    const canvas = isClear && this.canvases.length > 0 ? layerAround(run, this.canvases)?.canvas : undefined;
    if (isClear && !canvas) return "transparent";
    const covers = this.coversOf(run, intersection(near.reduce(union), clip));
    let reason = "clipped or out of view";
    const showing = (line: Rect): Showing => {
      const letters = inkArea(line);
      const area = intersection(letters, clip);
      if (isTiny(line) || heightOf(area) < 1 || widthOf(area) < Math.min(1.5, widthOf(line))) return "none";
      const pieces =
        covers.length > 0
          ? uncovered(area, covers).filter((piece) => heightOf(piece) >= 1 && widthOf(piece) >= 1.5)
          : [area];
      const drawn = canvas && pieces.length > 0 ? inkUnder(canvas, area) : "all";
      if (drawn === "none") reason = "transparent";
      if (drawn !== "all") return drawn;
      const camouflaged = pieces.length > 0 && ink && !canvas && isCamouflaged(run, area, ink, this.paints);
      if (pieces.length === 0 || camouflaged) {
        reason = camouflaged ? "in its background's colour" : "under an opaque element";
        return "none";
      }
      const lengthwise = heightOf(line) > 3 * widthOf(line) ? heightOf : widthOf;
      return pieces.some((piece) => lengthwise(piece) >= lengthwise(letters) - 2) ? "all" : "some";
    };
    const states = lines.map(showing);
    if (states.every((state) => state === "none")) return reason;
    run.rects = lines;
    if (run.node && states.some((state) => state !== "all")) this.cutRun(run, run.node, showing);
    return undefined;
  }

  private cutRun(run: Run, node: Text, showing: (line: Rect) => Showing): void {
    const { frame, contentClip } = run.parent;
    const measure = (start: number, end: number): Rect[] =>
      (this.scene.geometry?.textRects(node, start, end) ?? []).map((rect) => toTop(frame, rect));
    const pieces = shownPieces(run.text, measure, showing);
    const block = blockOf(run.parent);
    const ownClip = block.style("text-overflow") === "ellipsis" || block.sets("-webkit-line-clamp");
    const elided = ownClip && encloses(contentClip, inset(block.rect, 32, 4));
    // Lines that lie wholly out of view need no mark.
    const goesOn = (offset: number, line: Rect | undefined): boolean =>
      onOneLine(measure(offset, offset + 1).at(-1), line);
    run.text = keepOnly(run.text, pieces, elided, goesOn);
    run.rects = pieces.flatMap((piece) => piece.rects);
  }
}

function whyHiddenUnmeasured({ parent }: Run): string | undefined {
  return whyTextHidden(parent, ({ frame, element }, property, pseudo) => frame.layout.style(element, property, pseudo));
}
