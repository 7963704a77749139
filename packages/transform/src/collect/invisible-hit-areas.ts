import { get, keyword, tagOf } from "../dom/nodes.ts";
import { rectAt } from "../layout/rect.ts";
import { Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";

/** Notes a part that is left out unseen, but that may still take clicks or keys. */
export function noteInvisibleHitArea(scene: Scene, part: Part): void {
  const { geometry, invisibleHitAreas } = scene;
  const { element, frame, rect, visible } = part;
  if (part.tag === "input" || part.tag === "textarea") scene.unseenInputs.push(part);
  else if (!part.pseudo && part.outOfFlow) noteWrappedSelect(scene, part);
  if (!geometry || !scene.window) return;
  if (visible) invisibleHitAreas.push(rect);
  if (part.pseudo) return;
  const { width, height } = geometry.overflow(element);
  if (visible) invisibleHitAreas.push(rectAt(rect.left, rect.top, width, height));
  const outOfFlow = [...(frame.leads.get(element) ?? [])];
  for (const moved of outOfFlow) {
    invisibleHitAreas.push(toTop(frame, geometry.rect(moved)));
    for (const inner of frame.leads.get(moved) ?? []) outOfFlow.push(inner);
  }
}

/** A custom select may hide the box around its input, and not the input itself. */
function noteWrappedSelect(scene: Scene, box: Part): void {
  const only = get(box.element, "firstElementChild");
  if (only && tagOf(only) === "input" && keyword(only, "role") === "combobox")
    scene.unseenInputs.push(new Part(only, box.parent, box.frame));
}
