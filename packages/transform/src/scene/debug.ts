import { isText, nameOf } from "../dom/nodes.ts";
import { cut, foldSpace } from "../words.ts";
import type { Scene } from "./scene.ts";

/** Names the element and never quotes its text, since what is hidden must not reach an agent by this way either. */
export function leftOut(scene: Scene, node: Element | Text, reason: string): void {
  if (!scene.options.debug) return;
  const parent = isText(node) ? scene.flat.parent(node) : undefined;
  const subject = isText(node) ? `text in ${parent ? nameOf(parent) : "the page"}` : nameOf(node);
  scene.options.debug(cut(foldSpace(`left out ${subject}: ${reason}`)));
}
