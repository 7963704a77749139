import { walk } from "../collect/walk.ts";
import { findControls } from "../controls/find.ts";
import { Lookup } from "../dom/lookup.ts";
import type { Layout } from "../layout/index.ts";
import type { SceneOptions } from "../scene/scene.ts";
import { markGaps } from "../scene/text.ts";
import { Judge } from "../visibility/judge.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { findFigures } from "./figures.ts";

export function observe(document: Document, layout: Layout, options: SceneOptions): LayoutTree {
  const scene = walk(document, layout, options);
  const tree = Object.assign(scene, { judge: new Judge(scene), lookup: new Lookup() });
  if (tree.root) markGaps(tree.root);
  findFigures(tree);
  findControls(tree);
  return tree;
}
