import type { Lookup } from "../dom/lookup.ts";
import type { Grid } from "../scene/marks.ts";
import type { Scene } from "../scene/scene.ts";
import type { Judge } from "./judge.ts";

/** A scene in which it is known what shows, and which parts are controls and figures. */
export interface LayoutTree extends Scene {
  judge: Judge;
  lookup: Lookup;
  /** Known once it has been arranged for reading. */
  grids?: Grid[];
}
