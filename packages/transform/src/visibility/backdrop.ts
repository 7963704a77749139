// What lies under a modal's backdrop.
import { encloses, inset } from "../layout/rect.ts";
import type { Part, Run } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { isDialog } from "../scene/tags.ts";
import { comparePaint } from "./paint-order.ts";
import type { Paints } from "./paints.ts";

/** Room for a scroll bar. */
const GUTTER = 20;
const FAINTEST_TINT = 0.02;

/** The native modal dialogs, and the tinted or blurring sheets that fill a viewport and take its clicks. */
export function findBackdrops(scene: Scene, paints: Paints): Part[] {
  return scene.parts.filter((part) => part.outOfFlow && (isNativeModal(part) || isBackdrop(part, scene, paints)));
}

function isNativeModal(part: Part): boolean {
  return part.frame.topLayer[part.topLayerIndex]?.modal ?? false;
}

function isBackdrop(part: Part, scene: Scene, paints: Paints): boolean {
  const view = inset(part.frame.view, GUTTER, GUTTER);
  if (!part.visible || !encloses(part.rect, view) || part.style("pointer-events") === "none") return false;
  if (!encloses(part.clip, scene.options.clip ?? view, GUTTER)) return false;
  const tint = (paints.of(part)?.color?.alpha ?? 0) * part.opacity;
  if (tint < FAINTEST_TINT && !part.sets("backdrop-filter")) return false;
  // A sheet that scrolls with the page is more often the shade over a picture.
  return part.position === "fixed" || scene.parts.some((other) => isDialog(other) && other.visible);
}

export function isBehindBackdrop(thing: Part | Run, backdrops: Part[]): boolean {
  return backdrops.some((backdrop) => {
    if (backdrop.holds(thing) || (backdrop.frame.host && !backdrop.frame.host.holds(thing))) return false;
    return comparePaint(backdrop, thing) > 0;
  });
}
