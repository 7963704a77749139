import { walk } from "../collect/walk.ts";
import { findControls } from "../controls/find.ts";
import { Lookup } from "../dom/lookup.ts";
import type { Layout } from "../layout/index.ts";
import type { Scene, SceneOptions } from "../scene/scene.ts";
import { markGaps } from "../scene/text.ts";
import { Judge } from "../visibility/judge.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { findCode } from "./code.ts";
import { findFigures } from "./figures.ts";
import { markNotation } from "./notation.ts";
import { joinTextLayers } from "./text-layers.ts";

export function observe(document: Document, layout: Layout, options: SceneOptions): LayoutTree {
  const scene = walk(document, layout, options);
  const tree = Object.assign(scene, { judge: new Judge(scene), lookup: new Lookup() });
  if (tree.cutAt !== undefined) dropFrom(tree, tree.cutAt);
  joinTextLayers(tree);
  if (tree.root) markGaps(tree.root);
  markNotation(tree);
  findCode(tree);
  findFigures(tree);
  findControls(tree);
  return tree;
}

/** What lies beyond the limit was visited only for what it covers. */
function dropFrom(scene: Scene, cutAt: number): void {
  scene.parts = scene.parts.filter((part) => part.order <= cutAt);
  scene.runs = scene.runs.filter((run) => run.order <= cutAt);
  for (const { children } of scene.parts) while ((children.at(-1)?.order ?? 0) > cutAt) children.pop();
}
