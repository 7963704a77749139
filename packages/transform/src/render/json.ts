import { legal } from "../characters.ts";
import type { SnapshotNode } from "../tree.ts";
import { walk } from "../walk.ts";

const legalStrings = (_: string, value: unknown): unknown => (typeof value === "string" ? legal(value) : value);

/** Names each key that it prints, so that nothing internal becomes part of the format by accident. */
export function renderJson(root: SnapshotNode): string {
  let json = "";
  const separate = (parent: { count: number }): string => (parent.count++ ? "," : "");
  walk(
    root,
    { count: 0 },
    {
      enter({ tag, attributes, box }, parent) {
        json += `${separate(parent)}{"tag":"${tag}","attributes":${JSON.stringify(attributes, legalStrings)}`;
        if (box) json += `,"box":{"x":${box.x},"y":${box.y},"width":${box.width},"height":${box.height}}`;
        json += ',"children":[';
        return { count: 0 };
      },
      text(text, parent) {
        json += separate(parent) + JSON.stringify(legal(text));
      },
      leave() {
        json += "]}";
      },
    },
  );
  return json;
}
