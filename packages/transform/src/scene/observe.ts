import { findControls } from "../controls/find.ts";
import { Lookup } from "../dom/lookup.ts";
import type { Layout } from "../layout/index.ts";
import { findFigures } from "../reading/figures.ts";
import { Judge } from "../visibility/judge.ts";
import type { Scene, SceneOptions } from "./scene.ts";
import { markGaps } from "./text.ts";
import { walk } from "./walk.ts";

/** A scene in which it is known what shows, and which parts are controls and figures. */
export interface Sight extends Scene {
  judge: Judge;
  lookup: Lookup;
}

export function observe(document: Document, layout: Layout, options: SceneOptions): Sight {
  const scene = walk(document, layout, options);
  const sight = Object.assign(scene, { judge: new Judge(scene), lookup: new Lookup() });
  if (sight.root) markGaps(sight.root);
  findFigures(sight);
  findControls(sight);
  return sight;
}
