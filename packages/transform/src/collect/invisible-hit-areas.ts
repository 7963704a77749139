import { rectAt } from "../rect.ts";
import { type Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";

/** Notes a part that is left out unseen, but that may still take clicks or keys. */
export function noteGhost(scene: Scene, part: Part): void {
  const { geometry, ghosts } = scene;
  const { element, frame, rect, visible } = part;
  if (part.tag === "input") scene.unseenInputs.push(part);
  if (!geometry || !scene.window) return;
  if (visible) ghosts.push(rect);
  if (part.pseudo) return;
  const { width, height } = geometry.overflow(element);
  if (visible) ghosts.push(rectAt(rect.left, rect.top, width, height));
  const strays = [...(frame.leads.get(element) ?? [])];
  for (const stray of strays) {
    ghosts.push(toTop(frame, geometry.rect(stray)));
    for (const inner of frame.leads.get(stray) ?? []) strays.push(inner);
  }
}
