import type { Scene } from "../scene/scene.ts";
import { runsIn } from "../scene/text.ts";
import { onOneLine } from "../visibility/cuts.ts";

/** A text layer places each piece of a line by itself. This makes lines of them again. */
export function joinTextLayers(scene: Scene): void {
  let layer: Scene["root"];
  for (const part of scene.parts) {
    if (layer?.holds(part)) {
      Object.assign(part, { position: "static", display: "inline", spacing: "pre-line" });
      if (part.tag === "br") part.parent?.children.splice(part.parent.children.indexOf(part), 1);
    } else if (part.canvas && part.worded) {
      layer = part;
      const runs = runsIn(scene, part);
      for (const [index, run] of runs.entries())
        if (index > 0 && !onOneLine(runs[index - 1]?.rects.at(-1), run.rects[0])) run.text = `\n${run.text}`;
    }
  }
}
